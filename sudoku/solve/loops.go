package solve

import (
	"context"
	"sync"

	"ninefold/sudoku"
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
	f := frontiers.Get().(*frontier)
	defer frontiers.Put(f)
	f.begin(ctx, &puzzle, limit)
	switch known.Count {
	case 0:
		f.seedRoot()
	case 1:
		f.seedBelow(&known.Solution)
	default:
		first, _ := First(puzzle)
		f.seedBelow(&first)
	}
	f.drain()
	if f.loops > limit {
		return LoopCount{Loops: limit, Capped: true}, nil
	}
	return LoopCount{Loops: f.loops, Backtracks: f.backtracks}, ctx.Err()
}
