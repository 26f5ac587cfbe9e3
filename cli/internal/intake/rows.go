package intake

import (
	"context"

	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
)

// Rows solves and measures every puzzle, and delivers the rows in order, numbered
// from 0. The slice is used again after deliver returns, so copy the rows to keep.
// A corpus's own measures are kept where taking them again would give the same.
func (in *Input) Rows(ctx context.Context, measures pipeline.Measures, grading pipeline.Grading, deliver func([]corpus.Row) error) error {
	return in.identifiedRows(ctx, measures, grading, nil, func(rows []corpus.Row, _ []identity) error { return deliver(rows) })
}

// identifiedRows is Rows, with the identity of each unless identify is nil.
func (in *Input) identifiedRows(ctx context.Context, measures pipeline.Measures, grading pipeline.Grading,
	identify func(*corpus.Row) identity, deliver func([]corpus.Row, []identity) error) error {
	wanted := grading.Origin("", measures)
	var nextID int64
	return in.run(ctx,
		func(ctx context.Context, b *batch) error {
			if err := in.makeRows(ctx, b); err != nil {
				return err
			}
			if b.corpus != nil {
				clearStale(b.rows, &b.corpus.Manifest.Origin, &wanted)
			}
			if err := pipeline.Measure(ctx, b.rows, measures, grading); err != nil || identify == nil {
				return err
			}
			b.identities = resized(b.identities, len(b.rows))
			for i := range b.rows {
				b.identities[i] = identify(&b.rows[i])
			}
			return nil
		},
		func(b *batch) error {
			if len(b.rows) == 0 {
				return nil
			}
			for i := range b.rows {
				b.rows[i].ID = nextID
				nextID++
			}
			return deliver(b.rows, b.identities)
		})
}

func (in *Input) makeRows(ctx context.Context, b *batch) error {
	b.rows = resized(b.rows, len(b.records))[:0]
	return b.solve(ctx, func(index int, puzzle *solved) error {
		if puzzle == nil {
			return nil
		}
		b.rows = b.rows[:len(b.rows)+1]
		row := &b.rows[len(b.rows)-1]
		if b.corpus != nil {
			*row = b.stored[index]
			setFindings(row, findingsOf(row).WithoutMatch())
		} else {
			*row = corpus.Row{}
			row.Extra = puzzle.record.Extra
			puzzle.setGivens(row)
		}
		row.Source, row.Solutions = b.sourceOf(index), puzzle.count
		puzzle.setSolution(row)
		if row.Note != "" {
			return nil
		}
		if puzzle.finding().addTo(row); in.scoring() {
			return puzzle.score(ctx, row)
		}
		puzzle.answerFinding().addTo(row)
		return nil
	})
}
