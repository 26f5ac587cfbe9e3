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
type lines [2][9]struct {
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
var partners = [9][2]uint8{{1, 2}, {0, 2}, {0, 1}, {4, 5}, {3, 5}, {3, 4}, {7, 8}, {6, 8}, {6, 7}}

// swappable reports whether a blank takes part in such a swap.
func (l *lines) swappable(cell sudoku.Cell, houses *houseSets) bool {
	p := &places[cell]
	return min(l.obstacles(0, p.row, p.column, houses), l.obstacles(1, p.column, p.row, houses)) == 0
}

// obstacles is 0 if the line can swap with a partner at the given place.
func (l *lines) obstacles(kind int, line, first uint8, houses *houseSets) uint16 {
	own, fewest := &l[kind][line], ^uint16(0)
	for _, partner := range &partners[line] {
		other := &l[kind][partner]
		second := own.placeOf[other.digitAt[first&15]&15] & 15
		third := own.placeOf[other.digitAt[second]&15] & 15
		fourth := own.placeOf[other.digitAt[third]&15] & 15
		given := (1<<(first&15) | 1<<second | 1<<third) &^ (houses.blanks[kind][line] & houses.blanks[kind][partner])
		unclosed := min(uint16(third^first), uint16(fourth^first))
		fewest = min(fewest, given|unclosed)
	}
	return fewest
}
