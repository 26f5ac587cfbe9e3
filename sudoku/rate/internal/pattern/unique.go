package pattern

// Unique rectangles and loops. Take empty cells that meet every house twice or not at
// all, and alternate two digits around them. The two digits could change places, so a
// puzzle with one solution never ends that way: some cell of the loop takes another
// digit, a spare. The argument needs only houses, so it holds with any boxes or none.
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
	rank    int // of the finding in Found; lower is better
}

// loopPath is a path from the start. A house may hold one cell at an odd step and one at an even step.
type loopPath struct {
	cells, spare set
	spareDigits  mask
	houses       [2]board.Houses
}

const noRank = 1 << 16

// UniqueLoop finds the lowest rated rectangle or loop, and of those the lowest type.
func (f *Finder) UniqueLoop() bool {
	s := loopSearch{Finder: f, rank: noRank}
	for s.start = range f.Census().Two.All() {
		s.digits = f.Open[s.start]
		s.holders = f.Where[s.digits.First()].And(f.Where[s.digits.Rest().First()])
		if s.holders = s.pairedUp(s.holders); s.holders.Has(s.start) {
			s.follow(s.start, -1, 0, loopPath{})
		}
	}
	return s.rank != noRank
}

// pairedUp returns cells if a loop could pass through the start, and else nothing.
func (s *loopSearch) pairedUp(cells set) set {
	for house := range s.HousesOf[s.start].All() {
		if !cells.And(s.Members[house]).Several() {
			return set{}
		}
	}
	return cells
}

func (s *loopSearch) follow(cell, arrivedBy, parity int, path loopPath) {
	path.cells = path.cells.With(cell)
	path.houses[parity] |= s.HousesOf[cell]
	for kind, seat := range &s.Seats[cell] {
		if kind == arrivedBy || seat.Position == 0 {
			continue
		}
		for next := range s.holders.And(s.Members[seat.House]).All() {
			if next == s.start && path.houses[0] == path.houses[1] && path.cells.Count() >= 4 {
				s.judge(path.cells, path.spare)
			}
			if path.cells.Has(next) {
				continue
			}
			// As on the scale, the spare digits carry over to the next branch even if this one fails.
			spares := s.Open[next] &^ s.digits
			path.spareDigits |= spares
			if s.HousesOf[next]&path.houses[1-parity] != 0 {
				continue
			}
			longer := path
			if spares != 0 {
				if longer.spare = path.spare.With(next); longer.spare.Count() > 2 && path.spareDigits.Count() > 1 {
					continue
				}
			}
			s.follow(next, kind, 1-parity, longer)
		}
	}
}

// judge offers everything that a loop shows.
func (s *loopSearch) judge(cells, spare set) {
	if !spare.Any() {
		return // only a puzzle with several solutions gets here
	}
	loop := board.Finding{Cells: cells, Digits: s.digits, Spare: spare}
	for cell := range spare.All() {
		loop.SpareDigits |= s.Open[cell] &^ s.digits
	}
	if size := cells.Count(); size > 4 {
		loop.Form, loop.Bonus = loopForm, [...]int{0, 1, 4}[min(size, 10)/2-3]
	}
	if spare.Count() == 1 {
		s.offer(loop, 1, spare, s.digits)
		return
	}
	if loop.SpareDigits.Count() == 1 {
		s.offer(loop, 2, s.SeeingAll(spare), loop.SpareDigits)
	}
	if spare.Count() > 2 {
		return
	}
	shared := s.HousesOf[spare.First()] & s.HousesOf[spare.Rest().First()]
	for house := range shared.All() {
		loop.Houses = board.House(house)
		if loop.SpareDigits.Count() > 1 {
			s.offerNakedSets(loop, house)
			s.offerHiddenSets(loop, house)
		}
		for digit := range s.digits.All() {
			if s.Places[house][digit].Count() == 2 {
				confined := loop
				confined.HelperDigits = board.Bit(digit)
				s.offer(confined, 4, spare, s.digits&^board.Bit(digit))
			}
		}
	}
}

// offer keeps a finding that removes some digits from some cells, if it is the best so far.
func (s *loopSearch) offer(finding board.Finding, variant int, cells set, digits mask) {
	if rank := (finding.Form+finding.Bonus)*8 + variant; rank < s.rank && finding.Remove(&s.Board, cells, digits) {
		finding.Type = variant
		s.Found, s.rank = finding, rank
	}
}

func (s *loopSearch) offerNakedSets(loop board.Finding, house int) {
	first, second := loop.Spare.First(), loop.Spare.Rest().First()
	for size := loop.SpareDigits.Count(); 2*size <= s.Missing[house].Count(); size++ {
		s.setsWithSpares(house, s.Members[house].Minus(loop.Spare), loop.SpareDigits, size, func(helpers set, digits mask) bool {
			// The scale wants each digit in a helper, or in both spare cells.
			if s.digitsIn(helpers)|loop.SpareDigits&s.Open[first]&s.Open[second] == digits {
				finding := loop
				finding.Helpers, finding.HelperDigits, finding.Bonus = helpers, digits, loop.Bonus+size-1
				s.offer(finding, 3, s.Members[house].Minus(helpers).Minus(loop.Spare), digits)
			}
			return false
		})
	}
}

// offerHiddenSets uses that the two spare cells hold at most one of the loop's digits.
func (s *loopSearch) offerHiddenSets(loop board.Finding, house int) {
	places := &s.Places[house]
	others := s.Missing[house] &^ s.digits &^ loop.SpareDigits
	for size := loop.SpareDigits.Count(); 2*size < s.Missing[house].Count(); size++ {
		for more := mask(0); ; {
			if more.Count() == size-2 {
				var positions mask
				for digit := range (more | s.digits).All() {
					positions |= places[digit]
				}
				if positions.Count() == size+1 {
					finding := loop
					finding.Helpers, finding.HelperDigits = s.CellsAt(house, positions).Minus(loop.Spare), more|s.digits
					finding.Bonus += size - 2
					s.offer(finding, 3, finding.Helpers, ^finding.HelperDigits)
				}
			}
			if more = (more - others) & others; more == 0 { // the next subset of others
				break
			}
		}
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
