package pattern

// Aligned exclusion. List the ways to fill two or three cells. A way is barred if it
// repeats a digit in a house, or takes every candidate of an excluder: a small cell that
// sees them all. A candidate that no allowed way uses is false.
//
//	A {12}   B {345}   excluders {13}, {14}, {15}
//	A = 1 goes with none of 3, 4 and 5, so A is not 1.

import "ninefold/sudoku/rate/internal/board"

// AlignedPair finds the first pair, by its later cell, that loses a candidate.
func (f *Finder) AlignedPair() bool {
	p := f.findPivots()
	pairs := p.Two
	bestLater, bestEarlier := noCell, 0
	for digit, pivots := range p.of[:f.Size] {
		// The partner of a cell that loses the digit is one of its pivots.
		var cells set
		excluders := pairs.And(f.Where[digit])
		for ; pivots.Any(); pivots = pivots.Rest() {
			pivot := pivots.First() & cellMask
			cells = cells.Or(f.seeingTwo(excluders.And(f.Peers[pivot].With(pivot))).Without(pivot))
		}
		for cells = cells.And(f.Where[digit]).Minus(f.Answers[digit]); cells.Any(); cells = cells.Rest() {
			cell := cells.First() & cellMask
			if partners := f.barringPartners(cell, digit, excluders.And(f.Peers[cell])); partners.Any() {
				later, earlier := max(cell, partners.First()), min(cell, partners.First())
				if later < bestLater || later == bestLater && earlier < bestEarlier {
					bestLater, bestEarlier = later, earlier
				}
			}
		}
	}
	if bestLater == noCell {
		f.noPairs = f.Where
	}
	return bestLater < noCell && f.exclude([3]int{bestEarlier, bestLater, noCell}, pairs.And(f.Peers[bestEarlier]).And(f.Peers[bestLater]))
}

// barringPartners is the cells whose every candidate is barred beside a digit in a cell.
func (f *Finder) barringPartners(cell, digit int, excluders set) set {
	partners := f.Empty.Without(cell)
	var barred [board.MaxDigits]set
	barred[digit] = f.Peers[cell]
	for ; excluders.Any(); excluders = excluders.Rest() {
		excluder := excluders.First() & cellMask
		other := (f.Open[excluder] &^ board.Bit(digit)).First()
		barred[other] = barred[other].Or(f.Peers[excluder])
	}
	for other := range f.Size {
		partners = partners.Minus(f.Where[other].Minus(barred[other]))
	}
	return partners
}

// AlignedTriple finds the first triple that loses a candidate.
func (f *Finder) AlignedTriple() bool {
	census := f.findPivots().Census
	small := census.Two.Or(census.Three)
	// Most boards have none, which is quicker to show than to walk in the scale's order.
	cells := f.cellsOfTriples(small)
	var earlier set
	for second := range cells.All() {
		for first := range earlier.All() {
			var buffer [48]board.Index
			thirds := cells.And(small).Without(first).Without(second)
			for _, third := range f.Around(second, thirds.Minus(f.Peers[first]), f.Around(first, thirds, buffer[:0])) {
				excluders := small.And(f.Peers[first]).And(f.Peers[second]).And(f.Peers[third])
				if excluders.Several() && f.exclude([3]int{first, second, int(third)}, excluders) {
					return true
				}
			}
		}
		earlier = earlier.With(second)
	}
	f.noTriples = f.Where
	return false
}

// cellsOfTriples is the cells of all triples that lose a candidate. Each has a small cell
// and a peer of it, and is tried once, with the first such two.
func (f *Finder) cellsOfTriples(small set) (cells set) {
	changed := f.changedSince(&f.noTriples) // a new triple has one as a member or an excluder
	var done set
	for rest := small; rest.Any(); rest = rest.Rest() {
		a := rest.First() & cellMask
		done = done.With(a)
		near, thirds := small.And(f.Peers[a]), f.Empty.Minus(done.And(f.Peers[a])).Without(a)
		for peers := f.seeingTwo(near).And(f.Peers[a]).And(thirds); peers.Any(); peers = peers.Rest() {
			b := peers.First() & cellMask
			thirds = thirds.Without(b)
			common := near.And(f.Peers[b])
			for cs := f.thirdsOf(a, b, common, changed).And(thirds).Minus(done.And(f.Peers[b])); cs.Any(); cs = cs.Rest() {
				c := cs.First() & cellMask
				if excluders := common.And(f.Peers[c]); f.mayExclude(a, b, c, excluders) && f.exclude([3]int{a, b, c}, excluders) {
					cells = cells.With(a).With(b).With(c)
				}
			}
		}
	}
	return cells
}

// seeingTwo is the cells that see two or more of some cells.
func (f *Finder) seeingTwo(cells set) (twice set) {
	var once set
	for ; cells.Any(); cells = cells.Rest() {
		peers := f.Peers[cells.First()&cellMask]
		once, twice = once.Or(peers), twice.Or(once.And(peers))
	}
	return twice
}

// thirdsOf is the cells that could make a new triple with two peers, which see some small cells in common.
func (f *Finder) thirdsOf(a, b int, common, changed set) set {
	thirds := f.seeingTwo(common)
	if !changed.Has(a) && !changed.Has(b) {
		thirds = thirds.And(changed.Or(f.SeeingAny(common.And(changed))))
	}
	// Within one house, exclusion shows no more than sets have shown.
	for shared := f.HousesOf[a].And(f.HousesOf[b]); shared.Any(); shared = shared.Rest() {
		house := f.Members[shared.First()&houseMask]
		thirds = thirds.Minus(house.Minus(f.SeeingAny(common.Minus(house))))
	}
	return thirds
}

// mayExclude is a quick test of a triple. A cell with a candidate that nothing can bar
// leaves the other two to themselves, and no pair excludes anything by now.
func (f *Finder) mayExclude(a, b, c int, excluders set) bool {
	inA, inB, inC := f.Open[a], f.Open[b], f.Open[c]
	var barrable mask
	for ; excluders.Any(); excluders = excluders.Rest() {
		needs := f.Open[excluders.First()&cellMask]
		barrable |= needs & ifNone(needs&^(inA|inB|inC))
	}
	ab, ac, bc := inA&inB&f.clash(a, b), inA&inC&f.clash(a, c), inB&inC&f.clash(b, c)
	boundA, boundB, boundC := ifNone(inA&^(barrable|ab|ac)), ifNone(inB&^(barrable|ab|bc)), ifNone(inC&^(barrable|ac|bc))
	return barrable&(boundA&boundB|boundA&boundC|boundB&boundC) != 0
}

// ifNone is every digit if there are none, and else none.
func ifNone(digits mask) mask { return mask((int32(digits) - 1) >> 31) }

// clash is every digit if two cells share a house, and else none.
func (f *Finder) clash(a, b int) (digits mask) {
	if f.HousesOf[a&cellMask].Meets(f.HousesOf[b&cellMask]) {
		digits = board.AllDigits
	}
	return digits
}

// noCell fills out a pair as a triple.
const noCell = board.NoCell

// exclude finds the candidates of some cells that no allowed way uses.
func (f *Finder) exclude(cells [3]int, excluders set) bool {
	var buffer [24]mask
	needs := buffer[:0]
	for rest := excluders; rest.Any(); rest = rest.Rest() {
		needs = append(needs, f.Open[rest.First()&cellMask])
	}
	open := [3]mask{f.Open[cells[0]], f.Open[cells[1]], f.Open[cells[2]]}
	clash01, clash02, clash12 := f.clash(cells[0], cells[1]), f.clash(cells[0], cells[2]), f.clash(cells[1], cells[2])
	unused := open
	for as := open[0]; as != 0; as = as.Rest() {
		a := as & -as
		for bs := open[1] &^ (a & clash01); bs != 0; bs = bs.Rest() {
			b := bs & -bs
			// An excluder that is left one digit bars it in the third cell. One that is left none bars all.
			allowed, emptied := open[2]&^(a&clash02|b&clash12), mask(0)
			for _, digits := range needs {
				left := digits &^ (a | b)
				allowed, emptied = allowed&^(left&-left.IsLone()), emptied|ifNone(left)
			}
			if emptied == 0 && (allowed != 0 || cells[2] == noCell) {
				if unused = [3]mask{unused[0] &^ a, unused[1] &^ b, unused[2] &^ allowed}; unused[1]|unused[2] == 0 {
					break
				}
			}
		}
	}
	if unused == [3]mask{} {
		return false
	}
	f.Found = board.Finding{Digits: f.Digits, Helpers: excluders, HelperDigits: f.Digits}
	for i, cell := range cells {
		f.Found.Cells = f.Found.Cells.With(cell).Without(noCell)
		f.Found.Remove(&f.Board, board.Only(cell), unused[i])
	}
	return true
}
