package solve

import (
	"context"

	"ninefold/sudoku"
)

// LoopCount is the work of the plain backtracker on a puzzle.
type LoopCount struct {
	Loops      int64 // calls made; the limit itself when Capped
	Backtracks int64 // digits placed and taken back; 0 when Capped
	Capped     bool  // the backtracker makes more calls than the limit
}

// Loops counts the backtracker's work on a puzzle whose givens do not clash, given
// what Count said of it. The only error is the context's.
func Loops(ctx context.Context, puzzle sudoku.Grid, known Result, limit int64) (LoopCount, error) {
	b := backtracker{ctx: ctx, puzzle: puzzle, limit: limit}
	for cell, digit := range puzzle.Cells {
		if digit != 0 {
			b.toggle(sudoku.Cell(cell), digit)
		}
	}
	b.call(0)
	if b.Loops > limit {
		return LoopCount{Loops: limit, Capped: true}, nil
	}
	return b.LoopCount, ctx.Err()
}

type backtracker struct {
	LoopCount
	ctx    context.Context
	puzzle sudoku.Grid
	limit  int64
	used   [3][9]digitSet
}

func (b *backtracker) toggle(cell sudoku.Cell, digit sudoku.Digit) {
	for _, house := range b.puzzle.Shape.HousesOf(cell) {
		b.used[house.Kind][house.Index] ^= 1 << digit
	}
}

// call reports whether the search is over.
func (b *backtracker) call(position int) bool {
	shape := b.puzzle.Shape
	b.Loops++
	if position == shape.Cells() || b.Loops > b.limit || b.Loops%65536 == 0 && b.ctx.Err() != nil {
		return true
	}
	cell := cellAt(shape, position)
	if b.puzzle.Cells[cell] != 0 {
		return b.call(position + 1)
	}
	open := digitSet(1<<shape.Size()-1) << 1
	for _, house := range shape.HousesOf(cell) {
		open &^= b.used[house.Kind][house.Index]
	}
	for ; open != 0; open &= open - 1 {
		b.toggle(cell, open.lowest())
		if b.call(position + 1) {
			return true
		}
		b.toggle(cell, open.lowest())
		b.Backtracks++
	}
	return false
}
