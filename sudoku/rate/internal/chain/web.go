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
	nodeOf       [statementCount / 2]uint16 // by candidate
	answers      [16]cellBits               // by digit
	owners       [maxNodes]cellBits         // by wrong candidate: the cells whose partner it is
	ways         [board.CellRoom][len(arrows{})]uint32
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
		w.linkPartners()
		w.findFoes()
	}
}

// targets has the nodes that arrows point at: by cell, and by the digit and house of a cell's answer.
type targets struct {
	byCell  [board.CellRoom]uint16
	byHouse [16][board.HouseRoom]uint16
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
		w.says[n&lastNode], w.nodeOf[says>>1] = says, n
		w.answers[digit].Add(int(n) - 1)
		t.byCell[cell] = n & cellLinks
		byHouse := &t.byHouse[digit]
		byHouse[seats[0].House&houseMask], byHouse[seats[1].House&houseMask], byHouse[seats[2].House&houseMask] = n, n, n
		for _, seat := range seats[3:] {
			byHouse[seat.House] = n
		}
		byHouse[board.NoHouse] = 0
		n++
	}
	w.cells = int(n) - 1
}

func (w *web) addWrongCandidates(b *board.Board, t *targets) {
	n := uint16(w.cells + 1)
	for digits := w.builtFrom.digits; digits != 0; digits = digits.Rest() {
		digit := digits.First() & 15
		byHouse := &t.byHouse[digit]
		for rest := b.Where[digit].And(w.builtFrom.cells).Minus(b.Answers[digit]); rest.Any(); rest = rest.Rest() {
			cell := rest.First() & cellMask
			says, seats, to := on(cell, digit), b.SeatsOf(cell), &w.arrows[n&lastNode]
			w.says[n&lastNode], w.nodeOf[says>>1] = says, n
			to[0], to[1] = t.byCell[cell], byHouse[seats[0].House&houseMask]
			to[2], to[3] = byHouse[seats[1].House&houseMask], byHouse[seats[2].House&houseMask]
			clear(to[4:])
			for i, seat := range seats[3:] {
				to[4+i] = byHouse[seat.House]
			}
			n++
		}
	}
	w.nodes = int(n)
}

// linkPartners turns an arrow round wherever it is the only one that points at a cell in its way.
func (w *web) linkPartners() {
	// An arrow's way has the sum of the nodes that point along it, and above that their number.
	const one = 1 << 16
	ways := &w.ways
	clear(ways[:w.cells+1])
	wrong := w.arrows[w.cells+1 : w.nodes]
	for i := range wrong {
		to, n := &wrong[i], uint32(one+w.cells+1+i)
		ways[to[0]&cellMask][0] += n
		ways[to[1]&cellMask][1] += n
		ways[to[2]&cellMask][2] += n
		ways[to[3]&cellMask][3] += n
		for arrow := 4; arrow < len(to); arrow++ {
			ways[to[arrow]][arrow] += n
		}
	}
	clear(w.owners[:w.nodes])
	for n := 1; n <= w.cells; n++ {
		to, sums := &w.arrows[n&lastNode], &ways[n&cellMask]
		if w.builtFrom.links&houseOns == 0 {
			clear(sums[1:])
		}
		link := func(arrow int) {
			partner := uint16(sums[arrow]) & uint16(int32(sums[arrow]-2*one)>>31)
			to[arrow] = partner
			w.owners[partner&lastNode].Add(n - 1)
		}
		link(0)
		link(1)
		link(2)
		link(3)
		for arrow := 4; arrow < len(to); arrow++ {
			link(arrow)
		}
	}
	clear(w.owners[:1])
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

// keepOnly cuts the arrows that point at all but some cells.
func (w *web) keepOnly(cells cellBits) {
	var kept [board.CellMask + 1]uint16
	for bit := range cells.All() {
		kept[(bit+1)&cellMask] = uint16(bit + 1)
	}
	for n := w.cells + 1; n < w.nodes; n++ {
		to := &w.arrows[n&lastNode]
		for arrow, cell := range to {
			to[arrow] = kept[cell&cellMask]
		}
	}
	w.builtFrom.digits, w.hops, w.settled = 0, 0, false // so it is built again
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
