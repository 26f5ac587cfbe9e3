// Package chain finds the techniques that follow an assumption link by link.
//
// A statement says that a candidate is on (true) or off. On turns off the cell's other
// candidates and the digit's other places in each house. Off turns on the other of a
// cell's last two candidates, or of a digit's last two places in a house. Those are the
// cell links and the house links.
package chain

import "ninefold/sudoku/rate/internal/board"

// Statement packs a cell, a digit and on or off, so that statements sort by cell, then digit.
type Statement uint16

const cellMask, houseMask = board.CellMask, board.HouseMask

func off(cell, digit int) Statement { return Statement(cell<<5 | digit<<1) }
func on(cell, digit int) Statement  { return off(cell, digit) | 1 }

func (s Statement) Cell() int           { return int(s>>5) & cellMask }
func (s Statement) Digit() int          { return int(s>>1) & 15 }
func (s Statement) On() bool            { return s&1 != 0 }
func (s Statement) opposite() Statement { return s ^ 1 }

// holds reports whether a statement is true of the solution.
func (s Statement) holds(b *board.Board) bool {
	return (int(b.Answer[s.Cell()]) == s.Digit()) == s.On()
}

// links is the kinds of link that a search may follow.
type links uint8

const (
	cellOffs  links      = 1 << iota // from on to off, within a cell
	cellOns                          // from off to on, within a cell
	houseOns                         // from off to on, within a house
	digitOnly = houseOns             // every search turns a digit off within houses
	pairsOnly = cellOffs | cellOns
	allLinks  = cellOffs | cellOns | houseOns
)

// implied appends what a statement implies on a board, in the order that the scale visits it.
func (l links) implied(b *board.Board, from Statement, list []Statement) []Statement {
	cell, digit := from.Cell(), from.Digit()
	polarity := from.opposite() & 1
	others := b.Open[cell] &^ board.Bit(digit)
	if from.On() && l&cellOffs != 0 || !from.On() && l&cellOns != 0 && others.Rest() == 0 {
		for ; others != 0; others = others.Rest() {
			list = append(list, off(cell, others.First())|polarity)
		}
	}
	for _, seat := range b.SeatsOf(cell) {
		others := b.Places[seat.House&houseMask][digit] &^ seat.Position
		if from.On() || l&houseOns != 0 && others.Rest() == 0 {
			for ; others != 0; others = others.Rest() {
				list = append(list, off(b.Cell(int(seat.House), others.First()), digit)|polarity)
			}
		}
	}
	return list
}

// oneIf compiles to no branch.
func oneIf(condition bool) (one int) {
	if condition {
		one = 1
	}
	return one
}
