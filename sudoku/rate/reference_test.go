package rate

import (
	"cmp"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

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

func BenchmarkMeasure(b *testing.B) {
	benchmarkMeasure(b, testenv.ReferenceLines(b, "solver/minimal.txt"))
}

func BenchmarkMeasureHuman(b *testing.B) {
	benchmarkMeasure(b, testenv.ReferenceLines(b, "human/times.csv")[1:])
}

func benchmarkMeasure(b *testing.B, lines []string) {
	puzzles := readPuzzles(b, lines)
	for i := 0; b.Loop(); i++ {
		p := &puzzles[i%len(puzzles)]
		if _, _, err := Measure(b.Context(), p.puzzle, p.solution); err != nil {
			b.Fatal(err)
		}
	}
}

func TestEffortFollowsPeoplesTimes(t *testing.T) {
	lines := testenv.ReferenceLines(t, "human/times.csv")[1:]
	var efforts, ratings, means []float64
	for i, p := range readPuzzles(t, lines) {
		result, effort, err := Measure(t.Context(), p.puzzle, p.solution)
		seconds, badTime := strconv.ParseFloat(strings.Split(lines[i], ",")[2], 64)
		if err != nil || badTime != nil {
			t.Fatal(lines[i], err, badTime)
		}
		efforts, ratings, means = append(efforts, effort.Float()), append(ratings, result.Rating.Float()), append(means, seconds)
	}
	byEffort, byRating := stat.Correlation(ranks(efforts), ranks(means), nil), stat.Correlation(ranks(ratings), ranks(means), nil)
	t.Logf("Spearman with time: effort %.4f, rating %.4f", byEffort, byRating)
	if byEffort < 0.71 {
		t.Errorf("effort follows time at only %.3f", byEffort)
	}
}

// ranks gives tied values their mean rank.
func ranks(values []float64) []float64 {
	ranks := make([]float64, len(values))
	for i, value := range values {
		for _, other := range values {
			ranks[i] += float64(1+cmp.Compare(value, other)) / 2
		}
	}
	return ranks
}
