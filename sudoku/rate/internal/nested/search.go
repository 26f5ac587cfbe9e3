package nested

import (
	"slices"

	"ninefold/sudoku/rate/internal/step"
)

// search is the consequences of one assumption, in the order reached.
type search struct {
	table *table
	base  *grid // what it began with

	facts     []fact
	ons, offs set          // the statements reached
	at        [room]uint16 // the fact of a candidate in either
	clashed   bool         // the last fact is the opposite of an earlier one, and is not reached

	reasons  []reason
	inner    set // the offs that inner findings gave
	lineages []lineage
}

type fact struct {
	statement
	from    uint16 // the fact whose link gave it
	group   uint16 // of the link that gave an on
	reason  uint16 // from 1, for an off that no link gave
	lineage uint16 // from 1, once an on's is known
}

// reason is a pattern, or an inner finding, that gave some offs.
type reason struct {
	parents set
	finding *finding
	lineage uint16
}

// searcher runs searches in the scale's order: every waiting on before the next off, and
// patterns and inner rows only when nothing waits.
type searcher struct {
	*search
	inside   *innerRows
	current  grid
	patterns patternFinder

	reached         [2 * room]bool
	waiting         [2][room + 1]uint16 // the facts of offs, and of ons
	queued, drained [2]int
}

// run searches until two statements clash or nothing follows. The caller has no use for
// facts of some size or more, so it may end once only those can come.
func (r *searcher) run(s *search, t *table, base *grid, row Row, start statement, sizeLimit int) {
	s.table, s.base, s.clashed, s.ons, s.offs, s.inner = t, base, false, set{}, set{}, set{}
	s.facts, s.reasons, s.lineages = s.facts[:0], s.reasons[:0], append(s.lineages[:0], lineage{})
	r.search, r.current, r.reached, r.queued, r.drained = s, *base, [2 * room]bool{}, [2]int{}, [2]int{}
	r.patterns.reset(&base.alive)
	r.add(fact{statement: start})
	for !s.clashed {
		switch {
		case r.drained[1] < r.queued[1]:
			r.drained[1]++
			r.drawFromOn(r.waiting[1][r.drained[1]-1])
		case r.drained[0] < r.queued[0]:
			r.drained[0]++
			r.drawFromOff(r.waiting[0][r.drained[0]-1], row)
		case row < WithPatterns || !r.resume(row, sizeLimit):
			return
		}
	}
}

func (r *searcher) add(f fact) {
	s := r.search
	if s.clashed {
		return
	}
	index := uint16(len(s.facts))
	s.facts = append(s.facts, f)
	if s.clashed = r.reached[f.opposite()]; s.clashed {
		return
	}
	r.reached[f.statement], s.at[f.candidate()] = true, index
	if f.isOn() {
		s.ons.add(f.candidate())
	} else {
		s.offs.add(f.candidate())
	}
	queue := f.statement & 1
	r.waiting[queue][r.queued[queue]] = index
	r.queued[queue]++
}

func (r *searcher) drawFromOn(from uint16) {
	t := r.table
	for _, seat := range t.seatsOf(r.facts[from].candidate()) {
		for others := r.current.left[seat.group] &^ seat.position; others != 0; others = others.Rest() {
			if next := off(t.member(seat.group, others)); !r.reached[next] {
				r.add(fact{statement: next, from: from})
			}
		}
	}
}

func (r *searcher) drawFromOff(from uint16, row Row) {
	t, candidate := r.table, r.facts[from].candidate()
	var erased step.Mask
	if row >= Dynamic {
		erased = ^erased
		r.current.alive.drop(candidate)
	}
	for _, seat := range t.seatsOf(candidate) {
		left := &r.current.left[seat.group]
		others := *left &^ seat.position
		*left &^= seat.position & erased
		if others.IsLone() != 0 {
			if next := on(t.member(seat.group, others)); !r.reached[next] {
				r.add(fact{statement: next, from: from, group: seat.group})
			}
		}
	}
}

// resume queues the offs of the first pattern or inner row that has any, and reports whether to go on.
func (r *searcher) resume(row Row, sizeLimit int) bool {
	first := len(r.facts)
	deepest := row == WithPatterns
	if instances := r.patterns.next(r.table, r.base, &r.current); len(instances) > 0 {
		slices.SortFunc(instances, func(a, b instance) int { return a.order - b.order })
		for i := range instances {
			r.addOffs(&instances[i].removes, &instances[i].places, nil)
		}
	} else {
		rows := innerRowsOf[row]
		for i := 0; i < len(rows) && len(r.facts) == first; i++ {
			findings := r.inside.findings(rows[i], &r.current, &r.ons)
			for j := range findings {
				r.addOffs(&findings[j].removes, &findings[j].places, &findings[j])
			}
			deepest = i == len(rows)-1
		}
	}
	// Whatever follows the deepest row's offs rests on one of them, or it would have come before.
	for index := first; index < len(r.facts); index++ {
		if !deepest || sizeLimit == unlimited || sizeOf(end{r.search, uint16(index)}) < sizeLimit {
			return true
		}
	}
	return false
}

func (r *searcher) addOffs(removes, places *set, finding *finding) {
	because := reason{finding: finding}
	because.parents.minus(&r.base.alive, &r.current.alive)
	because.parents.and(&because.parents, places)
	r.reasons = append(r.reasons, because)
	for candidate := range removes.all() {
		if !r.reached[off(candidate)] {
			r.add(fact{statement: off(candidate), reason: uint16(len(r.reasons))})
		}
	}
	if finding != nil {
		r.inner.or(&r.inner, removes)
	}
}

// clash is the two sides of a search's contradiction: the on, then the off.
func (s *search) clash() []end {
	last := uint16(len(s.facts) - 1)
	earlier := s.at[s.facts[last].candidate()]
	if s.facts[last].isOn() {
		return []end{{s, last}, {s, earlier}}
	}
	return []end{{s, earlier}, {s, last}}
}
