package nested

import (
	"cmp"
	"context"
	"slices"

	"ninefold/sudoku/rate/internal/step"
)

// finding is an inner chain, as the search that it serves needs it.
type finding struct {
	removes  set    // what no better finding does
	places   set    // it rests on the candidates erased from these
	identity uint64 // a hash of its branches
	size     int
	proof    *step.Chain // only while explaining
}

// innerRows finds the chains of a stalled search's copy. That may have no solution, so
// nothing here uses the answers.
type innerRows struct {
	*table
	ctx        context.Context
	explaining bool

	known      [Dynamic + 1]map[set][]finding // by the candidates of the unsettled cells
	knownCount int

	reach  reach
	pool   pool
	simple simpleChains

	entries []entry
	ranks   [room]rank   // of the best entry that removes a candidate
	best    [room]uint16 // and its index
	removed set
}

// mostKnown bounds the findings and the grids that are kept, to some 30 MB.
const mostKnown = 200_000

// rank orders findings, the best first.
type rank uint64

// searchRank orders by size, then by kind, then by the scale's order.
func searchRank(size int, kind step.ChainKind, order int) rank {
	return rank(size)<<40 | rank(kind)<<32 | rank(order)
}

// entry is a finding that was, when it came, the best to remove some candidate.
type entry struct {
	rank rank
	size int
	choice
	conclusion statement
	pass       pass        // of a simple chain
	loop       []statement // of a cycle
}

func (n *innerRows) forget() {
	for row := range n.known {
		n.known[row] = map[set][]finding{}
	}
	n.knownCount = 0
}

// findings lists, best first, the findings of a row that are the best to remove some candidate.
// The rows before it must have none. The settled candidates are alone in their cells.
func (n *innerRows) findings(row Row, g *grid, settled *set) []finding {
	var unsettled set
	unsettled.minus(&g.alive, settled)
	if list, ok := n.known[row][unsettled]; ok && !n.explaining {
		return list
	}
	if n.ctx.Err() != nil {
		return nil
	}
	n.entries, n.removed = n.entries[:0], set{}
	switch row {
	case simple:
		n.reach.read(n.table, g)
		n.enterSimpleChains()
	case multiple:
		n.reach.read(n.table, g)
		if _, groups := n.reach.byGroups(); groups.any() {
			n.enterSearches(row, g, &groups)
		}
	default:
		n.enterSearches(row, g, nil)
	}
	list := n.winners(row)
	if n.knownCount += 1 + len(list); n.knownCount > mostKnown {
		n.forget()
	}
	n.known[row][unsettled] = list
	return list
}

// beats reports whether a rank is the best so far to remove a candidate.
func (n *innerRows) beats(r rank, candidate uint16) bool {
	return !n.removed.has(candidate) || r < n.ranks[candidate]
}

// enter keeps a finding, and reports true, if it is the best so far to remove any of some candidates.
func (n *innerRows) enter(e *entry, removes *set) (kept bool) {
	for candidate := range removes.all() {
		if n.beats(e.rank, candidate) {
			n.removed.add(candidate)
			n.ranks[candidate], n.best[candidate], kept = e.rank, uint16(len(n.entries)), true
		}
	}
	if kept {
		n.entries = append(n.entries, *e)
	}
	return kept
}

// removalsOf is what concluding a statement removes: for an on, only the cell's other candidates.
func (n *innerRows) removalsOf(conclusion statement, g *grid) (removes set) {
	if conclusion.isOn() {
		removes.and(&n.cellOf(conclusion.candidate()).all, &g.alive)
		removes.drop(conclusion.candidate())
	} else {
		removes.add(conclusion.candidate())
	}
	return removes
}

func (n *innerRows) winners(row Row) []finding {
	if !n.removed.any() {
		return nil
	}
	order := slices.AppendSeq(make([]uint16, 0, room), n.removed.all())
	slices.SortFunc(order, func(a, b uint16) int { return cmp.Compare(n.ranks[a], n.ranks[b]) })
	count := 1
	for i, candidate := range order[1:] {
		if n.best[candidate] != n.best[order[i]] {
			count++
		}
	}
	list := make([]finding, 0, count)
	for i, candidate := range order {
		if i == 0 || n.best[candidate] != n.best[order[i-1]] {
			e := &n.entries[n.best[candidate]]
			list = append(list, finding{size: e.size})
			if row == simple {
				n.traceSimple(e, &list[len(list)-1])
			} else {
				n.traceSearches(e, &list[len(list)-1])
			}
		}
		list[len(list)-1].removes.add(candidate)
	}
	return list
}

var hashes = func() (all [2 * room]uint64) {
	for i := range all {
		all[i] = mix(mix(uint64(i + 1)))
	}
	return all
}()

func mix(x uint64) uint64 {
	x = (x ^ x>>32) * 0x9e3779b97f4a7c15
	return x ^ x>>29
}
