package rate

import (
	"context"
	"math"

	"ninefold/sudoku"
	"ninefold/sudoku/rate/internal/effort"
)

// Effort is how long a person will search, in hundredths of a point. It is 0 only for a full grid.
type Effort int64

// Float is the effort in points, as a corpus holds it.
func (e Effort) Float() float64 { return float64(e) / 100 }

// unratedCell is the step that effort charges for each cell left beyond the scale.
const unratedCell = 110

// Measure finds a puzzle's effort. Effort rests on the rating's steps, so the rating comes with it.
func Measure(ctx context.Context, puzzle, solution sudoku.Grid) (Result, Effort, error) {
	w, err := startWalk(ctx, &puzzle, &solution, math.MaxInt)
	if err != nil {
		return Result{}, 0, err
	}
	defer w.release()
	tally := effort.Start(&puzzle)
	for w.err == nil {
		tally.Singles(&w.Board)
		w.FillSingles()
		if !w.find() {
			break
		}
		tally.Step(int(w.step.Rating))
		w.apply()
	}
	for range w.Empty.Count() {
		tally.Step(unratedCell)
	}
	result, err := w.outcome()
	if err == nil && result.Technique != BeyondScale && result.Rating <= techniques[NakedSingle].highest {
		// Taking every single first hides which of the lowest rungs the scale's order needs.
		result, err = Rate(ctx, puzzle, solution)
	}
	if err != nil {
		return Result{}, 0, err
	}
	return result, Effort(tally.Hundredths()), nil
}
