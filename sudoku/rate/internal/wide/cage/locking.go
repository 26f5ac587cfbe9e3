package cage

// Digits locked in a cage. If every way to fill a cage has some digit, the cage is like a
// house for that digit, and a cell that sees all its places there loses it (pointing). The
// other way round, if a house has a digit only in one cage, the ways to fill the cage that
// do not put it in that house are false (claiming).
//
//	[ 8  .  .  . ] x x x    Three cells make 8 as 1 + 2 + 5 or 1 + 3 + 4, so no x is 1.
//	[10  .  . ]             If the row has 9 only here, the cage is 1 + 9.

import "ninefold/sudoku/rate/internal/wide/board"

// Pointing finds a digit that a cage must hold, and whose places there are all seen from outside it.
func (f *Finder) Pointing() bool {
	b := f.board
	for index := range f.read() {
		c := &f.cages[index]
		if c.count == 0 || c.mayFind&forPointing == 0 {
			continue
		}
		for digit := range f.waysOf(c).always.All() {
			if victims := b.SeeingAll(b.Where[digit].And(b.Cages[index].Members)); victims.Meets(b.Where[digit]) {
				f.foundIn(index, board.Bit(digit))
				return f.found.Remove(b, victims, board.Bit(digit))
			}
		}
		c.mayFind &^= forPointing
	}
	return false
}

// Claiming finds a digit that a house has only in one cage, and that rules out a candidate there.
func (f *Finder) Claiming() bool {
	b := f.board
	f.read()
	for house := range b.Houses.All() {
		for digit := range b.Missing[house].All() {
			index, ok := f.cageOfAll(house, b.Places[house][digit])
			if !ok {
				continue
			}
			c := &f.cages[index]
			claimed := c.group
			for i, cell := range c.cells[:c.count] {
				if !b.Members[house].Has(int(cell)) {
					claimed.open[i] &^= board.Bit(digit)
				}
			}
			if used := f.ways.different(&claimed, board.Bit(digit)).used; used != c.open {
				f.foundIn(index, board.Bit(digit))
				f.found.Houses = board.House(house)
				return f.removeUnused(&c.group, &used)
			}
		}
	}
	return false
}

// cageOfAll is the cage that has all of some positions of a house, if one has.
func (f *Finder) cageOfAll(house int, positions mask) (index int, ok bool) {
	index = f.seats[f.board.Cell(house, positions.First())].cage
	for position := range positions.All() {
		if seat := f.seats[f.board.Cell(house, position)]; seat.position == 0 || seat.cage != index {
			return 0, false
		}
	}
	return index, true
}
