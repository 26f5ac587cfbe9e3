package generate

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/search"
	"ninefold/sudoku/solve"
)

// These say why a puzzle cannot be refined.
var (
	ErrNoSolution = errors.New("it has no solution")
	ErrAmbiguous  = errors.New("it has several solutions")
)

const (
	refineGuesses = 2_000_000 // for one search, as in package solve

	listedSolutions  = 1000 // up to here, givens are chosen by all the solutions
	sampledSolutions = 32   // else so many are drawn
	countedFillings  = 100  // and for so many of the rarest givens in them, the solutions are counted
	countedSolutions = 200  // up to here
)

// refiner changes the givens of one puzzle, in the groups of a symmetry.
type refiner struct {
	draft
	groups [][]int
	solver *search.Solver
	random stream
}

// refine runs a change on a puzzle that has a solution. That is its draft's answer.
func refine(ctx context.Context, puzzle sudoku.Puzzle, symmetry Symmetry, change func(r *refiner, ambiguous bool) error) (sudoku.Puzzle, error) {
	if err := checkName("symmetry", cmp.Or(symmetry, NoSymmetry), Symmetries()); err != nil {
		return puzzle, err
	}
	solutions, err := solve.Solutions(ctx, puzzle, 2)
	if err != nil || len(solutions) == 0 {
		return puzzle, cmp.Or(err, ErrNoSolution)
	}
	r := &refiner{draft{puzzle.Digits(), solutions[0].Digits()}, symmetry.groups(puzzle.Kind()), search.For(puzzle.Layout()), newStream(0, 0)}
	defer r.solver.Release()
	if err := cmp.Or(change(r, len(solutions) > 1), ctx.Err()); errors.Is(err, search.ErrGaveUp) {
		return puzzle, solve.ErrUndecided
	} else if err != nil {
		return puzzle, err
	}
	return with(puzzle.Layout(), r.givens), nil
}

// MakeMinimal takes givens out of a puzzle with one solution until none can go. Under a symmetry
// they go in its groups. The error is ErrNoSolution, ErrAmbiguous, solve.ErrUndecided or the context's.
func MakeMinimal(ctx context.Context, puzzle sudoku.Puzzle, symmetry Symmetry) (sudoku.Puzzle, error) {
	return refine(ctx, puzzle, symmetry, func(r *refiner, ambiguous bool) error {
		if ambiguous {
			return ErrAmbiguous
		}
		return r.blankSpare(ctx, r.groups)
	})
}

// MakeUnique adds givens until a puzzle has the symmetry and one solution. They are few, and none of
// their groups can go again, but fewer may do. They come from the solution passed if that Solves the
// puzzle, and else from whichever suits. The error is ErrNoSolution, solve.ErrUndecided or the context's.
func MakeUnique(ctx context.Context, puzzle, solution sudoku.Puzzle, symmetry Symmetry) (sudoku.Puzzle, error) {
	return refine(ctx, puzzle, symmetry, func(r *refiner, _ bool) error {
		supplied := solution.Solves(puzzle)
		if supplied {
			r.answer = solution.Digits()
		}
		for _, group := range r.groups {
			if slices.ContainsFunc(group, func(cell int) bool { return r.givens[cell] != 0 }) {
				r.give(group)
			}
		}
		var added [][]int
		for ctx.Err() == nil {
			solutions, err := listSolutions(ctx, r.solver, search.Query{Givens: r.givens, Limit: listedSolutions, MaxGuesses: refineGuesses})
			if err != nil {
				return err
			} else if len(solutions) == 1 {
				break
			}
			whole := len(solutions) < listedSolutions
			if !whole {
				solutions = append(r.sample(ctx), r.answer)
			}
			fillings := r.rarestFirst(solutions, supplied)
			best := fillings[0]
			if !whole {
				best = r.fewestSolutions(ctx, fillings[:min(len(fillings), countedFillings)])
			}
			if !supplied {
				r.answer = best.answer
			}
			r.give(best.group)
			added = append(added, best.group)
		}
		return r.blankSpare(ctx, added)
	})
}

// sample draws solutions from all over, where a list would hold only those that are near each other.
func (r *refiner) sample(ctx context.Context) (solutions [][]sudoku.Digit) {
	for range sampledSolutions {
		solutions = append(solutions, drawSolution(ctx, r.solver, r.givens, &r.random)...)
	}
	return solutions
}

// rarestFirst lists the ways to fill a blank group, by how many of the solutions have them.
func (r *refiner) rarestFirst(solutions [][]sudoku.Digit, onlyAnswer bool) (fillings []filling) {
	for _, index := range r.random.order(len(r.groups)) {
		if group := r.groups[index]; r.givens[group[0]] == 0 {
			fillings = append(fillings, slices.DeleteFunc(fillingsOf(group, solutions), func(f filling) bool { return onlyAnswer && !f.agrees(r.answer) })...)
		}
	}
	slices.SortStableFunc(fillings, func(a, b filling) int { return a.solutions - b.solutions })
	return fillings
}

// fewestSolutions is the first of the fillings unless another is seen to leave fewer solutions.
func (r *refiner) fewestSolutions(ctx context.Context, fillings []filling) filling {
	best, fewest := fillings[0], countedSolutions
	for _, f := range fillings {
		trial := draft{slices.Clone(r.givens), f.answer}
		trial.give(f.group)
		if count, err := r.solver.Solve(ctx, search.Query{Givens: trial.givens, Limit: fewest, MaxGuesses: changeGuesses}, nil); err == nil && count < fewest {
			best, fewest = f, count
		}
	}
	return best
}

// blankSpare visits groups in a fixed, scattered order, and blanks each that can go.
func (r *refiner) blankSpare(ctx context.Context, groups [][]int) error {
	for _, index := range r.random.order(len(groups)) {
		if err := cmp.Or(ctx.Err(), r.blankIfSpare(ctx, r.solver, groups[index], refineGuesses)); err != nil {
			return err
		}
	}
	return nil
}
