package chain

// Dynamic chains. A search that erases its offs finds links that the board lacks: a cell
// with three candidates takes the last once two are off. An assumption that leads to a
// clash is wrong. What follows from a candidate both on and off, from every candidate of
// a cell, or from every place of a digit in a house, is true.
//
//	{12} {13} {234}    If another cell of the row is 1, the first two are 2 and 3,
//	                   and only together do they make the third 4.

import "ninefold/sudoku/rate/internal/step"

// Dynamic finds the smallest dynamic chain.
func (f *Finder) Dynamic() bool { return f.dynamic(rules{allLinks, dynamic}) }

// DynamicWithPatterns also lets its searches use locked candidates, pairs and X-wings.
func (f *Finder) DynamicWithPatterns() bool { return f.dynamic(rules{allLinks, withPatterns}) }

func (f *Finder) dynamic(r rules) bool {
	b, p := f.board, &f.pool
	p.reset(b, r, &f.search)
	for cell := range b.Empty.All() {
		if f.ctx.Err() != nil {
			return false
		}
		for digit := range b.Open[cell].All() {
			start := on(cell, digit)
			p.offerContradiction(start)
			if b.Open[cell].Count() > 2 {
				p.offerShared(Argument{Kind: step.Double, Start: start})
			}
			for _, seat := range b.SeatsOf(cell) {
				if places := b.Places[seat.House][digit]; seat.Position != 0 && places&-places == seat.Position {
					p.offerShared(Argument{Kind: step.Region, Start: start, House: int(seat.House)})
				}
			}
		}
		p.offerShared(Argument{Kind: step.Cell, Start: on(cell, b.Open[cell].First())})
	}
	return f.conclude(p.best, 0)
}
