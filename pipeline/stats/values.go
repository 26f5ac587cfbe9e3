package stats

import (
	"math"

	"ninefold/internal/tally"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
)

// lowestBeyondScale is the rating, in tenths, at which Sudoku Explainer's nested chains begin.
const lowestBeyondScale = 95

// ValuesOf is for Ninefold's own comparison: a row's numbers as a summary counts them. A full
// grid is no puzzle, so it has no difficulty.
//
// Deprecated: this is machinery of Ninefold's own. Read a Summary's Table.
func ValuesOf(row *corpus.Row) (values tally.Values) {
	whole := func(measure tally.Measure, value corpus.Optional[int64], capped bool) {
		if value.Valid {
			values.Set(measure, value.Value, capped)
		}
	}
	scaled := func(measure tally.Measure, value corpus.Optional[float64], capped bool) {
		if value.Valid {
			values.Set(measure, int64(math.Round(value.Value*measure.Scale())), capped)
		}
	}
	whole(tally.Attempts, row.Attempts, false)
	whole(tally.GeneratorBacktracks, row.GeneratorBacktracks, false)
	clues := row.Clues()
	if clues == row.Kind().Cells() {
		return values
	}
	values.Set(tally.Clues, int64(clues), false)
	whole(tally.Loops, row.Loops, row.LoopsCapped)
	whole(tally.TypicalLoops, row.TypicalLoops, row.TypicalLoopsCapped)
	if row.Loops.Valid && row.LoopsCapped {
		values.Set(tally.Backtracks, 0, true)
	} else {
		whole(tally.Backtracks, row.Backtracks, false)
	}
	scaled(tally.Rating, row.Rating, false)
	beyondScale := !row.Rating.Valid && row.TechniqueGrade != sudoku.Ungraded
	if beyondScale {
		values.Set(tally.Rating, lowestBeyondScale, true)
	}
	scaled(tally.Effort, row.Effort, beyondScale) // its steps past the scale are not counted, only charged for
	return values
}
