package effort

import (
	"ninefold/sudoku/rate/internal/step"
	"ninefold/sudoku/rate/internal/wide/board"
)

// scratch is empty: a wide solve keeps nothing between runs of singles.
type scratch struct{}

// Singles charges for finding all the singles that a board leads to, and places them. It does
// not tell whether the hardest of them is a hidden single outside the boxes.
func (t *Tally) Singles(b *board.Board) (inLines bool) {
	if !b.HasSingle() {
		return false
	}
	var holders holders
	start := newSolver(b, &holders)
	for range solves {
		s := start
		for s.weigh() {
			t.sum += int64(uint32(scale*s.blanks*s.digits) / uint32((s.total+luck)*b.Size))
			s.place(s.pick(int(uint64(draw(t.random.Uint64())) * uint64(s.total) >> 32)))
		}
	}
	b.FillSingles()
	return false
}

// holders has the cell in which each house holds each digit.
type holders [board.HouseRoom][16]board.Index

const cellMask, houseMask = board.CellMask, board.HouseMask

// solver is one simulated solve. It knows the solution, so it only counts the wrong
// candidates in the way of each answer: a cell is a single once a count is down to none.
type solver struct {
	board   *board.Board
	holders *holders

	empty   board.Set
	blanks  int
	digits  int                        // that are not yet all placed
	where   [board.MaxDigits]board.Set // wrong candidates by digit
	open    [board.CellRoom]step.Mask  // and by cell
	rivals  [board.HouseRoom][16]uint8 // and their number by house and digit
	missing [board.HouseRoom]step.Mask
	singles [ways]board.Set

	shares [ways]int // running sums of the singles' weights
	total  int
}

func newSolver(b *board.Board, holders *holders) solver {
	s := solver{board: b, holders: holders, empty: b.Empty, blanks: b.Empty.Count(), missing: b.Missing}
	for digit := range b.Size {
		s.where[digit] = b.Where[digit].Minus(b.Answers[digit])
		if b.Where[digit].Any() {
			s.digits++
		}
	}
	for cells := b.Empty; cells.Any(); cells = cells.Rest() {
		cell := cells.First() & cellMask
		digit := int(b.Answer[cell] & 15)
		s.open[cell] = b.Open[cell] &^ board.Bit(digit)
		s.mark(byCell, cell, uint32(s.open[cell]))
		for slot, seat := range b.SeatsOf(cell) {
			if house := seat.House & houseMask; house != board.NoHouse {
				holders[house][digit], s.rivals[house][digit] = board.Index(cell), uint8(b.Places[house][digit].Count()-1)
				s.mark(min(byBox+slot, byLine), cell, uint32(s.rivals[house][digit]))
				s.mark(byHouse, cell, uint32(s.missing[house].Rest()))
			}
		}
	}
	for digit := range holders[board.NoHouse] {
		holders[board.NoHouse][digit] = board.NoCell
	}
	return s
}

// mark makes a cell a single in one way if nothing is left in that way.
func (s *solver) mark(way, cell int, left uint32) {
	s.singles[way].AddUnless(cell, left)
}

// weigh works out the shares, and reports whether any single is left.
func (s *solver) weigh() bool {
	total := 0
	for way := range ways {
		s.singles[way] = s.singles[way].And(s.empty)
		total += weights[way] * s.singles[way].Count()
		s.shares[way] = total
	}
	s.total = total
	return total > 0
}

// pick is the cell on which a draw below the total falls.
func (s *solver) pick(draw int) int {
	share := 0
	for _, sum := range &s.shares {
		share += (sum - draw - 1) >> 63 & 1
	}
	cells, weight := s.singles[share], weights[share]
	for ahead := s.shares[share] - draw; ahead > weight; ahead -= weight {
		cells = cells.Rest()
	}
	return cells.First()
}

func (s *solver) place(cell int) {
	b := s.board
	cell &= cellMask
	digit := int(b.Answer[cell])
	for others := s.open[cell]; others != 0; others = others.Rest() {
		other := others.First()
		s.where[other].Delete(cell)
		s.remove(cell, other)
	}
	for peer := range s.where[digit].And(b.Barred[cell]).All() {
		s.remove(peer, digit)
	}
	s.where[digit].DeleteAll(&b.Barred[cell])
	s.empty.Delete(cell)
	s.blanks--
	if !s.empty.Meets(b.Answers[digit]) {
		s.digits--
	}
	for _, seat := range b.SeatsOf(cell) {
		house := seat.House & houseMask
		s.missing[house] &^= board.Bit(digit)
		s.mark(byHouse, int(s.holders[house][s.missing[house].First()&15]), uint32(1-s.missing[house].IsLone()))
	}
}

func (s *solver) remove(cell, digit int) {
	cell, digit = cell&cellMask, digit&15
	seats := s.board.SeatsOf(cell)
	box, row, column := seats[0].House&houseMask, seats[1].House&houseMask, seats[2].House&houseMask
	s.open[cell] &^= board.Bit(digit)
	s.rivals[box][digit]--
	s.rivals[row][digit]--
	s.rivals[column][digit]--
	s.mark(byCell, cell, uint32(s.open[cell]))
	s.mark(byBox, int(s.holders[box][digit]), uint32(s.rivals[box][digit]))
	s.mark(byLine, int(s.holders[row][digit]), uint32(s.rivals[row][digit]))
	s.mark(byLine, int(s.holders[column][digit]), uint32(s.rivals[column][digit]))
	for _, seat := range seats[3:] {
		s.rivals[seat.House][digit]--
		s.mark(byLine, int(s.holders[seat.House][digit]), uint32(s.rivals[seat.House][digit]))
	}
}
