package choose

import (
	"context"
	"errors"
	"fmt"
	"math"

	"ninefold/internal/wording"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

// Listed takes the puzzles of a source in its own order: the first so many that meet a recipe's targets, or
// for a count of 0 all, up to some most. The source hands over solved rows that have their canonical forms.
func (r *Rules) Listed(ctx context.Context, source func(func([]corpus.Row) error) error, targets generate.Spec, count, most int, tally *Tally) (chosen []corpus.Row, err error) {
	wanted := most
	if count > 0 {
		wanted = count
	}
	err = source(func(rows []corpus.Row) error {
		var sound []corpus.Row
		for i := 0; i < len(rows) && len(chosen) < wanted; i++ {
			if r.sound(&rows[i], r.classOf(&rows[i]), tally) {
				sound = append(sound, rows[i])
			}
		}
		usable, err := r.withinLimits(ctx, sound, tally)
		for _, row := range usable {
			meets, err := r.meets(ctx, row, targets)
			switch {
			case err != nil:
				return err
			case !meets || len(chosen) == wanted:
			case r.take(r.classOf(row)):
				chosen = append(chosen, *row)
			default:
				tally.Repeated++
			}
		}
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case len(chosen) == 0:
		return nil, errors.New("its file has no puzzle that it can take: give another file, or relax the chapter's keys, --max-rating or --max-chains")
	case len(chosen) < count:
		return nil, fmt.Errorf("its file has %s that it can take, but its count is %d: lower that, or leave it out to take all",
			wording.Counted(int64(len(chosen)), "puzzle", "puzzles"), count)
	}
	return chosen, r.measure(ctx, chosen)
}

func (r *Rules) meets(ctx context.Context, row *corpus.Row, targets generate.Spec) (bool, error) {
	var measures pipeline.Measures
	if targets.LoopGrade != sudoku.Ungraded {
		measures |= pipeline.Loops
	}
	if targets.TypicalLoopGrade != sudoku.Ungraded {
		measures |= pipeline.TypicalLoops
	}
	if targets.Minimal {
		measures |= pipeline.Minimal
	}
	one := []corpus.Row{*row}
	err := pipeline.Measure(ctx, one, measures, r.Grading)
	*row = one[0]
	is := func(wanted, grade sudoku.Grade) bool { return wanted == sudoku.Ungraded || wanted == grade }
	rating := int(math.Round(10 * row.Rating.Value))
	return is(targets.TechniqueGrade, row.TechniqueGrade) && is(targets.LoopGrade, row.LoopGrade) && is(targets.TypicalLoopGrade, row.TypicalLoopGrade) &&
		(targets.Technique == "" || targets.Technique == row.Technique) && (!targets.Minimal || row.Minimal.Value) &&
		(targets.Rating == generate.RatingRange{} || targets.Rating.Low <= rating && rating <= targets.Rating.High) &&
		(targets.Clues == nil || targets.Clues.Low <= row.Clues() && row.Clues() <= targets.Clues.High), err
}
