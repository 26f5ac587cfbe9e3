package solve

import "ninefold/sudoku"

// houseSets tells at a glance whether the givens of a 9 × 9 puzzle force a blank, as
// they do for half the cells of a dig. Those cells need no search.
type houseSets struct {
	digits [3][16]uint16 // by kind and number of house: the digits given there
	blanks [3][16]uint16 // likewise: its blank cells, by their place in it
	homes  [16]uint32    // by digit: the rows, columns and boxes where it is given, nine bits each
}

const nine = 0x1ff

var fullHouses = func() (h houseSets) {
	for i := range 9 {
		h.digits[0][i], h.digits[1][i], h.digits[2][i], h.homes[i+1] = nine, nine, nine, 1<<27-1
	}
	return h
}()

type place struct {
	row, column, box, inBox uint8
	homes                   uint32
}

var places = func() (all [sudoku.MaxCells]place) {
	for cell := range uint8(sudoku.MaxCells) {
		row, column := cell/9, cell%9
		box := row/3*3 + column/3
		all[cell] = place{row, column, box, row%3*3 + column%3, 1<<row | 1<<(9+column) | 1<<(18+box)}
	}
	return all
}()

// toggle turns a given into a blank, or back.
func (h *houseSets) toggle(cell sudoku.Cell, digit sudoku.Digit) {
	p, bit := &places[cell], uint16(1)<<(digit&15)>>1
	row, column, box := p.row&15, p.column&15, p.box&15
	h.digits[0][row] ^= bit
	h.digits[1][column] ^= bit
	h.digits[2][box] ^= bit
	h.blanks[0][row] ^= 1 << column
	h.blanks[1][column] ^= 1 << row
	h.blanks[2][box] ^= 1 << (p.inBox & 15)
	h.homes[digit&15] ^= p.homes
}

// triples widens each of three bits to three, whether they stand side by side or three apart.
var triples = [128]uint16{
	0b001: 0o007, 0b010: 0o070, 0b011: 0o077, 0b100: 0o700, 0b101: 0o707, 0b110: 0o770, 0b111: 0o777,
	0o010: 0o070, 0o011: 0o077, 0o100: 0o700, 0o101: 0o707, 0o110: 0o770, 0o111: 0o777,
}

// force reports whether a blank's digit is a naked or a hidden single.
func (h *houseSets) force(cell sudoku.Cell, digit sudoku.Digit) bool {
	p := &places[cell]
	row, column, box := p.row&15, p.column&15, p.box&15
	firstRow, firstColumn := (row-p.inBox/3)&15, (column-p.inBox%3)&15
	homes := h.homes[digit&15]
	rows, columns, boxes := uint16(homes), uint16(homes>>9), uint16(homes>>18)

	candidates := nine &^ (h.digits[0][row] | h.digits[1][column] | h.digits[2][box])
	inRow := h.blanks[0][row] &^ (columns | triples[boxes>>firstRow&7])
	inColumn := h.blanks[1][column] &^ (rows | triples[boxes>>(column/3)&0o111])
	inBox := h.blanks[2][box] &^ (triples[rows>>firstRow&7] | columns>>firstColumn&7*0o111)
	return min(candidates&(candidates-1), inRow&(inRow-1), inColumn&(inColumn-1), inBox&(inBox-1)) == 0
}
