package main

import (
	"unsafe"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"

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
				rest := b.withoutLowest(cell)
				b.store(rest, b.spare(row, column))
				b.include(&counts, add, row, column, b.min(rest, one))
			}
		}
		b.andInto(placeable, b.or3(b.load(b.own(present, 0)), b.load(b.own(present, 1)), b.own(present, 2)))
		for t, count := range counts {
			b.store(b.shiftLeft(count, kernel.ScoreShift), b.own(several, t))
		}
	})
	missing := st.xor(placeable, st.each(kernel.AllDigits))
	st.result(0, st.zeroLanes(st.do(subtractToZero, least, missing)))

	st.choose()
}

func (s isa) zeroLanes(v vector) scalar { return s.laneBits(s.do(equal, v, s.each(0))) }

// choose finds in the spare cells each cell without its lowest candidate. It lets
// the cells with two candidates compete for the guess, a row of a box at a time.
// Their scores start from pairScore, which no row without such a cell reaches.
func (st stepper) choose() {
	const pairScore = 1 << 14
	open, best, perRow := st.each(0), st.each(0), st.each(3)
	var columnBase [3]vector
	for column := range columnBase {
		columnBase[column] = st.each(pairScore + kernel.BaseScore<<kernel.ScoreShift + uint16(2-column))
	}
	st.eachBox("choose", func(b box) {
		inBox := b.add(b.add(b.load(b.own(several, 0)), b.own(several, 1)), b.own(several, 2))
		b.update(or, open, inBox)
		boxScore := b.add(inBox, inBox)
		var columnScores [3]vector
		for column := range columnScores {
			columnScores[column] = b.add(b.triadScore(3+column), columnBase[column])
		}
		for row := range 3 {
			var inRow vector
			for column, score := range columnScores {
				inRow = b.maximumIfSingle(inRow, score, b.load(b.spare(row, column)))
			}
			b.update(add, best, perRow)
			b.update(maximum, best, b.add(b.add(b.triadScore(row), boxScore), inRow))
		}
	})
	st.result(1, st.zeroLanes(open))
	st.store(st.do(subtractToZero, best, st.each(pairScore)), st.frame.Offset(int(unsafe.Offsetof(kernel.Board{}.Best))/2*st.bytes))
}

// triadScore counts the rest of a triad's line, and takes the triad out of its box's score.
func (b box) triadScore(t int) vector {
	own := b.load(b.own(several, t))
	return b.do(subtract, b.add(b.load(b.near(several, t, 1)), b.near(several, t, 2)), b.add(own, own))
}

// maximumIfSingle raises best, which is nil for zeros, to score in the lanes where test has one bit.
func (st stepper) maximumIfSingle(best, score, test vector) vector {
	if st.isa != avx512 {
		if score = st.where(score, st.single(test)); best == nil {
			return score
		}
		return st.do(maximum, best, score)
	}
	const lessThan = 1
	less, single := st.add(test, st.minusOne), asm.K()
	asm.VPCMPUW(operand.U8(lessThan), st.xor(test, less), less, single)
	if best == nil {
		best = st.vector()
		asm.VMOVDQU16_Z(score, single, best)
	} else {
		asm.VPMAXUW(score, best, single, best)
	}
	return best
}
