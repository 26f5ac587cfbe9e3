package sudoku

import (
	"encoding/binary"
	"fmt"
	"math/bits"
)

// MaxCells is the number of cells in the largest shape.
const MaxCells = 81

// Digit is a cell's content, from 1 to the shape's size, or 0 for a blank.
type Digit uint8

// Grid is a puzzle or a solution. Grids are values and compare with ==, so the
// cells past Shape.Cells() stay 0.
type Grid struct {
	Cells [MaxCells]Digit
	Shape Shape
}

// Parse reads 16, 36 or 81 cells in reading order under the given rules ("sudoku"
// or "latin"). A blank is '.' or '0', and white space is skipped.
func Parse(text, rules string) (Grid, error) {
	var grid Grid
	count := 0
	for _, char := range text {
		switch {
		case char == ' ' || char == '\t' || char == '\n' || char == '\r':
			continue
		case char >= '1' && char <= '9':
			if count < MaxCells {
				grid.Cells[count] = Digit(char - '0')
			}
		case char != '.' && char != '0':
			return Grid{}, fmt.Errorf("%q is neither a digit nor a blank", char)
		}
		count++
	}
	size := 0
	for size*size < count {
		size++
	}
	if count != 16 && count != 36 && count != MaxCells {
		return Grid{}, fmt.Errorf("%d cells, but a grid has 81, 36 or 16", count)
	}
	var err error
	if grid.Shape, err = ShapeOf(size, rules); err != nil {
		return Grid{}, err
	}
	for cell, digit := range grid.Cells[:count] {
		if int(digit) > size {
			return Grid{}, fmt.Errorf("%s holds %d, but a %s has the digits 1 to %d",
				grid.Shape.CellName(Cell(cell)), digit, grid.Shape, size)
		}
	}
	return grid, nil
}

// String is the grid row by row on one line, with '.' for a blank.
func (g Grid) String() string {
	var buffer [MaxCells]byte
	return string(g.Append(buffer[:0]))
}

const (
	eachByte = 0x0101010101010101
	words    = MaxCells / 8
)

// word holds eight cells, so that the hot loops below take them at once.
func (g *Grid) word(index int) uint64 {
	c := g.Cells[index*8:][:8]
	return uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 |
		uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
}

// givens has the low bit set in each byte of a word that is not blank.
func givens(word uint64) uint64 { return (word + 0x7f*eachByte) >> 7 & eachByte }

// Append adds the grid's String form to text.
func (g *Grid) Append(text []byte) []byte {
	var line [MaxCells]byte
	for index := range words {
		word := g.word(index)
		binary.LittleEndian.PutUint64(line[index*8:], word+'.'*eachByte+givens(word)*('0'-'.'))
	}
	line[MaxCells-1] = ".123456789"[g.Cells[MaxCells-1]]
	return append(text, line[:g.Shape.Cells()]...)
}

// Clues is the number of cells that are not blank.
func (g *Grid) Clues() int {
	clues := int(min(g.Cells[MaxCells-1], 1))
	for index := range words {
		clues += bits.OnesCount64(givens(g.word(index)))
	}
	return clues
}

// Full reports whether no cell is blank.
func (g *Grid) Full() bool {
	// Every shape fills the first word, and nearly every puzzle has a blank there.
	return givens(g.word(0)) == eachByte && g.Clues() == g.Shape.Cells()
}

// Solves reports whether g is a full, valid grid that keeps every given of the puzzle.
func (g *Grid) Solves(puzzle Grid) bool {
	if g.Shape != puzzle.Shape || !g.Full() {
		return false
	}
	for cell, given := range puzzle.Cells {
		if given != 0 && given != g.Cells[cell] {
			return false
		}
	}
	_, clashes := g.Conflict()
	return !clashes
}
