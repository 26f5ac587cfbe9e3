// Package sudoku holds the values that every other package shares: grids, their
// shapes, clashes between givens, transforms and the canonical form.
package sudoku

import "fmt"

// Shape is a grid's size and rules. The zero value is ordinary 9 × 9 Sudoku.
type Shape uint8

// Latin squares have rows and columns but no boxes.
const (
	Sudoku9 Shape = iota
	Sudoku6
	Sudoku4
	Latin9
	Latin6
	Latin4
	shapeCount
)

// ShapeOf finds the shape with a size (4, 6 or 9) and rules ("sudoku" or "latin").
func ShapeOf(size int, rules string) (Shape, error) {
	if rules != "sudoku" && rules != "latin" {
		return 0, fmt.Errorf("unknown rules %q: use sudoku or latin", rules)
	}
	for shape := range shapeCount {
		if shape.Size() == size && shape.Rules() == rules {
			return shape, nil
		}
	}
	return 0, fmt.Errorf("there is no grid of size %d: use 4, 6 or 9", size)
}

var sizes = [shapeCount]int{9, 6, 4, 9, 6, 4}

// Size is the number of rows, of columns and of digits.
func (s Shape) Size() int { return sizes[s] }

// Cells is the number of cells.
func (s Shape) Cells() int { return sizes[s] * sizes[s] }

// Latin reports whether the shape has no boxes.
func (s Shape) Latin() bool { return s >= Latin9 }

// Rules is "sudoku" or "latin".
func (s Shape) Rules() string {
	if s.Latin() {
		return "latin"
	}
	return "sudoku"
}

// Box is the height and width of a box. For a Latin square it is the whole grid:
// one band and one stack, whose lines shuffle freely.
func (s Shape) Box() (rows, columns int) {
	switch s {
	case Sudoku9:
		return 3, 3
	case Sudoku6:
		return 2, 3
	case Sudoku4:
		return 2, 2
	}
	return s.Size(), s.Size()
}

func (s Shape) String() string {
	if s.Latin() {
		return fmt.Sprintf("%d × %[1]d Latin square", s.Size())
	}
	return fmt.Sprintf("%d × %[1]d Sudoku", s.Size())
}

// Cell is a position in reading order: row × size + column.
type Cell uint8

// CellAt is the cell in a row and a column, both counted from 0.
func (s Shape) CellAt(row, column int) Cell { return Cell(row*s.Size() + column) }

// Row is the cell's row, counted from 0.
func (s Shape) Row(cell Cell) int { return int(cell) / s.Size() }

// Column is the cell's column, counted from 0.
func (s Shape) Column(cell Cell) int { return int(cell) % s.Size() }

// CellName is the cell as solvers write it, such as "r4c7".
func (s Shape) CellName(cell Cell) string {
	return fmt.Sprintf("r%dc%d", s.Row(cell)+1, s.Column(cell)+1)
}
