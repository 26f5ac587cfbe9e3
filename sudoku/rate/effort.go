package rate

import (
	"context"

	"ninefold/sudoku"
)

// Effort is how long a person will search, in hundredths of a point. It is 0 only for a full grid.
type Effort int64

// Float is the effort in points, as a corpus holds it.
func (e Effort) Float() float64 { return float64(e) / 100 }

// unratedCell is the step that effort charges for each cell left beyond the scale.
const unratedCell = 110

// MeasurePuzzle finds a puzzle's effort. Effort rests on the rating's steps, so the rating comes with it.
func MeasurePuzzle(ctx context.Context, puzzle, solution sudoku.Puzzle) (Result, Effort, error) {
	w, err := puzzleWalk(ctx, puzzle, solution)
	if err != nil {
		return Result{}, 0, err
	}
	defer w.release()
	return w.measure()
}

// Measure is MeasurePuzzle for a Grid.
func Measure(ctx context.Context, puzzle, solution sudoku.Grid) (Result, Effort, error) {
	w, err := gridWalk(ctx, &puzzle, &solution)
	if err != nil {
		return Result{}, 0, err
	}
	defer w.release()
	return w.measure()
}

func (w *walk) measure() (Result, Effort, error) {
	seed := w.givens
	if _, compact := w.layout.Shape(); compact { // all the cells of a Grid count, whatever its size
		w.givens = append(seed, make([]sudoku.Digit, sudoku.MaxCells-len(seed))...)[:len(seed)]
		seed = w.givens[:sudoku.MaxCells]
	}
	w.restart(noLimit)
	w.StartEffort(seed)
	rated := false
	for blanks := w.Blanks(); w.err == nil; {
		// Hidden singles alone solve many puzzles. Knowing their rating here spares the second walk below.
		if inLines := w.ChargeSingles(); inLines && w.Blanks() == 0 && w.hardest.Rating == 0 {
			w.hardest, rated = Result{techniques[HiddenSingle].highest, HiddenSingle}, true
		}
		if w.pearl == 0 && w.Blanks() < blanks {
			w.pearl = w.hardest.Rating
		}
		if !w.find() {
			break
		}
		w.ChargeStep(int(w.step.Rating))
		w.apply()
	}
	w.ChargeStep(unratedCell * w.Blanks())
	effort := Effort(w.Effort())
	result, err := w.outcome()
	if err == nil && !rated && result.Technique != BeyondScale && result.Rating <= techniques[NakedSingle].highest {
		// Taking every single first hides which of the lowest rungs the scale's order needs.
		result, err = orBeyondScale(w.upTo(noLimit))
	}
	if err != nil {
		return Result{}, 0, err
	}
	return result, effort, nil
}
