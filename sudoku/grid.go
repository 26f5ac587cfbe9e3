package sudoku

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
)

// MaxCells is the number of cells in the largest shape.
const MaxCells = 81

// Digit is a cell's content, from 1 to the layout's size, or 0 for a blank.
type Digit uint8

// Grid is the compact form of a Puzzle whose layout is a Shape. Grids are values and
// compare with ==, so the cells past Shape.Cells() stay 0.
type Grid struct {
	Cells [MaxCells]Digit
	Shape Shape
}

// Parse reads 16, 36 or 81 cells in reading order under the given rules ("sudoku"
// or "latin"). A blank is '.' or '0', and white space is skipped.
func Parse(text, rules string) (Grid, error) {
	digits, err := parseCells(text, 9)
	if err != nil {
		return Grid{}, err
	}
	size := slices.IndexFunc(sizes[:], func(size int) bool { return size*size == len(digits) })
	if size < 0 {
		return Grid{}, fmt.Errorf("%d cells, but a grid has 81, 36 or 16", len(digits))
	}
	shape, err := ShapeOf(sizes[size], rules)
	if err != nil {
		return Grid{}, err
	}
	puzzle, err := shape.Layout().With(digits)
	grid, _ := puzzle.Grid()
	return grid, err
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
	line[MaxCells-1] = g.Cells[MaxCells-1].Symbol()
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
	var changed uint // without a branch, since givens fall at random
	for cell, given := range &puzzle.Cells {
		changed |= uint(given) * uint(given^g.Cells[cell])
	}
	return changed == 0 && !g.clashes()
}
