package pattern

// Unique rectangles and loops. Take empty cells that meet every house twice or not at
// all, and alternate two digits around them. The two digits could change places, so a
// puzzle with one solution never ends that way: some cell of the loop takes another
// digit, a spare. The argument needs only houses, so it holds with any boxes or none.
// In a killer the sums must survive the change, so the cells must pair off in cages too.
//
//	{12} . . | {12}     Four cells in two rows, two columns and two boxes.
//	{12} . . | {125}    If the last were 1 or 2 there would be two solutions: it is 5.
//
// Type 1: one cell has spares, and loses the two digits.
// Type 2: the spares are all one digit, which cells that see them all lose.
// Type 3: two cells of a house have spares, and act as one cell in a naked or hidden set.
// Type 4: two cells of a house have spares and must hold one of the two digits; they lose the other.

import "ninefold/sudoku/rate/internal/board"

// The forms of UniqueLoop's findings.
const (
	rectangleForm = iota
	loopForm
)

// loopSearch follows loops of two digits from one cell.
type loopSearch struct {
	*Finder
	start   int
	digits  mask
	holders set // the cells with both digits
	core    set // those of them that a loop could pass through
	judged  set // the last loop judged
	steps   int
	rank    int // of the finding in Found; lower is better
}

// loop is a loop, or the beginning of one.
type loop struct {
	cells, spare set
	spareDigits  mask
	// A house may hold one cell at an even step and one at an odd step.
	houses [2]board.Houses
}

// loopUse is a way to use a loop: it removes some digits from some cells.
type loopUse struct {
	variant, bonus int
	cells          set
	digits         mask
	houses         board.Houses
	helpers        set
	helperDigits   mask
}

const (
	noRank = 1 << 16
	// mostInSet is the largest set that a loop's spares join.
	mostInSet = 4
)

// UniqueLoop finds the lowest rated rectangle or loop, and of those the lowest type.
func (f *Finder) UniqueLoop() bool {
	// Most boards have no loop of use, which is quicker to show than to walk in the scale's order.
	s := loopSearch{Finder: f, rank: noRank}
	pairs := f.findPivots().Two
	var useful set
	for starts := pairs; starts.Any(); starts = starts.Rest() {
		if !s.begin(starts.First()) {
			continue
		}
		s.core = s.core.Minus(pairs.Minus(starts))
		if s.grow(board.Only(s.start), set{}, 0, s.HousesOf[s.start], noHouses); s.rank != noRank {
			useful, s.rank = useful.Or(s.holders), noRank
		}
	}
	s.steps = 0
	for start := range pairs.And(useful).All() {
		if s.begin(start) {
			s.follow(start, -1, 0, loop{})
		}
	}
	return s.rank != noRank
}

// grow judges every loop that some cells are part of, by pairing off their houses one by one.
func (s *loopSearch) grow(cells, spare set, spareDigits mask, even, odd board.Houses) {
	if even == odd {
		s.judge(loop{cells: cells, spare: spare})
		return
	}
	if s.steps++; s.steps > mostLoopSteps {
		return
	}
	house := even.Or(odd).Minus(even.And(odd)).First() & houseMask
	if even.Has(house) {
		even, odd = odd, even
	}
	for nexts := s.core.And(s.Members[house]).Minus(cells); nexts.Any(); nexts = nexts.Rest() {
		next := nexts.First() & cellMask
		spares, wider := s.Open[next]&^s.digits, spare
		if spares != 0 {
			wider = spare.With(next)
		}
		if !s.HousesOf[next].Meets(even) && (wider.Count() <= 2 || (spareDigits|spares).Rest() == 0) {
			s.grow(cells.With(next), wider, spareDigits|spares, even.Or(s.HousesOf[next]), odd)
		}
	}
}

// begin takes a start, and reports whether a loop could pass through it.
func (s *loopSearch) begin(start int) bool {
	s.start, s.digits, s.judged = start, s.Open[start&cellMask], set{}
	low, high := s.digits.First(), s.digits.Rest().First()
	s.holders = s.Where[low].And(s.Where[high])
	// Holders only ever go, so the core is within the last one.
	core := &s.cores[low][high]
	if !s.coresKnown[low].Has(high) {
		*core = s.coreOf(s.holders)
		s.coresKnown[low] |= board.Bit(high)
	} else if core.Minus(s.holders).Any() {
		*core = s.coreOf(core.And(s.holders))
	}
	s.core = *core
	return core.Has(start)
}

// coreOf drops those of some cells that are alone in a house, until none is.
func (f *Finder) coreOf(cells set) set {
	for cells.Count() >= 4 {
		var once, twice board.Houses
		for rest := cells; rest.Any(); rest = rest.Rest() {
			houses := f.HousesOf[rest.First()&cellMask]
			once, twice = once.Or(houses), twice.Or(once.And(houses))
		}
		alone := once.Minus(twice)
		if !alone.Any() {
			return cells
		}
		cells = cells.Minus(f.CellsOf(alone))
	}
	return set{}
}

func (s *loopSearch) follow(cell, arrivedBy, parity int, path loop) {
	if s.steps++; s.steps > mostLoopSteps {
		return
	}
	path.cells = path.cells.With(cell)
	path.houses[parity] = path.houses[parity].Or(s.HousesOf[cell])
	for slot, seat := range s.SeatsOf(cell) {
		if slot == arrivedBy || seat.Position == 0 {
			continue
		}
		house := s.Members[seat.House&houseMask]
		if path.houses[0] == path.houses[1] && house.Has(s.start) && path.cells != s.judged {
			s.judged = path.cells
			s.judge(path)
		}
		for nexts := s.holders.And(house).Minus(path.cells); nexts.Any(); nexts = nexts.Rest() {
			next := nexts.First() & cellMask
			// As on the scale, the spare digits carry over to the next branch even if this one fails.
			spares := s.Open[next] &^ s.digits
			path.spareDigits |= spares
			if s.HousesOf[next].Meets(path.houses[1-parity]) || !s.core.Has(next) {
				continue
			}
			longer := path
			if spares != 0 {
				if longer.spare = path.spare.With(next); longer.spare.Count() > 2 && path.spareDigits.Count() > 1 {
					continue
				}
			}
			s.follow(next, slot, 1-parity, longer)
		}
	}
}

// judge offers every use of a loop.
func (s *loopSearch) judge(l loop) {
	if !s.PairedInCages(l.cells) {
		return
	}
	l.spareDigits = s.digitsIn(l.spare) &^ s.digits
	if l.spare.Count() < 2 {
		s.offer(&l, loopUse{variant: 1, cells: l.spare, digits: s.digits})
		return
	}
	if l.spareDigits.Count() == 1 {
		s.offer(&l, loopUse{variant: 2, cells: s.SeeingAll(l.spare), digits: l.spareDigits})
	}
	if l.spare.Count() > 2 {
		return
	}
	for _, seat := range s.SeatsOf(l.spare.First()) {
		house := int(seat.House)
		if seat.Position == 0 || l.spare.Minus(s.Members[house]).Any() {
			continue
		}
		if l.spareDigits.Count() > 1 {
			s.offerNakedSets(&l, house)
			s.offerHiddenSets(&l, house)
		}
		for rest := s.digits; rest != 0; rest = rest.Rest() {
			if confined := rest & -rest; s.Places[house][rest.First()].Count() == 2 {
				s.offer(&l, loopUse{variant: 4, cells: l.spare, digits: s.digits &^ confined, houses: board.House(house), helperDigits: confined})
			}
		}
	}
}

// offer keeps a use that removes something, if it is the best so far.
func (s *loopSearch) offer(l *loop, use loopUse) {
	form := rectangleForm
	if size := l.cells.Count(); size > 4 {
		form, use.bonus = loopForm, use.bonus+[...]int{0, 1, 4}[min(size, 10)/2-3]
	}
	if rank := (form+use.bonus)*8 + use.variant; rank < s.rank && s.Holds(use.cells, use.digits) {
		s.rank = rank
		s.Found = board.Finding{
			Form: form, Type: use.variant, Bonus: use.bonus, Cells: l.cells, Digits: s.digits, Houses: use.houses,
			Spare: l.spare, SpareDigits: l.spareDigits, Helpers: use.helpers, HelperDigits: use.helperDigits,
		}
		s.Found.Remove(&s.Board, use.cells, use.digits)
	}
}

func (s *loopSearch) offerNakedSets(l *loop, house int) {
	inBoth := l.spareDigits & s.Open[l.spare.First()] & s.Open[l.spare.Rest().First()]
	others := s.Members[house].Minus(l.spare)
	for size := l.spareDigits.Count(); size <= mostInSet && 2*size <= s.Missing[house].Count(); size++ {
		s.setsWithSpares(house, others, l.spareDigits, size, func(helpers set, digits mask) bool {
			if s.digitsIn(helpers)|inBoth == digits { // the scale wants each digit in a helper, or in both spare cells
				s.offer(l, loopUse{3, size - 1, others.Minus(helpers), digits, board.House(house), helpers, digits})
			}
			return false
		})
	}
}

// offerHiddenSets uses that the two spare cells hold at most one of the loop's digits.
func (s *loopSearch) offerHiddenSets(l *loop, house int) {
	places := &s.Places[house]
	others := s.Missing[house] &^ s.digits &^ l.spareDigits
	taken := places[s.digits.First()] | places[s.digits.Rest().First()]
	for size := l.spareDigits.Count(); size <= mostInSet && 2*size < s.Missing[house].Count() && others.Count() >= size-2; size++ {
		extend(places, size+1, size-2, others, s.digits, taken, func(digits, positions mask) bool {
			helpers := s.CellsAt(house, positions).Minus(l.spare)
			s.offer(l, loopUse{3, size - 2, helpers, ^digits, board.House(house), helpers, digits})
			return false
		})
	}
}

// setsWithSpares calls visit, until it returns true, with each naked set that some spare
// digits, taken as one cell, make with size-1 of the allowed cells of a house.
func (f *Finder) setsWithSpares(house int, allowed set, spares mask, size int, visit func(helpers set, digits mask) bool) bool {
	open := f.OpenIn(house)
	var usable mask
	for position := range f.Size {
		if open[position] != 0 && allowed.Has(f.Cell(house, position)) {
			usable |= board.Bit(position)
		}
	}
	return extend(&open, size, size-1, usable, 0, spares, func(positions, digits mask) bool {
		return visit(f.CellsAt(house, positions), digits)
	})
}

// digitsIn is the candidates that some cells have between them.
func (f *Finder) digitsIn(cells set) (digits mask) {
	for cell := range cells.All() {
		digits |= f.Open[cell]
	}
	return digits
}
