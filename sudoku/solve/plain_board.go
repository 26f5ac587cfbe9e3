package solve

import (
	"math/bits"

	"ninefold/sudoku"
)

// digitSet has bit d set for digit d.
type digitSet uint16

func allDigits(shape sudoku.Shape) digitSet { return digitSet(1<<shape.Size()-1) << 1 }

func (s digitSet) size() int            { return bits.OnesCount16(uint16(s)) }
func (s digitSet) lowest() sudoku.Digit { return sudoku.Digit(bits.TrailingZeros16(uint16(s))) }

// board is a grid with the candidates of its blanks. A filled cell has none.
type board struct {
	grid sudoku.Grid
	open [sudoku.MaxCells]digitSet
}

// place fills a cell, and reports whether the digit was a candidate there.
func (b *board) place(cell sudoku.Cell, digit sudoku.Digit) bool {
	if b.open[cell]>>digit&1 == 0 {
		return false
	}
	b.grid.Cells[cell], b.open[cell] = digit, 0
	for _, peer := range b.grid.Shape.Peers(cell) {
		b.open[peer] &^= 1 << digit
	}
	return true
}

// need is something that a solution must have: a digit in a cell, numbered as the cell
// is, or a place for a digit in a house.
type need int

const needs = 4 * sudoku.MaxCells

func placeFor(digit sudoku.Digit, house int) need {
	return need(sudoku.MaxCells + 9*house + int(digit) - 1)
}

// fillSingles fills every forced cell, unless it comes on a need that cannot be met.
func (b *board) fillSingles() (failed need, sound bool) {
	for before := -1; b.grid.Clues() != before; {
		before = b.grid.Clues()
		if failed, sound = b.fillNakedSingles(); !sound {
			break
		}
		if failed, sound = b.fillHiddenSingles(); !sound {
			break
		}
	}
	return failed, sound
}

func (b *board) fillNakedSingles() (failed need, sound bool) {
	for cell := range sudoku.Cell(b.grid.Shape.Cells()) {
		open := b.open[cell]
		if b.grid.Cells[cell] == 0 && open&(open-1) == 0 && !b.place(cell, open.lowest()) {
			return need(cell), false
		}
	}
	return 0, true
}

func (b *board) fillHiddenSingles() (failed need, sound bool) {
	for index, house := range b.grid.Shape.Houses() {
		var placed, once, twice digitSet
		for _, cell := range house.Cells {
			placed |= 1 << b.grid.Cells[cell]
			twice |= once & b.open[cell]
			once |= b.open[cell]
		}
		if missing := allDigits(b.grid.Shape) &^ (placed | once); missing != 0 {
			return placeFor(missing.lowest(), index), false
		}
		if once == twice {
			continue
		}
		for _, cell := range house.Cells {
			if only := b.open[cell] &^ twice; only != 0 {
				b.place(cell, only.lowest())
			}
		}
	}
	return 0, true
}

// guess picks a candidate for the need with the fewest ways to meet it. A need counts
// as narrower for each time that it is suspected.
func (b *board) guess(suspects *[needs]int) (cell sudoku.Cell, digit sudoku.Digit) {
	fewest, suspicion := sudoku.MaxCells, 1
	consider := func(n need, ways int, at sudoku.Cell, candidate sudoku.Digit) {
		if ways*suspicion < fewest*(1+suspects[n]) {
			cell, digit, fewest, suspicion = at, candidate, ways, 1+suspects[n]
		}
	}
	for at, open := range b.open {
		if open != 0 {
			consider(need(at), open.size(), sudoku.Cell(at), open.lowest())
		}
	}
	if fewest == 2 && *suspects == [needs]int{} {
		return cell, digit
	}
	for index, house := range b.grid.Shape.Houses() {
		var places [10]int
		var last [10]sudoku.Cell
		for _, at := range house.Cells {
			for open := b.open[at]; open != 0; open &= open - 1 {
				places[open.lowest()]++
				last[open.lowest()] = at
			}
		}
		for candidate := sudoku.Digit(1); candidate <= 9; candidate++ {
			if places[candidate] > 0 {
				consider(placeFor(candidate, index), places[candidate], last[candidate], candidate)
			}
		}
	}
	return cell, digit
}
