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
	census := f.Census()
	return f.wing(census.Two, census.Two)
}

// XYZWing finds a wing whose pivot has three candidates.
func (f *Finder) XYZWing() bool {
	census := f.Census()
	return f.wing(census.Three, census.Two)
}

func (f *Finder) wing(pivots, pairs set) bool {
	for pivot := range pivots.All() {
		open := f.Open[pivot]
		for tips := f.tipsOf(pivot, pairs); tips.Any(); tips = tips.Rest() {
			first := tips.First()
			for second := range tips.Rest().All() {
				z := f.Open[first] & f.Open[second]
				if z.Count() != 1 || f.Open[first]^f.Open[second] != open&^z || (open|z).Count() != 3 {
					continue
				}
				holders := board.Only(first).With(second).With(pivot).And(f.Where[z.First()])
				if victims := f.SeeingAll(holders); victims.Meets(f.Where[z.First()]) {
					f.Found = board.Finding{Cells: holders.With(pivot), Digits: open | z, Spare: holders, SpareDigits: z, Pivot: pivot}
					return f.Found.Remove(&f.Board, victims, z)
				}
			}
		}
	}
	return false
}

// tipsOf is the two-candidate cells that see a pivot and share all but one of its candidates.
func (f *Finder) tipsOf(pivot int, pairs set) set {
	var once, twice set
	for digit := range f.Open[pivot].All() {
		twice = twice.Or(once.And(f.Where[digit]))
		once = once.Or(f.Where[digit])
	}
	if f.Open[pivot].Count() == 2 {
		twice = once.Minus(twice)
	}
	return twice.And(pairs).And(f.Peers[pivot])
}
