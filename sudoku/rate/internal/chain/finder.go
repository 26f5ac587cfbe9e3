package chain

import (
	"context"

	"ninefold/sudoku/rate/internal/board"
)

// Kind is the way in which a finding's branches prove its conclusion.
type Kind int

// The last four are in the order that breaks ties.
const (
	Cycle         Kind = iota // a loop of links
	Forcing                   // an assumption leads to its own opposite
	Double                    // a candidate leads to the conclusion whether on or off
	Cell                      // so does each candidate of a cell
	Region                    // so does each place of a digit in a house
	Contradiction             // an assumption leads to a statement and to its opposite
)

// Argument is the outline of a finding, from which Explain rebuilds the links.
type Argument struct {
	Kind       Kind
	Start      Statement // the first assumption
	House      int       // of a Region
	Conclusion Statement // not for a Cycle
	size       int
	rules      rules
}

// Finder searches one board for chains. Its finders answer as those of package pattern
// do, and take it that every earlier row of the scale found nothing.
type Finder struct {
	Argument Argument // of the last finding

	board *board.Board
	found *board.Finding
	ctx   context.Context

	web    web
	trails trails
	search search
	pool   pool

	// What is known of a digit holds while its places stay the same.
	noXChain [9]board.Set
	nishio   [9]struct {
		places board.Set
		best   Argument
	}
}

// Attach readies the finder for a new puzzle. A long search gives up when the context ends.
func (f *Finder) Attach(ctx context.Context, b *board.Board, found *board.Finding) {
	f.ctx, f.board, f.found = ctx, b, found
	for digit := range 9 {
		f.noXChain[digit], f.nishio[digit].places, f.nishio[digit].best = board.Set{}, board.Set{}, Argument{}
	}
}

// conclude makes an argument, if there is one, the finding.
func (f *Finder) conclude(argument Argument, form int) bool {
	if argument.size == 0 {
		return false
	}
	f.Argument = argument
	*f.found = board.Finding{Form: form, Bonus: lengthBonus(argument.size)}
	cell, digit := argument.Conclusion.Cell(), argument.Conclusion.Digit()
	switch {
	case argument.Kind == Cycle:
		victims(f.board, f.trails.cycle, &f.found.Removals)
	case argument.Conclusion.On():
		f.found.Place(cell, digit)
	default:
		f.found.Removals[digit] = board.Only(cell)
	}
	return true
}
