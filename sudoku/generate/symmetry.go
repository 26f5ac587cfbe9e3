package generate

import "ninefold/sudoku"

// Symmetry is a pattern that the blanks of a puzzle keep.
type Symmetry string

// The symmetries.
const (
	NoSymmetry Symmetry = "none"
	Rotate180  Symmetry = "rotate180"
	Rotate90   Symmetry = "rotate90"
	Mirror     Symmetry = "mirror"   // left to right
	Flip       Symmetry = "flip"     // top to bottom
	Diagonal   Symmetry = "diagonal" // about the main diagonal
)

// Symmetries lists every symmetry.
func Symmetries() []Symmetry {
	return []Symmetry{NoSymmetry, Rotate180, Rotate90, Mirror, Flip, Diagonal}
}

func (s Symmetry) image(shape sudoku.Shape, cell sudoku.Cell) sudoku.Cell {
	row, column, last := shape.Row(cell), shape.Column(cell), shape.Size()-1
	switch s {
	case Rotate180:
		return shape.CellAt(last-row, last-column)
	case Rotate90:
		return shape.CellAt(column, last-row)
	case Mirror:
		return shape.CellAt(row, last-column)
	case Flip:
		return shape.CellAt(last-row, column)
	case Diagonal:
		return shape.CellAt(column, row)
	}
	return cell
}

// groups lists the sets of cells that are blanked together, by their first cell.
func (s Symmetry) groups(shape sudoku.Shape) [][]sudoku.Cell {
	var groups [][]sudoku.Cell
	var seen [sudoku.MaxCells]bool
	for first := range sudoku.Cell(shape.Cells()) {
		var group []sudoku.Cell
		for cell := first; !seen[cell]; cell = s.image(shape, cell) {
			seen[cell] = true
			group = append(group, cell)
		}
		if group != nil {
			groups = append(groups, group)
		}
	}
	return groups
}

// reachableBlanks tells which numbers of cells some of the groups add up to.
func reachableBlanks(groups [][]sudoku.Cell) (reachable [sudoku.MaxCells + 1]bool) {
	reachable[0] = true
	for _, group := range groups {
		for sum := sudoku.MaxCells; sum >= len(group); sum-- {
			reachable[sum] = reachable[sum] || reachable[sum-len(group)]
		}
	}
	return reachable
}
