package generate

import (
	"context"
	"math/bits"
	"slices"

	"ninefold/sudoku"
)

func placeAtRandom(ctx context.Context, shape sudoku.Shape, restartAfter int64, random *stream) (sudoku.Grid, int64, error) {
	for spent := int64(0); ctx.Err() == nil; spent += restartAfter {
		if grid, backtracks, full := literalTry(shape, restartAfter, splitMix(random.pcg.Uint64())); full {
			return grid, spent + backtracks, nil
		}
	}
	return sudoku.Grid{}, 0, ctx.Err()
}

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
