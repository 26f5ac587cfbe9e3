package main

import asm "github.com/mmcloughlin/avo/build"

// visit changes only the box's sets. Where its cells do not fit in registers, the spare cells hold them.
func (b box) visit() {
	if b.isa == avx2 {
		b.visitInto(b.spare)
	} else {
		b.visitInto(nil)
	}
}

func (b box) lastVisit() { b.visitInto(b.cell) }

func (b box) visitInto(place func(row, column int) memory) {
	var unclaimed, allowed [6]vector
	for t := range 6 {
		unclaimed[t] = b.orThenAnd(b.load(b.near(present, t, 1)), b.near(present, t, 2), b.own(elsewhere, t))
	}
	for t := range 6 {
		inLine := b.and(b.load(b.near(elsewhere, t, 1)), b.near(elsewhere, t, 2))
		allowed[t] = b.and3(inLine, unclaimed[beside(t, 1)], unclaimed[beside(t, 2)])
	}
	var cells [3][3]vector
	for row := range 3 {
		for column := range 3 {
			cell := b.and3(b.loadCell(row, column), allowed[row], allowed[3+column])
			one, other := unclaimed[row], unclaimed[3+column]
			if row == 2 { // so that one is a set in its last use, if either is
				one, other = other, one
			} else if column < 2 && b.isa == avx512 {
				one = b.load(one)
			}
			cells[row][column] = b.fillHiddenSingle(cell, one, other)
			if place != nil {
				b.store(cells[row][column], place(row, column))
			}
		}
	}
	if b.isa == avx2 {
		b.summarise(func(row, column int) vector { return b.load(place(row, column)) })
	} else {
		b.summarise(func(row, column int) vector { return cells[row][column] })
	}
}

// orThenAnd is (a | b) & c. It may overwrite a.
func (s isa) orThenAnd(a vector, b, c memory) vector {
	if s == avx512 {
		return ternary((first|second)&third, a, s.load(b), c)
	}
	return s.and(s.or(a, b), c)
}

// fillHiddenSingle keeps only a cell's candidates outside two sets, where it has any. It may overwrite cell and, on AVX-512, one.
func (s isa) fillHiddenSingle(cell, one, other vector) vector {
	switch s {
	case avx512:
		hidden, found := ternary(third&^(first|second), one, other, cell), asm.K()
		asm.VPTESTMW(hidden, hidden, found)
		asm.VMOVDQU16(hidden, found, cell)
		return cell
	case neon:
		hidden := s.removeFrom(s.or(one, other), cell)
		return arm.choose(s.do(operation{neon: shareBits}, hidden, hidden), hidden, cell)
	}
	either := s.or(one, other)
	return s.removeFrom(s.where(either, s.removeFrom(either, cell)), cell)
}

// summarise stores the box's sets: `present`, and as `elsewhere` the digits that have a
// place in the rest of the box and are no cell's only candidate.
func (b box) summarise(cell func(row, column int) vector) {
	var candidates, singles [6]vector
	if b.isa == avx512 {
		candidates, singles = b.unionsOfThree(cell)
	} else {
		for row := range 3 {
			for column := range 3 {
				value := cell(row, column)
				b.include(&candidates, or, row, column, value)
				b.include(&singles, or, row, column, b.single(value))
			}
		}
	}
	for t, set := range candidates {
		b.store(set, b.own(present, t))
		one, other := candidates[beside(t, 1)], candidates[beside(t, 2)]
		if b.isa == avx512 {
			b.store(ternary(^first&(second|third), singles[t], one, other), b.own(elsewhere, t))
		} else {
			b.store(b.removeFrom(singles[t], b.or(one, other)), b.own(elsewhere, t))
		}
	}
}

// include combines a cell's value into those of its two triads.
func (s isa) include(triads *[6]vector, combine operation, row, column int, value vector) {
	for _, t := range []int{row, 3 + column} {
		if triads[t] == nil {
			triads[t] = value
		} else {
			triads[t] = s.do(combine, triads[t], value)
		}
	}
}

// unionsOfThree finds each triad's candidates and singles with one instruction each.
func (b box) unionsOfThree(cell func(row, column int) vector) (candidates, singles [6]vector) {
	var cells, alone [9]vector
	for i := range cells {
		cells[i] = cell(i/3, i%3)
		alone[i] = b.single(cells[i])
	}
	unions := func(v [9]vector) (triads [6]vector) { // in an order that overwrites each value at its last use
		triads[0] = b.or3(b.load(v[0]), v[1], v[2])
		for column := range 3 {
			triads[3+column] = b.or3(v[column], v[3+column], v[6+column])
		}
		triads[1], triads[2] = b.or3(v[3], v[4], v[5]), b.or3(v[6], v[7], v[8])
		return triads
	}
	return unions(cells), unions(alone)
}
