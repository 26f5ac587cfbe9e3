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
func (b *Board) FillHiddenSingles() {
	for {
		house, digit, ok := b.FirstHiddenSingle()
		if !ok {
			return
		}
		b.Place(b.Cell(house, b.Places[house][digit].First()), digit)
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
		for cell := range cells.All() {
			b.Place(cell, int(b.Answer[cell]))
		}
	}
}
