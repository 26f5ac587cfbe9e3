package chain

// Nishio. Assume that a digit is, or is not, in a cell, and follow that digit alone.
// As its places go, houses that had three or more come down to one. If the digit then
// both must and cannot be somewhere, the assumption was wrong.
//
//	*            Three rows have 4 only as shown. If the marked cell is 4, the first
//	4 . 4 . .    row has it in the middle. Then both of the other rows are left with
//	4 . 4 . 4    the last column, which cannot hold it twice.
//	4 . 4 . 4

import (
	"cmp"
	"math"

	"ninefold/sudoku/rate/internal/board"
	"ninefold/sudoku/rate/internal/step"
)

// Nishio finds the smallest contradiction within one digit.
func (f *Finder) Nishio() bool {
	var best Argument
	for digit, places := range f.board.Where[:f.board.Size] {
		if f.ctx.Err() != nil {
			return false
		}
		known := &f.nishio[digit]
		if known.places != places {
			known.places, known.best = places, f.nishioOf(digit)
		}
		if its := known.best; its.size != 0 && (best.size == 0 || its.size < best.size || its.size == best.size && its.Start < best.Start) {
			best = its
		}
	}
	return f.conclude(best, 0)
}

func (f *Finder) nishioOf(digit int) (best Argument) {
	b, r := f.board, rules{digitOnly, dynamic}
	f.search.prepare(b, r)
	var houses [board.HouseRoom]board.Set
	open := houses[:0]
	for house := range b.Houses.All() {
		if b.Missing[house].Has(digit) {
			open = append(open, b.Members[house])
		}
	}
	for cells := b.Where[digit]; cells.Any(); cells = cells.Rest() {
		cell := cells.First()
		start, places := on(cell, digit), b.Where[digit].Minus(b.Peers[cell])
		if start.holds(b) {
			start, places = start.opposite(), b.Where[digit].Without(cell)
		}
		if places, fixed, ok := settle(b, open, places); ok {
			// The false statements that it reached cannot lead to a clash either.
			harmless := fixed.Minus(b.Answers[digit]).Or(b.Answers[digit].Minus(places))
			cells = cells.Minus(harmless).With(cell)
			continue
		}
		f.search.runWithin(start, cmp.Or(best.size, math.MaxInt16))
		if size := f.search.clashSize(); size != 0 && (best.size == 0 || size < best.size) {
			best = Argument{Kind: step.Contradiction, Start: start, Conclusion: start.opposite(), size: size, rules: r}
		}
	}
	return best
}

// settle fixes a digit wherever a house has one place, until nothing changes or a house has
// none. It tells whether a search would clash, at a fraction of the cost.
func settle(b *board.Board, houses []board.Set, places board.Set) (left, fixed board.Set, ok bool) {
	for {
		var lone board.Set
		for _, house := range houses {
			its := places.And(house)
			if !its.Any() {
				return places, fixed, false
			}
			lone = lone.Or(its.IfLone())
		}
		if lone = lone.Minus(fixed); !lone.Any() {
			return places, fixed, true
		}
		for fixed = fixed.Or(lone); lone.Any(); lone = lone.Rest() {
			places = places.Minus(b.Peers[lone.First()&cellMask])
		}
	}
}
