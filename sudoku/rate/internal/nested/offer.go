package nested

import (
	"slices"

	"ninefold/sudoku/rate/internal/step"
)

// offer keeps a finding if it is the best so far.
func (f *Finder) offer(c choice, conclusion statement, size, order int) {
	r := searchRank(size, c.kind, order)
	if f.best.size == unlimited || r < f.best.rank {
		f.best, f.pool.sizeLimit = argument{c, conclusion, size, r}, size
	}
}

// offerContradictions tries the false starts that clash. Those that were small at the last
// step go first, as a small finding cuts the other searches short.
func (f *Finder) offerContradictions(row Row) {
	starts := make([]statement, 0, room)
	for candidate := range f.board.alive.all() {
		if start := f.table.falsehood(candidate); f.closer.of(row, start).clashed {
			starts = append(starts, start)
		}
	}
	slices.SortStableFunc(starts, func(a, b statement) int { return f.lastSizes[a] - f.lastSizes[b] })
	for _, start := range starts {
		if f.lastSizes[start] = unlimited; f.ctx.Err() != nil {
			return
		}
		if s := f.pool.search(start); s.clashed {
			f.lastSizes[start] = sizeOf(s.clash()...)
			f.offer(choice{kind: step.Contradiction, start: start}, start.opposite(), f.lastSizes[start], int(start))
		}
	}
}

// offerShared offers what all of a choice's searches reach. One of them starts true, so that
// can only be a true statement. Each search is run only while some may still be shared.
func (f *Finder) offerShared(c choice, turn int) {
	t, p := &f.table, &f.pool
	starts := p.startsOf(c, make([]statement, 0, 16))
	truth := slices.IndexFunc(starts, t.holds)
	starts[truth], starts[len(starts)-1] = starts[len(starts)-1], starts[truth]

	var ons, offs set
	ons.and(&f.board.alive, &t.answers)
	offs.minus(&f.board.alive, &t.answers)
	for _, start := range starts {
		if p.done[start] {
			ons.and(&ons, &p.searches[start].ons)
			offs.and(&offs, &p.searches[start].offs)
		} else if closure := f.closer.of(p.row, start); !closure.clashed {
			ons.and(&ons, &closure.ons)
			offs.minus(&offs, &closure.alive)
		}
		if !ons.any() && !offs.any() {
			return
		}
	}

	searches, ends := make([]*search, 0, 16), make([]end, 0, 16)
	sizeFor := func(shared statement) int {
		ends = ends[:0]
		for _, s := range searches {
			ends = append(ends, s.endAt(shared))
		}
		return sizeOf(ends...)
	}
	for i, start := range starts[:len(starts)-1] {
		searches = append(searches, p.search(start))
		if p.done[starts[i+1]] {
			continue
		}
		var smallOns, smallOffs set
		eachShared(searches, &ons, &offs, func(shared statement, _ int) {
			switch {
			case f.best.size != unlimited && sizeFor(shared) >= f.best.size:
			case shared.isOn():
				smallOns.add(shared.candidate())
			default:
				smallOffs.add(shared.candidate())
			}
		})
		if ons, offs = smallOns, smallOffs; !ons.any() && !offs.any() {
			return
		}
	}
	searches = p.searchesOf(c, searches[:0])
	eachShared(searches, &ons, &offs, func(shared statement, order int) {
		f.offer(c, shared, sizeFor(shared), turn<<16|order)
	})
}
