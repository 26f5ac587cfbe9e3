package chain

// Cycles. When links lead from a statement back to itself, the loop's statements are
// all true or all false. Either way, of an on and an off of one digit in the loop, one
// candidate is true, so a cell outside the loop that sees both loses that digit.
//
//	{12} x x {23}    Going round, either the top left cell is 2 or the top right one is.
//	 .        .      So no x is 2, and likewise along the other three sides.
//	{14} . . {34}

import (
	"slices"

	"ninefold/sudoku/rate/internal/board"
)

// trails is a breadth-first search that keeps the path to each statement.
type trails struct {
	steps   []trailStep
	reached [statementCount]bool
	starts  []Statement
	path    []Statement
	cycle   []Statement // the best so far
}

type trailStep struct {
	Statement
	before, size int32
}

// follow calls arrive with each path from start whose next statement is goal, up to a
// size, until it returns true. An on keeps its first path; an off may lie on many.
// The search stays within some cells.
func (t *trails) follow(b *board.Board, l links, within board.Set, start, goal Statement, largest int, arrive func(path []Statement) bool) {
	t.steps = append(t.steps[:0], trailStep{start, -1, 1})
	t.reached[start] = true
	var buffer [48]Statement
search:
	for i := int32(0); int(i) < len(t.steps) && int(t.steps[i].size) <= largest; i++ {
		step := t.steps[i]
		for _, next := range l.implied(b, step.Statement, buffer[:0]) {
			if next == goal && arrive(t.pathTo(i)) {
				break search
			}
			if !within.Has(next.Cell()) || t.reached[next%statementCount] || !next.On() && t.passes(i, next) {
				continue
			}
			t.reached[next%statementCount] = next.On()
			t.steps = append(t.steps, trailStep{next, i, step.size + 1})
		}
	}
	for _, step := range t.steps {
		t.reached[step.Statement%statementCount] = false
	}
}

func (t *trails) passes(end int32, s Statement) bool {
	for ; end >= 0; end = t.steps[end].before {
		if t.steps[end].Statement == s {
			return true
		}
	}
	return false
}

func (t *trails) pathTo(end int32) []Statement {
	for t.path = t.path[:0]; end >= 0; end = t.steps[end].before {
		t.path = append(t.path, t.steps[end].Statement)
	}
	slices.Reverse(t.path)
	return t.path
}

// victims is the candidates that a cycle removes, by digit.
func (t *trails) victims(b *board.Board, cycle []Statement) (victims [9]board.Set) {
	var cells board.Set
	var seeing [2][9]board.Set
	for _, s := range cycle {
		cells = cells.With(s.Cell())
		seeing[s&1][s.Digit()] = seeing[s&1][s.Digit()].Or(b.Peers[s.Cell()])
	}
	for digit := range victims {
		victims[digit] = b.Where[digit].And(seeing[0][digit]).And(seeing[1][digit]).Minus(cells)
	}
	return victims
}

// offerCycles searches, in the scale's order, from the starts that the web cannot rule out.
func (f *Finder) offerCycles(best *contest, form form) {
	b, t := f.board, &f.trails
	if best.largest(form) < 4 {
		return
	}
	t.starts = f.web.cycleStarts(b, best.largest(form)/2, t.starts[:0])
	slices.Sort(t.starts)
	var within board.Set
	for _, start := range t.starts {
		within = within.With(start.Cell())
	}
	for _, start := range slices.Compact(t.starts) {
		t.follow(b, form.links, within, start, start, best.largest(form), func(path []Statement) bool {
			if len(path) < 4 || t.victims(b, path) == [9]board.Set{} {
				return false
			}
			if best.offer(form, Argument{Kind: Cycle, Start: start, size: len(path)}) {
				t.cycle = append(t.cycle[:0], path...)
			}
			return true // later cycles from this start are no shorter
		})
	}
}

// cycleStarts appends every on that may lie on a cycle of so many hops that removes
// something. Such a cycle has a cell's partner and another cell's answer, of one digit,
// both seen by a third candidate, with a false trail from each to the other.
func (w *web) cycleStarts(b *board.Board, hops int, starts []Statement) []Statement {
	level := w.after(hops)
	var answers [16]uint64
	for n := 1; n <= w.cells; n++ {
		answers[w.says[n].Digit()] |= 1 << (n - 1)
	}
	var suspects uint64
	for n := 1; n <= w.cells; n++ {
		own := uint64(1) << (n - 1)
		for _, partner := range w.arrows[n] {
			says := w.says[partner%maxNodes]
			for bit := range board.Members(level[partner%maxNodes].lost & answers[says.Digit()] &^ own) {
				if level[bit+1].lost&own == 0 || !b.Where[says.Digit()].And(b.Peers[says.Cell()]).Meets(b.Peers[w.says[bit+1].Cell()]) ||
					w.hopsTo(int(partner), bit)+w.hopsTo(bit+1, n-1)-1 > hops {
					continue
				}
				for between := range board.Members(level[partner].lost &^ suspects) {
					if level[between+1].lost&own != 0 {
						suspects |= 1 << between
					}
				}
			}
		}
	}
	for bit := range board.Members(suspects) {
		starts = append(starts, w.says[bit+1].opposite())
		for _, partner := range w.arrows[bit+1] {
			if partner != 0 {
				starts = append(starts, w.says[partner])
			}
		}
	}
	return starts
}

// hopsTo is the first level at which a node has lost a cell that it does lose.
func (w *web) hopsTo(node, bit int) int {
	hops := 1
	for w.levels[hops][node].lost>>bit&1 == 0 {
		hops++
	}
	return hops
}
