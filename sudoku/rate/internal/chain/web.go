package chain

// The web measures every plain chain of a board at once, with the help of the solution.
//
// True statements imply only true ones, so a chain that proves something starts false.
// It stays false for a while, turns true at a link between two wrong candidates, and
// stays true. Read from its far end, negated, the true part is false as well. So a chain
// is two false trails whose last candidates are at odds, and false trails are simple:
//
//	a wrong candidate is on  ->  cells lose their answers (one by its cell, one by each house)
//	a cell loses its answer  ->  wrong candidates are on (its partners, likewise)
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
	nodeOf       [statementCount / 2]uint16              // by candidate
	answers      [16]cellBits                            // by digit
	owners       [maxNodes]cellBits                      // by wrong candidate: the cells whose partner it is
	foesBy       [board.CellRoom][len(arrows{})]cellBits // by a cell's node and the arrow that points at it
	levels       []*level                                // by hops
	hops         int                                     // the last level worked out
	settled      bool                                    // more hops change nothing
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

// build sets up the nodes of some digits in some cells.
func (w *web) build(b *board.Board, cells board.Set, digits board.Mask, l links) {
	if from := (plan{b.Layout, b.Where, b.Answers, cells, digits, l}); from != w.builtFrom {
		w.builtFrom, w.hops, w.settled = from, 0, false
		var targets targets
		w.addCells(b, &targets)
		w.addWrongCandidates(b, &targets)
		w.findFoes()
	}
}

// targets has the nodes that arrows point at: by cell, and by the house and digit of a cell's answer.
type targets struct {
	byCell  [board.CellRoom]uint16
	byHouse [board.HouseRoom][16]uint16
}

func (w *web) addCells(b *board.Board, t *targets) {
	var answers board.Set
	for digit := range w.builtFrom.digits.All() {
		answers = answers.Or(b.Answers[digit])
	}
	n, cellLinks := uint16(1), -uint16(oneIf(w.builtFrom.links&cellOffs != 0))
	w.answers = [16]cellBits{}
	for rest := w.builtFrom.cells.And(answers); rest.Any(); rest = rest.Rest() {
		cell := rest.First() & cellMask
		digit, seats := b.Answer[cell]&15, b.SeatsOf(cell)
		says := off(cell, int(digit))
		w.says[n&lastNode], w.nodeOf[says>>1], w.arrows[n&lastNode] = says, n, arrows{}
		w.answers[digit].Add(int(n) - 1)
		t.byCell[cell] = n & cellLinks
		t.byHouse[seats[0].House&houseMask][digit], t.byHouse[seats[1].House&houseMask][digit], t.byHouse[seats[2].House&houseMask][digit] = n, n, n
		for _, seat := range seats[3:] {
			t.byHouse[seat.House][digit] = n
		}
		n++
	}
	t.byHouse[board.NoHouse] = [16]uint16{}
	w.cells = int(n) - 1
}

// addWrongCandidates also turns an arrow round wherever a candidate is the only wrong one in its cell or house.
func (w *web) addWrongCandidates(b *board.Board, t *targets) {
	n := uint16(w.cells + 1)
	inCell, inHouse := board.Mask(oneIf(w.builtFrom.links&cellOns != 0)), board.Mask(oneIf(w.builtFrom.links&houseOns != 0))
	for digits := w.builtFrom.digits; digits != 0; digits = digits.Rest() {
		digit := digits.First() & 15
		for rest := b.Where[digit].And(w.builtFrom.cells).Minus(b.Answers[digit]); rest.Any(); rest = rest.Rest() {
			cell := rest.First() & cellMask
			says, seats, to := on(cell, digit), b.SeatsOf(cell), &w.arrows[n&lastNode]
			w.says[n&lastNode], w.nodeOf[says>>1] = says, n
			var owners cellBits
			link := func(arrow int, target uint16, isPartner board.Mask) {
				to[arrow], w.arrows[target&lastNode][arrow] = target, n&-uint16(isPartner)
				owners = withIf(owners, target, isPartner)
			}
			box, row, column := seats[0].House&houseMask, seats[1].House&houseMask, seats[2].House&houseMask
			link(0, t.byCell[cell], b.Open[cell].Rest().IsLone()&inCell)
			link(1, t.byHouse[box][digit], b.Places[box][digit].Rest().IsLone()&inHouse)
			link(2, t.byHouse[row][digit], b.Places[row][digit].Rest().IsLone()&inHouse)
			link(3, t.byHouse[column][digit], b.Places[column][digit].Rest().IsLone()&inHouse)
			clear(to[4:])
			for i, seat := range seats[3:] {
				link(4+i, t.byHouse[seat.House][digit], b.Places[seat.House][digit].Rest().IsLone()&inHouse)
			}
			w.owners[n&lastNode] = owners
			n++
		}
	}
	w.nodes = int(n)
}

// findFoes works out the level of no hops.
func (w *web) findFoes() {
	first := w.levelFor(0)
	clear(first.foes[:w.nodes])
	if w.builtFrom.links == pairsOnly { // this pass seeks no chains
		return
	}
	// A wrong candidate's arrows name its cell and houses, each by the node of its answer.
	foes := &w.foesBy
	clear(foes[:w.cells+1])
	for n := w.cells + 1; n < w.nodes; n++ {
		to, owners := &w.arrows[n&lastNode], w.owners[n&lastNode]
		join := func(arrow int) { foes[to[arrow]&cellMask][arrow] = foes[to[arrow]&cellMask][arrow].Or(owners) }
		join(0)
		join(1)
		join(2)
		join(3)
		for arrow := 4; arrow < len(to); arrow++ {
			join(arrow)
		}
	}
	clear(foes[:1])
	// Two partners of one cell are never at odds once locked candidates and intersections
	// are gone, so a cell is no foe of its own partner.
	for n := w.cells + 1; n < w.nodes; n++ {
		to := &w.arrows[n&lastNode]
		all := foes[to[0]&cellMask][0].Or(foes[to[1]&cellMask][1]).Or(foes[to[2]&cellMask][2]).Or(foes[to[3]&cellMask][3])
		for arrow := 4; arrow < len(to); arrow++ {
			all = all.Or(foes[to[arrow]][arrow])
		}
		first.foes[n&lastNode] = all.Minus(w.owners[n&lastNode])
	}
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
