package solve

import (
	"math/rand/v2"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
)

// onEachKernel runs a test once for every kernel, skipping those that this CPU lacks.
func onEachKernel[T interface {
	testing.TB
	Run(string, func(T)) bool
}](t T, test func(T)) {
	defer func(chosen kernel.Kernel) { kernel.Active = chosen }(kernel.Active)
	for _, k := range kernel.All() {
		t.Run(k.String(), func(t T) {
			if err := UseKernel(k.String()); err != nil {
				t.Skip(err)
			}
			test(t)
		})
	}
}

// backtracker is the procedure that defines the loop count, word for word.
type backtracker struct {
	LoopCount
	grid  sudoku.Grid
	limit int64
}

func backtrack(puzzle sudoku.Grid, limit int64) (LoopCount, sudoku.Grid) {
	b := backtracker{grid: puzzle, limit: limit}
	b.call(0)
	if b.Loops > limit {
		return LoopCount{Loops: limit, Capped: true}, b.grid
	}
	return b.LoopCount, b.grid
}

func (b *backtracker) call(position int) (over bool) {
	shape := b.grid.Shape
	b.Loops++
	if position == shape.Cells() || b.Loops > b.limit {
		return true
	}
	cell := shape.CellAt(position%shape.Size(), position/shape.Size())
	if b.grid.Cells[cell] != 0 {
		return b.call(position + 1)
	}
	var seen [10]bool
	for _, peer := range shape.Peers(cell) {
		seen[b.grid.Cells[peer]] = true
	}
	for digit := 1; digit <= shape.Size(); digit++ {
		if !seen[digit] {
			b.grid.Cells[cell] = sudoku.Digit(digit)
			if b.call(position + 1) {
				return true
			}
			b.grid.Cells[cell] = 0
			b.Backtracks++
		}
	}
	return false
}

var shapes = []sudoku.Shape{sudoku.Sudoku9, sudoku.Sudoku6, sudoku.Sudoku4, sudoku.Latin9, sudoku.Latin6, sudoku.Latin4}

// scatter adds up to count random givens that clash with nothing.
func scatter(random *rand.Rand, grid sudoku.Grid, count int) sudoku.Grid {
	for range count {
		trial := grid
		trial.Cells[random.IntN(grid.Shape.Cells())] = sudoku.Digit(1 + random.IntN(grid.Shape.Size()))
		if _, clashes := trial.Conflict(); !clashes {
			grid = trial
		}
	}
	return grid
}

func randomSolution(random *rand.Rand, shape sudoku.Shape) sudoku.Grid {
	for {
		if found := Two(scatter(random, sudoku.Grid{Shape: shape}, shape.Size()+2)); found != nil {
			return found[0]
		}
	}
}

// randomPuzzle is full, empty, unique, ambiguous or unsolvable, but its givens do not clash.
func randomPuzzle(random *rand.Rand, shape sudoku.Shape) sudoku.Grid {
	puzzle := randomSolution(random, shape)
	blanks := random.IntN(shape.Cells() + 1)
	if random.IntN(2) == 0 {
		blanks = shape.Cells()*5/9 + random.IntN(shape.Size())
	}
	for _, cell := range random.Perm(shape.Cells())[:blanks] {
		puzzle.Cells[cell] = 0
	}
	return scatter(random, puzzle, random.IntN(2)*6)
}

func referencePuzzles(t testing.TB, set string) []sudoku.Grid {
	var puzzles []sudoku.Grid
	for _, line := range testenv.ReferenceLines(t, "solver/"+set+".txt") {
		puzzles = append(puzzles, testenv.Grid(t, line))
	}
	return puzzles
}

func singleCells(shape sudoku.Shape) (groups [][]sudoku.Cell) {
	for cell := range sudoku.Cell(shape.Cells()) {
		groups = append(groups, []sudoku.Cell{cell})
	}
	return groups
}

func digJob(random *rand.Rand, solution sudoku.Grid, groups int) DigJob {
	job := DigJob{Puzzle: solution, Solution: solution, MaxBlanks: sudoku.MaxCells}
	for _, group := range random.Perm(groups) {
		job.Order = append(job.Order, uint8(group))
	}
	return job
}
