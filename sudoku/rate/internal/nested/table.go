package nested

import (
	"ninefold/sudoku"
	"ninefold/sudoku/rate/internal/step"
	"ninefold/sudoku/rate/internal/wide/board"
)

// statement is a candidate's number, and whether it is on.
type statement uint16

func off(candidate uint16) statement    { return statement(candidate << 1) }
func on(candidate uint16) statement     { return off(candidate) | 1 }
func (s statement) candidate() uint16   { return uint16(s >> 1) }
func (s statement) isOn() bool          { return s&1 != 0 }
func (s statement) opposite() statement { return s ^ 1 }

// group is candidates of which just one is true: those of a cell, or a digit's in a house.
// Group 0 is empty, and stands for none.
type group struct {
	members   [16]uint16 // by position: in a cell, that is the digit
	all       set
	house     int // or noHouse
	crossings []crossing
	families  []familyPlace
}

const noHouse = -1

// seat is a candidate's position in a group.
type seat struct {
	group    uint16
	position step.Mask
}

// table numbers a puzzle's candidates, by cell and then digit, and holds what never changes about them.
type table struct {
	geometry   board.Geometry
	candidates []step.Candidate
	answers    set
	ofDigit    [board.MaxDigits]set

	slots     int                            // the seats in use
	seats     [room][1 + board.MaxSeats]seat // the cell's, then the houses', in the order of their links
	groupsOf  [room]set
	conflicts [room]set // all that a candidate turns off

	groups     [room]group
	groupCount uint16
	ofCell     [board.CellRoom]uint16
	ofHouse    [board.HouseRoom][board.MaxDigits]uint16
}

// grid is the candidates that are left, as a set and by group.
type grid struct {
	alive set
	left  [room]step.Mask
}

func (t *table) seatsOf(candidate uint16) []seat { return t.seats[candidate][:t.slots] }

func (t *table) cellOf(candidate uint16) *group { return &t.groups[t.seats[candidate][0].group] }

func (t *table) member(group uint16, positions step.Mask) uint16 {
	return t.groups[group].members[positions.First()&15]
}

func (t *table) holds(s statement) bool { return t.answers.has(s.candidate()) == s.isOn() }

// falsehood is whichever of a candidate's two statements is false.
func (t *table) falsehood(candidate uint16) statement {
	if t.answers.has(candidate) {
		return off(candidate)
	}
	return on(candidate)
}

// fill sets a grid to those of the table's candidates that are open.
func (t *table) fill(g *grid, open []step.Mask) {
	*g = grid{}
	for number, c := range t.candidates {
		if open[c.Cell].Has(c.Digit) {
			g.alive.add(uint16(number))
			for _, seat := range t.seatsOf(uint16(number)) {
				g.left[seat.group] |= seat.position
			}
		}
	}
}

// build numbers the open candidates, and reports whether there was room for them.
func (t *table) build(layout sudoku.Layout, open []step.Mask, solution []sudoku.Digit) bool {
	*t = table{geometry: t.geometry, candidates: t.candidates[:0], groupCount: 1}
	t.geometry.Build(layout)
	for cell, answer := range solution {
		for digit := range open[cell].All() {
			number := uint16(len(t.candidates))
			if number == room || t.groupCount > room-1-board.MaxSeats {
				return false
			}
			t.candidates = append(t.candidates, step.Candidate{Cell: cell, Digit: digit})
			t.ofDigit[digit].add(number)
			if digit == int(answer)-1 {
				t.answers.add(number)
			}
			t.join(number, 0, &t.ofCell[cell], noHouse, board.Bit(digit))
			for slot, seat := range t.geometry.SeatsOf(cell) {
				if seat.Position != 0 {
					t.join(number, 1+slot, &t.ofHouse[seat.House][digit], int(seat.House), seat.Position)
				}
			}
		}
	}
	for number := range uint16(len(t.candidates)) {
		for _, seat := range t.seatsOf(number) {
			t.conflicts[number].or(&t.conflicts[number], &t.groups[seat.group].all)
		}
		t.conflicts[number].drop(number)
	}
	t.addCrossings()
	t.addFamilies()
	return true
}

// join seats a candidate in a group, which gets its number now if it has none.
func (t *table) join(candidate uint16, slot int, number *uint16, house int, position step.Mask) {
	if *number == 0 {
		*number = t.groupCount
		t.groupCount++
	}
	g := &t.groups[*number]
	g.house, g.members[position.First()] = house, candidate
	g.all.add(candidate)
	t.seats[candidate][slot], t.slots = seat{*number, position}, max(t.slots, slot+1)
	t.groupsOf[candidate].add(*number)
}
