// Package board holds a puzzle's candidates in the three views that techniques read
// them in: by cell, by digit and by house. Digits count from 0 here.
package board

import "ninefold/sudoku"

// Board is a puzzle on its way to its solution. Only Remove and Place change it.
type Board struct {
	*Geometry
	Open    [CellRoom]Mask      // by cell: its candidates; none once it is filled
	Where   [MaxDigits]Set      // by digit: its places
	Places  [HouseRoom][16]Mask // by house and digit: its positions
	Missing [HouseRoom]Mask     // by house: the digits not yet placed
	Empty   Set

	// Lone[h] has each digit that has at some time had one place in house h.
	Lone       [HouseRoom]Mask
	LoneHouses Houses // no other house has a hidden single
	Touched    Touched

	Answer  [CellRoom]uint8 // by cell: the solution's digit
	Answers [MaxDigits]Set  // by digit: the solution's cells
}

// Touched says where candidates have gone, so that a search can skip what it has already seen.
type Touched struct {
	Houses Houses
	Digits Mask
}

// Start sets the board to a puzzle whose givens do not clash.
func (b *Board) Start(g *Geometry, puzzle, solution []sudoku.Digit) {
	*b = Board{Geometry: g, LoneHouses: g.Houses, Touched: Touched{g.Houses, g.Digits}}
	givens := g.All
	for cell, digit := range puzzle {
		answer := uint8(solution[cell] - 1)
		b.Answer[cell&CellMask] = answer
		b.Answers[answer].Add(cell)
		givens = givens.WithoutUnless(cell, min(int(digit), 1))
	}
	b.Empty = g.All.Minus(givens)
	for digit := range g.Size {
		b.Where[digit] = b.Empty
	}
	for house := range g.Houses.All() {
		b.Missing[house] = g.Digits
	}
	for ; givens.Any(); givens = givens.Rest() {
		cell := givens.First() & CellMask
		b.strike(cell, int(b.Answer[cell]))
	}
	b.startViews()
}

// strike takes a filled cell's digit from the places that it bars, and from its houses' missing digits.
func (b *Board) strike(cell, digit int) {
	seats := b.SeatsOf(cell)
	b.Where[digit].DeleteAll(&b.Barred[cell])
	b.Missing[seats[0].House&HouseMask] &^= Bit(digit)
	b.Missing[seats[1].House&HouseMask] &^= Bit(digit)
	b.Missing[seats[2].House&HouseMask] &^= Bit(digit)
	for _, seat := range seats[3:] {
		b.Missing[seat.House] &^= Bit(digit)
	}
}

// Remove takes away a candidate.
func (b *Board) Remove(cell, digit int) {
	b.Where[digit].Delete(cell)
	b.Touched.Digits |= Bit(digit)
	b.unseat(cell, digit)
}

func (b *Board) unseat(cell, digit int) {
	cell, digit = cell&CellMask, digit&15
	b.Open[cell] &^= Bit(digit)
	b.Touched.Houses = b.Touched.Houses.Or(b.HousesOf[cell])
	seats := b.SeatsOf(cell)
	lone := b.leave(seats[0], digit).Or(b.leave(seats[1], digit)).Or(b.leave(seats[2], digit))
	for _, seat := range seats[3:] {
		lone = lone.Or(b.leave(seat, digit))
	}
	b.LoneHouses = b.LoneHouses.Or(lone)
}

// leave returns the seat's house if the digit has one place left there.
func (b *Board) leave(seat Seat, digit int) Houses {
	house := seat.House & HouseMask
	places := &b.Places[house][digit]
	*places &^= seat.Position
	lone := places.IsLone()
	b.Lone[house] |= lone << digit
	return HouseIf(int(house), lone)
}

// Place fills a cell, and removes the candidates that this rules out.
func (b *Board) Place(cell, digit int) {
	for others := b.Open[cell]; others != 0; others = others.Rest() {
		b.Remove(cell, others.First())
	}
	for peer := range b.Where[digit].And(b.Barred[cell]).All() {
		b.unseat(peer, digit)
	}
	b.Empty.Delete(cell)
	b.strike(cell, digit)
}

// Census sorts the empty cells by their number of candidates.
type Census struct{ One, Two, Three Set }

// OpenIn is the candidates of a house's cells, by position.
func (b *Board) OpenIn(house int) (open [16]Mask) {
	for position, cell := range b.Cells[house][:b.Size] {
		open[position] = b.Open[cell&CellMask]
	}
	return open
}
