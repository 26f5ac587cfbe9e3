package solve

import (
	"math/bits"

	"ninefold/sudoku"
)

// Plain answers as Count does, with a small solver that shares nothing with the
// kernels. It is their twin, and the second opinion that verification needs.
func Plain(puzzle sudoku.Grid) Result {
	solutions := Two(puzzle)
	if len(solutions) == 1 {
		return Result{Count: 1, Solution: solutions[0]}
	}
	return Result{Count: len(solutions)}
}

// Two returns up to two solutions of a puzzle, the same ones on every machine.
func Two(puzzle sudoku.Grid) []sudoku.Grid { return plainSolutions(puzzle, 2) }

func plainSolutions(puzzle sudoku.Grid, limit int) []sudoku.Grid {
	start := board{grid: sudoku.Grid{Shape: puzzle.Shape}}
	for cell := range puzzle.Shape.Cells() {
		start.open[cell] = digitSet(1<<puzzle.Shape.Size()-1) << 1
	}
	for cell, digit := range puzzle.Cells {
		if digit != 0 && !start.place(sudoku.Cell(cell), digit) {
			return nil
		}
	}
	return start.search(nil, limit)
}

// digitSet has bit d set for digit d.
type digitSet uint16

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

// search adds the board's solutions to found, until there are limit of them.
func (b *board) search(found []sudoku.Grid, limit int) []sudoku.Grid {
	for len(found) < limit && b.fillSingles() {
		if b.grid.Full() {
			return append(found, b.grid)
		}
		cell, digit := b.guess()
		with := *b
		with.place(cell, digit)
		found = with.search(found, limit)
		b.open[cell] &^= 1 << digit
	}
	return found
}

// fillSingles fills every forced cell, and reports false on a contradiction.
func (b *board) fillSingles() bool {
	for {
		before := b.grid.Clues()
		if !b.fillNakedSingles() || !b.fillHiddenSingles() {
			return false
		}
		if b.grid.Clues() == before {
			return true
		}
	}
}

func (b *board) fillNakedSingles() bool {
	for cell := range sudoku.Cell(b.grid.Shape.Cells()) {
		open := b.open[cell]
		if b.grid.Cells[cell] == 0 && open&(open-1) == 0 && !b.place(cell, open.lowest()) {
			return false
		}
	}
	return true
}

func (b *board) fillHiddenSingles() bool {
	for _, house := range b.grid.Shape.Houses() {
		var placed, once, twice digitSet
		for _, cell := range house.Cells {
			placed |= 1 << b.grid.Cells[cell]
			twice |= once & b.open[cell]
			once |= b.open[cell]
		}
		if ((placed | once) &^ 1).size() < len(house.Cells) {
			return false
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
	return true
}

// guess picks a candidate from the narrowest choice left: the digits of a cell, or
// a digit's places in a house. With cells alone, some sparse puzzles take hours.
func (b *board) guess() (cell sudoku.Cell, digit sudoku.Digit) {
	fewest := sudoku.MaxCells
	for at, open := range b.open {
		if open != 0 && open.size() < fewest {
			cell, digit, fewest = sudoku.Cell(at), open.lowest(), open.size()
		}
	}
	for _, house := range b.grid.Shape.Houses() {
		if fewest == 2 {
			break
		}
		var places [10]int
		for _, at := range house.Cells {
			for open := b.open[at]; open != 0; open &= open - 1 {
				places[open.lowest()]++
			}
		}
		for _, at := range house.Cells {
			for open := b.open[at]; open != 0; open &= open - 1 {
				if places[open.lowest()] < fewest {
					cell, digit, fewest = at, open.lowest(), places[open.lowest()]
				}
			}
		}
	}
	return cell, digit
}
