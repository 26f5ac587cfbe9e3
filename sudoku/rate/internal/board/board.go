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
	LoneHouses Houses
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
	*b = Board{Geometry: g, Touched: Touched{g.Houses, g.Digits}}
	var seen [MaxDigits + 1]Set // by the given digit, from 1
	var given [HouseRoom]Mask
	for cell, digit := range puzzle {
		answer := uint8(solution[cell] - 1)
		b.Answer[cell&CellMask] = answer
		b.Answers[answer].Add(cell)
		seen[digit].Add(cell)
	}
	b.Empty = seen[0]
	for digit := range g.Size {
		where := b.Empty
		for cell := range seen[digit+1].All() {
			where.DeleteAll(&g.Barred[cell&CellMask])
			for _, seat := range g.SeatsOf(cell) {
				given[seat.House&HouseMask] |= Bit(digit)
			}
		}
		b.Where[digit] = where
		for cell := range where.All() {
			b.Open[cell&CellMask] |= Bit(digit)
			seats := g.SeatsOf(cell)
			b.Places[seats[0].House&HouseMask][digit] |= seats[0].Position
			b.Places[seats[1].House&HouseMask][digit] |= seats[1].Position
			b.Places[seats[2].House&HouseMask][digit] |= seats[2].Position
			for _, seat := range seats[3:] {
				b.Places[seat.House][digit] |= seat.Position
			}
		}
	}
	for house := range g.Houses.All() {
		b.Missing[house] = g.Digits &^ given[house]
		var lone Mask
		for digit, places := range b.Places[house][:g.Size] {
			lone |= places.IsLone() << (digit & 15)
		}
		b.Lone[house] = lone
	}
	b.LoneHouses = g.Houses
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
	b.Where[digit].DeleteAll(&b.Barred[cell])
	b.Empty.Delete(cell)
	for _, seat := range b.SeatsOf(cell) {
		b.Missing[seat.House&HouseMask] &^= Bit(digit)
	}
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
