package chain

// The web measures every plain chain of a board at once, with the help of the solution.
//
// True statements imply only true ones, so a chain that proves something starts false.
// It stays false for a while, turns true at a link between two wrong candidates, and
// stays true. Read from its far end, negated, the true part is false as well. So a chain
// is two false trails whose last candidates are at odds, and false trails are simple:
//
//	a wrong candidate is on  ->  up to four cells lose their answers (by cell, box, row, column)
//	a cell loses its answer  ->  up to four wrong candidates are on (its partners, likewise)
//
// The web has a node for each empty cell and each wrong candidate, with those four
// arrows. For each node and each number of hops it keeps two sets of cells, a word each:
//
//	lost   the cells that have lost their answers
//	foes   the cells with a partner at odds with a candidate that is on
//
// Two nodes are at odds over i+j hops when one's lost after i meets the other's foes
// after j. A node at odds with itself is the start of a chain.

import (
	"slices"

	"ninefold/sudoku/rate/internal/board"
)

const (
	// maxCells fits a word. No puzzle with one solution is known to have more blanks.
	maxCells = 64
	maxNodes = 1024
	lastNode = maxNodes - 1 // as a mask, it spares the check of an index
)

type reach struct{ lost, foes uint64 }

// partnership is a wrong candidate's node, and the bit of a cell whose partner it is.
type partnership struct{ node, of uint16 }

// Node 0 stands for a missing arrow. The cells come next, in reading order, so that
// cell node n has bit n-1; then the wrong candidates, by digit.
type web struct {
	builtFrom    plan
	cells, nodes int
	says         [maxNodes]Statement // the false statement that a node stands for
	arrows       [maxNodes][4]uint16
	nodeOf       [statementCount / 2]uint16 // by candidate
	shortList    [maxNodes]uint16
	partners     []partnership
	levels       []*[maxNodes]reach // by hops
	hops         int                // the last level worked out
	settled      bool               // more hops change nothing
}

// plan is all that a web depends on.
type plan struct {
	geometry       *board.Geometry
	where, answers [9]board.Set
	cells          board.Set
	digits         board.Mask
	links          links
}

func (w *web) node(cell, digit int) uint16 { return w.nodeOf[off(cell&127, digit&15)>>1] }

// build sets up the nodes of some digits in some cells.
func (w *web) build(b *board.Board, cells board.Set, digits board.Mask, l links) {
	if from := (plan{b.Geometry, b.Where, b.Answers, cells, digits, l}); from != w.builtFrom {
		w.builtFrom = from
		w.addNodes(b, cells, digits, l)
		w.linkPartners(b, l)
	}
}

func (w *web) addNodes(b *board.Board, cells board.Set, digits board.Mask, l links) {
	var cellNode [128]uint16
	var holder [32][16]uint16 // the node of the cell where a house has a digit
	var answers board.Set
	for digit := range digits.All() {
		answers = answers.Or(b.Answers[digit])
	}
	n := 1
	for rest := cells.And(answers); rest.Any(); rest = rest.Rest() {
		cell := rest.First() & 127
		digit, seats := b.Answer[cell]&15, &b.Seats[cell]
		w.says[n&lastNode] = off(cell, int(digit))
		holder[seats[0].House&31][digit], holder[seats[1].House&31][digit], holder[seats[2].House&31][digit] = uint16(n), uint16(n), uint16(n)
		w.nodeOf[off(cell, int(digit))>>1] = uint16(n)
		if l&cellOffs != 0 {
			cellNode[cell] = uint16(n)
		}
		n++
	}
	holder[board.NoHouse] = [16]uint16{}
	w.cells = n - 1
	for ; digits != 0; digits = digits.Rest() {
		digit := digits.First()
		for rest := b.Where[digit].And(cells).Minus(b.Answers[digit]); rest.Any(); rest = rest.Rest() {
			cell := rest.First() & 127
			seats := &b.Seats[cell]
			w.says[n&lastNode], w.nodeOf[off(cell, digit&15)>>1] = on(cell, digit), uint16(n)
			arrows := &w.arrows[n&lastNode]
			arrows[0], arrows[1] = cellNode[cell], holder[seats[0].House&31][digit&15]
			arrows[2], arrows[3] = holder[seats[1].House&31][digit&15], holder[seats[2].House&31][digit&15]
			n++
		}
	}
	w.nodes, w.hops, w.settled = n, 0, false
}

// linkPartners sets the cells' arrows, and the foes at no hops.
func (w *web) linkPartners(b *board.Board, l links) {
	w.partners = slices.Grow(w.partners[:0], 4*maxCells)[:4*maxCells]
	count := 0
	link := func(n, arrow int, others board.Mask, partner uint16) {
		linked := others.IsLone()
		w.arrows[n&lastNode][arrow&3] = partner & -uint16(linked)
		w.partners[count] = partnership{partner, uint16(n - 1)}
		count += int(linked)
	}
	for n := 1; n <= w.cells; n++ {
		cell, digit := w.says[n&lastNode].Cell(), w.says[n&lastNode].Digit()
		w.arrows[n&lastNode] = [4]uint16{}
		if l&cellOns != 0 {
			others := b.Open[cell] &^ board.Bit(digit)
			link(n, 0, others, w.node(cell, others.First()))
		}
		for kind := 0; kind < 3 && l&houseOns != 0; kind++ {
			seat := b.Seats[cell][kind]
			others := b.Places[seat.House&31][digit] &^ seat.Position
			link(n, 1+kind, others, w.node(b.Cell(int(seat.House), others.First()), digit))
		}
	}
	w.partners = w.partners[:count]

	first := w.level(0)
	clear(first[:w.nodes])
	if l == pairsOnly { // this pass seeks no chains
		return
	}
	// A wrong candidate's arrows name its cell and houses, each by the node of its answer.
	var foes [4][maxCells * 2]uint64
	for _, partner := range w.partners {
		bit, arrows := uint64(1)<<(partner.of&63), &w.arrows[partner.node&lastNode]
		first[partner.node&lastNode].foes |= bit // for now: the cells whose partner it is
		foes[0][arrows[0]&127] |= bit
		foes[1][arrows[1]&127] |= bit
		foes[2][arrows[2]&127] |= bit
		foes[3][arrows[3]&127] |= bit
	}
	foes[0][0], foes[1][0] = 0, 0
	// Two partners of one cell are never at odds once locked candidates are gone,
	// so a cell is no foe of its own partner.
	for n := w.cells + 1; n < w.nodes; n++ {
		arrows := &w.arrows[n&lastNode]
		first[n&lastNode].foes ^= foes[0][arrows[0]&127] | foes[1][arrows[1]&127] | foes[2][arrows[2]&127] | foes[3][arrows[3]&127]
	}
}

func (w *web) level(hops int) *[maxNodes]reach {
	if hops == len(w.levels) {
		w.levels = append(w.levels, new([maxNodes]reach))
	}
	return w.levels[hops]
}

// after is the level of a number of hops, worked out when first needed.
func (w *web) after(hops int) *[maxNodes]reach {
	for w.hops < hops && !w.settled {
		w.hop()
	}
	return w.levels[min(hops, w.hops)]
}

func (w *web) hop() {
	last, next := w.levels[w.hops], w.level(w.hops+1)
	var grown uint64
	for n := 1; n <= w.cells; n++ {
		r := gather(last, &w.arrows[n&lastNode])
		r.lost |= 1 << ((n - 1) & 63)
		grown |= r.lost ^ last[n&lastNode].lost | r.foes ^ last[n&lastNode].foes
		next[n&lastNode] = r
	}
	if grown == 0 {
		w.settled = true
		return
	}
	for n := w.cells + 1; n < w.nodes; n++ {
		r := gather(next, &w.arrows[n&lastNode])
		r.foes |= last[n&lastNode].foes
		next[n&lastNode] = r
	}
	w.hops++
}

func gather(level *[maxNodes]reach, arrows *[4]uint16) reach {
	a, b, c, d := &level[arrows[0]&lastNode], &level[arrows[1]&lastNode], &level[arrows[2]&lastNode], &level[arrows[3]&lastNode]
	return reach{a.lost | b.lost | c.lost | d.lost, a.foes | b.foes | c.foes | d.foes}
}
