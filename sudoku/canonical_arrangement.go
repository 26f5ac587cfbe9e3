package sudoku

// arrangement is a transform of which the first rows are settled.
//
// Columns that are blank in all those rows are left tied, in no order yet. Blanks sort
// first, so the tied columns lead their stack, and wholly tied stacks lead the grid:
//
//	. . . | . . . | . . 1
//	. . . | . . 2 | . 3 .
//	  3       2       1      tied
type arrangement struct {
	names   [16]uint8 // each digit's new name, or unnamed
	columns [3]uint16 // each stack's source columns, four bits each, first column highest
	unused  uint16    // the source rows not taken yet
	band    uint16    // the source rows of the latest row's band
	tied    [3]uint8
	named   uint8 // digits named so far
	side    uint8 // 1 if transposed
}

// unnamed sorts after every name, as the name that it will get does.
const unnamed = 15

func newArrangement(side, tied uint8) arrangement {
	return arrangement{
		names:   [16]uint8{0, unnamed, unnamed, unnamed, unnamed, unnamed, unnamed, unnamed, unnamed, unnamed},
		columns: [3]uint16{0x012, 0x345, 0x678},
		unused:  1<<9 - 1,
		tied:    [3]uint8{tied, tied, tied},
		side:    side,
	}
}

// nextRows are the rest of the band, or all unused rows once that is finished.
func (a *arrangement) nextRows() uint16 {
	if rest := a.unused & a.band; rest != 0 {
		return rest
	}
	return a.unused
}

// rowView is a row at its least under an arrangement. Each stack holds three names in its
// high half and their source columns in its low half, so sorting by name moves both.
type rowView [3]uint32

func (v *rowView) text() uint64 {
	return uint64(v[0]>>16)<<24 | uint64(v[1]>>16)<<12 | uint64(v[2]>>16)
}

func (v *rowView) nameAt(stack int, place uint8) uint32 { return v[stack] >> (24 - 4*place) & 15 }

func (a *arrangement) view(digits *line) (view rowView) {
	cell := func(column uint16) uint32 { return uint32(a.names[digits[column&15]&15])<<16 | uint32(column&15) }
	for stack, columns := range a.columns {
		x, y, z := cell(columns>>8), cell(columns>>4), cell(columns)
		if a.tied[stack] > 1 {
			x, y = min(x, y), max(x, y)
		}
		if a.tied[stack] > 2 {
			y, z = min(y, z), max(y, z)
			x, y = min(x, y), max(x, y)
		}
		view[stack] = x<<8 | y<<4 | z
	}
	if a.tied[1] == 3 {
		x, y, z := min(view[0], view[1]), max(view[0], view[1]), view[2]
		if a.tied[2] == 3 {
			y, z = min(y, z), max(y, z)
			x, y = min(x, y), max(x, y)
		}
		view = rowView{x, y, z}
	}
	return view
}

// appendOrders adds every order of the tied columns that gives the view's text. Unnamed
// digits read the same in any order, but the order decides their names in later rows.
func (a *arrangement) appendOrders(list []arrangement, view *rowView) []arrangement {
	first := len(list)
	list = append(list, *a)
	for stack := range view {
		list[first].columns[stack] = uint16(view[stack])
		for list[first].tied[stack] > 0 && view.nameAt(stack, list[first].tied[stack]-1) != 0 {
			list[first].tied[stack]--
		}
	}
	for stack, tied := range a.tied {
		if tied > 1 && view.nameAt(stack, tied-2) == unnamed {
			start := tied - 2
			if view.nameAt(stack, 0) == unnamed {
				start = 0
			}
			list = permuteColumns(list, first, stack, start, tied)
		}
	}
	alike := func(left int) bool {
		return a.tied[left+1] == 3 && view[left]>>16 != 0 && view[left]>>16 == view[left+1]>>16
	}
	switch {
	case alike(0) && alike(1):
		return permuteStacks(list, first, 0, 3)
	case alike(0):
		return permuteStacks(list, first, 0, 2)
	case alike(1):
		return permuteStacks(list, first, 1, 3)
	}
	return list
}

// permuteColumns adds, for each of list[first:], the other orders of a stack's places from start to end.
func permuteColumns(list []arrangement, first, stack int, start, end uint8) []arrangement {
	for last := start + 1; last < end; last++ {
		for _, a := range list[first:] {
			for other := start; other < last; other++ {
				differ := (a.columns[stack]>>(8-4*last) ^ a.columns[stack]>>(8-4*other)) & 15
				list = append(list, a)
				list[len(list)-1].columns[stack] ^= differ<<(8-4*last) | differ<<(8-4*other)
			}
		}
	}
	return list
}

// permuteStacks is permuteColumns for whole stacks, which must be tied alike.
func permuteStacks(list []arrangement, first, start, end int) []arrangement {
	for last := start + 1; last < end; last++ {
		for _, a := range list[first:] {
			for other := start; other < last; other++ {
				list = append(list, a)
				columns := &list[len(list)-1].columns
				columns[last], columns[other] = columns[other], columns[last]
			}
		}
	}
	return list
}

// take settles the next row, and returns its text.
func (a *arrangement) take(row uint8, digits *line) uint64 {
	a.unused &^= 1 << row
	a.band = 7 << (row / 3 * 3)
	return a.name(digits)
}

// name gives a row's unnamed digits the next names from left to right, and returns its text.
func (a *arrangement) name(digits *line) (text uint64) {
	named := a.named
	order := uint64(a.columns[0])<<52 | uint64(a.columns[1])<<40 | uint64(a.columns[2])<<28
	for range 9 {
		digit := digits[order>>60] & 15
		name := a.names[digit]
		named += (name + 1) / (unnamed + 1) // 1 if unnamed, with no branch to mispredict
		name = min(name, named)
		a.names[digit] = name
		text, order = text<<4|uint64(name), order<<4
	}
	a.named = named
	return text
}
