package search

import (
	"math/bits"

	"ninefold/sudoku"
)

// state is the candidates at one depth of the search, by cell and by group.
type state struct {
	open   [cellRoom]mask                  // none once the cell is filled
	places [groupRoom][sudoku.MaxSize]mask // by digit
	needs  [groupRoom]mask                 // the digits that a group must hold, and does not yet
	blanks int
	unused mask // digits that stand nowhere, and so could all change places
}

func (t *tables) copyState(to, from *state) {
	copy(to.open[:t.cells], from.open[:])
	copy(to.places[:t.groups], from.places[:])
	copy(to.needs[:t.groups], from.needs[:])
	to.blanks, to.unused = from.blanks, from.unused
}

func first(m mask) int { return bits.TrailingZeros16(m) & 15 }

// allIfZero spares a branch that the processor would often guess wrong.
func allIfZero(m mask) mask { return mask((uint32(m) - 1) >> 16) }

// agenda is the work that changes to a state have made due.
type agenda struct {
	singles  []Candidate
	narrowed [groupRoom]mask // the needs whose places have become fewer
	toCheck  []uint8         // the groups that have any
	sums     sumSet
	failed   bool
}

func (a *agenda) clear() {
	for _, group := range a.toCheck {
		a.narrowed[group] = 0
	}
	a.singles, a.toCheck, a.sums, a.failed = a.singles[:0], a.toCheck[:0], sumSet{}, false
}

// start fills the state from givens.
func (s *Solver) start(b *state, givens []sudoku.Digit) {
	s.agenda.clear()
	var given [groupRoom]mask
	b.blanks, b.unused = s.cells, s.allDigits()
	for cell, digit := range givens {
		if digit == 0 {
			continue
		}
		bit := mask(1) << (digit - 1)
		b.blanks, b.unused, s.digits[cell] = b.blanks-1, b.unused&^bit, digit
		for _, seat := range s.seatsOf(cell) {
			s.failed = s.failed || given[seat.group]&bit != 0
			given[seat.group] |= bit
		}
	}
	clear(b.places[:s.groups])
	for cell, digit := range givens {
		if b.open[cell] = 0; digit == 0 {
			s.openCell(b, cell, &given)
		}
	}
	clear(b.needs[s.houses:s.groups])
	for house := range s.houses {
		s.require(b, uint8(house), s.allDigits()&^given[house])
	}
	for index := range s.tables.sums {
		s.agenda.sums.add(index)
		b.unused = 0 // sums tell the digits apart
	}
}

func (s *Solver) openCell(b *state, cell int, given *[groupRoom]mask) {
	open, seats := s.allDigits(), s.seatsOf(cell)
	for _, seat := range seats {
		open &^= given[seat.group]
	}
	for rest := open; rest != 0; rest &= rest - 1 {
		for _, seat := range seats {
			b.places[seat.group][first(rest)] |= seat.position
		}
	}
	b.open[cell] = open
	s.noteOpen(cell, open)
}

// require sets the digits that a group must still get.
func (s *Solver) require(b *state, group uint8, digits mask) {
	b.needs[group] = digits
	for rest := digits; rest != 0; rest &= rest - 1 {
		if places := b.places[group][first(rest)]; places&(places-1) == 0 {
			s.noteLastPlace(group, first(rest), places)
			digits &^= rest & -rest
		}
	}
	s.noteNarrowed(group, digits)
}

func (s *Solver) noteOpen(cell int, open mask) {
	switch {
	case open&(open-1) != 0:
	case open == 0:
		s.failAt(cell)
	default:
		s.singles = append(s.singles, Candidate{cell, sudoku.Digit(first(open) + 1)})
	}
}

func (s *Solver) noteNarrowed(group uint8, digits mask) {
	if s.narrowed[group] == 0 && digits != 0 {
		s.toCheck = append(s.toCheck, group)
	}
	s.narrowed[group] |= digits
}

// noteLastPlace takes the one place of a need, or none.
func (s *Solver) noteLastPlace(group uint8, digit int, place mask) {
	if place == 0 {
		s.failIn(group, digit)
	} else {
		s.singles = append(s.singles, Candidate{int(s.members[group][first(place)]), sudoku.Digit(digit + 1)})
	}
}

// leave takes some of a cell's candidates out of its groups.
func (s *Solver) leave(b *state, cell int, digits mask) {
	for _, seat := range s.seatsOf(cell) {
		places, needs := &b.places[seat.group], b.needs[seat.group]
		var few mask // the digits left with one place or none
		for rest := digits; rest != 0; rest &= rest - 1 {
			left := places[first(rest)] &^ seat.position
			places[first(rest)] = left
			few |= rest & -rest & allIfZero(left&(left-1))
		}
		for rest := few & needs; rest != 0; rest &= rest - 1 {
			s.noteLastPlace(seat.group, first(rest), places[first(rest)])
		}
		s.noteNarrowed(seat.group, digits&needs&^few)
	}
	s.noteSums(cell)
}

func (s *Solver) noteSums(cell int) {
	if len(s.tables.sums) > 0 {
		s.agenda.sums.addAll(&s.sumsOf[cell&lastCell])
	}
}

// remove takes away those of some digits that are candidates of a cell.
func (s *Solver) remove(b *state, cell int, digits mask) {
	open := &b.open[cell&lastCell]
	if digits &= *open; digits != 0 {
		*open &^= digits
		s.noteOpen(cell, *open)
		s.leave(b, cell, digits)
	}
}

// removeFrom is remove for one digit, and for some of the places that it has in a group. Most time goes here.
func (s *Solver) removeFrom(b *state, group uint8, positions mask, digit int) {
	digit &= 15
	bit := mask(1) << digit
	for ; positions != 0; positions &= positions - 1 {
		cell := int(s.members[group][first(positions)]) & lastCell
		b.open[cell] &^= bit
		s.noteOpen(cell, b.open[cell])
		for _, seat := range s.seatsOf(cell) {
			left := b.places[seat.group][digit] &^ seat.position
			if b.places[seat.group][digit] = left; b.needs[seat.group]&bit == 0 {
				continue
			}
			if left&(left-1) != 0 {
				s.noteNarrowed(seat.group, bit)
			} else {
				s.noteLastPlace(seat.group, digit, left)
			}
		}
		s.noteSums(cell)
	}
}

func (s *Solver) place(b *state, single Candidate) {
	cell, digit := single.Cell&lastCell, int(single.Digit-1)&15
	open, bit := b.open[cell], mask(1)<<digit
	if open&bit == 0 { // if it is not placed already, whatever took it away has failed
		return
	}
	b.open[cell], b.blanks, b.unused, s.digits[cell] = 0, b.blanks-1, b.unused&^bit, single.Digit
	for _, seat := range s.seatsOf(cell) {
		b.needs[seat.group] &^= bit
	}
	s.leave(b, cell, open)
	for _, seat := range s.seatsOf(cell) {
		s.removeFrom(b, seat.group, b.places[seat.group][digit], digit)
	}
}

// lock applies locked candidates: a digit that a group needs, and has only where it
// crosses another, is nowhere else in the other.
func (s *Solver) lock(b *state, group uint8) {
	digits := s.narrowed[group] & b.needs[group]
	for s.narrowed[group] = 0; digits != 0; digits &= digits - 1 {
		digit := first(digits)
		places := b.places[group][digit]
		if places == 0 {
			return
		}
		for _, other := range s.seatsOf(int(s.members[group][first(places)])) {
			if places&^s.overlap[group][other.group] == 0 {
				s.removeFrom(b, other.group, b.places[other.group][digit]&^s.overlap[other.group][group], digit)
			}
		}
	}
}

// settle works through the agenda, cheapest first, and reports whether the state survives.
func (s *Solver) settle(b *state) bool {
	for !s.failed {
		if last := len(s.singles) - 1; last >= 0 {
			single := s.singles[last]
			s.singles = s.singles[:last]
			s.place(b, single)
		} else if index, due := s.agenda.sums.take(); due {
			s.applySum(b, index)
		} else if last := len(s.toCheck) - 1; last >= 0 {
			group := s.toCheck[last]
			s.toCheck = s.toCheck[:last]
			s.lock(b, group)
		} else {
			return true
		}
	}
	s.agenda.clear()
	return false
}
