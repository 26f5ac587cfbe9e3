package nested

import (
	"slices"

	"ninefold/sudoku/rate/internal/step"
	"ninefold/sudoku/rate/internal/wide/board"
)

// crossing is where a digit's groups in a box and in a line meet.
type crossing struct {
	other        uint16
	ours, theirs step.Mask // the shared positions in each
	order        int
}

func (t *table) addCrossings() {
	geometry := &t.geometry
	for order, at := range slices.Concat(geometry.Crossings[:]...) {
		var ours, theirs step.Mask
		for position := range geometry.Size {
			if geometry.Members[at.Other].Has(geometry.Cell(int(at.House), position)) {
				ours |= board.Bit(position)
			}
			if geometry.Members[at.House].Has(geometry.Cell(int(at.Other), position)) {
				theirs |= board.Bit(position)
			}
		}
		for digit := range geometry.Size {
			g, other := &t.groups[t.ofHouse[at.House][digit]], t.ofHouse[at.Other][digit]
			var shared set
			if shared.and(&g.all, &t.groups[other].all); shared.count() > 1 {
				g.crossings = append(g.crossings, crossing{other, ours, theirs, order<<4 | digit})
			}
		}
	}
}

// family is groups whose positions line up, so that two with the same two positions make a pattern.
type family struct {
	pattern pattern
	groups  []uint16
	across  int // the slot of the groups that the pattern removes from
	order   int
}

// familyPlace is where a group stands in a family.
type familyPlace struct {
	*family
	index int
}

func (t *table) addFamilies() {
	geometry := &t.geometry
	add := func(f *family, groupAt func(index int) uint16) {
		f.groups = make([]uint16, geometry.Size)
		for index := range f.groups {
			if f.groups[index] = groupAt(index); f.groups[index] != 0 {
				g := &t.groups[f.groups[index]]
				g.families = append(g.families, familyPlace{f, index})
			}
		}
	}
	for house := range geometry.Houses.All() {
		add(&family{pattern: hiddenPair, order: house << 12}, func(digit int) uint16 { return t.ofHouse[house][digit] })
		add(&family{pattern: nakedPair, across: 1 + int(geometry.Slot[house]), order: house << 12},
			func(position int) uint16 { return t.ofCell[geometry.Cell(house, position)] })
	}
	for number, lines := range geometry.Grids {
		for turn, first := range [][2]int{{lines.FirstColumn, lines.FirstRow}, {lines.FirstRow, lines.FirstColumn}} {
			for digit := range geometry.Size {
				add(&family{pattern: xWing, across: 1 + int(geometry.Slot[first[1]]), order: (2*number+turn)<<12 | digit},
					func(line int) uint16 { return t.ofHouse[first[0]+line][digit] })
			}
		}
	}
}
