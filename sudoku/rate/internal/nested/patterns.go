package nested

// Patterns within a search: locked candidates, pairs and X-wings. The board itself has none,
// so each needs a group that has lost a candidate since that pattern was last sought.

type pattern int

// The patterns in the order tried.
const (
	locked pattern = iota
	hiddenPair
	nakedPair
	xWing
	patternCount
)

// fewestGroups is the scale's size guards: how many of a family's groups the board must still have.
var fewestGroups = [patternCount]int{hiddenPair: 5, nakedPair: 4, xWing: 4}

// instance is one use of a pattern.
type instance struct {
	removes set
	places  set // it rests on the candidates erased from these
	order   int // of the scale's scan
}

// patternFinder finds the patterns of a grid that only ever loses candidates.
type patternFinder struct {
	seen    set               // the candidates at the last look
	pending [patternCount]set // the groups to look at
	found   []instance
}

// reset takes it that a grid with some candidates has no pattern.
func (p *patternFinder) reset(alive *set) { p.seen, p.pending = *alive, [patternCount]set{} }

// next lists, in no order, every instance of the first pattern that removes anything from a copy of a board.
func (p *patternFinder) next(t *table, base, current *grid) []instance {
	var changed set
	p.seen.minus(&p.seen, &current.alive)
	for candidate := range p.seen.all() {
		changed.or(&changed, &t.groupsOf[candidate])
	}
	p.seen, p.found = current.alive, p.found[:0]
	var pairs set
	for number := range changed.all() {
		left := current.left[number]
		if rest := left.Rest(); rest != 0 {
			pairs[number>>6] |= uint64(rest.IsLone()) << (number & 63)
			g := &t.groups[number]
			for i := range g.crossings {
				if at := &g.crossings[i]; left&^at.ours == 0 && current.left[at.other]&^at.theirs != 0 {
					it := instance{order: at.order}
					it.removes.minus(&t.groups[at.other].all, &g.all)
					it.removes.and(&it.removes, &current.alive)
					it.places.minus(&g.all, &t.groups[at.other].all)
					p.found = append(p.found, it)
				}
			}
		}
	}
	for kind := hiddenPair; kind < patternCount; kind++ {
		pending := &p.pending[kind]
		if pending.or(pending, &pairs); len(p.found) == 0 {
			for number := range pending.all() {
				if current.left[number].Rest() != 0 {
					p.addPairs(t, base, current, kind, number)
				}
			}
			*pending = set{}
		}
	}
	return p.found
}

// addPairs adds the instances that a group with two positions is part of.
func (p *patternFinder) addPairs(t *table, base, current *grid, kind pattern, number uint16) {
	left := current.left[number]
	for _, place := range t.groups[number].families {
		if place.pattern != kind {
			continue
		}
		for index, other := range place.groups {
			if current.left[other] != left || other == number {
				continue
			}
			first, second := t.seats[t.member(number, left)][place.across].group, t.seats[t.member(number, left.Rest())][place.across].group
			if current.left[first].Count()+current.left[second].Count() == 4 || !place.isLargeEnough(base) {
				continue
			}
			it := instance{order: place.order | max(index, place.index)<<8 | min(index, place.index)<<4}
			it.places.or(&t.groups[number].all, &t.groups[other].all)
			it.removes.or(&t.groups[first].all, &t.groups[second].all)
			it.removes.minus(&it.removes, &it.places)
			it.removes.and(&it.removes, &current.alive)
			p.found = append(p.found, it)
		}
	}
}

func (f *family) isLargeEnough(base *grid) bool {
	count := 0
	for _, number := range f.groups {
		if base.left[number] != 0 {
			count++
		}
	}
	return count >= fewestGroups[f.pattern]
}
