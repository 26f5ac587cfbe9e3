package main

import (
	"unsafe"

	"ninefold/sudoku/internal/kernel"
)

// survey ends a step: it returns the dead and the filled lanes, and writes each board's Best.
func (st stepper) survey() {
	one, least, placeable := st.each(1), st.each(1), st.each(kernel.AllDigits)
	st.eachBox("count", func(b box) {
		var counts [6]vector
		for row := range 3 {
			for column := range 3 {
				cell := b.loadCell(row, column)
				b.update(minimum, least, cell)
				b.include(&counts, add, row, column, b.min(b.withoutLowest(cell), one))
			}
		}
		b.andInto(placeable, b.or3(b.load(b.own(present, 0)), b.load(b.own(present, 1)), b.own(present, 2)))
		for t, count := range counts {
			b.store(b.shiftLeft(count, kernel.ScoreShift), b.own(several, t))
		}
	})
	missing := st.xor(placeable, st.each(kernel.AllDigits))
	st.result(0, st.zeroLanes(st.do(subtractToZero, least, missing)))

	open, best, base := st.each(0), st.each(0), st.each(kernel.BaseScore<<kernel.ScoreShift)
	st.eachBox("choose", func(b box) {
		inBox := b.add(b.add(b.load(b.own(several, 0)), b.own(several, 1)), b.own(several, 2))
		b.update(or, open, inBox)
		b.keepBest(best, b.add(b.add(inBox, inBox), base))
	})
	st.result(1, st.zeroLanes(open))
	st.store(best, st.frame.Offset(int(unsafe.Offsetof(kernel.Board{}.Best))/2*st.bytes))
}

func (s isa) zeroLanes(v vector) scalar { return s.laneBits(s.do(equal, v, s.each(0))) }

// keepBest lets each cell with two candidates compete for the guess.
func (b box) keepBest(best, boxScore vector) {
	var scores [6]vector
	for t := range scores {
		own := b.load(b.own(several, t))
		scores[t] = b.do(subtract, b.add(b.load(b.near(several, t, 1)), b.near(several, t, 2)), b.add(own, own))
		if t < 3 {
			scores[t] = b.add(scores[t], boxScore)
		}
	}
	for row := range 3 {
		for column := range 3 {
			pair := b.single(b.withoutLowest(b.loadCell(row, column)))
			b.update(subtract, best, b.minusOne)
			b.update(maximum, best, b.where(b.add(scores[row], scores[3+column]), pair))
		}
	}
}
