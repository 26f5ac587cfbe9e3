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

import "ninefold/sudoku/rate/internal/board"

const (
	// maxCells fits a word. No puzzle with one solution is known to have more blanks.
	maxCells = 64
	maxNodes = 1024
)

type reach struct{ lost, foes uint64 }

// Node 0 stands for a missing arrow. The cells come next, in reading order, so that
// cell node n has bit n-1; then the wrong candidates, by digit.
type web struct {
	cells, nodes int
	says         [maxNodes]Statement // the false statement that a node stands for
	arrows       [maxNodes][4]uint16
	nodeOf       [statementCount / 2]uint16 // by candidate
	levels       []*[maxNodes]reach         // by hops
	hops         int                        // the last level worked out
	settled      bool                       // more hops change nothing
}

func (w *web) node(cell, digit int) uint16 { return w.nodeOf[off(cell&127, digit&15)>>1] }

// build sets up the nodes of some digits in some cells.
func (w *web) build(b *board.Board, cells board.Set, digits board.Mask, l links) {
	var cellNode [128]uint16
	var holder [32][16]uint16 // the node of the cell where a house has a digit
	var answers board.Set
	for digit := range digits.All() {
		answers = answers.Or(b.Answers[digit])
	}
	n := 1
	for cell := range cells.And(answers).All() {
		digit, seats := b.Answer[cell]&15, &b.Seats[cell]
		w.says[n%maxNodes] = off(cell, int(digit))
		holder[seats[0].House&31][digit], holder[seats[1].House&31][digit], holder[seats[2].House&31][digit] = uint16(n), uint16(n), uint16(n)
		w.nodeOf[off(cell, int(digit))>>1] = uint16(n)
		if l&cellOffs != 0 {
			cellNode[cell] = uint16(n)
		}
		n++
	}
	if b.Shape.Latin() {
		holder[board.FirstBox] = [16]uint16{}
	}
	w.cells = n - 1
	for digit := range digits.All() {
		for cell := range b.Where[digit].And(cells).Minus(b.Answers[digit]).All() {
			seats := &b.Seats[cell]
			w.says[n%maxNodes], w.nodeOf[off(cell, digit&15)>>1] = on(cell, digit), uint16(n)
			w.arrows[n%maxNodes] = [4]uint16{cellNode[cell],
				holder[seats[0].House&31][digit&15], holder[seats[1].House&31][digit&15], holder[seats[2].House&31][digit&15]}
			n++
		}
	}
	w.nodes, w.hops, w.settled = n, 0, false
	w.linkPartners(b, l)
}

// linkPartners sets the cells' arrows, and the foes at no hops.
func (w *web) linkPartners(b *board.Board, l links) {
	first := w.level(0)
	clear(first[:w.nodes])
	var inCell [128]uint64
	var inHouse [32][16]uint64
	for n := 1; n <= w.cells; n++ {
		cell, digit := w.says[n].Cell(), w.says[n].Digit()
		arrows := &w.arrows[n]
		*arrows = [4]uint16{}
		link := func(arrow, cell, digit int) {
			partner, bit, seats := w.node(cell, digit), uint64(1)<<((n-1)&63), &b.Seats[cell&127]
			arrows[arrow&3] = partner
			first[partner%maxNodes].foes |= bit // for now: the cells whose partner it is
			inCell[cell&127] |= bit
			inHouse[seats[0].House&31][digit&15] |= bit
			inHouse[seats[1].House&31][digit&15] |= bit
			inHouse[seats[2].House&31][digit&15] |= bit
		}
		if others := b.Open[cell] &^ board.Bit(digit); l&cellOns != 0 && others.Rest() == 0 {
			link(0, cell, others.First())
		}
		for kind, seat := range &b.Seats[cell] {
			if others := b.Places[seat.House&31][digit] &^ seat.Position; l&houseOns != 0 && others.Count() == 1 && seat.Position != 0 {
				link(1+kind, b.Cell(int(seat.House), others.First()), digit)
			}
		}
	}
	if b.Shape.Latin() {
		inHouse[board.FirstBox] = [16]uint64{}
	}
	if l&cellOffs == 0 {
		inCell = [128]uint64{}
	}
	// Two partners of one cell are never at odds once locked candidates are gone,
	// so a cell is no foe of its own partner.
	for n := w.cells + 1; n < w.nodes; n++ {
		cell, digit := w.says[n].Cell(), w.says[n].Digit()
		seats := &b.Seats[cell]
		first[n].foes ^= inCell[cell] | inHouse[seats[0].House&31][digit] | inHouse[seats[1].House&31][digit] | inHouse[seats[2].House&31][digit]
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
		r := gather(last, &w.arrows[n%maxNodes])
		r.lost |= 1 << ((n - 1) & 63)
		grown |= r.lost ^ last[n%maxNodes].lost | r.foes ^ last[n%maxNodes].foes
		next[n%maxNodes] = r
	}
	if grown == 0 {
		w.settled = true
		return
	}
	for n := w.cells + 1; n < w.nodes; n++ {
		r := gather(next, &w.arrows[n%maxNodes])
		r.foes |= last[n%maxNodes].foes
		next[n%maxNodes] = r
	}
	w.hops++
}

func gather(level *[maxNodes]reach, arrows *[4]uint16) reach {
	a, b, c, d := &level[arrows[0]%maxNodes], &level[arrows[1]%maxNodes], &level[arrows[2]%maxNodes], &level[arrows[3]%maxNodes]
	return reach{a.lost | b.lost | c.lost | d.lost, a.foes | b.foes | c.foes | d.foes}
}
