// Package effort estimates how long a person searches, by simulating solves.
package effort

import (
	"ninefold/sudoku"
	"ninefold/sudoku/rate/internal/board"
)

const solves = 8

// Tally adds up one puzzle's effort.
type Tally struct {
	random uint64
	sum    int64
}

// Start begins a tally whose randomness the puzzle alone determines.
func Start(puzzle *sudoku.Grid) (t Tally) {
	for _, digit := range puzzle.Cells {
		t.random = t.random*0x100000001b3 + uint64(digit) + 1
	}
	return t
}

// Singles charges for finding the singles that a board leads to.
func (t *Tally) Singles(start *board.Board) {
	for range solves {
		for b := *start; ; {
			var weights [sudoku.MaxCells]int
			total := 0
			for cell := range b.Empty.All() {
				lone := func(seat int) bool { return b.Places[b.Seats[cell][seat].House][b.Answer[cell]].Count() == 1 }
				if lone(0) && !b.Shape.Latin() {
					weights[cell] += 10
				}
				if lone(1) || lone(2) {
					weights[cell] += 3
				}
				if b.Open[cell].Count() == 1 {
					weights[cell]++
				}
				total += weights[cell]
			}
			if total == 0 {
				break
			}
			t.sum += int64(1000 * b.Empty.Count() / (total + 5))
			t.random = t.random*6364136223846793005 + 1442695040888963407
			cell := 0
			for draw := int(t.random >> 32 * uint64(total) >> 32); draw >= weights[cell]; cell++ {
				draw -= weights[cell]
			}
			b.Place(cell, int(b.Answer[cell]))
		}
	}
}

// Step charges for a step beyond the singles, by its rating in tenths.
func (t *Tally) Step(rating int) { t.sum += int64(rating) * 200 * solves }

// Hundredths is the effort so far.
func (t *Tally) Hundredths() int64 { return t.sum / solves }
