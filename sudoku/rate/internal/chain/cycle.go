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

// offerCycles offers the web's shortest cycle, searching in the scale's order from the starts that may lie on one.
func (f *Finder) offerCycles(best *contest, form form) {
	b, w, r := f.board, &f.web, &f.rounds
	mostHops := best.largest(form) / 2
	if mostHops < 2 || !r.findLinks(b, w, mostHops) {
		return
	}
	vain := vainSearch{w.builtFrom.cells, r.suspects, r.mostHops}
	if form == yCycle && vain == f.noYCycle.vain {
		return
	}
	// The Explainer searches every cell, and so once in some 30,000 puzzles passes over a cycle that
	// this search finds, as it reaches one of its ons sooner from outside. Stored rows depend on this.
	w.keepOnly(r.suspects)
	for hops := r.fewestHops; hops <= r.mostHops; hops++ {
		starts := r.startsOf(hops)
		for cell := range starts.cells.All() {
			for digit := range starts.digits[cell].All() {
				argument := Argument{Kind: step.Cycle, Start: on(cell, digit), size: 2 * hops}
				if !best.losesTo(form, argument) {
					return
				}
				if f.trails.search(b, w, argument.Start, argument.size) {
					best.offer(form, argument)
					f.trails.cycle = append(f.trails.cycle[:0], f.trails.path...)
					return
				}
			}
		}
	}
	if form == yCycle {
		f.noYCycle.vain = vain
	}
}

// offerYCycles first looks at the cells on loops alone, unless they are those that it last
// looked at in vain: a cycle only ever has less to remove.
func (f *Finder) offerYCycles(best *contest) {
	b, known := f.board, &f.noYCycle
	if pairs := b.Census().Two; pairs != known.pairs {
		known.pairs = pairs
		if onLoops := pairsOnLoops(b, pairs); onLoops != known.onLoops {
			known.onLoops, known.size = onLoops, 0
		}
	}
	if size := min(best.largest(yCycle), 2*known.onLoops.Count()); size > known.size {
		f.web.build(b, known.onLoops, b.Digits, pairsOnly)
		if !f.rounds.findLinks(b, &f.web, size/2) {
			known.size = size
			return
		}
		f.web.build(b, known.pairs, b.Digits, pairsOnly)
		f.offerCycles(best, yCycle)
	}
}

// pairsOnLoops is those of some cells with two candidates that a Y-cycle could pass through. Each needs
// a cell before it, whose wrong digit is its answer, and another cell after it.
func pairsOnLoops(b *board.Board, cells board.Set) board.Set {
	var before, after [board.CellRoom]board.Set
	for rest := cells; rest.Any(); rest = rest.Rest() {
		cell := rest.First() & cellMask
		answer := int(b.Answer[cell])
		before[cell] = b.Peers[cell].And(b.Where[answer])
		after[cell] = b.Peers[cell].And(b.Answers[(b.Open[cell] &^ board.Bit(answer)).First()])
	}
	for was := (board.Set{}); cells != was; {
		was = cells
		for rest := cells; rest.Any(); rest = rest.Rest() {
			cell := rest.First() & cellMask
			from, to := before[cell].And(cells), after[cell].And(cells)
			stays := oneIf(from.Any()) & oneIf(to.Any()) & oneIf(from.Or(to).Several())
			cells = cells.WithoutUnless(cell, stays)
		}
	}
	return cells
}
