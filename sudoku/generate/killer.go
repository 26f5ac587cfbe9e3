package generate

import (
	"context"
	"math"
	"slices"

	"ninefold/sudoku"
	"ninefold/sudoku/generate/internal/pieces"
	"ninefold/sudoku/internal/search"
	"ninefold/sudoku/rate"
)

// A killer's cages are its clues. Random ones seldom suit a level, so they are cut again
// where the level's steps get stuck, and a change is kept unless it leaves more cells open.
// Only when that has long stopped gaining does the puzzle get givens.

const (
	cuts          = 100 // tries at the first cages of a grid
	cuttingTrials = 150 // changes with no gain, after which the cages stay
)

// killer is a grid with cages, and how near that is to the target.
type killer struct {
	cutting    pieces.Cutting
	answer     sudoku.Puzzle
	open       []int // the cells that the level leaves unsolved, or in which a second solution differs
	ambiguous  bool
	difficulty int64 // as in a miss, once no cell is open
}

// distance is 0 on target.
func (k *killer) distance() int64 {
	const solved = 1 << 20
	if k.ambiguous {
		return math.MaxInt64
	} else if len(k.open) > 0 {
		return solved + int64(len(k.open))
	}
	return k.difficulty
}

// cutCages gives the row's grid random cages. It reports false if it found none.
func (r *layoutRow) cutCages() (found bool) {
	digits := r.answer.Digits()
	for range cuts {
		if r.cutting, found = r.cutter.Cut(digits, &r.random); found {
			r.answer = with(r.cutter.Layout(r.cutting, digits), digits)
			break
		}
	}
	return found
}

// steerCages moves the row's cages toward the target, and returns the givens that the level then needs.
func (r *layoutRow) steerCages(ctx context.Context) []sudoku.Digit {
	digits, givens := r.answer.Digits(), make([]sudoku.Digit, r.kind.Cells())
	best := r.assess(ctx, r.cutting, r.answer, givens)
	for left := cuttingTrials; left > 0 && best.distance() > 0 && ctx.Err() == nil; left-- {
		cell := r.random.index(len(digits))
		if len(best.open) > 0 {
			cell = best.open[r.random.index(len(best.open))]
		}
		cutting, ok := r.cutter.Recut(best.cutting, cell, digits, &r.random)
		if !ok {
			continue
		}
		next := r.assess(ctx, cutting, with(r.cutter.Layout(cutting, digits), digits), givens)
		if next.distance() < best.distance() {
			left = cuttingTrials
		}
		if next.distance() <= best.distance() {
			best = next
		}
	}
	for r.answer = best.answer; len(best.open) > 0 && ctx.Err() == nil; best = r.assess(ctx, best.cutting, r.answer, givens) {
		for _, cell := range r.groups[r.groupOf(best.open[r.random.index(len(best.open))])] {
			givens[cell] = digits[cell]
		}
	}
	return givens
}

func (m *layoutMaker) groupOf(cell int) int {
	return slices.IndexFunc(m.groups, func(group []int) bool { return slices.Contains(group, cell) })
}

func (r *layoutRow) assess(ctx context.Context, cutting pieces.Cutting, answer sudoku.Puzzle, givens []sudoku.Digit) killer {
	k, level := killer{cutting: cutting, answer: answer}, r.digger.level
	puzzle, reached := with(answer.Layout(), givens), answer
	// The steps below this prove one solution by finishing. The rest are slow, and some assume one solution.
	if assuming, _ := rate.UniqueRectangle.Range(); level.rating >= assuming {
		reached = secondSolution(ctx, puzzle, answer, level.guesses)
		k.ambiguous = reached != answer
	}
	if !k.ambiguous && level.rating != noLevel {
		_, reached, _ = rate.PuzzleReach(ctx, puzzle, answer, level.rating)
	}
	for cell := range answer.Cells() {
		if reached.At(cell) != answer.At(cell) {
			k.open = append(k.open, cell)
		}
	}
	if k.open == nil && r.target.rating.low > lowestRating {
		var m miss
		r.target.judgeRating(ctx, &Puzzle{givens: puzzle, answer: answer}, &m)
		k.difficulty = m.difficulty
	}
	return k
}

// secondSolution returns the answer if there is no other solution, and the puzzle if the guesses run out.
func secondSolution(ctx context.Context, puzzle, answer sudoku.Puzzle, guesses int) sudoku.Puzzle {
	solver, other := search.For(answer.Layout()), answer
	defer solver.Release()
	query := search.Query{Givens: puzzle.Digits(), Limit: 2, MaxGuesses: guesses, Near: answer.Digits()}
	if _, err := solver.Solve(ctx, query, func(digits []sudoku.Digit) {
		if !slices.Equal(digits, query.Near) {
			other = with(answer.Layout(), digits)
		}
	}); err != nil {
		return puzzle
	}
	return other
}
