package rate

import "ninefold/sudoku/rate/internal/board"

// rung is one search of the scale.
type rung struct {
	forms []Technique // what it may find, by Finding.Form; the first has the lowest rating
	find  func(*walk) bool
}

// ladder is the scale in the order tried. The rungs' lowest ratings never fall.
var ladder = []rung{
	{[]Technique{FullHouse}, (*walk).FullHouse},
	{[]Technique{HiddenSingle}, (*walk).HiddenSingle},
	{[]Technique{DirectPointing}, (*walk).DirectPointing},
	{[]Technique{DirectHiddenPair}, func(w *walk) bool { return w.DirectHiddenSet(2) }},
	{[]Technique{NakedSingle}, (*walk).NakedSingle},
	{[]Technique{DirectHiddenTriple}, func(w *walk) bool { return w.DirectHiddenSet(3) }},
	{[]Technique{Pointing}, func(w *walk) bool { return w.Locking(board.FromBoxes) }},
	{[]Technique{Claiming}, func(w *walk) bool { return w.Locking(board.FromLines) }},
	{[]Technique{NakedPair}, func(w *walk) bool { return w.NakedSet(2) }},
	{[]Technique{XWing}, func(w *walk) bool { return w.Fish(2) }},
	{[]Technique{HiddenPair}, func(w *walk) bool { return w.HiddenSet(2) }},
	{[]Technique{NakedTriple}, func(w *walk) bool { return w.NakedSet(3) }},
	{[]Technique{Swordfish}, func(w *walk) bool { return w.Fish(3) }},
	{[]Technique{HiddenTriple}, func(w *walk) bool { return w.HiddenSet(3) }},
	{[]Technique{XYWing}, (*walk).XYWing},
	{[]Technique{XYZWing}, (*walk).XYZWing},
	{[]Technique{UniqueRectangle, UniqueLoop}, (*walk).UniqueLoop},
	{[]Technique{NakedQuad}, func(w *walk) bool { return w.NakedSet(4) }},
	{[]Technique{Jellyfish}, func(w *walk) bool { return w.Fish(4) }},
	{[]Technique{HiddenQuad}, func(w *walk) bool { return w.HiddenSet(4) }},
	{[]Technique{BUG}, (*walk).BUG},
	{[]Technique{AlignedPairExclusion}, (*walk).AlignedPair},
	{[]Technique{XCycle, XChain, YCycle, MixedCycle, ForcingChain}, func(w *walk) bool { return w.chains.Simple() }},
	{[]Technique{AlignedTripleExclusion}, (*walk).AlignedTriple},
	{[]Technique{Nishio}, func(w *walk) bool { return w.chains.Nishio() }},
	{[]Technique{CellForcingChain, RegionForcingChain}, func(w *walk) bool { return w.chains.Multiple() }},
	{[]Technique{DynamicChain}, func(w *walk) bool { return w.chains.Dynamic() }},
	{[]Technique{DynamicChainPlus}, func(w *walk) bool { return w.chains.DynamicWithPatterns() }},
}
