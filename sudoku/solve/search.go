package solve

import (
	"math/bits"
	"sync"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
)

// search runs a depth-first search in each lane of the kernel. The kernel narrows all
// boards at once; between its steps each lane guesses, backtracks or takes new work,
// so no lane waits for another.
//
// No board is copied. A guess is written into the lane's board, and the step narrows that
// into the next level. To backtrack, the other candidates are written in the guess's place.
type search struct {
	levels [sudoku.MaxCells + 1][kernel.MaxLanes]level // each guess fills a cell
	kernel.Stepper
	from, to kernel.Boards
	lanes    [kernel.MaxLanes]lane

	busy  laneSet
	old   laneSet // busy with the same search when overdue last looked
	steps int     // since then
}

// level is a board and the guess made on it, padded to three cache lines.
type level struct {
	kernel.Board
	cell, untried uint16
	_             [6]uint16
}

type lane struct {
	depth     int           // the level that the next step writes
	floor     int           // the untried sides of the guesses before this level went to other lanes
	preferred *kernel.Cells // the digits to guess first
}

type laneSet uint32

func (s laneSet) has(lane int) bool { return s>>(lane%kernel.MaxLanes)&1 != 0 }

func (s laneSet) all(yield func(lane int) bool) {
	for ; s != 0 && yield(bits.TrailingZeros32(uint32(s))%kernel.MaxLanes); s &= s - 1 {
	}
}

var searches = sync.Pool{New: func() any {
	s := new(search)
	for lane := range s.lanes {
		s.start(lane) // an idle lane is stepped too
	}
	return s
}}

func newSearch() *search {
	s := searches.Get().(*search)
	s.Stepper, s.busy, s.steps = kernel.Steppers[kernel.Active], 0, 0
	return s
}

func (s *search) idle() laneSet { return laneSet(uint64(1)<<s.Lanes-1) &^ s.busy }
func (s *search) stop(lane int) { s.busy &^= 1 << lane }

var noPreference kernel.Cells

// start begins a search in a lane, of the cells that the caller then sets.
func (s *search) start(index int) *kernel.Cells {
	board := &s.levels[0][index].Board
	s.lanes[index], s.from[index], s.to[index] = lane{preferred: &noPreference}, board, board
	s.busy, s.old = s.busy|1<<index, s.old&^(1<<index)
	return &board.Cells
}

// A step's rounds need not reach a fixed point: an early guess costs less than waiting for
// one. Where there are several solutions, few guesses are wrong and fewer rounds pay.
const (
	roundsForOne     = 4
	roundsForSeveral = 2
	roundsToDig      = 3
)

// step moves every search on, and returns the lanes whose board in `to` is solved. Their
// caller stops them or backtracks. A lane that has tried everything falls idle.
func (s *search) step(rounds int) (solved laneSet) {
	dead, filled := s.Step(&s.from, &s.to, rounds)
	s.steps++
	for index := range (s.busy &^ laneSet(dead|filled)).all {
		l := &s.lanes[index]
		here := &s.levels[l.depth][index]
		cell, found := here.Guess()
		if !found {
			cell = kernel.NarrowestCell(&here.Cells)
		}
		candidates := here.Cells[cell]
		chosen := candidates & -candidates
		if preferred := candidates & l.preferred[cell]; preferred != 0 {
			chosen = preferred
		}
		here.Cells[cell], here.cell, here.untried = chosen, uint16(cell), candidates^chosen
		l.depth++
		s.from[index], s.to[index] = &here.Board, &s.levels[l.depth][index].Board
	}
	for index := range (s.busy & laneSet(dead)).all {
		s.backtrack(index)
	}
	return s.busy & laneSet(filled&^dead)
}

// backtrack takes up the untried side of a lane's newest guess, or stops the lane.
func (s *search) backtrack(index int) {
	l := &s.lanes[index]
	if l.depth == l.floor {
		s.stop(index)
		return
	}
	l.depth--
	here := &s.levels[l.depth][index]
	here.Cells[here.cell] = here.untried
	s.from[index], s.to[index] = &here.Board, &here.Board
}

// help gives an idle lane the untried side of some lane's oldest guess, which has the most work left.
func (s *search) help(idle int) (helped int, found bool) {
	for index := range s.busy.all {
		if l := &s.lanes[index]; l.floor < l.depth {
			oldest, cells := &s.levels[l.floor][index], s.start(idle)
			*cells = oldest.Cells
			cells[oldest.cell] = oldest.untried
			l.floor++
			s.old |= (s.old >> index & 1) << idle // or shared work could go on for ever
			return index, true
		}
	}
	return 0, false
}

// maxLaneSteps is the number of steps after which a search may go to the general solver. The
// hardest proper puzzles take a fraction of it; a few sparse ones would take hours,
// because the lanes never start over.
var maxLaneSteps = 10_000

// overdue looks, once in maxLaneSteps, for the lanes whose search has run since it last looked.
func (s *search) overdue() (late laneSet) {
	if s.steps >= maxLaneSteps {
		late, s.old, s.steps = s.old&s.busy, s.busy, 0
	}
	return late
}
