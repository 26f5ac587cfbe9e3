package solve

import (
	"context"
	"errors"

	"ninefold/sudoku"
	general "ninefold/sudoku/internal/search"
)

// Minimal reports whether no single given can go from a puzzle whose only solution is
// the one passed. The error is the context's or ErrUndecided.
func Minimal(ctx context.Context, puzzle, solution sudoku.Puzzle) (bool, error) {
	if puzzle.Layout() != solution.Layout() || !solution.Full() {
		return false, errNoSolution
	}
	givens, answer := puzzle.Digits(), solution.Digits()
	for cell, digit := range givens {
		if digit == 0 {
			continue
		}
		if needed, err := needs(ctx, puzzle.Layout(), givens, answer, cell); !needed {
			return false, err
		}
	}
	return true, nil
}

var errNoSolution = errors.New("the solution is not a full grid of the puzzle's layout")

// needs reports whether a second solution appears without the given in a cell. Any such has another digit there.
func needs(ctx context.Context, layout sudoku.Layout, givens, answer []sudoku.Digit, cell int) (bool, error) {
	digit := givens[cell]
	givens[cell] = 0
	count, err := ask(ctx, layout, general.Query{Givens: givens, Barred: []general.Candidate{{Cell: cell, Digit: digit}}, Limit: 1, Near: answer}, nil)
	givens[cell] = digit
	return count > 0, err
}
