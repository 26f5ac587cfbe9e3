package cage

// Combinations. The empty cells of a cage hold different digits that make up the rest of
// its sum, and few sets of digits do that. A candidate that is in no way to fill the cage is false.
//
//	[ 4  .  . ]    Two cells make 4 only as 1 + 3. They lose all other digits, and
//	               cells that see both lose 1 and 3: a single combination.
//	[11  {2358} {1479} ]    Only 2 + 9 fits, so the first cell is 2: a cage single.
//	[11  {2347} {4789} ]    With 4 in the second cell gone, 7 would go from the first.

// mostForSingle is the most empty cells whose ways a person runs through at a glance.
const mostForSingle = 3

// LastCell finds a cage with one empty cell.
func (f *Finder) LastCell() bool {
	for index := range f.read() {
		if c := &f.cages[index]; c.count == 1 {
			f.foundIn(index, 1<<(c.total-1))
			return f.found.Place(int(c.cells[0]), c.total-1)
		}
	}
	return false
}

// SingleCombination finds a cage whose total only one set of its candidates makes.
func (f *Finder) SingleCombination() bool {
	b := f.board
	for index := range f.read() {
		c := &f.cages[index]
		if c.count == 0 || c.mayFind&forCombination == 0 {
			continue
		}
		c.mayFind &^= forCombination
		digits, only := onlyCombination(&c.group)
		if !only {
			continue
		}
		cells := c.members()
		if seeing := b.SeeingAll(cells); c.digits() != digits || b.Holds(seeing, digits) {
			f.foundIn(index, digits)
			f.found.Remove(b, cells, ^digits)
			f.found.Remove(b, seeing, digits)
			return true
		}
	}
	return false
}

func onlyCombination(g *group) (only mask, ok bool) {
	open := g.digits()
	for _, digits := range combinations[g.count][g.total] {
		if digits&^open != 0 {
			continue
		}
		if only != 0 {
			return 0, false
		}
		only = digits
	}
	return only, true
}

// Single finds a cell to which every way to fill a small cage gives the same digit.
func (f *Finder) Single() bool {
	for index := range f.read() {
		c := &f.cages[index]
		if c.count == 0 || c.count > mostForSingle {
			continue
		}
		for i, used := range f.waysOf(c).used[:c.count] {
			if used.Rest() == 0 {
				f.foundIn(index, c.digits())
				return f.found.Place(int(c.cells[i]), used.First())
			}
		}
	}
	return false
}

// Combinations finds the smallest cage with a candidate that no way to fill it uses.
func (f *Finder) Combinations() bool {
	best := -1
	for index := range f.read() {
		if c := &f.cages[index]; c.count > 0 && (best < 0 || c.count < f.cages[best].count) && f.waysOf(c).used != c.open {
			best = index
		}
	}
	if best < 0 {
		return false
	}
	c := &f.cages[best]
	f.foundIn(best, c.digits())
	return f.removeUnused(&c.group, &c.ways.used)
}
