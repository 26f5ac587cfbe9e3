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
type search struct {
	boards [kernel.MaxLanes]kernel.Board
	lanes  [kernel.MaxLanes]lane
}

type lane struct {
	board   *kernel.Board
	untried []kernel.Board // the other side of each guess
	steps   int
}

var searches = sync.Pool{New: func() any {
	s := new(search)
	for i := range s.lanes {
		s.lanes[i].board = &s.boards[i]
	}
	return s
}}

// run steps the lanes until all are idle. start gives a lane its first board and
// serve acts on its verdict; each reports whether the lane has a board to step.
func (s *search) run(start, serve func(index int) bool) {
	stepper, busy := kernel.Steppers[kernel.Active], uint32(0)
	for index := range stepper.Lanes {
		if start(index) {
			busy |= 1 << index
		}
	}
	for busy != 0 {
		stepper.Step(&s.boards)
		for rest := busy; rest != 0; rest &= rest - 1 {
			if index := bits.TrailingZeros32(rest); !serve(index) {
				busy &^= 1 << index
			}
		}
	}
}

// maxLaneSteps is the number of steps after which a search goes to the general solver. The
// hardest proper puzzles take a tenth of it; a few sparse ones would take hours,
// because the lanes never start over.
var maxLaneSteps = 20_000

func (l *lane) reset() { l.untried, l.steps = l.untried[:0], 0 }

// guess splits the board at a cell. It tries a digit of preferred first, if it can.
func (l *lane) guess(preferred *[sudoku.MaxCells]uint16) {
	cell, found := l.board.Guess()
	if !found {
		cell = narrowestCell(l.board)
	}
	candidates := l.board.Cells[cell]
	chosen := candidates & preferred[cell]
	if chosen == 0 {
		chosen = candidates & -candidates
	}
	l.push(l.board).Cells[cell] = candidates &^ chosen
	l.board.Cells[cell] = chosen
}

func (l *lane) push(board *kernel.Board) *kernel.Board {
	if len(l.untried) == cap(l.untried) {
		l.untried = append(l.untried, kernel.Board{})
	} else {
		l.untried = l.untried[:len(l.untried)+1]
	}
	top := &l.untried[len(l.untried)-1]
	*top = *board
	return top
}

// backtrack takes up the newest untried board, if there is one.
func (l *lane) backtrack() bool {
	last := len(l.untried) - 1
	if last < 0 {
		return false
	}
	*l.board, l.untried = l.untried[last], l.untried[:last]
	return true
}

func narrowestCell(board *kernel.Board) (narrowest int) {
	fewest := sudoku.MaxCells
	for cell, candidates := range &board.Cells {
		if count := bits.OnesCount16(candidates); count > 1 && count < fewest {
			narrowest, fewest = cell, count
		}
	}
	return narrowest
}

// candidatesOf maps a digit to its bit, and a blank to all nine.
var candidatesOf = [256]uint16{kernel.AllDigits, 1, 2, 4, 8, 16, 32, 64, 128, 256}

func toCandidates(cells *[sudoku.MaxCells]uint16, grid *sudoku.Grid) {
	for cell := 0; cell < sudoku.MaxCells; cell += 3 {
		to, from := cells[cell:cell+3], grid.Cells[cell:cell+3]
		to[0], to[1], to[2] = candidatesOf[from[0]], candidatesOf[from[1]], candidatesOf[from[2]]
	}
}

// digitOf is the inverse of candidatesOf.
var digitOf = [kernel.AllDigits + 1]sudoku.Digit{1: 1, 2: 2, 4: 3, 8: 4, 16: 5, 32: 6, 64: 7, 128: 8, 256: 9}

func toGrid(grid *sudoku.Grid, cells *[sudoku.MaxCells]uint16) {
	const all = kernel.AllDigits
	for cell := 0; cell < sudoku.MaxCells; cell += 3 {
		to, from := grid.Cells[cell:cell+3], cells[cell:cell+3]
		to[0], to[1], to[2] = digitOf[from[0]&all], digitOf[from[1]&all], digitOf[from[2]&all]
	}
}
