package chain

import (
	"math"

	"ninefold/sudoku/rate/internal/board"
)

// depth is how much a search may use beyond the links of the board itself.
type depth uint8

const (
	pastClashes  depth = iota // none, and it goes on past clashes
	static                    // none
	dynamic                   // links that appear as it erases its offs from a copy of the board
	withPatterns              // and the patterns that appear there
)

type rules struct {
	links links
	depth depth
}

// search draws the consequences of one assumption, in the scale's order: every waiting
// on before the next off, until nothing waits or two statements clash.
type search struct {
	rules
	facts
	start *board.Board

	// The candidates that are not erased. Patterns need a whole board, which catches up when they are sought.
	open   [board.CellRoom]board.Mask
	places [board.HouseRoom][16]board.Mask
	copy   board.Board
	copied int // the offs erased from the copy

	// What an on implies is listed once for all the searches of a board.
	implied []Statement
	spans   [statementCount / 2]struct {
		board uint32
		span
	}
	board uint32
}

// prepare must be called before searching a board that has changed.
func (s *search) prepare(b *board.Board, r rules) {
	if s.board++; s.board == 0 {
		clear(s.spans[:])
		s.board++
	}
	s.rules, s.start, s.implied, s.stopsAtClash = r, b, s.implied[:0], r.depth != pastClashes
}

func (s *search) run(start Statement) { s.runWithin(start, math.MaxInt16) }

// runWithin is run for a caller with no use for facts of some size or more. Their sizes are
// not exact, and the search may end when no others wait.
func (s *search) runWithin(start Statement, sizeLimit int) {
	s.open, s.places, s.copied = s.start.Open, s.start.Places, 0
	s.assume(start, sizeLimit)
	for nextOn, nextOff := 0, 0; !s.clashed && (s.waiting > 0 || s.depth == withPatterns); {
		switch {
		case nextOn < len(s.ons):
			from := s.ons[nextOn]
			s.drawFromOn(from, s.impliedBy(s.list[from%mostFacts].Statement))
			nextOn++
		case nextOff < s.offCount:
			nextOff = s.drawFromOffs(nextOff)
		case s.depth != withPatterns || !s.addPatternOffs():
			return
		}
	}
}

// impliedBy includes erased candidates, which are facts already.
func (s *search) impliedBy(on Statement) []Statement {
	known := &s.spans[on%statementCount>>1]
	if known.board != s.board {
		known.board, known.first = s.board, uint32(len(s.implied))
		s.implied = s.links.implied(s.start, on, s.implied)
		known.end = uint32(len(s.implied))
	}
	return s.implied[known.first:known.end]
}

// drawFromOffs takes the waiting offs in turn until one may give an on, and returns the next.
func (s *search) drawFromOffs(next int) int {
	for lone := board.Mask(0); lone == 0 && next < s.offCount; next++ {
		from := s.offs[next%mostFacts]
		s.waiting -= s.useful(from)
		cell, digit := s.list[from%mostFacts].Cell(), s.list[from%mostFacts].Digit()
		seats := s.start.SeatsOf(cell)
		box, row, column := &s.places[seats[0].House&houseMask][digit], &s.places[seats[1].House&houseMask][digit], &s.places[seats[2].House&houseMask][digit]
		open, inBox, inRow, inColumn := s.open[cell]&^board.Bit(digit), *box&^seats[0].Position, *row&^seats[1].Position, *column&^seats[2].Position
		lone = open.IsLone() | inBox.IsLone()<<1 | inRow.IsLone()<<2 | inColumn.IsLone()<<3
		for i, seat := range seats[3:] {
			lone |= (s.places[seat.House][digit] &^ seat.Position).IsLone() << (4 + i)
		}
		if lone != 0 {
			s.turnOn(from, cell, digit, lone)
		}
		if s.depth >= dynamic {
			s.open[cell], *box, *row, *column = open, inBox, inRow, inColumn
			for _, seat := range seats[3:] {
				s.places[seat.House][digit] &^= seat.Position
			}
		}
	}
	return next
}

// turnOn adds the ons that an off gives, where its cell (bit 0) or its houses are left one candidate.
func (s *search) turnOn(from uint16, cell, digit int, lone board.Mask) {
	b := s.start
	if lone&1 != 0 && s.links&cellOns != 0 {
		if next := on(cell, (s.open[cell] &^ board.Bit(digit)).First()); s.isNew(next) {
			s.restOn(from)
			for erased := b.Open[cell] &^ s.open[cell]; erased != 0; erased = erased.Rest() {
				s.restOn(s.indexOf(off(cell, erased.First())))
			}
			s.add(next)
		}
	}
	for slots := lone >> 1; slots != 0 && s.links&houseOns != 0; slots = slots.Rest() {
		seat := b.SeatsOf(cell)[slots.First()]
		house := int(seat.House & houseMask)
		if next := on(b.Cell(house, (s.places[house][digit]&^seat.Position).First()), digit); s.isNew(next) {
			s.restOn(from)
			for erased := b.Places[house][digit] &^ s.places[house][digit]; erased != 0; erased = erased.Rest() {
				s.restOn(s.indexOf(off(b.Cell(house, erased.First()), digit)))
			}
			s.add(next)
		}
	}
}
