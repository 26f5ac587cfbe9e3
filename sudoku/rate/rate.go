// Package rate measures how hard a puzzle is for a person: its rating on the Sudoku
// Explainer 1.2.1 scale, the steps behind that, and the effort of searching for them.
//
// Every function takes a puzzle that has one solution, and that solution. All are safe
// for concurrent use, give the same answers on every machine, and return the context's
// error soon after it ends.
package rate

import (
	"context"
	"errors"
	"math"

	"ninefold/sudoku"
)

// A revision rises whenever a measure changes for any puzzle.
const (
	RatingRevision = 1
	EffortRevision = 1
)

var errNotTheSolution = errors.New("only a puzzle with exactly one solution can be rated, and that solution must be given")

// Rate finds a puzzle's hardest step.
func Rate(ctx context.Context, puzzle, solution sudoku.Grid) (Result, error) {
	result, within, err := UpTo(ctx, puzzle, solution, math.MaxInt)
	if err == nil && !within {
		result = Result{Technique: BeyondScale}
	}
	return result, err
}

// UpTo is Rate, but stops as soon as the rating must be above a limit. Then, and for a
// puzzle beyond the scale, within is false and the result is the hardest step taken so far.
func UpTo(ctx context.Context, puzzle, solution sudoku.Grid, limit Rating) (result Result, within bool, err error) {
	w, err := startWalk(ctx, &puzzle, &solution, limit)
	if err != nil {
		return Result{}, false, err
	}
	defer w.release()
	for w.skipSingles(); w.find(); w.skipSingles() {
		w.apply()
	}
	if w.err != nil {
		return Result{}, false, w.err
	}
	return w.hardest, !w.Empty.Any(), nil
}
