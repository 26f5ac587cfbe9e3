package pattern

import "ninefold/sudoku/rate/internal/board"

// Sets and fish are one idea. Some items must be matched with as many others (digits with
// the cells of a house, rows with the columns of a digit), and a set or fish removes an
// option that no complete matching uses. The solution is one complete matching. Draw an
// arrow from each item to those that could take its match: an option is in some other
// matching just when its arrow lies on a loop. So one small closure clears a house of
// sets of every size, or a digit of every fish, and most are never searched.

// arrows has for each item the items that it points at. Each that takes part points at itself.
type arrows [16]mask

// housesWithSets is the houses in which some naked or hidden set removes a candidate.
func (f *Finder) housesWithSets() board.Houses {
	f.withSets = f.withSets.Minus(f.stale.Houses)
	for ; f.stale.Houses.Any(); f.stale.Houses = f.stale.Houses.Rest() {
		house := f.stale.Houses.First() & houseMask
		if f.Missing[house].Count() < 3 {
			continue
		}
		var a arrows
		for _, cell := range f.Cells[house][:f.Size] {
			a[f.Answer[cell&cellMask]&15] = f.Open[cell&cellMask]
		}
		if !a.allOnLoops(f.Missing[house]) {
			f.withSets = f.withSets.Or(board.House(house))
		}
	}
	return f.withSets
}

// digitsWithFish is the digits for which some fish removes a candidate.
func (f *Finder) digitsWithFish() mask {
	f.withFish &^= f.stale.Digits
	for ; f.stale.Digits != 0; f.stale.Digits = f.stale.Digits.Rest() {
		digit := f.stale.Digits.First()
		for i := range f.Grids {
			grid := &f.Grids[i]
			rowSlot := f.Slot[grid.FirstRow]
			var a arrows
			var columns mask
			for cell := range f.Answers[digit].And(f.Empty).And(grid.Cells).All() {
				row := f.SeatsOf(cell)[rowSlot]
				a[row.Position.First()&15] = f.Places[row.House&houseMask][digit]
				columns |= row.Position
			}
			if !a.allOnLoops(columns) {
				f.withFish |= board.Bit(digit)
			}
		}
	}
	return f.withFish
}
