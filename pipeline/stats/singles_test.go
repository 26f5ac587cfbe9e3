package stats

import (
	"testing"

	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
	"ninefold/sudoku/rate"
)

// plainSingles fills one forced cell at a time, trying every digit in every place.
func plainSingles(grid sudoku.Grid) bool {
	fits := func(cell sudoku.Cell, digit sudoku.Digit) bool {
		for _, peer := range grid.Shape.Peers(cell) {
			if grid.Cells[peer] == digit {
				return false
			}
		}
		return grid.Cells[cell] == 0
	}
	for _, house := range grid.Shape.Houses() {
		for _, cell := range house.Cells {
			for digit := sudoku.Digit(1); int(digit) <= grid.Shape.Size(); digit++ {
				hidden, naked := fits(cell, digit), fits(cell, digit)
				for i, other := range house.Cells {
					hidden = hidden && (other == cell || !fits(other, digit))
					naked = naked && (i+1 == int(digit) || !fits(cell, sudoku.Digit(i+1)))
				}
				if hidden || naked {
					grid.Cells[cell] = digit
					return plainSingles(grid)
				}
			}
		}
	}
	return grid.Full()
}

func TestSinglesAgreeWithThePlainWay(t *testing.T) {
	verdicts := map[bool]int{}
	for _, shape := range []sudoku.Shape{sudoku.Sudoku9, sudoku.Sudoku6, sudoku.Latin6} {
		generator, err := generate.New(generate.Spec{Shape: shape}, 1, 0)
		puzzles := make([]generate.Puzzle, 80)
		if err != nil || generator.Make(t.Context(), 0, puzzles) != nil {
			t.Fatal("no puzzles", err)
		}
		for _, puzzle := range puzzles {
			result, _ := rate.Rate(t.Context(), puzzle.Grid, puzzle.Solution)
			want := plainSingles(puzzle.Grid)
			if needsOnlySingles(&corpus.Row{Puzzle: puzzle.Grid, Rating: corpus.Some(result.Rating.Float())}) != want {
				t.Errorf("singles solve %s: want %v", puzzle.Grid, want)
			}
			if result.Rating > 15 && result.Rating <= 23 {
				verdicts[want]++
			}
		}
	}
	if len(verdicts) < 2 {
		t.Errorf("the ratings that leave it open gave only %v", verdicts)
	}
}
