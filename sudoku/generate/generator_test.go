package generate

import (
	"fmt"
	"testing"

	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

var shapes = []sudoku.Shape{sudoku.Sudoku9, sudoku.Sudoku6, sudoku.Sudoku4, sudoku.Latin9, sudoku.Latin6, sudoku.Latin4}

func generator(t testing.TB, spec Spec) *Generator {
	t.Helper()
	g, err := New(spec, 1, 0)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func made(t testing.TB, spec Spec, count int) []Puzzle {
	t.Helper()
	puzzles := make([]Puzzle, count)
	if err := generator(t, spec).Make(t.Context(), 0, puzzles); err != nil {
		t.Fatal(err)
	}
	return puzzles
}

func requireSound(t *testing.T, puzzle Puzzle) {
	t.Helper()
	if result := solve.Plain(puzzle.Grid); result.Count != 1 || result.Solution != puzzle.Solution || puzzle.Solutions != 1 {
		t.Fatalf("%s has %d solutions, but came with %d and %s", puzzle.Grid, result.Count, puzzle.Solutions, puzzle.Solution)
	}
}

func TestEveryShapeMethodAndBlankingGivesUniquePuzzles(t *testing.T) {
	for _, shape := range shapes {
		for _, method := range Methods() {
			for _, blanking := range Blankings() {
				t.Run(fmt.Sprint(shape, method, blanking), func(t *testing.T) {
					for _, puzzle := range made(t, Spec{Shape: shape, Method: method, Blanking: blanking}, 2) {
						requireSound(t, puzzle)
					}
				})
			}
		}
	}
}
