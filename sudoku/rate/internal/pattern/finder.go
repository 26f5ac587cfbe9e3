// Package pattern finds the techniques that are a fixed shape of cells and digits:
// everything on the scale but chains.
//
// Every finder answers alike. It reports whether it found something, and if so writes
// the first finding, in the scale's order, over Found. Finders may take it that the
// rows before theirs found nothing.
package pattern

import "ninefold/sudoku/rate/internal/board"

type (
	mask = board.Mask
	set  = board.Set
)

// Finder searches a board, and remembers where it has searched in vain.
type Finder struct {
	board.Board
	Found board.Finding

	// A finder looks again only at the houses or digits that changed since it last failed there.
	stale struct {
		directLocking, locking [2]mask
		directSets             [2]board.Houses
		naked, hidden          [3]board.Houses
		fish                   [3]mask
	}
}

// NoteChanges must be called between changing the board and any finder beyond the singles.
func (f *Finder) NoteChanges() {
	houses, digits, stale := f.Touched.Houses, f.Touched.Digits, &f.stale
	f.Touched = board.Touched{}
	for i := range 2 {
		stale.directLocking[i] |= digits
		stale.locking[i] |= digits
		stale.directSets[i] |= houses
	}
	for i := range 3 {
		stale.naked[i] |= houses
		stale.hidden[i] |= houses
		stale.fish[i] |= digits
	}
}
