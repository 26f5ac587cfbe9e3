package pattern

import "ninefold/sudoku/rate/internal/board"

// pivots has for each digit z the cells of which every other candidate x sees a cell with
// just x and z. Wings and aligned pairs start from those.
type pivots struct {
	board.Census
	of    [board.MaxDigits]set
	wings set // those with two such candidates or more
}

// findPivots works them out once for each board. Other finders come here for its census.
func (f *Finder) findPivots() *pivots {
	p := &f.pivots
	if !f.stalePivots {
		return p
	}
	f.stalePivots, p.Census, p.wings = false, f.Census(), set{}
	var seeing [board.MaxDigits][board.MaxDigits]set
	for rest := p.Two; rest.Any(); rest = rest.Rest() {
		cell := rest.First() & cellMask
		x, z := f.Open[cell].First(), f.Open[cell].Rest().First()
		seeing[x][z] = seeing[x][z].Or(f.Peers[cell])
		seeing[z][x] = seeing[x][z]
	}
	// A new wing or pair has a cell that has changed: its pivot, or one with just z and another digit.
	changed := f.changedSince(&f.noPairs)
	for z := range f.Size {
		var free set
		seeing[z][z] = f.Empty
		for x, places := range f.Where[:f.Size] {
			free = free.Or(places.Minus(seeing[z][x]))
		}
		p.of[z] = f.Empty.Minus(free)
		if !changed.And(p.Two).Meets(f.Where[z]) {
			p.of[z] = p.of[z].And(changed)
		}
		p.wings = p.wings.Or(p.of[z].Minus(p.Two.And(f.Where[z])))
	}
	return p
}
