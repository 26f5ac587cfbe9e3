// Package grids reads puzzles that are laid out as squares: drawn in text, or spread
// over the cells of a sheet. Rows arrive one by one, and where one grid ends is
// decided only when it is certain, so that a lost row never shifts the next puzzle.
package grids

import (
	"errors"
	"fmt"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/sudoku"
)

// MaxRows is the most rows that may wait for something to tell their grids apart.
const MaxRows = 200_000

// ErrTooManyRows ends a file that passes MaxRows.
var ErrTooManyRows = fmt.Errorf("more than %d rows of grids follow one another with nothing to part the grids: put an empty line after each", MaxRows)

// Found is a grid, or rows that should have been one.
type Found struct {
	Line int // of the first row
	Grid sudoku.Grid

	Err     error // a predicate, whose subject is ErrLine
	ErrLine int
}

func failed(line, errLine int, err error) Found { return Found{Line: line, Err: err, ErrLine: errLine} }

func rowCountError(rows, size int) error {
	switch {
	case rows == 1:
		return fmt.Errorf("is a single row, but a grid needs %d", size)
	case rows < 2*size-2:
		return fmt.Errorf("starts a grid of %d rows, %d are needed", rows, size)
	}
	return fmt.Errorf("starts %d rows that do not divide into grids of %d: find the lost or extra row, or put an empty line after each grid", rows, size)
}

// finish makes a grid of cells, unless they took in the numbers around a grid that lacks a line.
func finish(parser *cells.Parser, line int, digits []sudoku.Digit) Found {
	grid, err := parser.Grid(digits)
	if err != nil {
		return failed(line, line, err)
	}
	size := grid.Shape.Size()
	var column []sudoku.Digit
	for row := range size {
		column = append(column, digits[row*size])
	}
	if (countsUp(digits[:size], 1) || countsUp(column, 1)) && !grid.Full() && grid.Clues() >= 2*size {
		if _, clashes := grid.Conflict(); clashes {
			return failed(line, line, errors.New("starts a grid whose first row or column looks like its numbering, so a line of cells is missing"))
		}
	}
	return Found{Line: line, Grid: grid}
}

func countsUp(digits []sudoku.Digit, first int) bool {
	for i, digit := range digits {
		if int(digit) != first+i {
			return false
		}
	}
	return cells.IsSize(len(digits))
}

func bandHeight(size int) int {
	if size == 9 {
		return 3
	}
	return 2
}
