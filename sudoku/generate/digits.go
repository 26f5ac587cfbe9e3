package generate

import (
	"context"
	"slices"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/search"
)

// digitMaker makes puzzles by changing the digits of their givens, and so their solution
// too: those on a pattern, and the very hard ones. The method fills only the grid that a walk starts from.
type digitMaker struct {
	*layoutMaker
	given []int // the pattern's cells
}

func newDigitMaker(s *share) *digitMaker {
	m := &digitMaker{layoutMaker: newLayoutMaker(s)}
	for cell, mark := range s.spec.Pattern {
		if mark == '1' {
			m.given = append(m.given, cell)
		}
	}
	return m
}

// changeGuesses bounds each search of a walk. A change that takes more is dropped.
const changeGuesses = 5000

// digitRow is the search for one id's puzzle. Its Puzzle holds the latest candidate that was judged.
type digitRow struct {
	*digitMaker
	*Puzzle
	random  stream
	walk    walk
	layout  sudoku.Layout
	solver  *search.Solver
	stopped bool // the limit allows no more candidates
}

func (m *digitMaker) make(ctx context.Context, firstID int64, puzzles []Puzzle) bool {
	for i := range puzzles {
		id := firstID + int64(i)
		if !m.spec.makes(id) {
			continue
		}
		puzzles[i] = Puzzle{Solutions: 1}
		r := &digitRow{digitMaker: m, Puzzle: &puzzles[i], random: newStream(m.seed, id)}
		for !r.walkFromNewGrid(ctx) {
			if !r.goesOn(ctx) {
				return false
			}
		}
		if ctx.Err() != nil {
			return false
		}
		m.limit.prove()
	}
	return true
}

// count notes a candidate with so many solutions.
func (r *digitRow) count(solutions int64) {
	tried := tally{attempts: 1}
	if solutions > 1 {
		tried.ambiguous = 1
	}
	r.Attempts++
	r.AmbiguousAttempts += tried.ambiguous
	r.stopped = r.stopped || !r.limit.allowsMore(tried)
}

func (r *digitRow) goesOn(ctx context.Context) bool { return !r.stopped && ctx.Err() == nil }

// walkFromNewGrid reports whether it found a puzzle on target.
func (r *digitRow) walkFromNewGrid(ctx context.Context) bool {
	grid, backtracks, err := r.fillLayout(ctx, &r.random)
	if err != nil {
		return false
	}
	r.layout, r.GeneratorBacktracks, r.solver = grid.Layout(), backtracks, search.For(grid.Layout())
	defer r.solver.Release()
	first, near := r.onPattern, r.nearOnPattern
	if r.spec.Pattern == "" {
		first, near = r.dugFrom, r.nearAnywhere
	}
	start, found := first(ctx, grid.Digits())
	if !found {
		return false
	}
	if r.walk.begin(); r.spec.climbs() {
		return r.climb(ctx, start, near)
	}
	return r.steer(ctx, start)
}

// steer keeps the puzzle that is nearest the target, as the walks of the unique blanking do.
func (r *digitRow) steer(ctx context.Context, best draft) bool {
	for next, found := best, true; ; found = found && !slices.Equal(next.givens, best.givens) {
		if found {
			m := r.judge(ctx, next, r.walk.miss)
			if m == (miss{}) {
				return true
			} else if r.walk.takes(m) {
				best = next
			}
		}
		if r.walk.left--; r.walk.left <= 0 || !r.goesOn(ctx) {
			return false
		}
		next, found = r.nextOnPattern(ctx, best)
	}
}

// judge makes a draft the row's candidate.
func (r *digitRow) judge(ctx context.Context, d draft, bound miss) miss {
	if shape, compact := r.kind.Shape(); compact {
		r.Grid.Shape, r.Solution.Shape = shape, shape
		copy(r.Grid.Cells[:], d.givens)
		copy(r.Solution.Cells[:], d.answer)
	} else if r.givens, r.answer = with(r.layout, d.givens), with(r.layout, d.answer); r.solvableApart(r.givens) {
		return miss{difficulty: unbounded}
	}
	return r.target.judge(ctx, r.Puzzle, bound)
}
