package nested

import (
	"slices"

	"ninefold/sudoku/rate/internal/step"
)

// trailStep is an on, with the off and the step that it was first reached from.
type trailStep struct {
	on, through  uint16
	before, size int
}

// enterCycles enters the cycles. The ons of one all follow from each other, and what it removes
// follows from each of them both on and off, which leaves few starts to search from.
func (n *innerRows) enterCycles() {
	r := &n.reach
	n.simple.loops = n.simple.loops[:0]
	var seen set
	for first := range r.linked.all() {
		if seen.has(first) || !r.fromOff[first].meets(&r.byChains) {
			continue
		}
		var mutual, targets set
		for other := range r.fromOff[first].among(&r.linked) {
			if r.fromOff[other].has(first) {
				mutual.add(other)
			}
		}
		if seen.or(&seen, &mutual); mutual.count() < 2 {
			continue
		}
		r.offsOf(first, &targets)
		if targets.and(&targets, &r.fromOff[first]); !targets.any() {
			continue
		}
		var among set
		for digit := range n.geometry.Size {
			if among.and(&mutual, &n.ofDigit[digit]); among.count() > 1 {
				var its set
				its.and(&targets, &n.ofDigit[digit])
				n.enterCyclesAmong(&among, &its, oneDigit)
			}
		}
		among.and(&mutual, &r.paired)
		n.enterCyclesAmong(&among, &targets, pairsOnly)
		n.enterCyclesAmong(&mutual, &targets, mixed)
	}
}

func (n *innerRows) enterCyclesAmong(ons, targets *set, p pass) {
	largest := n.largestToWin(cycleTenths[p], targets)
	if largest < 4 {
		return
	}
	for start := range ons.all() {
		n.enterCyclesFrom(start, ons, p, largest)
	}
}

// enterCyclesFrom searches breadth first. An on keeps its first path; an off may lie on many.
func (n *innerRows) enterCyclesFrom(start uint16, ons *set, p pass, largest int) {
	r, unseen, turn := &n.reach, *ons, 0
	trail := append(n.simple.trail[:0], trailStep{on: start, before: -1, size: 2})
	firstSlot, endSlot := 0, n.slots
	switch p {
	case oneDigit:
		firstSlot = 1
	case pairsOnly:
		endSlot = 1
	}
	for i := 0; i < len(trail) && trail[i].size <= largest; i++ {
		from := trail[i]
		if from.size == largest && !r.next[start].has(from.on) {
			continue
		}
		for _, seat := range n.seatsOf(from.on)[firstSlot:] {
			for others := r.grid.left[seat.group] &^ seat.position; others != 0; others = others.Rest() {
				through := n.member(seat.group, others)
				if !r.linked.has(through) || !r.partners[through].meets(&unseen) {
					continue
				}
				for _, link := range n.seats[through][firstSlot:endSlot] {
					other := r.grid.left[link.group] &^ link.position
					if other.IsLone() == 0 {
						continue
					}
					if next := n.member(link.group, other); next == start {
						if turn++; i > 0 {
							n.enterCycle(trail, i, through, p, turn)
						}
					} else if unseen.has(next) {
						unseen.drop(next)
						trail = append(trail, trailStep{next, through, i, from.size + 2})
					}
				}
			}
		}
	}
	n.simple.trail = trail
}

// enterCycle enters the loop along a trail and back to its start through a last off, unless that is already on it.
func (n *innerRows) enterCycle(trail []trailStep, end int, last uint16, p pass, turn int) {
	start, size := trail[0].on, trail[end].size
	path := append(n.simple.path[:0], on(start), off(last))
	for ; end > 0; end = trail[end].before {
		if trail[end].through == last {
			return
		}
		path = append(path, on(trail[end].on), off(trail[end].through))
	}
	var seeing [2]set // an off of their digit, and an on
	var cells set
	for _, s := range path {
		seeing[s&1].or(&seeing[s&1], &n.conflicts[s.candidate()])
		cells.or(&cells, &n.cellOf(s.candidate()).all)
	}
	removes := &seeing[0]
	removes.and(removes, &seeing[1])
	removes.and(removes, &n.reach.byChains)
	removes.minus(removes, &cells)
	n.simple.path = append(path, on(start))
	if removes.any() && n.enter(&entry{rank: simpleRank(cycleTenths[p], size, p, start, turn), size: size, choice: choice{kind: step.Cycle}}, removes) {
		slices.Reverse(n.simple.path)
		first := len(n.simple.loops)
		n.simple.loops = append(n.simple.loops, n.simple.path...)
		n.entries[len(n.entries)-1].loop = n.simple.loops[first:]
	}
}
