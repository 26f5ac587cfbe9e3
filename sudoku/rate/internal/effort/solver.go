package effort

import "ninefold/sudoku/rate/internal/board"

// The ways to spot a single, in the order that a draw runs through them.
const (
	byHouse = iota
	byBox
	byLine
	byCell
	ways
)

var weights = [ways]int{byHouse: lastInHouse, byBox: hiddenInBox, byLine: hiddenInLine, byCell: naked}

// holders has the cell in which each house holds each digit.
type holders [32][16]uint8

// noCell takes the place of a cell that is not yet a single, to save a branch.
const noCell = 127

// solver is one simulated solve. It knows the solution, so it only counts the wrong
// candidates in the way of each answer: a cell is a single once a count is down to none.
type solver struct {
	board   *board.Board
	holders *holders

	empty   board.Set
	blanks  int
	digits  int             // that are not yet all placed
	where   [9]board.Set    // wrong candidates by digit
	open    [128]board.Mask // and by cell
	rivals  [32][16]uint8   // and their number by house and digit
	missing [32]board.Mask
	singles [ways]board.Set

	shares [ways]int // running sums of the singles' weights
	total  int
}

func newSolver(b *board.Board, holders *holders) solver {
	s := solver{board: b, holders: holders, empty: b.Empty, blanks: b.Empty.Count(), missing: b.Missing}
	for digit := range s.where {
		s.where[digit] = b.Where[digit].Minus(b.Answers[digit])
		if b.Where[digit].Any() {
			s.digits++
		}
	}
	for cells := b.Empty; cells.Any(); cells = cells.Rest() {
		cell := cells.First() & 127
		digit := int(b.Answer[cell] & 15)
		s.open[cell] = b.Open[cell] &^ board.Bit(digit)
		s.mark(byCell, cell, uint32(s.open[cell]))
		for kind, seat := range &b.Seats[cell] {
			if house := seat.House & 31; house != board.NoHouse {
				holders[house][digit], s.rivals[house][digit] = uint8(cell), uint8(b.Places[house][digit].Count()-1)
				s.mark(min(byBox+kind, byLine), cell, uint32(s.rivals[house][digit]))
				s.mark(byHouse, cell, uint32(s.missing[house].Rest()))
			}
		}
	}
	for digit := range holders[board.NoHouse] {
		holders[board.NoHouse][digit] = noCell
	}
	return s
}

// mark makes a cell a single in one way if nothing is left in that way.
func (s *solver) mark(way, cell int, left uint32) {
	s.singles[way] = s.singles[way].With(cell | int(-left>>25)) // any left make the cell noCell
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
	cell &= 127
	digit := int(b.Answer[cell])
	for others := s.open[cell]; others != 0; others = others.Rest() {
		other := others.First()
		s.where[other] = s.where[other].Without(cell)
		s.remove(cell, other)
	}
	for peers := s.where[digit].And(b.Peers[cell]); peers.Any(); peers = peers.Rest() {
		s.remove(peers.First(), digit)
	}
	s.where[digit] = s.where[digit].Minus(b.Peers[cell])
	s.empty, s.blanks = s.empty.Without(cell), s.blanks-1
	if !s.empty.Meets(b.Answers[digit]) {
		s.digits--
	}
	for _, seat := range &b.Seats[cell] {
		house := seat.House & 31
		s.missing[house] &^= board.Bit(digit)
		s.mark(byHouse, int(s.holders[house][s.missing[house].First()&15]), uint32(1-s.missing[house].IsLone()))
	}
}

func (s *solver) remove(cell, digit int) {
	cell, digit = cell&127, digit&15
	seats := &s.board.Seats[cell]
	box, row, column := seats[0].House&31, seats[1].House&31, seats[2].House&31
	s.open[cell] &^= board.Bit(digit)
	s.rivals[box][digit]--
	s.rivals[row][digit]--
	s.rivals[column][digit]--
	s.mark(byCell, cell, uint32(s.open[cell]))
	s.mark(byBox, int(s.holders[box][digit]), uint32(s.rivals[box][digit]))
	s.mark(byLine, int(s.holders[row][digit]), uint32(s.rivals[row][digit]))
	s.mark(byLine, int(s.holders[column][digit]), uint32(s.rivals[column][digit]))
}
