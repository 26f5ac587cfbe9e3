package solve

import "ninefold/sudoku"

// cellAt is the cell that the backtracker visits at a position: it runs down the columns.
func cellAt(shape sudoku.Shape, position int) sudoku.Cell {
	return shape.CellAt(position%shape.Size(), position/shape.Size())
}

// First returns the solution at which the plain backtracker stops, if there is any.
func First(puzzle sudoku.Grid) (sudoku.Grid, bool) {
	known := plainSolutions(puzzle, 1)
	if known == nil {
		return sudoku.Grid{}, false
	}
	// The backtracker's solution is the least in its order of cells, so fix each
	// cell in turn to the lowest digit that some solution has there.
	least := known[0]
	for position := range puzzle.Shape.Cells() {
		cell := cellAt(puzzle.Shape, position)
		if puzzle.Cells[cell] != 0 {
			continue
		}
		for puzzle.Cells[cell] = 1; puzzle.Cells[cell] < least.Cells[cell]; puzzle.Cells[cell]++ {
			if lower := plainSolutions(puzzle, 1); lower != nil {
				least = lower[0]
				break
			}
		}
	}
	return least, true
}
