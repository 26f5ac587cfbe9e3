package generate

import (
	"context"
	"iter"
	"slices"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/search"
)

const (
	stepsEach     = 30  // tried from each puzzle of a climb
	stepSolutions = 150 // a step is dropped if its looser puzzle has so many
	puzzlesEach   = 40  // and else gives up to so many puzzles
)

// nearOnPattern yields some puzzles that differ from one in a few digits.
func (r *digitRow) nearOnPattern(ctx context.Context, from draft) iter.Seq[draft] {
	return func(yield func(draft) bool) {
		for range stepsEach {
			if next, found := r.nextOnPattern(ctx, from); found && !yield(next) {
				return
			}
		}
	}
}

// nearAnywhere yields some puzzles that differ from one in a few givens. A step lists the solutions of a
// looser puzzle. Then any group that only one of them fills in its way makes a puzzle of it.
func (r *digitRow) nearAnywhere(ctx context.Context, from draft) iter.Seq[draft] {
	return func(yield func(draft) bool) {
		for range stepsEach {
			givens := r.loosened(ctx, from)
			solutions, err := listSolutions(ctx, r.solver, search.Query{Givens: givens, Limit: stepSolutions, MaxGuesses: changeGuesses})
			if r.count(int64(len(solutions))); err != nil || len(solutions) == stepSolutions {
				continue
			}
			for _, f := range r.loneFillings(givens, solutions) {
				next := draft{slices.Clone(givens), f.answer}
				next.give(f.group)
				if r.count(1); !yield(next) {
					return
				}
			}
		}
	}
}

// loneFillings draws some of the ways to fill a blank group that just one of the solutions has.
func (r *digitRow) loneFillings(givens []sudoku.Digit, solutions [][]sudoku.Digit) (lone []filling) {
	wanted := min(puzzlesEach, 2*len(solutions)-1)
	for _, index := range r.random.order(len(r.groups)) {
		if group := r.groups[index]; givens[group[0]] == 0 && len(lone) < wanted {
			lone = append(lone, slices.DeleteFunc(fillingsOf(group, solutions), func(f filling) bool { return f.solutions > 1 })...)
		}
	}
	return lone[:min(len(lone), wanted)]
}

// loosened takes out a group of givens or two, and may put in another from any solution that is then possible.
func (r *digitRow) loosened(ctx context.Context, from draft) []sudoku.Digit {
	givens := slices.Clone(from.givens)
	out := 1 + r.random.index(4)/3
	swap := out == 2 || r.random.index(10) == 0
	for _, index := range r.random.order(len(r.groups)) {
		if group := r.groups[index]; out > 0 && givens[group[0]] != 0 {
			out--
			for _, cell := range group {
				givens[cell] = 0
			}
		}
	}
	if swap {
		for _, answer := range drawSolution(ctx, r.solver, givens, &r.random) {
			draft{givens, answer}.give(r.groups[r.random.index(len(r.groups))])
		}
	}
	return givens
}
