package generate

import (
	"context"
	"slices"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/search"
)

// A grid's digits on a sparse pattern have thousands of solutions. So the digits are changed,
// a few at a time, and a change is kept if it leaves fewer solutions, or by chance if it leaves more.

const (
	// Past this many solutions, puzzles are compared by their open candidates, which is quicker.
	manySolutions = 500

	// A change that multiplies the solutions by f is kept one time in f to this power.
	strictness = 2

	firstChanges = 5000 // tried on a new grid's digits, before another grid is filled
	stepChanges  = 100  // tried on the way from one puzzle to another
)

// onPattern finds a puzzle on the pattern, starting from the digits of a full grid.
func (r *digitRow) onPattern(ctx context.Context, grid []sudoku.Digit) (draft, bool) {
	d := draft{slices.Clone(grid), grid}
	for cell, mark := range r.spec.Pattern {
		if mark == '0' {
			d.givens[cell] = 0
		}
	}
	looseness := r.looseness(ctx, d.givens, unbounded)
	if r.count(looseness); looseness == 1 {
		return d, true
	}
	return r.changeUntilUnique(ctx, d, looseness, firstChanges)
}

// nextOnPattern finds another puzzle near one. Its first change may leave several solutions.
func (r *digitRow) nextOnPattern(ctx context.Context, from draft) (draft, bool) {
	const allowed = 8
	return r.changeUntilUnique(ctx, from, allowed, stepChanges)
}

func (r *digitRow) changeUntilUnique(ctx context.Context, d draft, looseness int64, changes int) (draft, bool) {
	for ; changes > 0 && r.goesOn(ctx); changes-- {
		const scale = 256
		chance := int64(1)
		for range strictness {
			chance = max(chance, 1+int64(r.random.index(scale)))
		}
		most := min(looseness*scale/chance, manySolutions)
		if looseness > manySolutions {
			most = looseness + (scale-chance)/32
		}
		next, found := r.changeDigits(ctx, d)
		if !found {
			r.count(0)
			continue
		}
		its := r.looseness(ctx, next.givens, most)
		if r.count(its); its == 1 {
			return next, true
		} else if its <= most {
			d, looseness = next, its
		}
	}
	return d, false
}

// looseness is the number of solutions, or manySolutions plus the open candidates if there are
// more. It measures only until it is above most.
func (r *digitRow) looseness(ctx context.Context, givens []sudoku.Digit, most int64) int64 {
	loose := most + 1
	if most > manySolutions {
		if loose = manySolutions + int64(r.solver.Candidates(givens)); loose == manySolutions {
			return 1
		} else if loose > most {
			return loose
		}
	}
	limit := int(min(most, manySolutions)) + 1
	count, err := r.solver.Solve(ctx, search.Query{Givens: givens, Limit: limit, MaxGuesses: changeGuesses}, nil)
	if err != nil || count == limit {
		return loose
	}
	return int64(count)
}

// changeDigits gives one given another digit. It frees ever more of the others, until there is a solution.
func (r *digitRow) changeDigits(ctx context.Context, d draft) (next draft, found bool) {
	if len(r.given) == 0 {
		return d, false
	}
	next.givens = slices.Clone(d.givens)
	cell := r.given[r.random.index(len(r.given))]
	query := search.Query{Givens: next.givens, Barred: []search.Candidate{{Cell: cell, Digit: d.givens[cell]}}, Limit: 1, MaxGuesses: changeGuesses, Random: &r.random}
	next.givens[cell] = 0
	for more := 1; next.answer == nil && more <= len(r.given); more *= 2 {
		r.solver.Solve(ctx, query, func(digits []sudoku.Digit) { next.answer = slices.Clone(digits) }) // what it gives up on is not found
		for range more {
			next.givens[r.given[r.random.index(len(r.given))]] = 0
		}
	}
	if next.answer == nil {
		return d, false
	}
	for _, cell := range r.given {
		next.givens[cell] = next.answer[cell]
	}
	return next, true
}
