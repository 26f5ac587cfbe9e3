package chain

// The web measures every plain chain of a board at once, with the help of the solution.
//
// True statements imply only true ones, so a chain that proves something starts false.
// It stays false for a while, turns true at a link between two wrong candidates, and
// stays true. Read from its far end, negated, the true part is false as well. So a chain
// is two false trails whose last candidates are at odds: they share a cell, or a digit
// and a house. False trails are simple:
//
//	a wrong candidate is on  ->  cells lose their answers (one by its cell, one by each house)
//	a cell loses its answer  ->  wrong candidates are on (its partners, likewise)
//
// A cell's partner is the only other choice of that cell, or of its answer in a house. A trail
// has a hop for each cell on it.
//
// The web has a node for each empty cell and each wrong candidate, with those
// arrows. For each node and each number of hops it keeps two sets of cells:
//
//	lost   the cells that have lost their answers
//	foes   the cells with a partner at odds with a candidate that is on
//
// Two nodes are at odds over i+j hops when one's lost after i meets the other's foes
// after j. A node at odds with itself is the start of a chain.

import (
	"slices"

	"ninefold/sudoku"
	"ninefold/sudoku/rate/internal/board"
)

// lastNode, as a mask, spares the check of an index.
const lastNode = maxNodes - 1

// fitsWeb reports whether a web has room for a board. If not, only dynamic chains are searched for.
func fitsWeb(b *board.Board) bool {
	nodes := 1
	for digit := range b.Size {
		nodes += b.Where[digit].Count()
	}
	return b.Empty.Count() <= maxCells && nodes <= maxNodes
}

// arrows has a node's arrow by its cell, and then those by the slots of the cell's houses.
type arrows [1 + board.MaxSeats]uint16

// level is what each node reaches in some number of hops.
type level struct{ lost, foes [maxNodes]cellBits }

// Node 0 stands for a missing arrow. The cells come next, in reading order, so that
// cell node n has bit n-1; then the wrong candidates, by digit.
type web struct {
	builtFrom    plan
	cells, nodes int
	says         [maxNodes]Statement // the false statement that a node stands for
	arrows       [maxNodes]arrows
	nodeOf       [statementCount / 2]uint16 // by candidate
	answers      [16]cellBits               // by digit
	owners       [maxNodes]cellBits         // by wrong candidate: the cells whose partner it is
	levels       []*level                   // by hops
	hops         int                        // the last level worked out
	settled      bool                       // more hops change nothing

	// For building only: by a cell's node, and the arrow that points at it.
	ways   [board.CellRoom][len(arrows{})]uint32
	foesBy [board.CellRoom][len(arrows{})]cellBits
}

// plan is all that a web depends on.
type plan struct {
	layout         sudoku.Layout
	where, answers [board.MaxDigits]board.Set
	cells          board.Set
	digits         board.Mask
	links          links
}

func (w *web) node(cell, digit int) uint16 { return w.nodeOf[off(cell&cellMask, digit&15)>>1] }

// keepOnly cuts the arrows that point at all but some cells.
func (w *web) keepOnly(cells cellBits) {
	var kept [board.CellRoom]uint16
	for bit := range cells.All() {
		kept[(bit+1)&cellMask] = uint16(bit + 1)
	}
	for n := w.cells + 1; n < w.nodes; n++ {
		to := &w.arrows[n&lastNode]
		for arrow, cell := range to {
			to[arrow] = kept[cell&cellMask]
		}
	}
	w.builtFrom.where = [board.MaxDigits]board.Set{} // so that it is built again
	w.hops, w.settled = 0, false
}

func (w *web) levelFor(hops int) *level {
	if hops == len(w.levels) {
		w.levels = append(w.levels, new(level))
	}
	return w.levels[hops]
}

// after is the level of a number of hops, worked out when first needed.
func (w *web) after(hops int) *level {
	for w.hops < hops && !w.settled {
		w.hop()
	}
	return w.levels[min(hops, w.hops)]
}

func (w *web) hop() {
	last, next := w.levels[w.hops], w.levelFor(w.hops+1)
	w.gather(next, last, 1, w.cells+1)
	if slices.Equal(next.lost[:w.cells+1], last.lost[:w.cells+1]) && slices.Equal(next.foes[:w.cells+1], last.foes[:w.cells+1]) {
		w.settled = true
		return
	}
	w.gather(next, next, w.cells+1, w.nodes)
	w.hops++
}

// hopsTo is the first level at which a node has lost a cell that it does lose.
func (w *web) hopsTo(node, bit int) int {
	hops := 1
	for !w.levels[hops].lost[node].Has(bit) {
		hops++
	}
	return hops
}
