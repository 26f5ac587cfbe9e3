package generate

import (
	"context"
	"slices"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/search"
)

func listSolutions(ctx context.Context, solver *search.Solver, query search.Query) (solutions [][]sudoku.Digit, err error) {
	_, err = solver.Solve(ctx, query, func(digits []sudoku.Digit) { solutions = append(solutions, slices.Clone(digits)) })
	return solutions, err
}

// drawSolution lists one random solution, or none if that takes too long.
func drawSolution(ctx context.Context, solver *search.Solver, givens []sudoku.Digit, random *stream) [][]sudoku.Digit {
	drawn, _ := listSolutions(ctx, solver, search.Query{Givens: givens, Limit: 1, MaxGuesses: changeGuesses, Random: random})
	return drawn
}

// filling is one way to fill a group of cells.
type filling struct {
	group     []int
	answer    []sudoku.Digit // the first solution that has it
	solutions int            // that have it
}

func (f filling) agrees(answer []sudoku.Digit) bool {
	return !slices.ContainsFunc(f.group, func(cell int) bool { return f.answer[cell] != answer[cell] })
}

// fillingsOf lists the ways in which some solutions fill a group, in the order that they first do.
func fillingsOf(group []int, solutions [][]sudoku.Digit) (fillings []filling) {
	for _, answer := range solutions {
		index := slices.IndexFunc(fillings, func(f filling) bool { return f.agrees(answer) })
		if index < 0 {
			index, fillings = len(fillings), append(fillings, filling{group: group, answer: answer})
		}
		fillings[index].solutions++
	}
	return fillings
}
