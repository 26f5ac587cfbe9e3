package effort

import (
	"ninefold/sudoku/internal/kernel"
	"ninefold/sudoku/rate/internal/board"
)

// scratch is the memory that a tally keeps from one run of singles to the next.
// Package kernel has a diagram of it.
type scratch struct{ *vectors }

// vectors is allocated by itself, which aligns it.
type vectors struct {
	solves [solves]kernel.Solve
	run    kernel.Run
}

// Singles charges for finding all the singles that a board leads to, and places them.
func (t *Tally) Singles(b *board.Board) {
	before, empty := b.Where, b.Empty
	b.FillSingles()
	// No shape's puzzle with one solution is known to have more blanks than a run has room for.
	filled := empty.Minus(b.Empty)
	if !filled.Any() || filled.Count() > kernel.RunCells {
		return
	}
	if t.vectors == nil {
		t.vectors = new(vectors)
	}
	r, first := &t.run, &t.solves[0]
	r.Cells, r.Blanks = filled.Count(), uint64(empty.Count())
	r.Scale, r.Size, r.Luck = scale, uint64(b.Size), luck
	r.Weights, r.Reciprocals = runWeights, reciprocals
	var numbers numbers
	t.numberCells(b, &before, filled, &numbers)
	t.listRivals(b, &before, &numbers)

	for i := range t.solves {
		s := &t.solves[i]
		s.Rivals, s.Singles, s.Empty, s.Digits = first.Rivals, first.Singles, first.Empty, first.Digits
		random := t.random // a copy stays in registers
		for step := range s.Draws[:r.Cells] {
			s.Draws[step] = draw(random.Uint64())
		}
		t.random = random
	}
	t.sum += int64(kernel.Simulators[kernel.Active](r, &t.solves))
}

var runWeights, reciprocals = func() (whole, reciprocals [ways]uint64) {
	for way, weight := range weights {
		whole[way], reciprocals[way] = uint64(weight), uint64(1<<32+weight-1)/uint64(weight)
	}
	return whole, reciprocals
}()

// outside is the number of every cell that is not in the run.
const outside = kernel.RunCells

// numbers has each cell's number in a run, by itself and by the house and digit of its
// answer. They are kept exclusive-ored with outside, which 0 then stands for.
type numbers struct {
	byCell  [board.CellRoom]uint8
	byHouse [board.HouseRoom][16]uint8
}

var bitOf = func() (bits [2 * outside]uint64) {
	for number := range outside {
		bits[number] = 1 << number
	}
	return bits
}()

// numberCells sets up all that follows from which cells a run has filled.
func (t *Tally) numberCells(b *board.Board, before *[board.MaxDigits]board.Set, filled board.Set, n *numbers) {
	r, first := &t.run, &t.solves[0]
	var inHouse [board.HouseRoom]uint64
	var ofDigit [16]uint64
	var cells [outside]uint8
	for rest, number := filled, uint8(0); rest.Any(); rest, number = rest.Rest(), (number+1)%outside {
		cell := rest.First() & board.CellMask
		digit, bit := b.Answer[cell]&15, bitOf[number%outside]
		cells[number%outside], n.byCell[cell] = uint8(cell), number^outside
		for _, seat := range b.SeatsOf(cell) {
			n.byHouse[seat.House&board.HouseMask][digit] = number ^ outside
			inHouse[seat.House&board.HouseMask] |= bit
		}
		ofDigit[digit] |= bit
	}
	n.byHouse[board.NoHouse], inHouse[board.NoHouse] = [16]uint8{}, 0

	first.Empty, first.Digits, first.Singles[byHouse] = 1<<r.Cells-1, 0, 0
	for house, cells := range &inHouse {
		if b.Missing[house] != 0 {
			cells = 0
		}
		inHouse[house] = cells
		first.Singles[byHouse] |= kernel.IfLone(cells)
	}
	for digit := range b.Size {
		if before[digit].Any() {
			first.Digits++
		}
		if b.Where[digit].Any() {
			ofDigit[digit] = 0
		}
	}
	for number, cell := range cells[:r.Cells] {
		seats, houses := b.SeatsOf(int(cell)), &r.Houses[number]
		houses[0], houses[1] = inHouse[seats[0].House&board.HouseMask], inHouse[seats[1].House&board.HouseMask]
		houses[2], houses[3] = inHouse[seats[2].House&board.HouseMask], ofDigit[b.Answer[cell&board.CellMask]&15]
	}
}

// listRivals takes each wrong candidate as a rival of four cells: its own, and those where its
// houses have its digit. It goes when any of them is filled.
func (t *Tally) listRivals(b *board.Board, before *[board.MaxDigits]board.Set, n *numbers) {
	r, first := &t.run, &t.solves[0]
	clear(r.Removes[:r.Cells])
	first.Rivals = kernel.Rivals{}
	var counts [2 * outside][4]uint8
	for digit := range b.Size {
		for rest := before[digit].Minus(b.Where[digit]).Minus(b.Answers[digit]); rest.Any(); rest = rest.Rest() {
			cell := rest.First() & board.CellMask
			seats := b.SeatsOf(cell)
			own, box := n.byCell[cell]^outside, n.byHouse[seats[0].House&board.HouseMask][digit&15]^outside
			row, column := n.byHouse[seats[1].House&board.HouseMask][digit&15]^outside, n.byHouse[seats[2].House&board.HouseMask][digit&15]^outside
			byOwn, byBox, byRow, byColumn := &r.Removes[own], &r.Removes[box], &r.Removes[row], &r.Removes[column]
			add := func(way int, of uint8, a, b, c *kernel.Rivals) {
				nth, bit := int(counts[of%(2*outside)][way])%len(a), bitOf[of%(2*outside)]
				counts[of%(2*outside)][way]++
				first.Rivals[nth][way] |= bit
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
	if !b.Boxes.Any() { // a rival that stays
		first.Rivals[0][1] = first.Empty
	}
	for r.Depth = 1; r.Depth < len(first.Rivals) && first.Rivals[r.Depth] != [4]uint64{}; {
		r.Depth++
	}
	first.Remove(&kernel.Rivals{}, r.Depth)
}
