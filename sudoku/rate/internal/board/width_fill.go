package board

// Keeping every view up to date pays only for a few cells. A long run of singles is worked
// out on the cells' candidates alone, in loops without branches, and then the views afresh.

// longRun is the number of singles from which a run counts as long.
const longRun = 5

// blank is an empty cell during a long run. With so few fields it stays in registers.
type blank struct {
	place         uint32 // a byte each for the cell, its box, its row and its column
	answer, wrong Mask
}

func (c blank) cell() int { return int(c.place & CellMask) }

func (c blank) houses() (box, row, column uint32) {
	return c.place >> 8 & HouseMask, c.place >> 16 & HouseMask, c.place >> 24 & HouseMask
}

// fillLongRun places some singles and all that follow, if the run so far is long.
func (b *Board) fillLongRun(kinds singleKinds, singles Set, placed int) bool {
	if placed < longRun {
		return false
	}
	b.fillCells(singles)
	var buffer [CellRoom]blank
	blanks := buffer[:0]
	for rest := b.Empty; rest.Any(); rest = rest.Rest() {
		cell := rest.First() & CellMask
		seats, answer := b.SeatsOf(cell), Bit(int(b.Answer[cell]))
		place := uint32(cell) | uint32(seats[0].House)<<8 | uint32(seats[1].House)<<16 | uint32(seats[2].House)<<24
		blanks = append(blanks, blank{place, answer, b.Open[cell] &^ answer})
	}
	// A kind of single that does not count has a wrong candidate in its way for ever.
	var barred [HouseRoom]Mask
	for rest := ^kinds.hiddenIn; rest.Any(); rest = rest.Rest() {
		barred[rest.First()&HouseMask] = AllDigits
	}
	notNaked := AllDigits
	if kinds.naked {
		notNaked = 0
	}
	for before := 0; len(blanks) != before; {
		before = len(blanks)
		blanks = b.fillRound(blanks, barred, notNaked)
	}
	b.Open = [CellRoom]Mask{}
	for _, blank := range blanks {
		b.Open[blank.cell()] = blank.answer | blank.wrong
	}
	b.setHouses()
	b.LoneHouses, b.Touched = b.Houses.Minus(kinds.hiddenIn), Touched{b.Houses, b.Digits}
	return true
}

// PlaceRun places some cells' answers, which must leave no single.
func (b *Board) PlaceRun(cells Set) {
	if cells.Count() < longRun {
		b.placeAnswers(cells)
		return
	}
	b.fillCells(cells)
	before := b.Open
	b.Open = [CellRoom]Mask{}
	b.narrowCells(&before)
	b.LoneHouses, b.Touched = 0, Touched{b.Houses, b.Digits}
}

// fillRound fills the blanks that are singles now, and returns the others. A blank stays while it has
// a wrong candidate, and each of its houses has its answer as a wrong candidate elsewhere.
func (b *Board) fillRound(blanks []blank, wrongIn [HouseRoom]Mask, notNaked Mask) []blank {
	b.Missing[NoHouse] = AllDigits
	for i, c := range blanks {
		box, row, column := c.houses()
		wrong := c.wrong & b.Missing[box] & b.Missing[row] & b.Missing[column]
		blanks[i].wrong = wrong
		wrongIn[box] |= wrong
		wrongIn[row] |= wrong
		wrongIn[column] |= wrong
	}
	b.Missing[NoHouse] = 0
	var filled Set
	left := 0
	for _, c := range blanks {
		box, row, column := c.houses()
		rivalled := c.answer & wrongIn[box] & wrongIn[row] & wrongIn[column]
		stays := -(int(rivalled) * int(c.wrong|notNaked)) >> 63 // all ones, or none
		filled = filled.With(c.cell() | stays)
		blanks[left] = c
		left -= stays
	}
	b.fillCells(filled.Without(NoCell))
	return blanks[:left]
}

// fillCells is Place for some cells' answers, but for the views by cell and by house.
func (b *Board) fillCells(cells Set) {
	b.Empty = b.Empty.Minus(cells)
	for digit := range b.Where {
		b.Where[digit] = b.Where[digit].Minus(cells)
	}
	for ; cells.Any(); cells = cells.Rest() {
		cell := cells.First() & CellMask
		b.strike(cell, int(b.Answer[cell]))
	}
}
