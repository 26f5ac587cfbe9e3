package nested

import (
	"ninefold/sudoku/rate/internal/step"
)

// enterSearches enters the findings of the cell and region chains from some groups, or all of the dynamic row's.
func (n *innerRows) enterSearches(row Row, g *grid, groups *set) {
	p := &n.pool
	p.reset(n.table, g, row)
	var searches []*search
	var removes set
	turn := 0
	p.eachChoice(func(c choice) {
		if groups != nil && !groups.has(c.group) {
			return
		}
		turn++
		searches = p.searchesOf(c, searches[:0])
		enter := func(conclusion statement, size, order int) {
			r := searchRank(size, c.kind, turn<<16|order)
			if conclusion.isOn() || n.beats(r, conclusion.candidate()) {
				removes = n.removalsOf(conclusion, g)
				n.enter(&entry{rank: r, size: size, choice: c, conclusion: conclusion}, &removes)
			}
		}
		if c.kind == step.Contradiction {
			if searches[0].clashed {
				enter(c.start.opposite(), sizeOf(searches[0].clash()...), 0)
			}
			return
		}
		eachShared(searches, &g.alive, &g.alive, func(shared statement, order int) {
			size := 0
			for _, s := range searches {
				size += s.statements(s.at[shared.candidate()])
			}
			enter(shared, size, order)
		})
	})
}

// traceSearches works out a finding's places and identity from its searches.
func (n *innerRows) traceSearches(e *entry, f *finding) {
	f.places = n.groups[e.group].all
	for _, end := range n.pool.endsOf(e.choice, e.conclusion) {
		last := end.facts[end.index]
		f.places.or(&f.places, &n.groups[last.group].all)
		var statements uint64
		for candidate := range end.lineageOf(end.index).facts.all() {
			if candidate != last.candidate() {
				fact := &end.facts[end.at[candidate]]
				f.places.or(&f.places, &n.groups[fact.group].all)
				statements += hashes[fact.statement]
			} else if !last.isOn() || end.restsOnOpposite() {
				f.places.or(&f.places, &n.groups[end.facts[end.at[candidate]].group].all)
				statements += hashes[last.opposite()]
			}
		}
		f.identity = mix(mix(f.identity+statements) + hashes[last.statement])
	}
	if n.explaining {
		f.proof = n.pool.explain(e.choice, e.conclusion)
	}
}

// restsOnOpposite reports whether an on rests on its own off, as one that clashes may.
func (e end) restsOnOpposite() bool {
	last := e.facts[e.index]
	for parent := range e.table.groups[last.group].all.among(&e.base.alive) {
		if parent != last.candidate() && e.lineageOf(e.at[parent]).facts.has(last.candidate()) {
			return true
		}
	}
	return false
}
