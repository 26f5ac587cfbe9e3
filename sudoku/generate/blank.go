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
func (g *gridMaker) blankBlindly(grid sudoku.Grid, random *stream) sudoku.Grid {
	switch g.spec.Blanking {
	case Random:
		blankAtRandom(&grid, g.target.drawBlanks(grid.Shape.Cells(), random), random)
	case Mask:
		g.blankByMask(&grid, random)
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

func (g *gridMaker) blankByMask(grid *sudoku.Grid, random *stream) {
	var mask sudoku.Grid
	g.lines.shuffle(&mask, &g.mask, random)
	for cell, keep := range &mask.Cells {
		grid.Cells[cell] *= keep
	}
}

func blankByLines(grid *sudoku.Grid, rounds int, random *stream) {
	size := grid.Shape.Size()
	for line := range size {
		for range rounds {
			grid.Cells[grid.Shape.CellAt(line, random.index(size))] = 0
			grid.Cells[grid.Shape.CellAt(random.index(size), line)] = 0
		}
	}
}

// mask is the control mask of a Shape as a grid of 0s and 1s, so that it shuffles as a grid does.
func (s Spec) mask() sudoku.Grid {
	mask := sudoku.Grid{Shape: s.Shape}
	for cell, char := range []byte(s.Mask) {
		mask.Cells[cell] = sudoku.Digit(char - '0')
	}
	return mask
}
