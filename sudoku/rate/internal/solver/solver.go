// Package solver puts a board and its finders behind methods in which nothing depends on
// the board's width, so that package rate has one walk for both.
package solver

import (
	"context"

	"ninefold/sudoku"
	"ninefold/sudoku/rate/internal/board"
	"ninefold/sudoku/rate/internal/chain"
	"ninefold/sudoku/rate/internal/effort"
	"ninefold/sudoku/rate/internal/pattern"
	"ninefold/sudoku/rate/internal/step"
)

// Solver takes one puzzle after another through its steps.
type Solver struct {
	pattern.Finder
	chains   chain.Finder
	tally    effort.Tally
	variants variants
	last     step.Search
}

// Start sets the solver to a puzzle. A long search gives up when the context ends.
func (s *Solver) Start(ctx context.Context, layout sudoku.Layout, puzzle, solution []sudoku.Digit) {
	s.Finder.Start(layout, puzzle, solution)
	s.variants.start(&s.Finder)
	s.chains.Attach(ctx, &s.Board, &s.Found)
}

// Blanks is the number of empty cells.
func (s *Solver) Blanks() int { return s.Empty.Count() }

// Find runs one search. It may take it that the rows of the scale before its own found nothing.
func (s *Solver) Find(search step.Search, size int) bool {
	s.last = search
	switch search {
	case step.FullHouse:
		return s.FullHouse()
	case step.HiddenSingle:
		return s.HiddenSingle()
	case step.NakedSingle:
		return s.NakedSingle()
	case step.DirectPointing:
		return s.DirectLocking(board.FromBoxes)
	case step.DirectHiddenSet:
		return s.DirectHiddenSet(size)
	case step.Pointing:
		return s.Locking(board.FromBoxes)
	case step.Claiming:
		return s.Locking(board.FromLines)
	case step.NakedSet:
		return s.NakedSet(size)
	case step.HiddenSet:
		return s.HiddenSet(size)
	case step.Fish:
		return s.Fish(size)
	case step.XYWing:
		return s.XYWing()
	case step.XYZWing:
		return s.XYZWing()
	case step.UniqueLoop:
		return s.UniqueLoop()
	case step.BUG:
		return s.BUG()
	case step.AlignedPair:
		return s.AlignedPair()
	case step.AlignedTriple:
		return s.AlignedTriple()
	case step.SimpleChain:
		return s.chains.Simple()
	case step.Nishio:
		return s.chains.Nishio()
	case step.MultipleChain:
		return s.chains.Multiple()
	case step.DynamicChain:
		return s.chains.Dynamic()
	case step.DynamicChainPlus:
		return s.chains.DynamicWithPatterns()
	}
	return s.variants.find(&s.Finder, search)
}

// Form is which of its search's techniques the last finding is, and the tenths that it rates above the lowest of those.
func (s *Solver) Form() (form, bonus int) { return s.Found.Form, s.Found.Bonus }

// Advance makes the last finding's changes, and reports whether the solution survives them.
func (s *Solver) Advance() bool { return s.Apply(&s.Found) }

// StartEffort begins to add up effort, with randomness that some digits alone determine.
func (s *Solver) StartEffort(seed []sudoku.Digit) { s.tally.Start(seed) }

// ChargeSingles is FillSingles, and adds the effort of finding them.
// It reports whether the hardest is known to be a hidden single outside the boxes.
func (s *Solver) ChargeSingles() (inLines bool) { return s.tally.Singles(&s.Board) }

// ChargeStep adds the effort of a step beyond the singles, by its rating in tenths.
func (s *Solver) ChargeStep(rating int) { s.tally.Step(rating) }

// Effort is the effort so far, in hundredths.
func (s *Solver) Effort() int64 { return s.tally.Hundredths() }
