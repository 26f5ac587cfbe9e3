package generate

import (
	"context"
	"slices"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/search"
)

// draft is some givens and a solution of them.
type draft struct{ givens, answer []sudoku.Digit }

func (d draft) give(group []int) {
	for _, cell := range group {
		d.givens[cell] = d.answer[cell]
	}
}

func (d draft) blanks() (blanks int) {
	for _, digit := range d.givens {
		if digit == 0 {
			blanks++
		}
	}
	return blanks
}

// allowsOtherDigit reports whether some solution differs from the answer in a blank cell.
func (d draft) allowsOtherDigit(ctx context.Context, solver *search.Solver, cell, guesses int) (bool, error) {
	query := search.Query{Givens: d.givens, Barred: []search.Candidate{{Cell: cell, Digit: d.answer[cell]}}, Limit: 1, MaxGuesses: guesses, Near: d.answer}
	count, err := solver.Solve(ctx, query, nil)
	return count > 0, err
}

// blankIfSpare blanks a group of a draft with one solution, unless that would allow a second.
// The givens go one by one, and come back if one is needed.
func (d draft) blankIfSpare(ctx context.Context, solver *search.Solver, group []int, guesses int) error {
	given := slices.DeleteFunc(slices.Clone(group), func(cell int) bool { return d.givens[cell] == 0 })
	for i, cell := range given {
		d.givens[cell] = 0
		if other, err := d.allowsOtherDigit(ctx, solver, cell, guesses); other || err != nil {
			d.give(given[:i+1])
			return err
		}
	}
	return nil
}

// spareGivens counts those of a puzzle with one solution that could each go, or are not shown to be needed in time.
func spareGivens(ctx context.Context, puzzle, answer sudoku.Puzzle) (spare int64) {
	solver, d := search.For(puzzle.Layout()), draft{puzzle.Digits(), answer.Digits()}
	defer solver.Release()
	for cell, digit := range d.givens {
		if digit != 0 && ctx.Err() == nil && (d.blankIfSpare(ctx, solver, []int{cell}, countGuesses) != nil || d.givens[cell] == 0) {
			spare++
			d.givens[cell] = digit
		}
	}
	return spare
}
