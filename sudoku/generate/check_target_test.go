package generate

import (
	"slices"
	"testing"

	"ninefold/sudoku"
	"ninefold/sudoku/rate"
	"ninefold/sudoku/solve"
)

// eachMinimalPuzzle visits the minimal puzzles of a 4 × 4 grid.
func eachMinimalPuzzle(grid sudoku.Grid, all []sudoku.Grid, visit func(sudoku.Grid)) {
	var ambiguous [1 << 16]bool // by the set of clues
	for _, other := range all {
		agree := 0
		for cell := range 16 {
			if other.Cells[cell] == grid.Cells[cell] {
				agree |= 1 << cell
			}
		}
		for clues := agree; clues > 0 && other != grid; clues = (clues - 1) & agree {
			ambiguous[clues] = true
		}
	}
	for clues := 1; clues < len(ambiguous); clues++ {
		wanted := !ambiguous[clues]
		for rest := clues; wanted && rest != 0; rest &= rest - 1 {
			wanted = ambiguous[clues^rest&-rest]
		}
		if wanted {
			puzzle := grid
			for cell := range 16 {
				puzzle.Cells[cell] *= sudoku.Digit(clues >> cell & 1)
			}
			visit(puzzle)
		}
	}
}

// More clues never add loops, nor defeat hidden singles, so the minimal puzzles settle it.
func TestHardestSmallPuzzles(t *testing.T) {
	for kind, want := range hardest {
		shape, _ := kind.Shape()
		grids, _ := filled(t, Spec{Shape: shape, Method: Uniform}, 10_000)
		slices.SortFunc(grids, func(a, b sudoku.Grid) int { return slices.Compare(a.Cells[:], b.Cells[:]) })
		grids = slices.Compact(grids)
		rating, loops, clues := rate.Rating(0), int64(0), 16
		for _, grid := range grids {
			eachMinimalPuzzle(grid, grids, func(puzzle sudoku.Grid) {
				count, _ := solve.Loops(t.Context(), puzzle, solve.Result{Count: 1, Solution: grid}, 1e9)
				loops, clues = max(loops, count.Loops), min(clues, puzzle.Clues())
				if slices.IsSorted(grid.Cells[:4]) {
					result, err := rate.Rate(t.Context(), puzzle, grid)
					if err != nil || result.Technique == rate.BeyondScale {
						t.Fatalf("%s has no rating: %v", puzzle, err)
					}
					rating = max(rating, result.Rating)
				}
			})
		}
		if rating != want.rating || loops != want.loops || clues != fewestClues[shape] {
			t.Errorf("%d grids of %s: up to a rating of %s and %d loops, and down to %d clues", len(grids), shape, rating, loops, clues)
		}
	}
}
