package effort

import (
	"math/bits"

	"ninefold/sudoku/rate/internal/board"
)

// scratch is the memory that a tally keeps from one run of singles to the next.
type scratch struct {
	run    run
	solves [solves]simulation
}

// simulation is one simulated solve of a run.
type simulation struct {
	rivals  rivals
	singles [ways]uint64
	empty   uint64
	digits  int
	draws   [mostCells]uint32
}

// Singles charges for finding all the singles that a board leads to, and places them.
func (t *Tally) Singles(b *board.Board) {
	before, empty, r := b.Where, b.Empty, &t.run
	b.FillSingles()
	filled := empty.Minus(b.Empty)
	if !filled.Any() || filled.Count() > mostCells {
		return
	}
	r.set(b, &before, filled)
	for i := range t.solves {
		s := &t.solves[i]
		s.rivals, s.empty, s.digits, s.singles[byHouse] = r.rivals, 1<<r.cells-1, r.digits, r.lastInHouse
		s.look(&rivals{}, r.depth, b.Boxes.Any())
		for step := range r.cells {
			s.draws[step] = t.draw()
		}
	}
	// The solves take each step together, since one alone would keep the CPU waiting.
	for step := range r.cells {
		var picks [solves]uint8
		for i := range t.solves {
			s := &t.solves[i]
			cell, total := s.pick(s.draws[step&63])
			picks[i] = uint8(cell)
			t.sum += find(r.blanks-step, s.digits, b.Size, total)
		}
		for i := range t.solves {
			s := &t.solves[i]
			s.place(r, int(picks[i]&63))
			s.look(&r.removes[picks[i]&63], r.depth, b.Boxes.Any())
		}
	}
}

// look removes some rivals, and finds the singles.
func (s *simulation) look(removed *rivals, depth int, hasBoxes bool) {
	var own, box, row, column uint64
	for n := range min(depth, mostRivals) {
		left, gone := &s.rivals[n], &removed[n]
		a, b, c, d := left[0]&^gone[0], left[1]&^gone[1], left[2]&^gone[2], left[3]&^gone[3]
		left[0], left[1], left[2], left[3] = a, b, c, d
		own, box, row, column = own|a, box|b, row|c, column|d
	}
	if !hasBoxes {
		box = s.empty
	}
	s.singles[byHouse] &= s.empty
	s.singles[byBox], s.singles[byLine], s.singles[byCell] = s.empty&^box, s.empty&^(row&column), s.empty&^own
}

// pick is the cell on which a draw falls, and the total weight of the singles.
func (s *simulation) pick(draw uint32) (cell, total int) {
	var shares [ways]int
	shares[byHouse] = lastInHouse * bits.OnesCount64(s.singles[byHouse])
	shares[byBox] = shares[byHouse] + hiddenInBox*bits.OnesCount64(s.singles[byBox])
	shares[byLine] = shares[byBox] + hiddenInLine*bits.OnesCount64(s.singles[byLine])
	total = shares[byLine] + naked*bits.OnesCount64(s.singles[byCell])
	shares[byCell] = total
	ticket := below(total, draw)
	way := (3 + (ticket-shares[byHouse])>>63 + (ticket-shares[byBox])>>63 + (ticket-shares[byLine])>>63) & 3
	return nth(s.singles[way], uint64(shares[way]-ticket-1)*reciprocals[way]>>32), total
}

var reciprocals = [ways]uint64{1<<32/lastInHouse + 1, 1<<32/hiddenInBox + 1, 1<<32/hiddenInLine + 1, 1<<32/naked + 1}

func (s *simulation) place(r *run, cell int) {
	s.empty &^= bitOf[cell]
	houses := &r.houses[cell]
	s.singles[byHouse] |= ifLone(s.empty&houses[0]) | ifLone(s.empty&houses[1]) | ifLone(s.empty&houses[2])
	finished := 0
	if r.twins[cell]&(s.empty|bitOf[cell]) == bitOf[cell] {
		finished = 1
	}
	s.digits -= finished
}

// nth is the position of a word's set bit with n others below it. It does not branch.
func nth(word, n uint64) int {
	const ones, tops = 0x0101_0101_0101_0101, 0x8080_8080_8080_8080
	counts := word - word>>1&(0x55*ones)
	counts = counts&(0x33*ones) + counts>>2&(0x33*ones)
	sums := (counts + counts>>4) & (0x0f * ones) * ones // each byte: the bits up to its end
	shift := uint(bits.TrailingZeros64(^(n*ones|tops-sums)&tops|1<<63)) & 56
	return int(shift) + int(nthInByte[uint8(word>>shift)][(n-sums<<8>>shift)&7])
}

var nthInByte = func() (table [256][8]uint8) {
	for value := range table {
		for n, rest := 0, uint8(value); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[value][n] = uint8(bits.TrailingZeros8(rest))
		}
	}
	return table
}()
