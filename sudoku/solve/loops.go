package solve

import (
	"context"
	"fmt"
	"sync"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/bands"
)

// LoopCount is the work of the plain backtracker on a puzzle.
type LoopCount struct {
	Loops      int64 // calls made; the limit itself when Capped
	Backtracks int64 // digits placed and taken back; 0 when Capped
	Capped     bool  // the backtracker makes more calls than the limit
}

var frontiers = sync.Pool{New: func() any { return new(frontier) }}

// Loops counts the backtracker's work on a puzzle whose givens do not clash, given
// what Count said of it. The only error is the context's.
//
// It never runs the backtracker. That stops at the least solution, so before it gets
// there it exhausts the subtree of every lower digit along the way, and those subtrees
// can be counted in any order.
func Loops(ctx context.Context, puzzle sudoku.Grid, known Result, limit int64) (LoopCount, error) {
	var first []sudoku.Digit
	switch known.Count {
	case 0:
	case 1:
		first = known.Solution.Cells[:]
	default:
		least, _ := First(puzzle)
		first = least.Cells[:]
	}
	if puzzle.Shape == sudoku.Sudoku9 {
		loops, backtracks := bands.Count(ctx, puzzle.Cells[:], first, uint64(max(limit, 0)))
		return newLoopCount(ctx, loops, backtracks, limit)
	}
	return countLoops(ctx, shapeHouses[puzzle.Shape](), puzzle.Cells[:], first, limit)
}

// HasLoops reports whether a kind's puzzles have a loop count: those up to 9 × 9, without cages.
func HasLoops(kind sudoku.Kind) bool { return kind.Cells() <= sudoku.MaxCells && !kind.HasCages() }

// PuzzleLoops is Loops for a puzzle of any kind that HasLoops, over all its houses.
func PuzzleLoops(ctx context.Context, puzzle sudoku.Puzzle, limit int64) (LoopCount, error) {
	if !HasLoops(puzzle.Kind()) {
		return LoopCount{}, fmt.Errorf("a %s has no loop count", puzzle.Kind())
	}
	if clash, found := puzzle.Clash(); found {
		return LoopCount{}, fmt.Errorf("the puzzle has no loop count, since %s", clash)
	}
	least, found, err := FirstSolution(ctx, puzzle)
	if err != nil {
		return LoopCount{}, err
	}
	var first []sudoku.Digit
	if found {
		first = least.Digits()
	}
	return countLoops(ctx, newCellHouses(puzzle.Layout()), puzzle.Digits(), first, limit)
}

// countLoops takes the solution at which the backtracker stops, or nil if there is none.
func countLoops(ctx context.Context, houses *cellHouses, givens, first []sudoku.Digit, limit int64) (LoopCount, error) {
	f := frontiers.Get().(*frontier)
	defer frontiers.Put(f)
	f.begin(ctx, houses, givens, limit)
	if first == nil {
		f.seedRoot()
	} else {
		f.seedBelow(first)
	}
	f.drain()
	return newLoopCount(ctx, uint64(f.loops), uint64(f.backtracks), limit)
}

// newLoopCount takes the counts at which a search ended or stopped.
func newLoopCount(ctx context.Context, loops, backtracks uint64, limit int64) (LoopCount, error) {
	if loops > uint64(max(limit, 0)) {
		return LoopCount{Loops: limit, Capped: true}, nil
	}
	return LoopCount{Loops: int64(loops), Backtracks: int64(backtracks)}, ctx.Err()
}
