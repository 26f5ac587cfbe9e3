package chain

// Nishio. Assume that a digit is, or is not, in a cell, and follow that digit alone.
// As its places go, houses that had three or more come down to one. If the digit then
// both must and cannot be somewhere, the assumption was wrong.
//
//	* . . | 4 . .    If the marked cell is 4, the middle box has one place left,
//	. . . | . 4 .    and those two 4s take every place that the row below has.
//	4 . . | . 4 .

import "ninefold/sudoku/rate/internal/board"

// Nishio finds the smallest contradiction within one digit.
func (f *Finder) Nishio() bool {
	var best Argument
	for digit, places := range &f.board.Where {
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
	var harmless board.Set // cells whose false statement follows from one that ends without a clash
	for cell := range b.Where[digit].All() {
		if harmless.Has(cell) {
			continue
		}
		start := on(cell, digit)
		if start.holds(b) {
			start = start.opposite()
		}
		f.search.run(b, r, start)
		if size := f.search.clashSize(); size == 0 {
			for _, fact := range f.search.facts {
				if !fact.holds(b) {
					harmless = harmless.With(fact.Cell())
				}
			}
		} else if best.size == 0 || size < best.size {
			best = Argument{Kind: Contradiction, Start: start, Conclusion: start.opposite(), size: size, rules: r}
		}
	}
	return best
}
