package pattern

// Wings. A pivot with the candidates x and y sees one cell with x and z and another with
// y and z. Whichever the pivot is, one of those two is z, so a cell that sees both is not
// (an XY-wing). If the pivot may also be z, the cell must see all three (an XYZ-wing).
//
//	{12} . . {13}    If the pivot is 1, the cell to its right is 3;
//	 .        .      if it is 2, the cell below it is 3.
//	{23} . .  *      So the marked cell is not 3.

import "ninefold/sudoku/rate/internal/board"

// XYWing finds a wing whose pivot has two candidates.
func (f *Finder) XYWing() bool {
	p := f.findPivots()
	return f.wing(p.wings.And(p.Two), p.Two)
}

// XYZWing finds a wing whose pivot has three candidates.
func (f *Finder) XYZWing() bool {
	p := f.findPivots()
	return f.wing(p.wings.And(p.Three), p.Two)
}

func (f *Finder) wing(pivots, pairs set) bool {
	for ; pivots.Any(); pivots = pivots.Rest() {
		pivot := pivots.First() & cellMask
		for tips := f.tipsOf(pivot, pairs); tips.Several(); tips = tips.Rest() {
			for others := tips.Rest(); others.Any(); others = others.Rest() {
				first, second := tips.First()&cellMask, others.First()&cellMask
				z := f.Open[first] & f.Open[second]
				if z != 0 && f.Open[first]^f.Open[second] == f.Open[pivot]&^z && f.wingRemoves(pivot, board.Only(first).With(second), z) {
					return true
				}
			}
		}
	}
	return false
}

func (f *Finder) wingRemoves(pivot int, tips set, z mask) bool {
	holders := tips.With(pivot).And(f.Where[z.First()])
	victims := f.SeeingAll(holders).And(f.Where[z.First()])
	if victims.Any() {
		f.Found = board.Finding{Cells: tips.With(pivot), Digits: f.Open[pivot] | z, Spare: holders, SpareDigits: z, Pivot: pivot}
		f.Found.Remove(&f.Board, victims, z)
	}
	return victims.Any()
}

// tipsOf is the two-candidate cells that see a pivot and share all but one of its candidates.
func (f *Finder) tipsOf(pivot int, pairs set) set {
	var once, twice set
	for digits := f.Open[pivot]; digits != 0; digits = digits.Rest() {
		places := f.Where[digits.First()]
		once, twice = once.Or(places), twice.Or(once.And(places))
	}
	if f.Open[pivot].Count() == 2 {
		twice = once.Minus(twice)
	}
	return twice.And(pairs).And(f.Peers[pivot])
}
