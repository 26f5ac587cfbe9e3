package chain

import "ninefold/sudoku/rate/internal/board"

// noYCycle says that those of some cells with two candidates that lie on loops have no Y-cycle up to a size.
type noYCycle struct {
	pairs, onLoops board.Set
	size           int
	failed         failedSearch
}

// failedSearch is all that decided a search for Y-cycles that found none.
type failedSearch struct {
	pairs    board.Set
	suspects cellBits
	mostHops int
}

// offerYCycles first looks at the cells on loops alone, unless they are those that it last
// looked at in vain: a cycle only ever has less to remove.
func (f *Finder) offerYCycles(best *contest) {
	b, r, known := f.board, &f.roundTrips, &f.noYCycle
	if pairs := b.Census().Two; pairs != known.pairs {
		known.pairs = pairs
		if onLoops := pairsOnLoops(b, pairs); onLoops != known.onLoops {
			known.onLoops, known.size = onLoops, 0
		}
	}
	size := min(best.largest(yCycle), 2*known.onLoops.Count())
	if size <= known.size {
		return
	}
	f.web.build(b, known.onLoops, b.Digits, pairsOnly)
	if !r.findOrigins(b, &f.web, size/2) {
		known.size = size
		return
	}
	f.web.build(b, known.pairs, b.Digits, pairsOnly)
	r.findOrigins(b, &f.web, best.largest(yCycle)/2)
	if search := (failedSearch{known.pairs, r.suspects, r.mostHops}); search != known.failed && f.searchRoundTrips(best, yCycle) {
		known.failed = search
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
