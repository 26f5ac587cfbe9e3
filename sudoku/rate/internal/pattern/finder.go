// Package pattern finds the techniques that are a fixed shape of cells and digits:
// everything on the scale but chains.
//
// Every finder answers alike. It reports whether it found something, and if so writes
// the first finding, in the scale's order, over Found. Finders may take it that the
// rows before theirs found nothing.
package pattern

import (
	"ninefold/sudoku"
	"ninefold/sudoku/rate/internal/board"
	"ninefold/sudoku/rate/internal/step"
)

type (
	mask = step.Mask // its methods are inlined only where its own package is imported
	set  = board.Set
)

var noHouses board.Houses

const cellMask, houseMask = board.CellMask, board.HouseMask

// Finder searches a board, and remembers where it has searched in vain.
type Finder struct {
	board.Board
	Found board.Finding

	geometry   board.Geometry
	locks      board.Locks
	pivots     pivots
	cores      [board.MaxDigits][board.MaxDigits]set // by two digits: the cells that their unique loops could pass through
	coresKnown [board.MaxDigits]mask
	// Only these houses may have a set, and only these digits a fish.
	withSets board.Houses
	withFish mask
	// These have changed since the above were worked out.
	stale                   board.Touched
	staleLocks, stalePivots bool

	// The digits' places when no wing or aligned pair, and no aligned triple, was last found.
	noPairs, noTriples [board.MaxDigits]set
}

// Start sets the finder to a puzzle.
func (f *Finder) Start(layout sudoku.Layout, puzzle, solution []sudoku.Digit) {
	f.geometry.Build(layout)
	f.Board.Start(&f.geometry, puzzle, solution)
	f.withSets, f.withFish, f.stale = noHouses, 0, board.Touched{}
	f.noPairs, f.noTriples, f.coresKnown = [board.MaxDigits]set{}, [board.MaxDigits]set{}, [board.MaxDigits]mask{}
}

// NoteChanges must be called between changing the board and any finder beyond the singles.
func (f *Finder) NoteChanges() {
	f.stale.Houses = f.stale.Houses.Or(f.Touched.Houses)
	f.stale.Digits |= f.Touched.Digits
	f.staleLocks, f.stalePivots, f.Touched = true, true, board.Touched{}
}

// changedSince is the cells whose candidates are not those of some earlier places of the digits.
func (f *Finder) changedSince(places *[board.MaxDigits]set) (changed set) {
	for digit, before := range places[:f.Size] {
		changed = changed.Or(before.Minus(f.Where[digit])).Or(f.Where[digit].Minus(before))
	}
	return changed
}
