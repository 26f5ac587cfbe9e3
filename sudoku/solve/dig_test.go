package solve

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/sudoku"
)

func TestDigMatchesPlain(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, groupSize := range []int{1, 2, 4} {
		var groups [][]sudoku.Cell
		for cells := range slices.Chunk(random.Perm(sudoku.MaxCells), groupSize) {
			var group []sudoku.Cell
			for _, cell := range cells {
				group = append(group, sudoku.Cell(cell))
			}
			groups = append(groups, group)
		}
		jobs := make([]DigJob, 45)
		for i := range jobs {
			jobs[i] = digJob(random, randomSolution(random, sudoku.Sudoku9), len(groups))
			if i%3 == 0 { // start from a puzzle that has blanks already
				begun := digJob(random, jobs[i].Solution, sudoku.MaxCells)
				begun.MaxBlanks = random.IntN(50)
				digPlain(singleCells(sudoku.Sudoku9), &begun)
				jobs[i].Puzzle = begun.Puzzle
			}
			if i%4 == 0 {
				jobs[i].MaxBlanks = random.IntN(60)
			}
		}
		want := slices.Clone(jobs)
		for i := range want {
			digPlain(groups, &want[i])
		}
		onEachKernel(t, func(t *testing.T) {
			got := slices.Clone(jobs)
			Dig(groups, got[:1])
			Dig(groups, got[1:])
			for i := range got {
				if got[i].Puzzle != want[i].Puzzle {
					t.Fatalf("groups of %d, job %d: got %s, want %s", groupSize, i, got[i].Puzzle, want[i].Puzzle)
				}
			}
		})
	}
}

func TestDigLeavesMinimalPuzzlesOfEveryShape(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, shape := range shapes {
		jobs := []DigJob{digJob(random, randomSolution(random, shape), shape.Cells())}
		Dig(singleCells(shape), jobs)
		if got := Plain(jobs[0].Puzzle); got != (Result{1, jobs[0].Solution}) {
			t.Errorf("%s: %s gives %v", shape, jobs[0].Puzzle, got)
		}
		for cell, given := range jobs[0].Puzzle.Cells {
			without := jobs[0].Puzzle
			without.Cells[cell] = 0
			if given != 0 && Plain(without).Count != 2 {
				t.Errorf("%s: %s does not need cell %d", shape, jobs[0].Puzzle, cell)
			}
		}
	}
}

func BenchmarkDig(b *testing.B) {
	random, groups := rand.New(rand.NewPCG(4, 4)), singleCells(sudoku.Sudoku9)
	regular := testenv.Grid(b, "123456789 456789123 789123456 231564897 564897231 897231564 312645978 645978312 978312645")
	for _, kind := range []string{"permutation", "random"} {
		jobs := make([]DigJob, 512)
		for i := range jobs {
			jobs[i] = digJob(random, regular, len(groups))
			if kind == "random" {
				jobs[i] = digJob(random, randomSolution(random, sudoku.Sudoku9), len(groups))
			}
		}
		b.Run(kind, func(b *testing.B) {
			onEachKernel(b, func(b *testing.B) {
				for b.Loop() {
					Dig(groups, slices.Clone(jobs))
				}
				reportPerPuzzle(b, len(jobs))
			})
		})
	}
}
