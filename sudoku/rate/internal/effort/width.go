package effort

import (
	"math/bits"
	"math/rand/v2"

	"ninefold/sudoku/internal/kernel"
	"ninefold/sudoku/rate/internal/board"
)

// scratch is the memory that a tally keeps from one run of singles to the next.
type scratch struct{ table *table }

// Singles charges for finding all the singles that a board leads to, and places them. It
// reports whether the hardest of them is known to be a hidden single outside the boxes.
func (t *Tally) Singles(b *board.Board) (inLines bool) {
	if !b.HasSingle() {
		return false
	}
	// No shape's puzzle with one solution is known to have more blanks than a table has room for.
	// An ambiguous one that does gets those singles free.
	if b.Empty.Count() > kernel.MostBlanks {
		b.FillSingles()
		return false
	}
	if t.table == nil {
		t.table = newTable()
	}
	if !t.begun {
		t.table.begin(b)
		t.begun = true
	}
	r, now := &t.table.Run, &t.table.now
	t.table.catchUp(b)
	for i := range r.Solves {
		r.Solves[i] = *now
	}

	// One solve that takes the easiest singles tells which cells all of them will fill.
	var filled board.Set
	r.Cells = 0
	for hardest := byBox; hardest < ways; hardest++ {
		for cells := now.UpTo(hardest); cells != 0; cells = now.UpTo(hardest) {
			number := bits.TrailingZeros64(cells) % kernel.MostBlanks
			now.Place(r, number)
			filled, inLines = filled.With(int(t.table.cells[number])), hardest == byLine
			r.Cells++
		}
	}
	b.PlaceRun(filled)
	t.table.seen, t.table.empty = b.Where, b.Empty

	for i := range solves {
		t.random = drawFor(i, r.Draws[:r.Cells], t.random)
	}
	t.sum += int64(kernel.Simulators[kernel.Active](r))
	return inLines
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
