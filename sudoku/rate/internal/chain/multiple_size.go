package chain

import (
	"math"
	"math/bits"

	"ninefold/sudoku/rate/internal/board"
)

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

// adjacent reports whether a wrong candidate turns another off by one link: the two then
// share an arrow. A cell's arrows lead to other nodes altogether.
func (w *web) adjacent(node, other int) bool {
	return node != other && share(&w.arrows[node&lastNode], &w.arrows[other&lastNode])
}
