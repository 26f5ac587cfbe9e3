package kernel

import (
	"math/bits"

	"ninefold/sudoku"
)

// CellSet has a bit for each cell: the first LowCells in Low, the rest in High.
type CellSet struct{ Low, High uint64 }

// LowCells is seven rows of nine, so that no row lies in both words.
const LowCells = 63

// SetOf is the set of some cells.
func SetOf(cells ...sudoku.Cell) (set CellSet) {
	for _, cell := range cells {
		if cell < LowCells {
			set.Low |= 1 << cell
		} else {
			set.High |= 1 << (cell - LowCells)
		}
	}
	return set
}

func (s CellSet) Empty() bool               { return s.Low|s.High == 0 }
func (s CellSet) With(t CellSet) CellSet    { return CellSet{s.Low | t.Low, s.High | t.High} }
func (s CellSet) Without(t CellSet) CellSet { return CellSet{s.Low &^ t.Low, s.High &^ t.High} }
func (s CellSet) Within(t CellSet) CellSet  { return CellSet{s.Low & t.Low, s.High & t.High} }
func (s CellSet) Size() int64               { return int64(bits.OnesCount64(s.Low) + bits.OnesCount64(s.High)) }

// Rows counts the rows that have a cell in the set.
func (s CellSet) Rows() int32 {
	const eachRow = (1<<LowCells - 1) / 511
	const ninth, others = 256 * eachRow, 255 * eachRow
	// Adding to the other cells of a row carries into its ninth, unless they are all absent.
	low, high := s.Low&others+others|s.Low, s.High&others+others|s.High
	return int32(bits.OnesCount64(low&ninth | high&ninth>>1))
}

// Last is the highest cell of a set that is not empty.
func (s CellSet) Last() sudoku.Cell {
	if s.High != 0 {
		return sudoku.Cell(LowCells + bits.Len64(s.High) - 1)
	}
	return sudoku.Cell(bits.Len64(s.Low) - 1)
}

// First splits a set that is not empty into its lowest cell and the rest.
func (s CellSet) First() (sudoku.Cell, CellSet) {
	if s.Low != 0 {
		return sudoku.Cell(bits.TrailingZeros64(s.Low)), CellSet{s.Low & (s.Low - 1), s.High}
	}
	return sudoku.Cell(LowCells + bits.TrailingZeros64(s.High)), CellSet{0, s.High & (s.High - 1)}
}

// draw picks a cell uniformly: it draws n below the set's size, and takes the nth in reading order.
func (s CellSet) draw(random SplitMix) (sudoku.Cell, SplitMix) {
	inLow := uint64(bits.OnesCount64(s.Low))
	size := inLow + uint64(bits.OnesCount64(s.High))
	n, fraction := bits.Mul64(random.Next(), size)
	for !Unbiased(fraction, size) {
		n, fraction = bits.Mul64(random.Next(), size)
	}
	// The choice is random, so a branch would often be mispredicted. Masks stand in for one.
	past := uint64(int64(inLow-1-n) >> 63)
	word, n := s.Low^(s.Low^s.High)&past, n-inLow&past
	return sudoku.Cell(past&LowCells + nthBit(word, n)), random
}
