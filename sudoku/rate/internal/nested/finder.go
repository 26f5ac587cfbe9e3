// Package nested finds the top of the scale: dynamic chains whose searches, when they stall,
// use other chains on their own copy of the board. It also finds the two rows below those,
// just as package chain does, since a hard puzzle needs them often and the closures are at hand.
//
// Candidates are numbered once for each puzzle, and fall into groups of which just one is true:
// a cell's, or a digit's in a house. Links, patterns and chains are all told in groups, so
// any layout will do whose candidates fit a set.
package nested

import (
	"context"

	"ninefold/sudoku"
	"ninefold/sudoku/rate/internal/step"
)

// Row is a row of the scale.
type Row int

// The first two rows are only inner ones.
const (
	simple   Row = iota // forcing chains and cycles
	multiple            // cell and region chains
	Dynamic
	WithPatterns
	Nested
	NestedMultiple
	NestedDynamic
)

// innerRowsOf is what each row's searches try, in order, when no pattern applies.
var innerRowsOf = [...][]Row{Nested: {simple}, NestedMultiple: {simple, multiple}, NestedDynamic: {Dynamic}}

// Finder finds the steps of one puzzle after another.
type Finder struct {
	ctx      context.Context
	layout   sudoku.Layout
	solution []sudoku.Digit
	numbered bool

	table  table
	board  grid
	closer closer
	pool   pool
	inside innerRows

	best      argument
	lastSizes [2 * room]int // of each start's latest contradiction
}

// argument is the outline of a step.
type argument struct {
	choice
	conclusion statement
	size       int
	rank       rank
}

// Start readies the finder for a puzzle. A search gives up when the context ends.
func (f *Finder) Start(ctx context.Context, layout sudoku.Layout, solution []sudoku.Digit) {
	f.ctx, f.layout, f.solution, f.numbered = ctx, layout, solution, false
}

// Read takes each cell's candidates, and reports whether there is room for them. The board must have
// no single and no pattern, and within a puzzle it must only ever lose candidates.
func (f *Finder) Read(open []step.Mask) bool {
	if !f.numbered {
		if f.numbered = f.table.build(f.layout, open, f.solution); !f.numbered {
			return false
		}
		f.closer.table, f.closer.base, f.inside.table, f.inside.ctx = &f.table, &f.board, &f.table, f.ctx
		f.pool.searcher.inside, f.lastSizes, f.board.alive = &f.inside, [2 * room]int{}, set{}
		clear(f.closer.closures[:])
		f.inside.forget()
	}
	before := f.board.alive
	if f.table.fill(&f.board, open); f.board.alive != before {
		f.closer.step++
	}
	return true
}

// Find seeks a row's smallest chain on the board last read. The rows before it must have none.
func (f *Finder) Find(row Row) bool {
	f.pool.reset(&f.table, &f.board, row)
	f.best = argument{size: unlimited}
	f.offerContradictions(row)
	turn := 0
	f.pool.eachChoice(func(c choice) {
		if turn++; c.kind != step.Contradiction && f.ctx.Err() == nil {
			f.offerShared(c, turn)
		}
	})
	return f.best.size != unlimited && f.ctx.Err() == nil
}

// AnyClash reports whether a dynamic search can clash on the board last read. If none can,
// it has no chain or cycle of a lower row either.
func (f *Finder) AnyClash() bool {
	for candidate := range f.board.alive.all() {
		if f.closer.of(Dynamic, f.table.falsehood(candidate)).clashed {
			return true
		}
	}
	return false
}

// Conclusion is what the last step proves.
func (f *Finder) Conclusion() step.Statement { return f.table.unpacked(f.best.conclusion) }

// Size is that of the last step, with its inner chains.
func (f *Finder) Size() int { return f.best.size }
