package chain

import (
	"context"

	"ninefold/sudoku/rate/internal/board"
	"ninefold/sudoku/rate/internal/step"
)

// Finder searches one board for chains. Its finders answer as those of package pattern
// do, and take it that every earlier row of the scale found nothing.
type Finder struct {
	Argument Argument // of the last finding

	board *board.Board
	found *board.Finding
	ctx   context.Context

	web         web
	exclusions  exclusions
	roundTrips  roundTrips
	cycleSearch cycleSearch
	search      search
	pool        pool

	noYCycle noYCycle
	// What is known of a digit holds while its places stay the same.
	noXChain [board.MaxDigits]board.Set
	nishio   [board.MaxDigits]struct {
		places board.Set
		best   Argument
	}
}

// Attach readies the finder for a new puzzle. A long search gives up when the context ends.
func (f *Finder) Attach(ctx context.Context, b *board.Board, found *board.Finding) {
	f.ctx, f.board, f.found = ctx, b, found
	f.noYCycle = noYCycle{}
	for digit := range b.Size {
		f.noXChain[digit], f.nishio[digit].places, f.nishio[digit].best = board.Set{}, board.Set{}, Argument{}
	}
}

// conclude makes an argument, if there is one, the finding.
func (f *Finder) conclude(argument Argument, form int) bool {
	if argument.size == 0 {
		return false
	}
	f.Argument = argument
	*f.found = board.Finding{Form: form, Bonus: step.LengthBonus(argument.size)}
	cell, digit := argument.Conclusion.Cell(), argument.Conclusion.Digit()
	switch {
	case argument.Kind == step.Cycle:
		victims(f.board, f.cycleSearch.cycle, &f.found.Removals)
	case argument.Conclusion.On():
		f.found.Place(cell, digit)
	default:
		f.found.Removals[digit] = board.Only(cell)
	}
	return true
}
