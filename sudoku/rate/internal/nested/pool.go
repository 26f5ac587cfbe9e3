package nested

import "ninefold/sudoku/rate/internal/step"

// choice is the assumptions of a finding: one that clashes, or several of which one is true.
type choice struct {
	kind  step.ChainKind
	start statement // the first
	group uint16    // of a cell or region chain
}

// pool runs each search of a row on a grid at most once.
type pool struct {
	*table
	grid      *grid
	row       Row
	sizeLimit int // facts of this size or more are of no use
	searcher  searcher
	searches  [2 * room]search
	done      [2 * room]bool
}

func (p *pool) reset(t *table, g *grid, row Row) {
	p.table, p.grid, p.row, p.sizeLimit, p.done = t, g, row, unlimited, [2 * room]bool{}
}

func (p *pool) search(start statement) *search {
	s := &p.searches[start]
	if !p.done[start] {
		p.done[start] = true
		p.searcher.run(s, p.table, p.grid, p.row, start, p.sizeLimit)
	}
	return s
}

// eachChoice visits the row's choices in the scale's order.
func (p *pool) eachChoice(visit func(choice)) {
	for candidate := range p.grid.alive.all() {
		seats, start := p.seatsOf(candidate), on(candidate)
		cell := p.grid.left[seats[0].group]
		count := cell.Count()
		if count == 1 || count == 2 && p.row == multiple {
			continue
		}
		if p.row != multiple {
			visit(choice{kind: step.Contradiction, start: start})
			visit(choice{kind: step.Contradiction, start: start.opposite()})
			if count > 2 {
				visit(choice{kind: step.Double, start: start})
			}
		}
		for slot, seat := range seats {
			if left := p.grid.left[seat.group]; left != 0 && left&-left == seat.position {
				// Ties go by kind before they go by turn, so a cell's turn need not wait for its last digit.
				visit(choice{step.Cell + step.ChainKind(min(slot, 1)), start, seat.group})
			}
		}
	}
}

// startsOf appends a choice's assumptions.
func (p *pool) startsOf(c choice, list []statement) []statement {
	switch c.kind {
	case step.Contradiction:
		return append(list, c.start)
	case step.Double:
		return append(list, c.start, c.start.opposite())
	}
	for left := p.grid.left[c.group]; left != 0; left = left.Rest() {
		list = append(list, on(p.member(c.group, left)))
	}
	return list
}

func (p *pool) searchesOf(c choice, list []*search) []*search {
	for _, start := range p.startsOf(c, make([]statement, 0, 16)) {
		list = append(list, p.search(start))
	}
	return list
}

// endsOf is the ends of a finding's branches.
func (p *pool) endsOf(c choice, conclusion statement) []end {
	if c.kind == step.Contradiction {
		return p.search(c.start).clash()
	}
	ends := make([]end, 0, 4)
	for _, s := range p.searchesOf(c, make([]*search, 0, 16)) {
		ends = append(ends, s.endAt(conclusion))
	}
	return ends
}

// eachShared visits those of some ons and offs that all searches reached. Their order in the
// scale is ons first, and then as the first search reached them.
func eachShared(searches []*search, ons, offs *set, visit func(shared statement, order int)) {
	sharedOns, sharedOffs := *ons, *offs
	for _, s := range searches {
		sharedOns.and(&sharedOns, &s.ons)
		sharedOffs.and(&sharedOffs, &s.offs)
	}
	for candidate := range sharedOns.all() {
		visit(on(candidate), int(searches[0].at[candidate]))
	}
	for candidate := range sharedOffs.all() {
		visit(off(candidate), room+int(searches[0].at[candidate]))
	}
}
