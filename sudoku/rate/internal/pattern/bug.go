package pattern

// The bivalue universal grave. Suppose that every empty cell had two candidates, and every
// candidate two places in each of its houses. Then taking the other candidate everywhere
// would turn any solution into a second one. So when a few spare candidates are all that
// keeps a puzzle from that state, one of them is true.
//
//	{12} {234} {34} {14}    If the second cell is the grid's only one with three candidates,
//	                        the spare is the digit that its row has three times: it is 4.
//
// In a killer the sums must survive, so every candidate needs two places in its cage too.
// The four types use the spares as those of a unique loop do.

import "ninefold/sudoku/rate/internal/board"

// BUG finds a grave and the first type that applies to it.
func (f *Finder) BUG() bool {
	crowded := f.Empty.Minus(f.findPivots().Two)
	// Spares are of use only if one cell sees them all, or they are two.
	if !crowded.Any() || crowded.Count() > 2 && !f.SeeingAll(crowded).Any() {
		return false
	}
	var spares [board.CellRoom]mask
	if !f.findSpares(crowded, &spares) || !f.isGraveWithout(crowded, &spares) {
		return false
	}
	f.Found = board.Finding{Cells: crowded, Spare: crowded}
	for cell := range crowded.All() {
		f.Found.SpareDigits |= spares[cell]
	}
	found := &f.Found
	if !crowded.Several() {
		found.Type = 1
		return found.Remove(&f.Board, crowded, ^found.SpareDigits)
	}
	found.Type, found.Bonus = 2, 1
	if found.SpareDigits.Count() == 1 && found.Remove(&f.Board, f.SeeingAll(crowded), found.SpareDigits) {
		return true
	}
	return f.graveWithConfinedDigit(&spares) || found.SpareDigits.Count() > 1 && f.graveWithNakedSet()
}

// findSpares takes a candidate for a spare when a house has it too often, and in just one crowded cell.
func (f *Finder) findSpares(crowded set, spares *[board.CellRoom]mask) bool {
	for house := range f.Houses.All() {
		for digit := range f.Missing[house].All() {
			if f.Places[house][digit].Count() == 2 {
				continue
			}
			holders := crowded.And(f.Members[house]).And(f.Where[digit])
			if holders.Count() == 1 {
				spares[holders.First()] |= board.Bit(digit)
			} else if f.Places[house][digit].Count()-holders.Count() > 2 {
				return false
			}
		}
	}
	return true
}

func (f *Finder) isGraveWithout(crowded set, spares *[board.CellRoom]mask) bool {
	for cell := range crowded.All() {
		if (f.Open[cell] &^ spares[cell]).Count() != 2 {
			return false
		}
	}
	where := f.Where
	for cell := range crowded.All() {
		for digit := range spares[cell].All() {
			where[digit] = where[digit].Without(cell)
		}
	}
	for _, places := range where[:f.Size] {
		if !f.PairedInCages(places) {
			return false
		}
		for house := range f.Houses.All() {
			if count := places.And(f.Members[house]).Count(); count != 0 && count != 2 {
				return false
			}
		}
	}
	return true
}

// graveWithConfinedDigit is type 4: two crowded cells share a house and one other digit.
// One of them is that digit, so the other is a spare.
func (f *Finder) graveWithConfinedDigit(spares *[board.CellRoom]mask) bool {
	found := &f.Found
	if found.Spare.Count() != 2 {
		return false
	}
	first, second := found.Spare.First(), found.Spare.Rest().First()
	shared, confined := f.HousesOf[first].And(f.HousesOf[second]), f.Open[first]&f.Open[second]&^found.SpareDigits
	if !shared.Any() || confined.Count() != 1 {
		return false
	}
	found.Type, found.HelperDigits, found.Houses = 4, confined, board.House(shared.First())
	found.Remove(&f.Board, board.Only(first), ^(confined | spares[first]))
	return found.Remove(&f.Board, board.Only(second), ^(confined | spares[second]))
}

// graveWithNakedSet is type 3.
func (f *Finder) graveWithNakedSet() bool {
	found := &f.Found
	for _, seat := range f.SeatsOf(found.Spare.First()) {
		house := int(seat.House)
		if seat.Position == 0 || found.Spare.Minus(f.Members[house]).Any() {
			continue
		}
		others := f.Members[house].Minus(found.Spare)
		for size := found.SpareDigits.Count(); size <= 6; size++ {
			if f.setsWithSpares(house, others, found.SpareDigits, size, func(helpers set, digits mask) bool {
				found.Helpers, found.HelperDigits = helpers, digits
				return f.digitsIn(helpers) == digits && found.Remove(&f.Board, others.Minus(helpers), digits)
			}) {
				found.Type, found.Bonus, found.Houses = 3, size, board.House(house)
				return true
			}
		}
	}
	return false
}
