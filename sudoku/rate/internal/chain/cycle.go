package chain

// Cycles. When links lead from a statement back to itself, the loop's statements are
// all true or all false. Either way, of an on and an off of one digit in the loop, one
// candidate is true, so a cell outside the loop that sees both loses that digit.
//
//	{12} x x {23}    Going round, either the top left cell is 2 or the top right one is.
//	 .        .      So no x is 2, and likewise along the other three sides.
//	{14} . . {34}

import (
	"math/bits"
	"slices"

	"ninefold/sudoku/rate/internal/board"
)

// trails is a breadth-first search over some statements that keeps the path to each on.
type trails struct {
	among   []Statement
	links   []Statement // what they imply among themselves, end to end
	entries [statementCount]trailEntry

	steps []trailStep
	path  []Statement
	cycle []Statement // the best so far
}

type trailEntry struct {
	first, end     uint16 // in links
	among, reached bool
}

type trailStep struct {
	Statement
	before, size int16
}

// prepare limits the searches to some statements, in rising order.
func (t *trails) prepare(b *board.Board, l links, among []Statement) {
	for _, s := range t.among {
		t.entries[s] = trailEntry{}
	}
	t.among, t.links = append(t.among[:0], among...), t.links[:0]
	for _, s := range among {
		t.entries[s].among = true
	}
	var buffer [48]Statement
	for _, s := range among {
		t.entries[s].first = uint16(len(t.links))
		for _, next := range l.implied(b, s, buffer[:0]) {
			if t.entries[next].among && !slices.Contains(t.links[t.entries[s].first:], next) {
				t.links = append(t.links, next)
			}
		}
		t.entries[s].end = uint16(len(t.links))
	}
}

// follow calls arrive with each path from start whose next statement is goal, up to a
// size, until it returns true. An on keeps its first path; an off may lie on many.
func (t *trails) follow(start, goal Statement, largest int, arrive func(path []Statement) bool) {
	t.steps = append(t.steps[:0], trailStep{start, -1, 1})
	t.entries[start].reached = true
search:
	for i := int16(0); int(i) < len(t.steps) && int(t.steps[i].size) <= largest; i++ {
		step := t.steps[i]
		entry := t.entries[step.Statement%statementCount]
		for _, next := range t.links[entry.first:entry.end] {
			if next == goal && arrive(t.pathTo(i)) {
				break search
			}
			if to := &t.entries[next%statementCount]; !to.reached && (next.On() || !t.passes(step.before, next)) {
				to.reached = next.On()
				t.steps = append(t.steps, trailStep{next, i, step.size + 1})
			}
		}
	}
	for _, step := range t.steps {
		t.entries[step.Statement%statementCount].reached = false
	}
}

func (t *trails) passes(end int16, s Statement) bool {
	for ; end >= 0; end = t.steps[end].before {
		if t.steps[end].Statement == s {
			return true
		}
	}
	return false
}

func (t *trails) pathTo(end int16) []Statement {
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
	var buffer [5 * 2 * maxCells]Statement
	suspects := f.web.cycleSuspects(b, best.largest(form)/2, buffer[:0])
	if len(suspects) == 0 {
		return
	}
	slices.Sort(suspects)
	t.prepare(b, form.links, slices.Compact(suspects))
	for _, start := range t.among {
		if !start.On() {
			continue
		}
		t.follow(start, start, best.largest(form), func(path []Statement) bool {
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

// cycleSuspects appends every statement that may lie on a cycle of so many hops that removes
// something. Such a cycle has a cell's partner and another cell's answer, of one digit,
// both seen by a third candidate, with a false trail from each to the other.
func (w *web) cycleSuspects(b *board.Board, hops int, list []Statement) []Statement {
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
			for rest := level[partner%maxNodes].lost & answers[says.Digit()] &^ own; rest != 0; rest &= rest - 1 {
				bit := bits.TrailingZeros64(rest)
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
	for rest := suspects; rest != 0; rest &= rest - 1 {
		n := bits.TrailingZeros64(rest) + 1
		list = append(list, w.says[n], w.says[n].opposite())
		for _, partner := range w.arrows[n] {
			if w.levels[1][partner].lost&suspects&^(1<<(n-1)) != 0 {
				list = append(list, w.says[partner], w.says[partner].opposite())
			}
		}
	}
	return list
}

// hopsTo is the first level at which a node has lost a cell that it does lose.
func (w *web) hopsTo(node, bit int) int {
	hops := 1
	for w.levels[hops][node].lost>>bit&1 == 0 {
		hops++
	}
	return hops
}
