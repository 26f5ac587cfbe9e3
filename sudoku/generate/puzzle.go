package generate

import (
	"context"

	"ninefold/sudoku"
	"ninefold/sudoku/rate"
	"ninefold/sudoku/solve"
)

// Puzzle is an accepted candidate, and what it took to find it.
type Puzzle struct {
	// Givens and Answer serve every kind. These two are their compact form, and stay empty unless it is a Shape.
	Grid     sudoku.Grid
	Solution sudoku.Grid // the grid that was blanked

	Solutions int // 1, or 2 for two or more under KeepAmbiguous

	Attempts            int64 // candidates tried, this one included
	AmbiguousAttempts   int64 // those of them that had several solutions
	GeneratorBacktracks int64 // spent on Solution by RandomPlacement

	// The measures that judging a target has already paid for, or nil.
	Loops        *solve.LoopCount // never capped
	Rating       *rate.Result
	TypicalLoops *solve.LoopCount

	givens, answer sudoku.Puzzle // unless the kind is a Shape
	dugTo          rate.Result   // the rating, if blanking to a level found it on the way
}

func (p *Puzzle) compact() bool { return p.givens.Kind() == sudoku.Kind{} }

// Givens is the puzzle, with its regions or cages.
func (p *Puzzle) Givens() sudoku.Puzzle {
	if p.compact() {
		return p.Grid.Puzzle()
	}
	return p.givens
}

// Answer is the grid that was blanked.
func (p *Puzzle) Answer() sudoku.Puzzle {
	if p.compact() {
		return p.Solution.Puzzle()
	}
	return p.answer
}

func (p *Puzzle) blanks() int64 {
	if p.compact() {
		return blanksOf(&p.Grid)
	}
	return int64(p.givens.Cells() - p.givens.Clues())
}

// The measures below fail only when the context ends, which their callers see for themselves.

func (p *Puzzle) rateUpTo(ctx context.Context, limit rate.Rating) (hardest rate.Result, within bool) {
	if p.dugTo.Rated() {
		return p.dugTo, p.dugTo.Rating <= limit
	} else if p.compact() {
		hardest, within, _ = rate.UpTo(ctx, p.Grid, p.Solution, limit)
	} else {
		hardest, within, _ = rate.PuzzleUpTo(ctx, p.givens, p.answer, limit)
	}
	return hardest, within
}

func (p *Puzzle) rateNestedUpTo(ctx context.Context, limit rate.Rating) (hardest rate.Result, within bool) {
	nested, within, _ := rate.NestedUpTo(ctx, p.Givens(), p.Answer(), limit)
	return nested.Result, within
}

func (p *Puzzle) countLoops(ctx context.Context, limit int64) (count solve.LoopCount) {
	if p.compact() {
		count, _ = solve.Loops(ctx, p.Grid, solve.Result{Count: 1, Solution: p.Solution}, limit)
	} else {
		count, _ = solve.PuzzleLoops(ctx, p.givens, limit)
	}
	return count
}

func blanksOf(grid *sudoku.Grid) int64 { return int64(grid.Shape.Cells() - grid.Clues()) }
