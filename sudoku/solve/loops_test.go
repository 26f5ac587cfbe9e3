package solve

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/sudoku"
)

func loopsOf(t testing.TB, puzzle sudoku.Grid, limit int64) LoopCount {
	count, err := Loops(t.Context(), puzzle, One(puzzle), limit)
	if err != nil {
		t.Fatal(err)
	}
	return count
}

func TestLoopsAndFirstMatchTheBacktracker(t *testing.T) {
	const limit = 300_000
	random := rand.New(rand.NewPCG(5, 5))
	var puzzles []sudoku.Grid
	for _, shape := range shapes {
		puzzles = append(puzzles, sudoku.Grid{Shape: shape}, randomSolution(random, shape))
		for range 60 {
			puzzles = append(puzzles, randomPuzzle(random, shape))
		}
	}
	jobs := make([]DigJob, 60)
	for i := range jobs {
		jobs[i] = digJob(random, randomSolution(random, sudoku.Sudoku9), sudoku.MaxCells)
	}
	Dig(singleCells(sudoku.Sudoku9), jobs)
	for _, job := range jobs {
		puzzles = append(puzzles, job.Puzzle)
	}
	want := make([]LoopCount, len(puzzles))
	for i, puzzle := range puzzles {
		var last sudoku.Grid
		want[i], last = backtrack(puzzle, limit)
		if first, found := First(puzzle); !want[i].Capped && (found != last.Full() || found && first != last) {
			t.Fatalf("%s: first solution %s, want %s", puzzle, first, last)
		}
	}
	onEachKernel(t, func(t *testing.T) {
		for i, puzzle := range puzzles {
			if got := loopsOf(t, puzzle, limit); got != want[i] {
				t.Fatalf("%s (%s): got %+v, want %+v", puzzle, puzzle.Shape, got, want[i])
			}
		}
	})
}

// The backtracker is too slow for searches so wide that a column is counted in several turns.
// The general count, which the test above holds to it on other shapes, stands in.
func TestLongCountsByBandsMatchTheGeneralCount(t *testing.T) {
	const limit = 100_000_000
	random := rand.New(rand.NewPCG(6, 6))
	want, long, unsolvable := map[sudoku.Grid]LoopCount{}, 0, 0
	for long < 8 || unsolvable < 2 {
		puzzle := randomSolution(random, sudoku.Sudoku9)
		for _, cell := range random.Perm(sudoku.MaxCells)[17:] {
			puzzle.Cells[cell] = 0
		}
		puzzle = scatter(random, puzzle, 8)
		var least []sudoku.Digit
		first, found := First(puzzle)
		if found {
			least = first.Cells[:]
		}
		count, err := countLoops(t.Context(), shapeHouses[sudoku.Sudoku9](), puzzle.Cells[:], least, limit)
		if err != nil {
			t.Fatal(err)
		}
		want[puzzle] = count
		if !count.Capped && count.Loops > limit/10 {
			long++
			if !found {
				unsolvable++
			}
		}
	}
	onEachKernel(t, func(t *testing.T) {
		for puzzle, count := range want {
			if got := loopsOf(t, puzzle, limit); got != count {
				t.Errorf("%s: got %+v, want %+v", puzzle, got, count)
			}
			if !count.Capped && (loopsOf(t, puzzle, count.Loops) != count || !loopsOf(t, puzzle, count.Loops-1).Capped) {
				t.Errorf("%s: the cap is not exactly at %d", puzzle, count.Loops)
			}
		}
	})
}

func TestLoopsAreCappedOnlyPastTheLimit(t *testing.T) {
	puzzle := testenv.Grid(t, "020008090000490500093100800000082000000500168000610207008000013906001080051800000")
	for limit, want := range map[int64]LoopCount{
		13129: {Loops: 13129, Backtracks: 9227},
		13128: {Loops: 13128, Capped: true},
		1:     {Loops: 1, Capped: true},
	} {
		if got := loopsOf(t, puzzle, limit); got != want {
			t.Errorf("limit %d: got %+v, want %+v", limit, got, want)
		}
	}
}

func TestLoopsEndWithTheirContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	// No digit fits r1c9, which the backtracker would take years to reach.
	endless := testenv.Grid(t, "12345678."+"........9"+strings.Repeat(".", 63))
	if _, err := Loops(ctx, endless, One(endless), math.MaxInt64); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestReferenceLoops(t *testing.T) {
	lines := testenv.ReferenceLines(t, "loops/counts.tsv")[1:]
	onEachKernel(t, func(t *testing.T) {
		for _, line := range lines {
			puzzle := testenv.Grid(t, line[:sudoku.MaxCells])
			count := loopsOf(t, puzzle, math.MaxInt64)
			got := fmt.Sprintf("%s\t%d\t%d\t%d\t", puzzle, One(puzzle).Count, count.Loops, count.Backtracks)
			if first, found := First(puzzle); found {
				got += first.String()
			}
			if !strings.HasPrefix(line, got) {
				t.Errorf("got  %s\nwant %s", got, line)
			}
		}
	})
}

func BenchmarkLoops(b *testing.B) {
	puzzles := referencePuzzles(b, "minimal")[:2000]
	results := make([]Result, len(puzzles))
	Count(puzzles, results)
	onEachKernel(b, func(b *testing.B) {
		for b.Loop() {
			for i, puzzle := range puzzles {
				if _, err := Loops(b.Context(), puzzle, results[i], math.MaxInt64); err != nil {
					b.Fatal(err)
				}
			}
		}
		reportPerPuzzle(b, len(puzzles))
	})
}
