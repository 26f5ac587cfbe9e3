package cage

import "ninefold/sudoku/rate/internal/wide/board"

// area is some houses that do not meet, with the cages that its edge cuts.
type area struct {
	houses  board.Houses
	cut     []seat  // each such cage, with all its positions inside
	uncaged []uint8 // its cells that have no cage

	// vainAt has, for the innies and the outies, their number of candidates when they last
	// gave nothing. Both only ever shrink, so the same number means the same candidates.
	vainAt [2]int
}

// singleHouses is an area for each house.
func (f *Finder) singleHouses() []area {
	if len(f.houses) == 0 {
		for house := range f.board.Houses.All() {
			f.houses = f.addArea(f.houses, board.House(house))
		}
	}
	return f.houses
}

// broadAreas is the runs of adjacent columns or rows and the groups of touching boxes, from
// the smallest up to half the grid. Larger ones mostly repeat what the rest of the grid shows.
func (f *Finder) broadAreas() []area {
	if len(f.broad) > 0 {
		return f.broad
	}
	b := f.board
	groups := []mask{0}
	for count := 1; count <= b.Size/2; count++ {
		if groups = f.growBoxes(groups); count == 1 {
			continue
		}
		for _, firstLine := range [...]int{b.Grids[0].FirstColumn, b.Grids[0].FirstRow} {
			for first := 0; first+count <= b.Size; first++ {
				f.broad = f.addArea(f.broad, board.HousesFrom(firstLine+first, 1<<count-1))
			}
		}
		for _, boxes := range groups {
			f.broad = f.addArea(f.broad, board.HousesFrom(0, boxes))
		}
	}
	return f.broad
}

// growBoxes is every group of touching boxes that has one more than one of some groups.
func (f *Finder) growBoxes(groups []mask) (grown []mask) {
	size := f.board.Size
	across, _ := f.layout.Box() // a band has as many boxes as a box has rows
	var seen [1 << maxSize]bool
	for _, group := range groups {
		for box := range size {
			touches := group == 0 || box%across > 0 && group.Has(box-1) || (box+1)%across > 0 && group.Has(box+1) ||
				box >= across && group.Has(box-across) || group.Has(box+across)
			if larger := group | board.Bit(box); touches && larger != group && !seen[larger] {
				grown, seen[larger] = append(grown, larger), true
			}
		}
	}
	return grown
}

// addArea appends an area, in the memory of any that was there before.
func (f *Finder) addArea(areas []area, houses board.Houses) []area {
	b := f.board
	a := area{houses: houses}
	if len(areas) < cap(areas) {
		old := &areas[:len(areas)+1][len(areas)]
		a.cut, a.uncaged = old.cut[:0], old.uncaged[:0]
	}
	var inside [maxSize * maxSize]mask
	for house := range houses.All() {
		for _, cell := range b.Cells[house][:b.Size] {
			seat := f.seats[cell]
			if inside[seat.cage] |= seat.position; seat.position == 0 {
				a.uncaged = append(a.uncaged, uint8(cell))
			}
		}
	}
	for index := range b.Cages {
		if count := inside[index].Count(); count > 0 && count < len(b.Cages[index].Cells) {
			a.cut = append(a.cut, seat{index, inside[index]})
		}
	}
	return append(areas, a)
}
