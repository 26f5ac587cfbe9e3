package generate

import (
	"math/bits"

	"ninefold/sudoku"
)

// cellSet has a bit for each cell: the first lowCells in low, the rest in high.
type cellSet struct{ low, high uint64 }

// lowCells is seven rows of nine, so that no row lies in both words.
const lowCells = 63

func setOf(cells ...sudoku.Cell) (set cellSet) {
	for _, cell := range cells {
		if cell < lowCells {
			set.low |= 1 << cell
		} else {
			set.high |= 1 << (cell - lowCells)
		}
	}
	return set
}

func (s cellSet) empty() bool               { return s.low|s.high == 0 }
func (s cellSet) with(t cellSet) cellSet    { return cellSet{s.low | t.low, s.high | t.high} }
func (s cellSet) without(t cellSet) cellSet { return cellSet{s.low &^ t.low, s.high &^ t.high} }
func (s cellSet) within(t cellSet) cellSet  { return cellSet{s.low & t.low, s.high & t.high} }
func (s cellSet) size() int64               { return int64(bits.OnesCount64(s.low) + bits.OnesCount64(s.high)) }

// rows counts the rows that have a cell in the set.
func (s cellSet) rows() int32 {
	const eachRow = (1<<lowCells - 1) / 511
	const ninth, others = 256 * eachRow, 255 * eachRow
	// Adding to the other cells of a row carries into its ninth, unless they are all absent.
	low, high := s.low&others+others|s.low, s.high&others+others|s.high
	return int32(bits.OnesCount64(low&ninth | high&ninth>>1))
}

// last is the highest cell of a set that is not empty.
func (s cellSet) last() sudoku.Cell {
	if s.high != 0 {
		return sudoku.Cell(lowCells + bits.Len64(s.high) - 1)
	}
	return sudoku.Cell(bits.Len64(s.low) - 1)
}

// first splits a set that is not empty into its lowest cell and the rest.
func (s cellSet) first() (sudoku.Cell, cellSet) {
	if s.low != 0 {
		return sudoku.Cell(bits.TrailingZeros64(s.low)), cellSet{s.low & (s.low - 1), s.high}
	}
	return sudoku.Cell(lowCells + bits.TrailingZeros64(s.high)), cellSet{0, s.high & (s.high - 1)}
}

// draw picks a cell uniformly: it draws n below the set's size, and takes the nth in reading order.
func (s cellSet) draw(random splitMix) (sudoku.Cell, splitMix) {
	inLow := uint64(bits.OnesCount64(s.low))
	size := inLow + uint64(bits.OnesCount64(s.high))
	n, fraction := bits.Mul64(random.next(), size)
	for !unbiased(fraction, size) {
		n, fraction = bits.Mul64(random.next(), size)
	}
	// The choice is random, so a branch would often be mispredicted. Masks stand in for one.
	past := uint64(int64(inLow-1-n) >> 63)
	word, n := s.low^(s.low^s.high)&past, n-inLow&past

	const eachByte = 0x0101010101010101
	counts := word - word>>1&(0x55*eachByte)
	counts = counts&(0x33*eachByte) + counts>>2&(0x33*eachByte)
	totals := (counts + counts>>4) & (0x0f * eachByte) * eachByte // byte i: the cells in bytes 0 to i
	shift := uint64(bits.TrailingZeros64((totals+(0x7f-n)*eachByte)&(0x80*eachByte))) & 56
	return sudoku.Cell(past&lowCells+shift) + nthBit[word>>shift&255][(n-totals<<8>>shift)&7], random
}

// nthBit lists the set bits of each byte.
var nthBit = func() (table [256][8]sudoku.Cell) {
	for value := range table {
		for n, rest := 0, uint8(value); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[value][n] = sudoku.Cell(bits.TrailingZeros8(rest))
		}
	}
	return table
}()
