package chain

// Cycles. When links lead from a statement back to itself, the loop's statements are
// all true or all false. Either way, of an on and an off of one digit in the loop, one
// candidate is true, so a cell outside the loop that sees both loses that digit.
//
//	{12} x x {23}    Going round, either the top left cell is 2 or the top right one is.
//	 .        .      So no x is 2, and likewise along the other three sides.
//	{14} . . {34}

import (
	"ninefold/sudoku/rate/internal/board"
	"ninefold/sudoku/rate/internal/step"
)

// victims finds the candidates that a cycle removes, and reports whether there are any.
func victims(b *board.Board, cycle []Statement, removals *[board.MaxDigits]board.Set) bool {
	var cells, removed board.Set
	var seeingOn [board.MaxDigits]board.Set
	for i := 0; i < len(cycle); i += 2 {
		cells = cells.With(cycle[i].Cell()).With(cycle[i+1].Cell())
		seeingOn[cycle[i].Digit()] = seeingOn[cycle[i].Digit()].Or(b.Peers[cycle[i].Cell()])
	}
	for i := 1; i < len(cycle); i += 2 {
		digit := cycle[i].Digit()
		seeingBoth := b.Where[digit].And(seeingOn[digit]).And(b.Peers[cycle[i].Cell()]).Minus(cells)
		removals[digit], removed = removals[digit].Or(seeingBoth), removed.Or(seeingBoth)
	}
	return removed.Any()
}

// offerCycles offers the web's shortest cycle.
func (f *Finder) offerCycles(best *contest, form form) {
	if f.roundTrips.findOrigins(f.board, &f.web, best.largest(form)/2) {
		f.searchRoundTrips(best, form)
	}
}

// searchRoundTrips searches in the scale's order from the starts that may lie on a cycle.
// It reports whether it tried them all and found none.
//
// It keeps to the suspects. The Explainer searches every cell, and so in one puzzle of tens of thousands
// passes over a cycle found here, as it reaches one of its ons sooner from outside. Stored rows depend on this.
func (f *Finder) searchRoundTrips(best *contest, form form) (noCycle bool) {
	b, w, r := f.board, &f.web, &f.roundTrips
	w.keepOnly(r.suspects)
	for hops := r.fewestHops; hops <= r.mostHops; hops++ {
		starts := r.startsOf(hops)
		for cell := range starts.cells.All() {
			for digit := range starts.digits[cell].All() {
				argument := Argument{Kind: step.Cycle, Start: on(cell, digit), size: 2 * hops}
				if !best.losesTo(form, argument) {
					return false
				}
				if f.cycleSearch.run(b, w, argument.Start, argument.size) {
					best.offer(form, argument)
					f.cycleSearch.cycle = append(f.cycleSearch.cycle[:0], f.cycleSearch.path...)
					return false
				}
			}
		}
	}
	return true
}
