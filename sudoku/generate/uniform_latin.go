package generate

import (
	"math/bits"

	"ninefold/sudoku"
)

// mostNextRows[size][d] bounds the ways to add a row when each column lacks d digits. It is
// Bregman's bound on a permanent, (d!)^(size/d), rounded down. For d = 2 the choices form
// cycles of two columns or more, with two ways each, which gives 2^(size div 2).
var mostNextRows = map[int][]uint64{
	4: {1: 1, 4},
	6: {1: 1, 8, 36, 117},
	9: {1: 1, 16, 216, 1274, 5527, 19319, 57579},
}

// uniformLatin draws every Latin square of a shape with exactly the same chance.
//
// One trial draws the first two rows uniformly. For each later row it draws a number below
// a fixed bound, and takes the possible row with that number; if there are not so many, the
// whole trial is dropped. Every square comes from exactly one outcome of these draws.
func uniformLatin(shape sudoku.Shape, random *stream) sudoku.Grid {
	for {
		if grid, full := latinTrial(shape, random); full {
			return grid
		}
	}
}

func latinTrial(shape sudoku.Shape, random *stream) (grid sudoku.Grid, full bool) {
	size := shape.Size()
	square, bounds := latinRows{grid: sudoku.Grid{Shape: shape}, size: size}, mostNextRows[size]
	for square.rows < 2 {
		row := inOrder
		random.shuffle(row[:size])
		square.add(row[:size])
	}
	for square.rows < size && square.addNth(random.below(bounds[size-square.rows])) {
	}
	return square.grid, square.rows == size
}

// latinRows is the top rows of a Latin square. Digits count from 0 here.
type latinRows struct {
	grid       sudoku.Grid
	size, rows int
	used       [9]uint // by each column, a bit a digit
}

// add appends a row, unless it repeats a digit in a column.
func (l *latinRows) add(row []uint8) {
	for column, digit := range row {
		if l.used[column]>>digit&1 != 0 {
			return
		}
	}
	for column, digit := range row {
		l.used[column] |= 1 << digit
		l.grid.Cells[l.rows*l.size+column] = sudoku.Digit(digit + 1)
	}
	l.rows++
}

// addNth appends the possible row with a number, from 0, and reports whether there is one.
func (l *latinRows) addNth(n uint64) bool {
	// ways[digits] counts the ways to put just those digits in as many leading columns.
	ways := [1 << 9]uint32{1}
	digits := uint(1)<<l.size - 1
	for set := uint(1); set <= digits; set++ {
		var sum uint32
		for last := set &^ l.used[bits.OnesCount(set)-1]; last != 0; last &= last - 1 {
			sum += ways[(set^last&-last)%(1<<9)]
		}
		ways[set] = sum
	}
	if n >= uint64(ways[digits]) {
		return false
	}
	var row [9]uint8
	for column := l.size - 1; column >= 0; column-- {
		choices := digits &^ l.used[column]
		for ; n >= uint64(ways[digits^choices&-choices]); choices &= choices - 1 {
			n -= uint64(ways[digits^choices&-choices])
		}
		row[column] = uint8(bits.TrailingZeros(choices))
		digits ^= choices & -choices
	}
	l.add(row[:l.size])
	return true
}
