package chain

// Cell and region forcing chains. One of a cell's candidates is true, and so is one of a
// digit's places in a house. What follows from each of them is therefore true.
//
//	{123}    1 -> ... -> r5c5 is not 7
//	         2 -> ... -> r5c5 is not 7    So r5c5 is not 7.
//	         3 -> ... -> r5c5 is not 7

import (
	"math"
	"math/bits"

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
		f.odds.find(w, first)
		for n := 1; n <= w.cells; n++ {
			for arrow, targets := range f.odds.ruledOut[n&cellMask] {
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
	f.pool.useless = best.size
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

// assumptions appends the first statement of each of an argument's searches.
func (a Argument) assumptions(b *board.Board, list []Statement) []Statement {
	cell, digit := a.Start.Cell(), a.Start.Digit()
	switch a.Kind {
	case step.Double:
		return append(list, a.Start, a.Start.opposite())
	case step.Cell:
		for digit := range b.Open[cell].All() {
			list = append(list, on(cell, digit))
		}
		return list
	case step.Region:
		for position := range b.Places[a.House][digit].All() {
			list = append(list, on(b.Cell(a.House, position), digit))
		}
		return list
	}
	return append(list, a.Start)
}

const unreachable = math.MaxInt16 + 1

// smallestSum is the least total size with which branches all reach a target's opposite,
// if that is within a limit. Targets count from a first node. One branch is the answer of the cell whose node is truth.
func (w *web) smallestSum(truth int, branches []Statement, first int, targets uint64, limit int) int {
	var buffer [board.MaxDigits]int
	wrong := buffer[:0]
	for _, branch := range branches {
		if node := int(w.node(branch.Cell(), branch.Digit())); node != truth {
			wrong = append(wrong, node)
		}
	}
	smallest := unreachable
targets:
	for ; targets != 0; targets &= targets - 1 {
		target := first + bits.TrailingZeros64(targets)
		// A wrong candidate's opposite is an off, one statement further than a cell's on.
		end := 1
		if target > w.cells {
			end = 2
		}
		sum := 2*(w.hopsTo(target, truth-1)-1) + end
		for _, node := range wrong {
			if sum += 2*w.hopsApart(node, target, (limit-sum-end)/2) + end; sum > limit {
				continue targets
			}
		}
		smallest, limit = sum, sum
	}
	return smallest
}

// adjacent reports whether a wrong candidate turns another off by one link: the two then
// share an arrow. A cell's arrows lead to other nodes altogether.
func (w *web) adjacent(node, other int) bool {
	return node != other && share(&w.arrows[node&lastNode], &w.arrows[other&lastNode])
}

// oneIf compiles to no branch.
func oneIf(condition bool) (one int) {
	if condition {
		one = 1
	}
	return one
}

// hopsApart is the fewest hops over which a wrong candidate is at odds with another node, or more than most.
func (w *web) hopsApart(node, other, most int) int {
	if w.adjacent(node, other) {
		return 0
	}
	hops := 1
	for ; hops <= most; hops++ {
		if hops <= w.hops && w.levels[0].foes[node].Meets(w.levels[hops].lost[other]) {
			return hops
		}
		for near := max(1, hops-w.hops); near <= min(hops, w.hops); near++ {
			if w.levels[near].lost[node].Meets(w.levels[hops-near].foes[other]) {
				return hops
			}
		}
	}
	return hops
}
