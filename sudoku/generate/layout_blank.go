package generate

import (
	"context"

	"ninefold/sudoku/internal/search"
)

// countGuesses bounds the count of a blindly blanked candidate's solutions. One that takes more is dropped.
const countGuesses = 100_000

// blankAndCount makes a candidate by one of the other blankings.
func (r *layoutRow) blankAndCount(ctx context.Context) bool {
	if !r.newGrid(ctx) {
		return false
	}
	givens := r.answer.Digits()
	for _, cell := range r.blindBlanks() {
		givens[cell] = 0
	}
	r.givens, r.Rating, r.Loops = with(r.answer.Layout(), givens), nil, nil
	solver := search.For(r.answer.Layout())
	count, err := solver.Solve(ctx, search.Query{Givens: givens, Limit: 2, MaxGuesses: countGuesses, Near: r.answer.Digits()}, nil)
	solver.Release()
	if r.Solutions = max(count, 1); count == 2 {
		return r.spec.KeepAmbiguous && r.target.blanksMiss(r.Puzzle) == 0
	}
	return err == nil && r.target.meets(ctx, r.Puzzle)
}

// blindBlanks is blankBlindly for any kind. It lists the cells to blank.
func (r *layoutRow) blindBlanks() (cells []int) {
	size := r.kind.Size()
	switch r.spec.Blanking {
	case Random:
		return r.random.order(r.kind.Cells())[:r.target.drawBlanks(r.kind.Cells(), &r.random)]
	case Mask:
		for cell, mark := range shuffleLines([]byte(r.spec.Mask), r.kind, &r.random) {
			if mark == '0' {
				cells = append(cells, cell)
			}
		}
	case Lines:
		for line := range size {
			for range r.spec.Rounds {
				cells = append(cells, line*size+r.random.index(size), r.random.index(size)*size+line)
			}
		}
	}
	return cells
}
