package solve

import "ninefold/sudoku"

// lines finds the simplest reason why a puzzle needs a clue, which spares half of the
// searches that would succeed. If two rows of a band hold the same digits in two or
// three columns, and all those cells are blank, the rows can swap them:
//
//	1 . . | 4 . . | 7 . .        4 . . | 7 . . | 1 . .
//	4 . . | 7 . . | 1 . .   or   1 . . | 4 . . | 7 . .
//
// The same holds for two columns of a stack. Index 0 is about rows, and 1 about columns.
type lines [2][16]line

// line is a row or a column of the solution. Its arrays have 16 entries, so that masking
// an index does for a bounds check.
type line struct {
	digitAt [16]sudoku.Digit
	placeOf [16]uint8
}

func (l *lines) index(solution *sudoku.Grid) {
	for row := range uint8(9) {
		across := &l[0][row]
		for column, digit := range (*[9]sudoku.Digit)(solution.Cells[row*9:]) {
			down := &l[1][column]
			across.digitAt[column], across.placeOf[digit&15] = digit, uint8(column)
			down.digitAt[row], down.placeOf[digit&15] = digit, row
		}
	}
}

// partners are the other two lines of a line's band or stack.
var partners = [16][2]uint8{{1, 2}, {0, 2}, {0, 1}, {4, 5}, {3, 5}, {3, 4}, {7, 8}, {6, 8}, {6, 7}}

// swappable reports whether a blank takes part in such a swap.
func (l *lines) swappable(cell sudoku.Cell, houses *houseSets) bool {
	row, column := places[cell].row&15, places[cell].column&15
	blanks, rows, columns := &houses.blanks, &partners[row], &partners[column]
	return min(
		l[0][row].obstacles(&l[0][rows[0]&15], column, blanks[0][row]&blanks[0][rows[0]&15]),
		l[0][row].obstacles(&l[0][rows[1]&15], column, blanks[0][row]&blanks[0][rows[1]&15]),
		l[1][column].obstacles(&l[1][columns[0]&15], row, blanks[1][column]&blanks[1][columns[0]&15]),
		l[1][column].obstacles(&l[1][columns[1]&15], row, blanks[1][column]&blanks[1][columns[1]&15]),
	) == 0
}

// obstacles is 0 if two lines can swap at a place, given the places where both are blank.
// The swap drags in the place where each line already has the other's digit. It ends
// there if those two are one place, or hold a third digit crosswise.
func (l *line) obstacles(other *line, place uint8, blank uint16) uint16 {
	here, there := l.placeOf[other.digitAt[place]&15]&15, other.placeOf[l.digitAt[place]&15]&15
	return (1<<here|1<<there|1<<place)&^blank | uint16(here^there)*uint16(other.digitAt[here]^l.digitAt[there])
}
