package effort

import (
	"ninefold/sudoku/internal/kernel"
	"ninefold/sudoku/rate/internal/board"
)

// table has a puzzle's wrong candidates as the rivals of its blanks, of which package kernel has a diagram.
type table struct {
	kernel.Run // first, so that its vectors are aligned
	now        kernel.Solve

	// The board as now has it.
	seen  [board.MaxDigits]board.Set
	empty board.Set

	cells    [kernel.MostBlanks]uint8 // by number
	numberOf [board.CellRoom]uint8
	holders  [16][board.HouseRoom]uint8 // the number of the blank where a house has a digit
	inHouse  [board.HouseRoom]uint64
	nths     [16][board.CellRoom][4]uint8 // which rival a candidate is, in each way
}

// noBlank is the holder in a house that is not there.
const noBlank = kernel.MostBlanks

var bitOf = func() (bits [2 * noBlank]uint64) {
	for number := range noBlank {
		bits[number] = 1 << number
	}
	return bits
}()

func newTable() *table {
	t := &table{Run: kernel.Run{Scale: scale, Luck: luck}}
	for way, weight := range weights {
		t.Weights[way], t.Reciprocals[way] = uint32(weight), uint32((1<<kernel.ReciprocalBits+weight-1)/weight)
	}
	return t
}

// begin sets the table to a new puzzle.
func (t *table) begin(b *board.Board) {
	t.Size, t.seen, t.empty = uint32(b.Size), b.Where, b.Empty
	t.now = kernel.Solve{Empty: 1<<b.Empty.Count() - 1}
	t.numberBlanks(b)
	t.listRivals(b)
	if !b.Boxes.Any() { // no cell is a single in its box, so each keeps a rival there
		t.now.Rivals[0][1] = t.now.Empty
	}
}

func (t *table) numberBlanks(b *board.Board) {
	var ofDigit [16]uint64
	t.inHouse = [board.HouseRoom]uint64{}
	count := uint8(0)
	for rest := b.Empty; rest.Any(); rest, count = rest.Rest(), count+1 {
		cell := rest.First() & board.CellMask
		digit, bit, seats := b.Answer[cell]&15, bitOf[count%noBlank], b.SeatsOf(cell)
		box, row, column := seats[0].House&board.HouseMask, seats[1].House&board.HouseMask, seats[2].House&board.HouseMask
		t.cells[count%noBlank], t.numberOf[cell] = uint8(cell), count
		holders := &t.holders[digit]
		holders[box], holders[row], holders[column], holders[board.NoHouse] = count, count, count, noBlank
		t.inHouse[box] |= bit
		t.inHouse[row] |= bit
		t.inHouse[column] |= bit
		ofDigit[digit] |= bit
	}
	t.inHouse[board.NoHouse] = 0
	for number, cell := range t.cells[:count] {
		seats, houses := b.SeatsOf(int(cell)), &t.Houses[number]
		houses[0], houses[1] = t.inHouse[seats[0].House&board.HouseMask], t.inHouse[seats[1].House&board.HouseMask]
		houses[2], houses[3] = t.inHouse[seats[2].House&board.HouseMask], ofDigit[b.Answer[cell&board.CellMask]&15]
	}
	clear(t.Removes[:count])
}

// rivalled is the blanks that a wrong candidate is a rival of: its own, and those where its houses have its digit.
func (t *table) rivalled(b *board.Board, cell int, holders *[board.HouseRoom]uint8) (own, box, row, column uint8) {
	seats := b.SeatsOf(cell)
	return t.numberOf[cell&board.CellMask], holders[seats[0].House&board.HouseMask], holders[seats[1].House&board.HouseMask], holders[seats[2].House&board.HouseMask]
}

// listRivals notes that a wrong candidate goes when any of its four blanks is filled.
func (t *table) listRivals(b *board.Board) {
	var counts [2 * noBlank][4]uint8
	for digit := range b.Size {
		holders, nths := &t.holders[digit&15], &t.nths[digit&15]
		for rest := b.Where[digit].Minus(b.Answers[digit]); rest.Any(); rest = rest.Rest() {
			cell := rest.First() & board.CellMask
			own, box, row, column := t.rivalled(b, cell, holders)
			byOwn, byBox, byRow, byColumn := &t.Removes[own], &t.Removes[box], &t.Removes[row], &t.Removes[column]
			add := func(way int, of uint8, a, b, c *kernel.Rivals) {
				nth, bit := counts[of%(2*noBlank)][way]%uint8(len(a)), bitOf[of%(2*noBlank)]
				counts[of%(2*noBlank)][way], nths[cell][way] = nth+1, nth
				t.now.Rivals[nth][way] |= bit
				a[nth][way] |= bit
				b[nth][way] |= bit
				c[nth][way] |= bit
			}
			add(0, own, byBox, byRow, byColumn)
			add(1, box, byOwn, byRow, byColumn)
			add(2, row, byOwn, byBox, byColumn)
			add(3, column, byOwn, byBox, byRow)
		}
	}
}

// catchUp takes in the steps since the last run, and readies the next.
func (t *table) catchUp(b *board.Board) {
	now := &t.now
	for cell := range t.empty.Minus(b.Empty).All() {
		now.Empty &^= bitOf[t.numberOf[cell]]
	}
	digits := uint32(0)
	for digit := range b.Size {
		for cell := range t.seen[digit].Minus(b.Where[digit]).Minus(b.Answers[digit]).All() {
			own, box, row, column := t.rivalled(b, cell, &t.holders[digit])
			for way, of := range [...]uint8{own, box, row, column} {
				now.Rivals[t.nths[digit][cell][way]][way] &^= bitOf[of]
			}
		}
		if b.Where[digit].Any() {
			digits++
		}
	}
	for i := range t.Digits {
		t.Digits[i] = digits
	}
	t.Blanks = uint32(b.Empty.Count())

	for t.Depth = len(now.Rivals); t.Depth > 1; t.Depth-- {
		if top := &now.Rivals[t.Depth-1]; (top[0]|top[1]|top[2]|top[3])&now.Empty != 0 {
			break
		}
	}
	var last uint64
	for _, cells := range &t.inHouse {
		last |= kernel.IfLone(cells & now.Empty)
	}
	now.Singles[byHouse] = last
	now.Remove(&kernel.Rivals{}, t.Depth)
}
