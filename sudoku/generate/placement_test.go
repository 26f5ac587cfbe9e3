package generate

import (
	"math/bits"
	"slices"
	"testing"

	"ninefold/sudoku"
)

// literalTry is one try of random placement, word for word as documented.
func literalTry(shape sudoku.Shape, limit int64, random splitMix) (grid sudoku.Grid, backtracks int64, full bool) {
	type placement struct {
		cell         sudoku.Cell
		alternatives []sudoku.Cell
		random       splitMix
	}
	var placed []placement
	grid.Shape = shape
	for len(placed) < shape.Cells() {
		var open []sudoku.Cell
		digit := sudoku.Digit(len(placed)/shape.Size() + 1)
		for cell := range sudoku.Cell(shape.Cells()) {
			if grid.Cells[cell] == 0 && !slices.ContainsFunc(shape.Peers(cell), func(peer sudoku.Cell) bool { return grid.Cells[peer] == digit }) {
				open = append(open, cell)
			}
		}
		for len(open) == 0 {
			if backtracks == limit {
				return grid, backtracks, false
			}
			last := placed[len(placed)-1]
			placed = placed[:len(placed)-1]
			grid.Cells[last.cell], open, random = 0, last.alternatives, last.random
			backtracks++
		}
		index, fraction := bits.Mul64(random.next(), uint64(len(open)))
		for !unbiased(fraction, uint64(len(open))) {
			index, fraction = bits.Mul64(random.next(), uint64(len(open)))
		}
		cell := open[index]
		grid.Cells[cell] = sudoku.Digit(len(placed)/shape.Size() + 1)
		placed = append(placed, placement{cell, slices.Delete(open, int(index), int(index)+1), random})
	}
	return grid, backtracks, true
}

func TestPlacementMatchesTheLiteralProcedure(t *testing.T) {
	for _, shape := range shapes {
		filled := 0
		for limit, tries := range map[int64]int{1: 40, 2: 40, 7: 40, 50: 40, 1000: 60, 30_000: 3} {
			for key := range splitMix(tries) {
				key = key<<32 + splitMix(limit)
				want, wantBacktracks, wantFull := literalTry(shape, limit, key)
				try := newTry(shape, limit)
				if full := try.run(key); full != wantFull {
					t.Fatalf("%s, limit %d, key %d: full is %t", shape, limit, key, full)
				} else if full && (try.grid != want || limit-try.allowed != wantBacktracks) {
					t.Fatalf("%s, limit %d, key %d:\n got %s after %d\nwant %s after %d",
						shape, limit, key, try.grid, limit-try.allowed, want, wantBacktracks)
				} else if full {
					filled++
				}
			}
		}
		if filled < 3 {
			t.Errorf("%s: only %d tries filled a grid", shape, filled)
		}
	}
}

// A try may use its whole allowance, and not one backtrack more.
func TestPlacementRestartsExactlyAtTheLimit(t *testing.T) {
	for key := range splitMix(200) {
		_, needed, _ := literalTry(sudoku.Sudoku6, maxRestartAfter, key)
		enough, short := newTry(sudoku.Sudoku6, needed), newTry(sudoku.Sudoku6, needed-1)
		if !enough.run(key) || needed > 0 && short.run(key) {
			t.Fatalf("key %d needs %d backtracks", key, needed)
		}
	}
}
