// Package board holds a puzzle's candidates in the three views that techniques read
// them in: by cell, by digit and by house. Digits count from 0 here.
package board

import "ninefold/sudoku"

// Board is a puzzle on its way to its solution. Only Remove and Place change it.
type Board struct {
	*Geometry
	Open    [128]Mask    // by cell: its candidates; none once it is filled
	Where   [9]Set       // by digit: its places
	Places  [32][16]Mask // by house and digit: its positions
	Missing [32]Mask     // by house: the digits not yet placed
	Empty   Set

	// Lone[h] has each digit that has at some time had one place in house h.
	Lone       [32]Mask
	LoneHouses Houses
	Touched    Touched

	Answer  [128]uint8 // by cell: the solution's digit
	Answers [9]Set     // by digit: the solution's cells
}

// Touched says where candidates have gone, so that a search can skip what it has already seen.
type Touched struct {
	Houses Houses
	Digits Mask
}

// Start sets the board to a puzzle whose givens do not clash.
func (b *Board) Start(puzzle, solution *sudoku.Grid) {
	g := GeometryOf(puzzle.Shape)
	*b = Board{Geometry: g, Touched: Touched{g.Houses, g.Digits}}
	var seen [16]Set // by the given digit, from 1
	var given [32]Mask
	for cell, digit := range puzzle.Cells[:g.Size*g.Size] {
		b.Answer[cell] = uint8(solution.Cells[cell] - 1)
		b.Answers[b.Answer[cell]] = b.Answers[b.Answer[cell]].With(cell)
		seen[digit&15] = seen[digit&15].With(cell)
	}
	b.Empty = seen[0]
	for digit := range g.Size {
		b.Where[digit] = b.Empty
		for cells := seen[digit+1]; cells.Any(); cells = cells.Rest() {
			cell := cells.First() & 127
			b.Where[digit] = b.Where[digit].Minus(g.Peers[cell])
			for _, seat := range &g.Seats[cell] {
				given[seat.House&31] |= Bit(digit)
			}
		}
		for cells := b.Where[digit]; cells.Any(); cells = cells.Rest() {
			cell := cells.First() & 127
			b.Open[cell] |= Bit(digit)
			seats := &g.Seats[cell]
			b.Places[seats[0].House&31][digit] |= seats[0].Position
			b.Places[seats[1].House&31][digit] |= seats[1].Position
			b.Places[seats[2].House&31][digit] |= seats[2].Position
		}
	}
	for house := range g.Houses.All() {
		b.Missing[house] = g.Digits &^ given[house]
		var lone Mask
		for digit, places := range b.Places[house][:9] {
			lone |= places.IsLone() << (digit & 15)
		}
		b.Lone[house] = lone
	}
	b.LoneHouses = g.Houses
}

// Remove takes away a candidate.
func (b *Board) Remove(cell, digit int) {
	b.Where[digit] = b.Where[digit].Without(cell)
	b.Touched.Digits |= Bit(digit)
	b.unseat(cell&127, digit&15)
}

func (b *Board) unseat(cell, digit int) {
	cell, digit = cell&127, digit&15
	b.Open[cell] &^= Bit(digit)
	b.Touched.Houses |= b.HousesOf[cell]
	seats := &b.Seats[cell]
	b.LoneHouses |= b.leave(seats[0], digit) | b.leave(seats[1], digit) | b.leave(seats[2], digit)
}

// leave returns the seat's house if the digit has one place left there.
func (b *Board) leave(seat Seat, digit int) Houses {
	house := seat.House & 31
	places := b.Places[house][digit] &^ seat.Position
	b.Places[house][digit] = places
	b.Lone[house] |= places.IsLone() << digit
	return Houses(places.IsLone()) << house
}

// Place fills a cell, and removes the candidates that this rules out.
func (b *Board) Place(cell, digit int) {
	for others := b.Open[cell]; others != 0; others = others.Rest() {
		b.Remove(cell, others.First())
	}
	for peers := b.Where[digit].And(b.Peers[cell]); peers.Any(); peers = peers.Rest() {
		b.unseat(peers.First(), digit)
	}
	b.Where[digit] = b.Where[digit].Minus(b.Peers[cell])
	b.Empty = b.Empty.Without(cell)
	for _, seat := range &b.Seats[cell] {
		b.Missing[seat.House&31] &^= Bit(digit)
	}
}

// Census sorts the empty cells by their number of candidates.
type Census struct{ One, Two, Three Set }

// Census counts every cell's candidates at once.
func (b *Board) Census() Census {
	var one, two, three, four Set // at least so many
	for _, places := range &b.Where {
		four = four.Or(three.And(places))
		three = three.Or(two.And(places))
		two = two.Or(one.And(places))
		one = one.Or(places)
	}
	return Census{one.Minus(two), two.Minus(three), three.Minus(four)}
}

// OpenIn is the candidates of a house's cells, by position.
func (b *Board) OpenIn(house int) (open [16]Mask) {
	for position, cell := range b.Cells[house][:b.Size] {
		open[position] = b.Open[cell&127]
	}
	return open
}

// HasSingle reports whether any cell is a hidden or naked single.
func (b *Board) HasSingle() bool {
	for houses := b.LoneHouses; houses != 0; houses &= houses - 1 {
		if house := houses.First() & 31; b.Lone[house]&b.Missing[house] != 0 {
			return true
		}
	}
	return b.Census().One.Any()
}
