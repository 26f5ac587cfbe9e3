package cells

import (
	"bytes"
	"encoding/binary"

	"ninefold/sudoku"
)

const eachByte = 0x0101010101010101

// Clean reads the usual puzzle, 81 digits and dots, eight cells at a time. When it
// reports false, the grid holds nothing of use, and Line has to decide.
func (p *Parser) Clean(text []byte, grid *sudoku.Grid) bool {
	if len(text) != 81 || !p.clean {
		return false
	}
	line := (*[81]byte)(text)
	var wrong uint64
	for i := 0; i < 80; i += 8 {
		// A digit is 0x3N and a dot is 0x2e, so bit 4 tells them apart. Spelling the
		// cells out again shows whether the bytes were anything else.
		word := binary.LittleEndian.Uint64(line[i:])
		digit := word >> 4 & eachByte
		value := word & (digit * 0x0f)
		wrong |= word ^ (value + '.'*eachByte + digit*('0'-'.')) | (value+6*eachByte)&(0x10*eachByte)
		c := grid.Cells[i : i+8 : i+8]
		c[0], c[1], c[2], c[3] = sudoku.Digit(value), sudoku.Digit(value>>8), sudoku.Digit(value>>16), sudoku.Digit(value>>24)
		c[4], c[5], c[6], c[7] = sudoku.Digit(value>>32), sudoku.Digit(value>>40), sudoku.Digit(value>>48), sudoku.Digit(value>>56)
	}
	grid.Cells[80] = sudoku.DigitOf(line[80])
	if line[80] == '0' {
		grid.Cells[80] = 0
	}
	grid.Shape = sudoku.Sudoku9
	if p.rules == "latin" {
		grid.Shape = sudoku.Latin9
	}
	// Zeros after the 15th digit, or an ending such as ".0", may be a spreadsheet's number.
	mayBeNumber := line[80] == '0' && (line[79] == '.' || line[78] == '.' || len(bytes.TrimRight(text, "0")) <= 15)
	if wrong != 0 || grid.Cells[80] > 9 || mayBeNumber {
		return false
	}
	p.Largest = 9
	return true
}
