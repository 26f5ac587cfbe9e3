package generate

import (
	"math/bits"

	"ninefold/sudoku"
)

// bandColumns holds the digits in each column of a band, as bit d-1 for digit d.
type bandColumns [9]uint32

// bandRow holds the digits that a row has in each box, nine bits a box. With the
// band's columns that fixes the row, since a box has each digit in one column.
type bandRow uint32

func (r bandRow) digitIn(box int, column uint32) sudoku.Digit {
	return sudoku.Digit(bits.TrailingZeros32(uint32(r)>>(9*box)&column) + 1)
}

// mostOrdersByShared bounds the orders of a 9 × 9 band by how many pairs of its columns
// hold the same digits. That settles most trials with no listing. The tests try every band.
var mostOrdersByShared = [10]uint64{0: 86, 1: 48, 2: 32, 3: 144, 5: 96, 9: 288}

func (c *bandColumns) shared() (pairs uint32) {
	for i := range 3 {
		left, middle, right := c[i], c[3+i], c[6+i]
		pairs += isZero(left^c[3]) + isZero(left^c[4]) + isZero(left^c[5])
		pairs += isZero(middle^c[6]) + isZero(middle^c[7]) + isZero(middle^c[8])
		pairs += isZero(right^c[0]) + isZero(right^c[1]) + isZero(right^c[2])
	}
	return pairs
}

// bound is no less than the number of a band's orders, and quick to tell.
func (u *uniformSudoku) bound(columns *bandColumns) uint64 {
	if u.height == 2 {
		return u.mostOrders
	}
	return mostOrdersByShared[columns.shared()]
}

// nthOrder finds a band's rows by their number, from 0, among all the ways to order its
// columns so that no row repeats a digit. The first column stays in rising order.
func (u *uniformSudoku) nthOrder(columns *bandColumns, n uint64) (rows [3]bandRow, found bool) {
	var space [2][maxRowsPerDigit]bandRow
	all := bandRow(1<<u.shape.Size() - 1)
	lowest, rest := columns[0]&-columns[0], columns[0]&(columns[0]-1)
	tops := u.rowsFrom(lowest, columns, &space[0])
	if u.height == 2 {
		if n >= uint64(len(tops)) {
			return rows, false
		}
		return [3]bandRow{tops[n], tops[n] ^ (all | all<<9)}, true
	}
	// Any two rows that share no cell leave a valid third.
	middles := u.rowsFrom(rest&-rest, columns, &space[1])
	if n >= uint64(len(tops)*len(middles)) {
		return rows, false
	}
	for _, top := range tops {
		for _, middle := range middles {
			if top&middle != 0 {
				continue
			}
			if n == 0 {
				return [3]bandRow{top, middle, top ^ middle ^ (all | all<<9 | all<<18)}, true
			}
			n--
		}
	}
	return rows, false
}

// A row with a given first digit has at most 9 ways through its first box and 8 through its
// second, which fix the third. One more is room to write a row before it is judged.
const maxRowsPerDigit = 9*8 + 1

// rowsFrom lists the rows that start with a digit, and take one from each other column without a repeat.
func (u *uniformSudoku) rowsFrom(first uint32, columns *bandColumns, space *[maxRowsPerDigit]bandRow) []bandRow {
	var firstBoxes, secondBoxes [27]uint32
	all, count := uint32(1)<<u.shape.Size()-1, 0
	last := columns[(u.height-1)*u.width:][:u.width]
	middles := secondBoxes[:1]
	if u.height == 3 {
		middles = oneFromEach(columns[3:6], &secondBoxes)
	}
	for _, left := range oneFromEach(columns[1:u.width], &firstBoxes) {
		left |= first
		for _, middle := range middles {
			// The last box gets the other digits. If they are as many as its columns and
			// meet every column, there is one in each.
			right := all &^ (left | middle)
			space[count] = bandRow(left | middle<<9 | right<<(9*(u.height-1)))
			count += int(isZero(left&middle) &^ (isZero(right&last[0]) | isZero(right&last[1]) | isZero(right&last[len(last)-1])))
		}
	}
	return space[:count]
}

// isZero is 1 or 0. It spares a branch that could not be predicted.
func isZero(digits uint32) uint32 { return (digits - 1) >> 31 }

// oneFromEach lists the sets of digits that take one from each column.
func oneFromEach(columns []uint32, space *[27]uint32) []uint32 {
	count := 1
	for _, column := range columns {
		before := count
		for rest := column & (column - 1); rest != 0; rest &= rest - 1 {
			for i := range before {
				space[count] = space[i] | rest&-rest
				count++
			}
		}
		for i := range before {
			space[i] |= column & -column
		}
	}
	return space[:count]
}
