package generate

import "ninefold/sudoku"

// Symmetry is a pattern that the blanks of a puzzle keep, and the cages of a killer.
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

func (s Symmetry) image(kind sudoku.Kind, cell int) int {
	row, column := kind.Position(cell)
	switch last := kind.Side() - 1; s {
	case Rotate180:
		row, column = last-row, last-column
	case Rotate90:
		row, column = column, last-row
	case Mirror:
		column = last - column
	case Flip:
		row = last - row
	case Diagonal:
		row, column = column, row
	}
	cell, _ = kind.CellAt(row, column) // every picture has every symmetry
	return cell
}

// groups lists the sets of cells that are blanked together, by their first cell.
func (s Symmetry) groups(kind sudoku.Kind) (groups [][]int) {
	seen := make([]bool, kind.Cells())
	for first := range seen {
		var group []int
		for cell := first; !seen[cell]; cell = s.image(kind, cell) {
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
func (s Symmetry) reachableBlanks(kind sudoku.Kind) []bool {
	reachable := make([]bool, kind.Cells()+1)
	reachable[0] = true
	for _, group := range s.groups(kind) {
		for sum := kind.Cells(); sum >= len(group); sum-- {
			reachable[sum] = reachable[sum] || reachable[sum-len(group)]
		}
	}
	return reachable
}

// Fits reports whether a puzzle's givens have the symmetry.
func (s Symmetry) Fits(puzzle sudoku.Puzzle) bool {
	for cell := range puzzle.Cells() {
		if puzzle.At(cell) != 0 && puzzle.At(s.image(puzzle.Kind(), cell)) == 0 {
			return false
		}
	}
	return true
}
