package main

import (
	"unsafe"

	"ninefold/sudoku/internal/kernel"
)

// survey ends a step: it writes the three words of the verdict.
func (st stepper) survey() {
	var board kernel.Board
	verdict := func(offset uintptr) memory { return st.frame.Offset(int(offset) / 2 * st.bytes) }
	alive, open, best := verdict(unsafe.Offsetof(board.Alive)), verdict(unsafe.Offsetof(board.Open)), verdict(unsafe.Offsetof(board.Best))

	one := st.each(1)
	filled := st.each(1)
	st.eachBox("count", func(b box) {
		b.summarise(func(row, column int) vector {
			cell := b.loadCell(row, column)
			b.update(minimum, filled, cell)
			return cell
		})
		counts := fold(b.add, func(row, column int) vector { return b.min(b.withoutLowest(b.loadCell(row, column)), one) })
		for t, count := range counts {
			b.store(count, b.own(several, t))
		}
	})
	st.store(filled, alive)

	placeable, openCells, bestCell := st.each(kernel.AllDigits), st.each(0), st.each(0)
	st.eachBox("choose", func(b box) {
		b.keepPlaceable(placeable)
		inBox := b.add(b.add(b.load(b.own(several, 0)), b.own(several, 1)), b.own(several, 2))
		b.update(add, openCells, inBox)
		b.keepBest(bestCell, inBox)
	})
	missing := st.xor(placeable, st.each(kernel.AllDigits))
	st.store(st.do(subtractToZero, st.load(alive), missing), alive)
	st.store(openCells, open)
	st.store(bestCell, best)
}

// keepPlaceable drops the digits that have no place in the box or in a line through it.
func (b box) keepPlaceable(digits vector) {
	b.andInto(digits, b.or3(b.load(b.own(present, 0)), b.load(b.own(present, 1)), b.own(present, 2)))
	for t := range 6 {
		b.andInto(digits, b.or3(b.load(b.own(present, t)), b.load(b.near(present, t, 1)), b.near(present, t, 2)))
	}
}

// keepBest lets each cell with two candidates compete for the guess.
func (b box) keepBest(best, inBox vector) {
	var scores [6]vector
	for t := range scores {
		inLine := b.add(b.add(b.load(b.own(several, t)), b.near(several, t, 1)), b.near(several, t, 2))
		if t < 3 {
			inLine = b.add(inLine, inBox)
		}
		scores[t] = b.shiftLeft(inLine, kernel.ScoreShift)
	}
	for row := range 3 {
		for column := range 3 {
			pair := b.single(b.withoutLowest(b.loadCell(row, column)))
			b.update(subtract, best, b.minusOne)
			b.update(maximum, best, b.where(b.add(scores[row], scores[3+column]), pair))
		}
	}
}
