package chain

import "ninefold/sudoku/rate/internal/board"

// roundTrips lists the false trails that come back to their first cell and could remove something.
// The scale's search finds only some of them, so they just tell it where to start.
type roundTrips struct {
	*web
	origins              []origin
	suspects             cellBits // the cells within reach of an origin, there and back
	fewestHops, mostHops int

	listed int        // the round trips of up to so many hops are in byHops
	byHops []cellBits // the cells from which, or from whose partners, a search may find a round trip
	trail  []int
	steps  int
}

// origin is a cell with a partner that some candidate sees, and the other cells whose answers that
// candidate sees too. A round trip that removes something has the cell and one of the others.
type origin struct {
	cell       int
	others     cellBits
	fewestHops int
}

// mostListingSteps bounds the listing from one cell. Past it, every cell within reach counts.
const mostListingSteps = 2000

// findOrigins reports whether there are any for round trips of up to so many hops.
func (r *roundTrips) findOrigins(b *board.Board, w *web, mostHops int) bool {
	if mostHops < 2 {
		return false
	}
	*r = roundTrips{web: w, origins: r.origins[:0], fewestHops: mostHops, byHops: r.byHops, trail: r.trail}
	level := w.after(mostHops)
	for cell := range w.withVictims(level).All() {
		found := origin{cell: cell, fewestHops: mostHops}
		for _, partner := range w.arrows[cell+1] {
			says := w.says[partner&lastNode]
			for other := range level.lost[partner&lastNode].And(w.answers[says.Digit()]).Without(cell).All() {
				if !level.lost[other+1].Has(cell) || !b.Where[says.Digit()].And(b.Peers[says.Cell()]).Meets(b.Peers[w.says[other+1].Cell()]) {
					continue
				}
				if hops := w.hopsTo(int(partner), other) + w.hopsTo(other+1, cell) - 1; hops <= mostHops {
					found.others.Add(other)
					found.fewestHops = min(found.fewestHops, hops)
					r.addSuspects(level, int(partner), cell)
				}
			}
		}
		if found.others.Any() {
			r.origins, r.fewestHops = append(r.origins, found), min(r.fewestHops, found.fewestHops)
		}
	}
	r.mostHops = min(mostHops, r.suspects.Count())
	return len(r.origins) > 0
}

// addSuspects adds the cells that a partner reaches on a level, and that reach its cell.
func (r *roundTrips) addSuspects(level *level, partner, cell int) {
	for between := range level.lost[partner&lastNode].Minus(r.suspects).All() {
		if level.lost[between+1].Has(cell) {
			r.suspects.Add(between)
		}
	}
}

// withVictims is the cells that some wrong candidate both makes lose their answers, on a level,
// and is at odds with a partner of. Whatever a cycle removes is such a candidate.
func (w *web) withVictims(level *level) (cells cellBits) {
	for n := w.cells + 1; n < w.nodes; n++ {
		its := level.lost[n&lastNode]
		if w.builtFrom.links != pairsOnly { // that web has no foes, since it lacks most candidates
			its = its.And(w.levels[0].foes[n&lastNode])
		}
		cells = cells.Or(its)
	}
	return cells
}

// startsOf is the ons from which a search may find a round trip of so many hops.
func (r *roundTrips) startsOf(hops int) (starts candidateSet) {
	if r.listed == 0 { // the first try nearly always succeeds
		r.list(hops)
	} else if r.listed < hops {
		r.list(r.mostHops)
	}
	for bit := range r.byHops[hops].All() {
		starts.add(r.says[bit+1])
		for _, partner := range r.arrows[bit+1] {
			if r.after(1).lost[partner].Without(bit).Any() {
				starts.add(r.says[partner])
			}
		}
	}
	return starts
}

// candidateSet is the ons to start from.
type candidateSet struct {
	cells  board.Set
	digits [board.CellRoom]board.Mask
}

func (c *candidateSet) add(s Statement) {
	c.cells.Add(s.Cell())
	c.digits[s.Cell()] |= board.Bit(s.Digit())
}

// list fills byHops for round trips of up to so many hops.
func (r *roundTrips) list(hops int) {
	r.listed, r.byHops = hops, append(r.byHops[:0], make([]cellBits, hops+1)...)
	for i := range r.origins {
		origin := &r.origins[i]
		if origin.fewestHops > hops {
			continue
		}
		var none cellBits
		r.trail, r.steps = r.trail[:0], 0
		if r.follow(origin, origin.cell, none, 0); r.steps > mostListingSteps {
			for length := range r.byHops {
				r.byHops[length] = r.byHops[length].Or(r.after(hops).lost[origin.cell+1])
			}
		}
	}
}

// follow adds a cell to the trail, and tries every way on. A detour is a stretch of the trail
// whose ends a shorter one joins. A search is breadth first, so it takes a detour only across
// its own start, and a trail may have only one. direct is 0, or the index in the trail just past that detour.
func (r *roundTrips) follow(origin *origin, cell int, taken cellBits, direct int) {
	length := len(r.trail)
	r.trail, taken = append(r.trail[:length], cell), taken.With(cell)
	nexts := r.after(2).lost[cell+1]
	if nexts.Has(origin.cell) && taken.Meets(origin.others) {
		r.noteStarts()
	}
	if r.steps++; r.steps > mostListingSteps || length+1 == r.listed {
		return
	}
	var detours cellBits
	if direct <= length {
		detours = r.after(length + 1 - direct).lost[r.trail[direct]+1]
	}
	if nexts = nexts.Minus(taken); direct > 0 {
		nexts = nexts.Minus(detours)
	}
	back := r.after(r.listed - length)
	for next := range nexts.All() {
		if r.trail = r.trail[:length+1]; back.lost[next+1].Has(origin.cell) {
			r.follow(origin, next, taken, direct+(length+2)*oneIf(detours.Has(next)))
		}
	}
}

// noteStarts takes the trail as a round trip. A search takes no detour, so it can find the round trip from
// a cell only if there is no shorter way from the next cell to the one before.
func (r *roundTrips) noteStarts() {
	hops := len(r.trail)
	shorter, before, cell := r.after(hops-2), r.trail[hops-2], r.trail[hops-1]
	for _, next := range r.trail {
		if !shorter.lost[next+1].Has(before) {
			r.byHops[hops].Add(cell)
		}
		before, cell = cell, next
	}
}
