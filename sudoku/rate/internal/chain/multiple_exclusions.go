package chain

import "ninefold/sudoku/rate/internal/board"

// exclusions tells what follows from 64 of a settled web's nodes, the targets, with a bit for each.
// A target that rules out every choice of a cell, or of a digit in a house, is false: read
// backwards, that is a chain from each choice to its opposite.
type exclusions struct {
	reaching [maxNodes]uint64 // the targets whose trails have a node
	against  [maxNodes]uint64 // the targets that are at odds with a node
	// These two are by a cell's node, and by the arrow that stands for the cell or for one of its houses.
	filling  [board.CellRoom][len(arrows{})]uint64 // the targets that reach a wrong choice there
	ruledOut [board.CellRoom][len(arrows{})]uint64 // the targets that rule out every choice
}

// find takes the targets from a first node on. The board must have no plain chain.
func (e *exclusions) find(w *web, first int) {
	final := w.levels[w.hops]
	reaching, against := e.reaching[:w.nodes], e.against[:w.nodes]
	clear(reaching)
	for word := 0; 64*word < w.cells; word++ {
		var lost [64]uint64
		for target := first; target < min(first+64, w.nodes); target++ {
			lost[target&63] = wordOf(&final.lost[target&lastNode], word)
		}
		transpose(&lost)
		copy(reaching[1+64*word:w.cells+1], lost[:])
	}
	for target := max(first, w.cells+1); target < min(first+64, w.nodes); target++ {
		reaching[target] = 1 << (target & 63)
	}
	for n := 1; n <= w.cells; n++ {
		e.filling[n] = [len(arrows{})]uint64{}
		for arrow, partner := range &w.arrows[n&lastNode] {
			e.reaching[partner&lastNode] |= e.reaching[n&lastNode]
			// Two choices make a plain chain.
			e.ruledOut[n][arrow] = e.reaching[n&lastNode] & -uint64(oneIf(partner == 0))
		}
	}
	for n := w.cells + 1; n < w.nodes; n++ {
		for arrow, cell := range &w.arrows[n&lastNode] {
			e.filling[cell&cellMask][arrow] |= reaching[n]
		}
	}
	e.filling[0] = [len(arrows{})]uint64{}

	// First those at odds by one link. No target both reaches a candidate and is at odds with it.
	for n := w.cells + 1; n < w.nodes; n++ {
		var targets uint64
		for arrow, cell := range &w.arrows[n&lastNode] {
			targets |= e.filling[cell&cellMask][arrow]
		}
		against[n] = targets &^ reaching[n]
	}
	// Then those at odds with anything that a node reaches.
	clear(against[:w.cells+1])
	for n := 1; n <= w.cells; n++ {
		against[n] = e.gather(&w.arrows[n&lastNode])
	}
	for n := 1; n <= w.cells; n++ {
		targets := against[n]
		for onward := range final.lost[n&lastNode].All() {
			targets |= e.against[(onward+1)&lastNode]
		}
		against[n] = targets
	}
	for n := w.cells + 1; n < w.nodes; n++ {
		targets := against[n] | e.gather(&w.arrows[n&lastNode])
		for arrow, cell := range &w.arrows[n&lastNode] {
			e.ruledOut[cell&cellMask][arrow] &= targets
		}
	}
}

func (e *exclusions) gather(to *arrows) (targets uint64) {
	for _, node := range to {
		targets |= e.against[node&lastNode]
	}
	return targets
}

// transpose swaps the rows and columns of a square of bits, by swapping ever smaller squares.
func transpose(rows *[64]uint64) {
	for side, low := 32, uint64(1<<32-1); side > 0; side, low = side/2, low^low<<(side/2) {
		for row := 0; row < 64; row = (row + side + 1) &^ side {
			upper, lower := &rows[row&63], &rows[(row+side)&63]
			differ := (*upper>>(side&63) ^ *lower) & low
			*upper, *lower = *upper^differ<<(side&63), *lower^differ
		}
	}
}
