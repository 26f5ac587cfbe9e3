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
)

// Multiple finds the smallest cell or region forcing chain. With no plain chain left
// nothing can clash, so every branch is a shortest path and the web can measure it.
// Only the winning cell or region is searched, to settle which conclusion comes first.
func (f *Finder) Multiple() bool {
	b, w := f.board, &f.web
	if b.Empty.Count() > maxCells {
		return false
	}
	w.build(b, b.Empty, b.Digits, allLinks)
	final := w.after(math.MaxInt)
	best := Argument{size: math.MaxInt16}
	var buffer [9]Statement
	for n := 1; n <= w.cells; n++ {
		// Only what the true branch reaches can be concluded: the opposites of these nodes.
		targets := f.pool.targets[:0]
		for target := 1; target < w.nodes; target++ {
			if final[target].lost>>(n-1)&1 != 0 {
				targets = append(targets, uint16(target))
			}
		}
		f.pool.targets = targets
		cell, digit := w.says[n].Cell(), w.says[n].Digit()
		choices := [4]Argument{{Kind: Cell, Start: on(cell, b.Open[cell].First())}}
		for kind, seat := range &b.Seats[cell] {
			house := int(seat.House)
			if seat.Position != 0 {
				choices[1+kind] = Argument{Kind: Region, Start: on(b.Cell(house, b.Places[house][digit].First()), digit), House: house}
			}
		}
		for _, choice := range choices {
			if choice.Kind == 0 || b.Open[choice.Start.Cell()].Count() < 3 {
				continue
			}
			branches := choice.assumptions(b, buffer[:0])
			if choice.size = w.smallestSum(n, branches, targets, best.size); choice.before(best) {
				best = choice
			}
		}
	}
	if best.Kind == 0 {
		return false
	}
	f.pool.reset(b, rules{allLinks, static}, &f.search)
	f.pool.offerShared(best)
	return f.conclude(f.pool.best, int(best.Kind-Cell))
}

// before orders cell and region findings: by size and kind, then as the scale visits them.
func (a Argument) before(b Argument) bool {
	rank := func(a Argument) int64 {
		kind := [...]int64{0, 2, 1}[a.House/9] // box, row, column
		return int64(a.size)<<24 | int64(a.Kind)<<16 | int64(a.Start)<<2 | kind
	}
	return rank(a) < rank(b)
}

// assumptions appends the first statement of each of an argument's searches.
func (a Argument) assumptions(b *board.Board, list []Statement) []Statement {
	cell, digit := a.Start.Cell(), a.Start.Digit()
	switch a.Kind {
	case Double:
		return append(list, a.Start, a.Start.opposite())
	case Cell:
		for digit := range b.Open[cell].All() {
			list = append(list, on(cell, digit))
		}
		return list
	case Region:
		for position := range b.Places[a.House][digit].All() {
			list = append(list, on(b.Cell(a.House, position), digit))
		}
		return list
	}
	return append(list, a.Start)
}

const unreachable = math.MaxInt16 + 1

// smallestSum is the least total size with which branches all reach a target's opposite,
// if that is within a limit. One branch is the answer of the cell whose node is truth.
func (w *web) smallestSum(truth int, branches []Statement, targets []uint16, limit int) int {
	if len(branches) < 3 { // two branches make a plain chain
		return unreachable
	}
	var buffer [9]int
	wrong := buffer[:0]
	for _, branch := range branches {
		if node := int(w.node(branch.Cell(), branch.Digit())); node != truth {
			wrong = append(wrong, node)
		}
	}
	final, smallest := w.levels[w.hops], unreachable
targets:
	for _, target := range targets {
		for _, node := range wrong {
			if final[node].lost&final[target].foes|final[node].foes&final[target].lost == 0 && !w.adjacent(node, int(target)) {
				continue targets
			}
		}
		// A wrong candidate's opposite is an off, one statement further than a cell's on.
		end := 1
		if int(target) > w.cells {
			end = 2
		}
		sum := 2*(w.hopsTo(int(target), truth-1)-1) + end
		for _, node := range wrong {
			if sum += 2*w.hopsApart(node, int(target), (limit-sum-end)/2) + end; sum > limit {
				continue targets
			}
		}
		smallest, limit = sum, sum
	}
	return smallest
}

// adjacent reports whether a wrong candidate turns another node's candidate off by one link.
func (w *web) adjacent(node, other int) bool {
	a, b := &w.arrows[node], &w.arrows[other]
	return other > w.cells && node != other &&
		(a[0] == b[0] || w.says[node].Digit() == w.says[other].Digit() && (a[1] == b[1] && a[1] != 0 || a[2] == b[2] || a[3] == b[3]))
}

// hopsApart is the fewest hops over which a wrong candidate is at odds with another node, or more than most.
func (w *web) hopsApart(node, other, most int) int {
	if w.adjacent(node, other) {
		return 0
	}
	hops := 1
	for ; hops <= most; hops++ {
		if hops <= w.hops && w.levels[0][node].foes&w.levels[hops][other].lost != 0 {
			return hops
		}
		for near := max(1, hops-w.hops); near <= min(hops, w.hops); near++ {
			if w.levels[near][node].lost&w.levels[hops-near][other].foes != 0 {
				return hops
			}
		}
	}
	return hops
}
