package cage

// The rule of 45. A house adds up to 45 (or 21, or 10), and several houses to a multiple of
// that. Take off the digits placed there, and the cages whose empty cells all lie inside:
// the rest is the total of the other empty cells, the innies. If cages cover those, adding
// the cages gives too much, by the total of their empty cells outside, the outies.
//
//	[ 12  .  .  . ][ 20  .  .  . ][ 9  .  . ][ *    The row's cages make 41,
//	                                           . ]  so the marked innie is 4.
//
// One innie or outie is placed. Several are a hidden cage, which loses the candidates that no
// way to make its total uses. Its cells may repeat a digit unless they share a house or a cage.

import (
	"ninefold/sudoku/rate/internal/step"
	"ninefold/sudoku/rate/internal/wide/board"
)

const (
	mostInHiddenCage = 4 // cells, for one house
	mostInBroadCage  = 5 // and for any area
)

// InnieOutie finds a house with one innie or one outie.
func (f *Finder) InnieOutie() bool { return f.lone(f.singleHouses()) }

// BroadInnieOutie finds several houses with one innie or one outie.
func (f *Finder) BroadInnieOutie() bool { return f.lone(f.broadAreas()) }

// HiddenCage finds a house whose few innies or outies lose a candidate.
func (f *Finder) HiddenCage() bool { return f.several(f.singleHouses(), mostInHiddenCage) }

// BroadHiddenCage is HiddenCage with several houses, or with more cells.
func (f *Finder) BroadHiddenCage() bool {
	return f.several(f.broadAreas(), mostInBroadCage) || f.several(f.singleHouses(), mostInBroadCage)
}

// count is the numbers of an area's innies and outies. It has no outies while an innie has no cage.
func (f *Finder) count(a *area) (counts [2]int) {
	for _, cut := range a.cut {
		empty := f.cages[cut.cage].empty
		if in, out := empty&cut.position, empty&^cut.position; in != 0 && out != 0 {
			counts[0], counts[1] = counts[0]+in.Count(), counts[1]+out.Count()
		}
	}
	for _, cell := range a.uncaged {
		if f.board.Open[cell] != 0 {
			counts = [2]int{counts[0] + 1, 0}
		}
	}
	return counts
}

// gather is an area's innies (side 0) or outies (side 1), of which there are no more than a group holds.
func (f *Finder) gather(a *area, side int) (g group) {
	b := f.board
	for _, cut := range a.cut {
		empty := f.cages[cut.cage].empty
		if sides := [2]mask{empty & cut.position, empty &^ cut.position}; sides[0] != 0 && sides[1] != 0 {
			for position := range sides[side].All() {
				g.add(b, b.Cages[cut.cage].Cells[position])
			}
		}
	}
	for _, cell := range a.uncaged {
		if b.Open[cell] != 0 {
			g.add(b, int(cell))
		}
	}
	return g
}

func (f *Finder) lone(areas []area) bool {
	f.read()
	for i := range areas {
		for side, count := range f.count(&areas[i]) {
			if count == 1 {
				g := f.gather(&areas[i], side)
				f.foundAt(&areas[i], side, &g, 1<<(g.total-1))
				return f.found.Place(int(g.cells[0]), g.total-1)
			}
		}
	}
	return false
}

// several finds the smallest hidden cage, up to a number of cells, that loses a candidate.
func (f *Finder) several(areas []area, most int) (found bool) {
	f.read()
	for i := range areas {
		a := &areas[i]
		for side, count := range f.count(a) {
			if count < 2 || count > most {
				continue
			}
			g, candidates := f.gather(a, side), 0
			for _, open := range g.open[:g.count] {
				candidates += open.Count()
			}
			if candidates == a.vainAt[side] {
				continue
			}
			if used := f.ways.usedBy(f.board, &g); used == g.open {
				a.vainAt[side] = candidates
			} else {
				f.foundAt(a, side, &g, g.digits())
				found, most = f.removeUnused(&g, &used), count-1
			}
		}
	}
	return found
}

func (f *Finder) foundAt(a *area, side int, g *group, digits mask) {
	f.area, f.outside = a, side == 1
	*f.found = board.Finding{Cells: g.members(), Digits: digits, Houses: a.houses}
}

// explainArea lists the cages that are taken off the area's total, or that are added up.
func (f *Finder) explainArea(sum *step.Sum) {
	b := f.board
	inside := b.CellsOf(f.area.houses)
	for index := range f.cages {
		if cells := f.cages[index].members(); cells.Meets(inside) && (f.outside || !cells.Minus(inside).Any()) {
			sum.Cages = append(sum.Cages, index)
		}
	}
	for cell := range f.found.Cells.All() {
		sum.Total += int(b.Answer[cell]) + 1
	}
	sum.Outside = f.outside
}
