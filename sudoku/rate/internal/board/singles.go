package board

// HasSingle reports whether any cell is a hidden or naked single.
func (b *Board) HasSingle() bool {
	for house := range b.LoneHouses.All() {
		if b.Lone[house]&b.Missing[house] != 0 {
			return true
		}
	}
	return b.Census().One.Any()
}

// FirstHiddenSingle is the first house with a digit that has one place there, and that digit.
func (b *Board) FirstHiddenSingle() (house, digit int, ok bool) {
	for ; b.LoneHouses.Any(); b.LoneHouses = b.LoneHouses.Rest() {
		house = b.LoneHouses.First() & HouseMask
		if digits := b.Lone[house] & b.Missing[house]; digits != 0 {
			return house, digits.First(), true
		}
	}
	return 0, 0, false
}

// FillHiddenSingles places hidden singles until there are none. Whatever their order,
// singles lead to the same board.
func (b *Board) FillHiddenSingles() { b.fillHiddenSingles(b.Houses) }

// FillSinglesInBoxes places the hidden singles of boxes alone.
func (b *Board) FillSinglesInBoxes() { b.fillHiddenSingles(b.Boxes) }

// fillHiddenSingles takes all that it sees at once, for which its loops are easier to foresee.
func (b *Board) fillHiddenSingles(houses Houses) {
	for b.LoneHouses.Meets(houses) {
		var cells Set
		for rest := b.LoneHouses.And(houses); rest.Any(); rest = rest.Rest() {
			house := rest.First() & HouseMask
			for digits := b.Lone[house] & b.Missing[house]; digits != 0; digits = digits.Rest() {
				cells.Add(b.Cell(house, b.Places[house][digits.First()&15].First()))
			}
		}
		b.LoneHouses = b.LoneHouses.Minus(houses)
		b.placeAnswers(cells)
	}
}

func (b *Board) placeAnswers(cells Set) {
	for ; cells.Any(); cells = cells.Rest() {
		cell := cells.First() & CellMask
		b.Place(cell, int(b.Answer[cell]))
	}
}

// FillSingles places singles of both kinds until there are none.
func (b *Board) FillSingles() {
	for {
		b.FillHiddenSingles()
		cells := b.Census().One
		if !cells.Any() {
			return
		}
		b.placeAnswers(cells)
	}
}
