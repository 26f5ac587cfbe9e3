package nested

// Whether an assumption clashes, and what it reaches if not, does not depend on the order of
// the search. Closures find that out on sets, and grow from one step of the solve to the next.

// closure is at least all that a search reaches.
type closure struct {
	alive, ons set // what it has not erased, and what is then alone in its cell
	known      bool
	clashed    bool
	step       int // at which it was last brought up to date
}

type closer struct {
	*table
	base     *grid
	step     int
	closures [NestedDynamic][2 * room]closure

	current  grid
	ons      set
	patterns patternFinder
	reach    reach
}

// assumedClash stands in where a closure would cost as much as the search.
var assumedClash = closure{clashed: true}

// of is a start's closure in a row, on the board as it is now.
func (c *closer) of(row Row, start statement) *closure {
	if row == NestedDynamic {
		return &assumedClash
	}
	own := &c.closures[row][start]
	if own.clashed || own.known && own.step == c.step {
		return own
	}
	var gone set
	gone.minus(&own.alive, &c.base.alive)
	gone.minus(&gone, &c.answers)
	if own.step = c.step; own.known && !gone.any() {
		return own
	}
	alive := c.base.alive
	switch {
	case row > Dynamic:
		lower := c.of(row-1, start)
		if own.clashed = lower.clashed; own.clashed {
			return own
		}
		alive.and(&alive, &lower.alive)
	case start.isOn():
		alive.minus(&alive, &c.conflicts[start.candidate()])
	default:
		alive.drop(start.candidate())
	}
	if own.known {
		c.patterns.reset(&own.alive)
		alive.and(&alive, &own.alive)
	} else if row > WithPatterns {
		c.patterns.reset(&alive)
	} else {
		c.patterns.reset(&c.base.alive)
	}
	c.current, c.ons = *c.base, set{}
	gone.minus(&c.base.alive, &alive)
	own.known, own.clashed = true, !c.close(row, &gone)
	own.alive, own.ons = c.current.alive, c.ons
	return own
}

// close erases some candidates and all that follows in a row. It reports false at a clash.
func (c *closer) close(row Row, removed *set) bool {
	for removed.any() {
		if !c.eraseWithSingles(removed) {
			return false
		}
		if *removed = (set{}); row == Dynamic {
			break
		}
		instances := c.patterns.next(c.table, c.base, &c.current)
		for i := range instances {
			removed.or(removed, &instances[i].removes)
		}
		if len(instances) == 0 && row >= Nested {
			c.reach.read(c.table, &c.current)
			if *removed = c.reach.byChains; !removed.any() && row == NestedMultiple {
				*removed, _ = c.reach.byGroups()
			}
		}
	}
	return true
}

func (c *closer) eraseWithSingles(removed *set) bool {
	for removed.any() {
		c.current.alive.minus(&c.current.alive, removed)
		var singles set
		for candidate := range removed.all() {
			for _, seat := range c.seatsOf(candidate) {
				left := c.current.left[seat.group] &^ seat.position
				c.current.left[seat.group] = left
				single := c.member(seat.group, left)
				singles[single>>6] |= uint64(left.IsLone()) << (single & 63)
			}
		}
		// A group that is now empty had a single on the way, and that is gone.
		singles.minus(&singles, &c.ons)
		c.ons.or(&c.ons, &singles)
		if removed.minus(&c.ons, &c.current.alive); removed.any() {
			return false
		}
		for single := range singles.all() {
			removed.or(removed, &c.conflicts[single])
		}
		removed.and(removed, &c.current.alive)
	}
	return true
}
