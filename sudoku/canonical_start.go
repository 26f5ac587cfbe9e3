package sudoku

import "slices"

// start loads a grid and lists the arrangements that the search begins with.
func (s *canonicalSearch) start(g *Grid) {
	s.load(g)
	s.depth, s.kept = 0, s.kept[:0]
	_, s.clashing = g.Conflict()
	sides := uint8(2)
	if g.Shape == Sudoku6 {
		sides = 1
	}
	for side := range sides {
		switch {
		case s.clashing:
			s.addColumnOrders(side)
		case g.Clues() == MaxCells:
			s.addFirstRows(side)
			s.depth = 1
		default:
			s.kept = append(s.kept, newArrangement(side, 3))
		}
	}
}

func (s *canonicalSearch) load(g *Grid) {
	s.lines, s.sameAs = [2][9]line{}, [2][9]uint16{}
	columns := paddedColumns[g.Shape]
	for i, row := range paddedRows[g.Shape] {
		for j, digit := range g.Cells[i*len(columns):][:len(columns)] {
			s.lines[0][row][columns[j]&15], s.lines[1][columns[j]][row&15] = digit, digit
		}
	}
	for side := range s.lines {
		for row := range 9 {
			for earlier := row / 3 * 3; earlier < row; earlier++ {
				if s.lines[side][row] == s.lines[side][earlier] {
					s.sameAs[side][row] |= 1 << earlier
				}
			}
		}
	}
}

// addColumnOrders starts from every order of the columns that gives another grid, with
// none tied. Ties rest on a row's digits being different, which a clash breaks.
func (s *canonicalSearch) addColumnOrders(side uint8) {
	orders := permuteStacks([]arrangement{newArrangement(side, 0)}, 0, 0, 3)
	for stack := range 3 {
		orders = permuteColumns(orders, 0, stack, 0, 3)
	}
	columns := s.lines[1-side][:]
	var firstAlike [16]uint64
	for column := range columns {
		firstAlike[column] = uint64(slices.Index(columns, columns[column]))
	}
	seen := make(map[uint64]bool, len(orders))
	for _, order := range orders {
		var contents uint64
		for _, stack := range order.columns {
			contents = contents<<12 | firstAlike[stack>>8]<<8 | firstAlike[stack>>4&15]<<4 | firstAlike[stack&15]
		}
		if !seen[contents] {
			seen[contents] = true
			s.kept = append(s.kept, order)
		}
	}
}

// addFirstRows starts a full, valid grid. Its first row reads 123456789 under all 1,296
// orders of the columns, so this looks ahead: the second row can always begin 45, and once
// the first stack is ordered, only one order of the others makes that row least.
func (s *canonicalSearch) addFirstRows(side uint8) {
	for top := range uint8(9) {
		var columnOf, above [16]uint8 // above: where the top row has the digit that the second has in a column
		for column, digit := range s.lines[side][top][:9] {
			columnOf[digit&15] = uint8(column)
		}
		for step := uint8(1); step < 3; step++ {
			second := top/3*3 + (top+step)%3
			for column, digit := range s.lines[side][second][:9] {
				above[column] = columnOf[digit&15]
			}
			for first := range uint8(9) {
				for _, turn := range [2]uint8{1, 2} {
					if next := first/3*3 + (first+turn)%3; above[first]/3 == above[next]/3 {
						a := newArrangement(side, 0)
						a.columns = followColumns(first, next, &above)
						s.least[0] = a.take(top, &s.lines[side][top])
						a.band = 1 << second
						s.kept = append(s.kept, a)
					}
				}
			}
		}
	}
}

// followColumns completes an order from its first two columns. Going along the second row,
// each digit's column in the top row takes the first free place of its stack.
func followColumns(first, next uint8, above *[16]uint8) (stacks [3]uint16) {
	third := func(a, b uint8) uint8 { return a/3*9 + 3 - a - b }
	order := [9]uint8{first, next, third(first, next), above[first], above[next], third(above[first], above[next])}
	placed := uint16(7)<<(first/3*3) | 7<<(above[first]/3*3)
	count := 6
	for _, column := range order[2:6] {
		if column = above[column]; placed>>column&1 == 0 {
			order[count] = column
			count++
		}
	}
	for i, column := range order {
		stacks[i/3] = stacks[i/3]<<4 | uint16(column)
	}
	return stacks
}
