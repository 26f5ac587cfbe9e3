package rate

import (
	"strings"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

// solved is a puzzle with its only solution.
type solved struct{ puzzle, solution sudoku.Grid }

// readPuzzles solves the puzzles that begin some lines.
func readPuzzles(t testing.TB, lines []string) []solved {
	puzzles := make([]sudoku.Grid, len(lines))
	for i, line := range lines {
		puzzles[i] = testenv.Grid(t, line[:sudoku.MaxCells])
	}
	results := make([]solve.Result, len(lines))
	solve.Count(puzzles, results)
	all := make([]solved, len(lines))
	for i := range all {
		all[i] = solved{puzzles[i], results[i].Solution}
	}
	return all
}

func TestRatingsMatchSudokuExplainer(t *testing.T) {
	lines := testenv.ReferenceLines(t, "ratings/explainer.tsv")[1:]
	for i, p := range readPuzzles(t, lines) {
		_, want, _ := strings.Cut(lines[i], "\t")
		if got, err := Rate(t.Context(), p.puzzle, p.solution); err != nil || got.Rating.String() != want {
			t.Errorf("%s: got %s (%s, %v), want %s", p.puzzle, got.Rating, got.Technique, err, want)
		}
	}
}

func BenchmarkRate(b *testing.B) {
	puzzles := readPuzzles(b, testenv.ReferenceLines(b, "solver/minimal.txt"))
	for i := 0; b.Loop(); i++ {
		p := &puzzles[i%len(puzzles)]
		if _, err := Rate(b.Context(), p.puzzle, p.solution); err != nil {
			b.Fatal(err)
		}
	}
}
