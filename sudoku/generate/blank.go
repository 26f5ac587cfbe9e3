package generate

import "ninefold/sudoku"

// inOrder counts from 0, for shuffles to start from.
var inOrder = func() (numbers [sudoku.MaxCells]uint8) {
	for i := range numbers {
		numbers[i] = uint8(i)
	}
	return numbers
}()

// blankBlindly applies one of the blankings that do not look at the solutions.
func (g *Generator) blankBlindly(grid sudoku.Grid, random *stream) sudoku.Grid {
	switch g.spec.Blanking {
	case Random:
		blankAtRandom(&grid, *g.spec.Blanks, random)
	case Mask:
		blankByMask(&grid, g.mask, random)
	case Lines:
		blankByLines(&grid, g.spec.Rounds, random)
	}
	return grid
}

func blankAtRandom(grid *sudoku.Grid, blanks int, random *stream) {
	cells := inOrder
	random.shuffle(cells[:grid.Shape.Cells()])
	for _, cell := range cells[:blanks] {
		grid.Cells[cell] = 0
	}
}

func blankByMask(grid *sudoku.Grid, mask sudoku.Grid, random *stream) {
	shuffle := sudoku.Identity()
	shuffle.ShuffleLines(grid.Shape, random)
	for cell, keep := range shuffle.Apply(mask).Cells {
		grid.Cells[cell] *= keep
	}
}

func blankByLines(grid *sudoku.Grid, rounds int, random *stream) {
	size := grid.Shape.Size()
	for line := range size {
		for range rounds {
			grid.Cells[grid.Shape.CellAt(line, random.IntN(size))] = 0
			grid.Cells[grid.Shape.CellAt(random.IntN(size), line)] = 0
		}
	}
}
