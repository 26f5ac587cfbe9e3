package effort

import (
	"math/rand/v2"

	"ninefold/sudoku/internal/kernel"
	"ninefold/sudoku/rate/internal/board"
)

// scratch is the memory that a tally keeps from one run of singles to the next. Package
// kernel has a diagram of it. It is allocated by itself, which aligns its vectors.
type scratch struct{ run *kernel.Run }

func newRun() *kernel.Run {
	r := &kernel.Run{Scale: scale, Luck: luck}
	for way, weight := range weights {
		r.Weights[way], r.Reciprocals[way] = uint32(weight), uint32((1<<kernel.ReciprocalBits+weight-1)/weight)
	}
	return r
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
	if t.run == nil {
		t.run = newRun()
	}
	r := t.run
	r.Cells, r.Blanks, r.Size = filled.Count(), uint32(empty.Count()), uint32(b.Size)
	var numbers numbers
	numberCells(r, b, &before, filled, &numbers)
	listRivals(r, b, &before, &numbers)
	for i := range solves {
		r.Solves[i], r.Digits[i] = r.Solves[0], r.Digits[0]
		t.random = drawFor(i, r.Draws[:r.Cells], t.random)
	}
	t.sum += int64(kernel.Simulators[kernel.Active](r))
}

// drawFor takes and returns the generator, which then stays in registers.
//
//go:noinline
func drawFor(solve int, draws [][solves]uint32, random rand.PCG) rand.PCG {
	for step := range draws {
		draws[step][solve&(solves-1)] = draw(random.Uint64())
	}
	return random
}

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
func numberCells(r *kernel.Run, b *board.Board, before *[board.MaxDigits]board.Set, filled board.Set, n *numbers) {
	first := &r.Solves[0]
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

	first.Empty, r.Digits[0], first.Singles[byHouse] = 1<<r.Cells-1, 0, 0
	for house, cells := range &inHouse {
		if b.Missing[house] != 0 {
			cells = 0
		}
		inHouse[house] = cells
		first.Singles[byHouse] |= kernel.IfLone(cells)
	}
	for digit := range b.Size {
		if before[digit].Any() {
			r.Digits[0]++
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
func listRivals(r *kernel.Run, b *board.Board, before *[board.MaxDigits]board.Set, n *numbers) {
	first := &r.Solves[0]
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
