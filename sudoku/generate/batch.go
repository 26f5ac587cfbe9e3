package generate

import (
	"context"

	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

const (
	batchRows = 512 // enough to keep the solver's lanes busy, and few enough to stay in cache

	// A walk needs many steps. So until some puzzle is found, few rows share the patience.
	scoutRows = 16
)

// row is the search for one id's puzzle. Its Puzzle holds the latest candidate.
type row struct {
	*Puzzle
	random stream
	walk   walk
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
	for width := len(pending); len(pending) > 0; {
		resting := len(pending) - width
		dropped, ambiguous := b.round(ctx, g, pending[resting:])
		if ctx.Err() != nil {
			return false
		}
		if dropped < width {
			g.patience.proven.Store(true)
		}
		if !g.patience.endures(int64(dropped), int64(ambiguous)) {
			return false
		}
		pending = pending[:resting+dropped]
		if width = len(pending); !g.patience.proven.Load() {
			width = min(width, scoutRows)
		}
	}
	return true
}

// round tries one candidate for each row, and moves the rows that must try again to the front.
func (b *batch) round(ctx context.Context, g *Generator, rows []row) (dropped, ambiguous int) {
	draw := b.blankAndCount
	if g.spec.Blanking == Unique {
		draw = b.dig
	}
	if draw(ctx, g, rows) != nil {
		return len(rows), 0
	}
	for i := range rows {
		r := &rows[i]
		r.Attempts++
		accepted := g.spec.KeepAmbiguous
		if r.Solutions > 1 {
			r.AmbiguousAttempts++
			ambiguous++
		} else {
			accepted = g.accepts(ctx, r)
		}
		if !accepted {
			rows[dropped] = *r
			dropped++
		}
	}
	return dropped, ambiguous
}

func (b *batch) dig(ctx context.Context, g *Generator, rows []row) error {
	for i := range rows {
		if err := g.plan(ctx, &rows[i], &b.jobs[i], &b.orders[i]); err != nil {
			return err
		}
	}
	solve.Dig(g.groups, b.jobs[:len(rows)])
	for i := range rows {
		rows[i].Grid, rows[i].Solutions = b.jobs[i].Puzzle, 1
	}
	return nil
}

func (b *batch) blankAndCount(ctx context.Context, g *Generator, rows []row) (err error) {
	for i := range rows {
		r := &rows[i]
		if r.Solution, r.GeneratorBacktracks, err = g.fill(ctx, &r.random); err != nil {
			return err
		}
		b.grids[i] = g.blankBlindly(r.Solution, &r.random)
	}
	solve.Count(b.grids[:len(rows)], b.results[:len(rows)])
	for i := range rows {
		rows[i].Grid, rows[i].Solutions = b.grids[i], b.results[i].Count
	}
	return nil
}
