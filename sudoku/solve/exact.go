package solve

import (
	"context"
	"errors"
	"math"

	"ninefold/sudoku"
	general "ninefold/sudoku/internal/search"
)

// guessesPerSolution is added to the bound on guesses for each solution that is asked for. A solution takes about two.
const guessesPerSolution = 16

// CountSolutions counts the solutions of a puzzle of any layout, and stops at limit. It shows
// each to visit, unless that is nil, in the order of Solutions. The error is the context's or ErrUndecided.
func CountSolutions(ctx context.Context, puzzle sudoku.Puzzle, limit int, visit func(solution sudoku.Puzzle)) (int, error) {
	if limit < 1 {
		return 0, nil
	}
	layout := puzzle.Layout()
	var show func([]sudoku.Digit)
	if visit != nil {
		show = func(digits []sudoku.Digit) {
			solution, _ := layout.With(digits) // the solver has only the layout's digits
			visit(solution)
		}
	}
	return ask(ctx, layout, general.Query{Givens: puzzle.Digits(), Limit: limit}, show)
}

// ask runs the general solver, and bounds its guesses on a layout that is not a Shape.
func ask(ctx context.Context, layout sudoku.Layout, query general.Query, visit func([]sudoku.Digit)) (int, error) {
	if _, compact := layout.Kind().Shape(); !compact {
		query.MaxGuesses = maxGuesses + guessesPerSolution*min(query.Limit, math.MaxInt/(2*guessesPerSolution))
	}
	solver := general.For(layout)
	defer solver.Release()
	count, err := solver.Solve(ctx, query, visit)
	if errors.Is(err, general.ErrGaveUp) {
		err = ErrUndecided
	}
	return count, err
}
