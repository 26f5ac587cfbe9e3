package board

// HasSingle reports whether any cell is a hidden or naked single.
func (b *Board) HasSingle() bool {
	_, _, hidden := b.FirstHiddenSingle()
	return hidden || b.Census().One.Any()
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

// singleKinds is the kinds of single to place: hidden ones in some houses, and perhaps naked ones.
type singleKinds struct {
	hiddenIn Houses
	naked    bool
}

// FillSingles places singles of both kinds until there are none. Whatever their order,
// singles lead to the same board.
func (b *Board) FillSingles() { b.fill(singleKinds{b.Houses, true}) }

// FillHiddenSingles leaves the naked singles.
func (b *Board) FillHiddenSingles() { b.fill(singleKinds{hiddenIn: b.Houses}) }

// FillSinglesInBoxes places only the hidden singles of boxes.
func (b *Board) FillSinglesInBoxes() { b.fill(singleKinds{hiddenIn: b.Boxes}) }

func (b *Board) fill(kinds singleKinds) {
	for placed := 0; ; {
		cells := b.singles(kinds)
		if placed += cells.Count(); !cells.Any() || b.fillLongRun(kinds, cells, placed) {
			return
		}
		b.placeAnswers(cells)
	}
}

func (b *Board) placeAnswers(cells Set) {
	for ; cells.Any(); cells = cells.Rest() {
		cell := cells.First() & CellMask
		b.Place(cell, int(b.Answer[cell]))
	}
}

// singles is some singles if there are any. The caller must place them, as their houses leave LoneHouses.
func (b *Board) singles(kinds singleKinds) (cells Set) {
	for rest := b.LoneHouses.And(kinds.hiddenIn); rest.Any(); rest = rest.Rest() {
		house := rest.First() & HouseMask
		for digits := b.Lone[house] & b.Missing[house]; digits != 0; digits = digits.Rest() {
			cells = cells.With(b.Cell(house, b.Places[house][digits.First()&15].First()))
		}
	}
	b.LoneHouses = b.LoneHouses.Minus(kinds.hiddenIn)
	if kinds.naked && !cells.Any() {
		return b.Census().One
	}
	return cells
}
