package chain

// Cell and region forcing chains. One of a cell's candidates is true, and so is one of a
// digit's places in a house. What follows from each of them is therefore true.
//
//	{123}    1 -> ... -> r5c5 is not 7
//	         2 -> ... -> r5c5 is not 7    So r5c5 is not 7.
//	         3 -> ... -> r5c5 is not 7

import (
	"math"

	"ninefold/sudoku/rate/internal/board"
	"ninefold/sudoku/rate/internal/step"
)

// Multiple finds the smallest cell or region forcing chain. With no plain chain left
// nothing can clash, so every branch is a shortest path and the web can measure it.
// Only the winning cell or region is searched, to settle which conclusion comes first.
func (f *Finder) Multiple() bool {
	b, w := f.board, &f.web
	if !fitsWeb(b) {
		return false
	}
	w.build(b, b.Empty, b.Digits, allLinks)
	w.after(math.MaxInt)
	best := Argument{size: math.MaxInt16}
	for first := 0; first < w.nodes; first += 64 {
		if f.ctx.Err() != nil {
			return false
		}
		f.exclusions.find(w, first)
		for n := 1; n <= w.cells; n++ {
			for arrow, targets := range f.exclusions.ruledOut[n&cellMask] {
				if targets == 0 {
					continue
				}
				var buffer [board.MaxDigits]Statement
				choice := choiceOf(b, w.says[n], arrow)
				if choice.Kind == 0 || b.Open[choice.Start.Cell()].Count() < 3 {
					continue
				}
				if choice.size = w.smallestSum(n, choice.assumptions(b, buffer[:0]), first, targets, best.size); choice.before(best) {
					best = choice
				}
			}
		}
	}
	if best.Kind == 0 {
		return false
	}
	f.pool.reset(b, rules{allLinks, static}, &f.search)
	f.pool.sizeLimit = best.size
	f.pool.offerShared(best)
	return f.conclude(f.pool.best, int(best.Kind-step.Cell))
}

// choiceOf is the cell of an answer, or its house in a slot, by the arrow that stands for that.
func choiceOf(b *board.Board, answer Statement, arrow int) Argument {
	cell, digit := answer.Cell(), answer.Digit()
	if arrow == 0 {
		return Argument{Kind: step.Cell, Start: on(cell, b.Open[cell].First())}
	}
	seats := b.SeatsOf(cell)
	if arrow > len(seats) || seats[arrow-1].Position == 0 {
		return Argument{}
	}
	house := int(seats[arrow-1].House)
	return Argument{Kind: step.Region, Start: on(b.Cell(house, b.Places[house][digit].First()), digit), House: house, slot: arrow - 1}
}

// before orders cell and region findings: by size and kind, then as the scale visits them.
func (a Argument) before(b Argument) bool {
	rank := func(a Argument) int64 {
		return int64(a.size)<<24 | int64(a.Kind)<<20 | int64(a.Start)<<4 | int64(a.slot)
	}
	return rank(a) < rank(b)
}
