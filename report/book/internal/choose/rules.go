package choose

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

// Rules is what every puzzle of a book must meet, wherever it comes from.
type Rules struct {
	Seed      int64
	GradeBy   pipeline.Measures // Technique or Loops
	MaxRating rate.Rating
	Grading   pipeline.Grading
	Workers   int

	excluded map[class]struct{}
}

// class stands for all puzzles that are equivalent. It is a hash under the
// seed, so sorting by it shuffles puzzles in a way that the seed repeats.
type class [2]uint64

func (c class) compare(other class) int { return slices.Compare(c[:], other[:]) }

// classOf takes a row with its canonical form. A Latin square has none, so only its exact repeats count.
func (r *Rules) classOf(row *corpus.Row) class {
	text := binary.BigEndian.AppendUint64(make([]byte, 0, 96), uint64(r.Seed))
	text = append(text, byte(row.Puzzle.Shape))
	if row.Canonical != "" {
		text = append(text, row.Canonical...)
	} else {
		text = row.Puzzle.Append(text)
	}
	sum := sha256.Sum256(text)
	return class{binary.BigEndian.Uint64(sum[:]), binary.BigEndian.Uint64(sum[8:])}
}

// Exclude keeps puzzles, and all that are equivalent to them, out of the book. The rows have their canonical forms.
func (r *Rules) Exclude(rows []corpus.Row) {
	if r.excluded == nil {
		r.excluded = map[class]struct{}{}
	}
	for i := range rows {
		r.excluded[r.classOf(&rows[i])] = struct{}{}
	}
}

func (r *Rules) excludes(c class) bool {
	_, excluded := r.excluded[c]
	return excluded
}

// KindOf is the chapter that a measured row belongs in.
func (r *Rules) KindOf(row *corpus.Row) Kind {
	if r.GradeBy == pipeline.Loops {
		return Kind{row.Puzzle.Shape, row.LoopGrade}
	}
	return Kind{row.Puzzle.Shape, row.TechniqueGrade}
}

func (r *Rules) tooHard(row *corpus.Row) bool {
	return !row.Rating.Valid || row.Rating.Value > r.MaxRating.Float()
}

// grade measures only what KindOf and tooHard need. It leaves a puzzle unrated once
// that is past MaxRating, since the very hardest cost a hundred times the rest.
func (r *Rules) grade(ctx context.Context, rows []corpus.Row) error {
	for i := range rows {
		row := &rows[i]
		if row.Technique == "" {
			result, within, err := rate.UpTo(ctx, row.Puzzle, row.Solution.Value, r.MaxRating)
			if err != nil {
				return err
			}
			if !within {
				continue
			}
			row.Technique, row.Rating = result.Technique.String(), corpus.Some(result.Rating.Float())
			row.TechniqueGrade = result.Grade(r.Grading.TechniqueEdges)
		}
		if err := pipeline.Measure(ctx, rows[i:i+1], r.GradeBy, r.Grading); err != nil {
			return err
		}
	}
	return nil
}

// inBatches works on all cores, in batches so small that one slow puzzle holds up little.
func (r *Rules) inBatches(ctx context.Context, rows []corpus.Row, work func(context.Context, []corpus.Row) error) error {
	batches := func(yield func([]corpus.Row, error) bool) {
		for batch := range slices.Chunk(rows, 16) {
			if !yield(batch, nil) {
				return
			}
		}
	}
	return pipeline.InOrder(ctx, r.Workers, batches, func(ctx context.Context, batch []corpus.Row) (struct{}, error) {
		return struct{}{}, work(ctx, batch)
	}, func(struct{}) error { return nil })
}

// finish measures the chosen rows in full, and puts them in the book's order.
func (r *Rules) finish(ctx context.Context, rows []corpus.Row) ([]corpus.Row, error) {
	err := r.inBatches(ctx, rows, func(ctx context.Context, batch []corpus.Row) error {
		return pipeline.Measure(ctx, batch, pipeline.AllMeasures, r.Grading)
	})
	if err != nil {
		return nil, err
	}
	for i := range rows {
		if r.KindOf(&rows[i]).Grade == sudoku.Ungraded {
			return nil, fmt.Errorf("%s has no grade by %s, so no chapter can take it", rows[i].Puzzle, r.GradeBy)
		}
	}
	slices.SortStableFunc(rows, func(a, b corpus.Row) int {
		return cmp.Or(r.KindOf(&a).Compare(r.KindOf(&b)), cmp.Compare(a.Effort.Value, b.Effort.Value))
	})
	return rows, nil
}
