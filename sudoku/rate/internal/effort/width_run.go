package effort

// A run is all the singles that a board leads to. Every solve fills the same cells, so each
// set here has a bit for each of them, in reading order.
//
// A cell's rivals are the wrong candidates that keep it from being a single in one way: its
// own other digits, or its digit's other places in its box, its row or its column. They are
// numbered from 0, and rivals[n] has the cells that still have their nth:
//
//	             own    box    row    column
//	rivals[0]    1101   1111   0111   1110
//	rivals[1]    0001   0110   0011   1000
//	singles      0010   0000   1000   0001    the cells with none left
//
// Filling a cell removes the same rivals whatever else is filled, so that is one table of masks.

import (
	"math/bits"

	"ninefold/sudoku/rate/internal/board"
)

const (
	// mostCells fits a word. No shape's puzzle with one solution is known to have more blanks.
	mostCells = 64
	// outside is the index of every cell that is not in the run.
	outside    = mostCells
	mostRivals = board.MaxDigits - 1
)

type rivals [mostRivals][1 + board.MaxSeats]uint64

type run struct {
	cells, depth   int // depth is the most rivals that a cell has in one way
	blanks, digits int // at the start: empty cells, and digits that are not all placed
	lastInHouse    uint64
	rivals         rivals
	removes        [mostCells + 1]rivals
	// These are a cell's houses, and the cells of its digit. Each is empty unless the run fills it up.
	houses [mostCells][board.MaxSeats]uint64
	twins  [mostCells]uint64
}

// set describes the run that filled some cells of a board, from its digits' places before.
func (r *run) set(b *board.Board, before *[board.MaxDigits]board.Set, filled board.Set) {
	var index [board.CellRoom]uint8 // these two are offset by outside, so that 0 stands for it
	var holder [board.HouseRoom][16]uint8
	var inHouse [board.HouseRoom]uint64
	var ofDigit [16]uint64
	var seeing [16]board.Set
	r.cells = 0
	for rest := filled; rest.Any(); rest = rest.Rest() {
		cell := rest.First() & board.CellMask
		digit, bit := b.Answer[cell]&15, uint64(1)<<(r.cells&63)
		index[cell] = uint8(r.cells) ^ outside
		for _, seat := range b.SeatsOf(cell) {
			holder[seat.House&board.HouseMask][digit] = index[cell]
			inHouse[seat.House&board.HouseMask] |= bit
		}
		ofDigit[digit] |= bit
		seeing[digit] = seeing[digit].Or(b.Peers[cell])
		r.removes[r.cells] = rivals{}
		r.cells++
	}
	holder[board.NoHouse], inHouse[board.NoHouse] = [16]uint8{}, 0

	r.blanks, r.digits, r.lastInHouse = b.Empty.Count()+r.cells, 0, 0
	for house := range b.Houses.All() {
		if b.Missing[house] != 0 {
			inHouse[house] = 0
		}
		r.lastInHouse |= ifLone(inHouse[house])
	}
	for digit := range b.Size {
		if before[digit].Any() {
			r.digits++
		}
		if b.Where[digit].Any() {
			ofDigit[digit] = 0
		}
	}
	for rest, i := filled, 0; rest.Any(); rest, i = rest.Rest(), i+1 {
		cell := rest.First() & board.CellMask
		for slot, seat := range b.SeatsOf(cell) {
			r.houses[i&63][slot] = inHouse[seat.House&board.HouseMask]
		}
		r.twins[i&63] = ofDigit[b.Answer[cell]&15]
	}

	r.rivals = rivals{}
	var counts [128][1 + board.MaxSeats]uint8
	for digit := range b.Size {
		for rest := before[digit].Minus(b.Answers[digit]).And(filled.Or(seeing[digit&15])); rest.Any(); rest = rest.Rest() {
			cell := rest.First() & board.CellMask
			seats := b.SeatsOf(cell)
			// The candidate is a rival of four cells, and goes when any of them is filled.
			own, box := index[cell]^outside, holder[seats[0].House&board.HouseMask][digit&15]^outside
			row, column := holder[seats[1].House&board.HouseMask][digit&15]^outside, holder[seats[2].House&board.HouseMask][digit&15]^outside
			byOwn, byBox, byRow, byColumn := &r.removes[own], &r.removes[box], &r.removes[row], &r.removes[column]
			add := func(way int, of uint8, a, b, c *rivals) {
				n, bit := counts[of&127][way]%mostRivals, bitOf[of&127]
				counts[of&127][way]++
				r.rivals[n][way] |= bit
				a[n][way] |= bit
				b[n][way] |= bit
				c[n][way] |= bit
			}
			add(0, own, byBox, byRow, byColumn)
			add(1, box, byOwn, byRow, byColumn)
			add(2, row, byOwn, byBox, byColumn)
			add(3, column, byOwn, byBox, byRow)
		}
	}
	for r.depth = 0; r.depth < mostRivals && r.rivals[r.depth] != [1 + board.MaxSeats]uint64{}; {
		r.depth++
	}
}

var bitOf = func() (table [128]uint64) {
	for i := range mostCells {
		table[i] = 1 << i
	}
	return table
}()

// ifLone is a set if it has one cell, and else empty.
func ifLone(cells uint64) uint64 {
	if cells&(cells-1) != 0 {
		cells = 0
	}
	return cells
}

var _ = bits.Len
