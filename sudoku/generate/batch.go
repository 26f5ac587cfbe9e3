package generate

import (
	"context"

	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

// row is the search for one id's puzzle. Its Puzzle holds the latest candidate.
type row struct {
	*Puzzle
	random stream
}

// batch searches for many rows at once, a candidate each per round, because the solver
// is fastest on many puzzles. No row reads anything of another's.
type batch struct {
	rows    [batchRows]row
	orders  [batchRows][sudoku.MaxCells]uint8
	jobs    [batchRows]solve.DigJob
	grids   [batchRows]sudoku.Grid
	results [batchRows]solve.Result
}

// run reports whether every puzzle was found before the context or the patience ended.
func (b *batch) run(ctx context.Context, g *Generator, firstID int64, puzzles []Puzzle) bool {
	pending := b.rows[:len(puzzles)]
	for i := range pending {
		puzzles[i] = Puzzle{}
		pending[i] = row{Puzzle: &puzzles[i], random: newStream(g.seed, firstID+int64(i))}
	}
	for len(pending) > 0 {
		if b.draw(ctx, g, pending) != nil {
			return false
		}
		dropped, ambiguous := pending[:0], int64(0)
		for _, r := range pending {
			r.Attempts++
			if r.Solutions > 1 {
				r.AmbiguousAttempts++
				ambiguous++
			}
			if r.Solutions > 1 && !g.spec.KeepAmbiguous || r.Solutions == 1 && !g.onTarget(ctx, r.Puzzle) {
				dropped = append(dropped, r)
			}
		}
		if ctx.Err() != nil {
			return false
		}
		if len(dropped) < len(pending) {
			g.patience.proven.Store(true)
		}
		if pending = dropped; !g.patience.endures(int64(len(dropped)), ambiguous) {
			return false
		}
	}
	return true
}

// draw gives each row its next candidate.
func (b *batch) draw(ctx context.Context, g *Generator, rows []row) (err error) {
	for i := range rows {
		r := &rows[i]
		if r.Solution, r.GeneratorBacktracks, err = g.fill(ctx, &r.random); err != nil {
			return err
		}
	}
	if g.spec.Blanking == Unique {
		b.dig(g, rows)
	} else {
		b.blankAndCount(g, rows)
	}
	return nil
}

func (b *batch) dig(g *Generator, rows []row) {
	maxBlanks := g.spec.Shape.Cells()
	if g.spec.Blanks != nil {
		maxBlanks = *g.spec.Blanks
	}
	for i := range rows {
		r := &rows[i]
		b.orders[i] = inOrder
		order := b.orders[i][:len(g.groups)]
		r.random.shuffle(order)
		b.jobs[i] = solve.DigJob{Puzzle: r.Solution, Solution: r.Solution, Order: order, MaxBlanks: maxBlanks}
	}
	solve.Dig(g.groups, b.jobs[:len(rows)])
	for i := range rows {
		rows[i].Grid, rows[i].Solutions = b.jobs[i].Puzzle, 1
	}
}

func (b *batch) blankAndCount(g *Generator, rows []row) {
	for i := range rows {
		b.grids[i] = g.blankBlindly(rows[i].Solution, &rows[i].random)
	}
	solve.Count(b.grids[:len(rows)], b.results[:len(rows)])
	for i := range rows {
		rows[i].Grid, rows[i].Solutions = b.grids[i], b.results[i].Count
	}
}
