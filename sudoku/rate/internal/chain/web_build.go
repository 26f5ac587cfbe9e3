package chain

import "ninefold/sudoku/rate/internal/board"

// build sets up the nodes of some digits in some cells.
func (w *web) build(b *board.Board, cells board.Set, digits board.Mask, l links) {
	if from := (plan{b.Layout, b.Where, b.Answers, cells, digits, l}); from != w.builtFrom {
		w.builtFrom, w.hops, w.settled = from, 0, false
		var ends arrowEnds
		w.addCells(b, &ends)
		w.addWrongCandidates(b, &ends)
		w.linkPartners()
		w.findFoes()
	}
}

// arrowEnds has the nodes that arrows point at: by cell, and by the digit and house of a cell's answer.
type arrowEnds struct {
	byCell  [board.CellRoom]uint16
	byHouse [16][board.HouseRoom]uint16
}

func (w *web) addCells(b *board.Board, ends *arrowEnds) {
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
		ends.byCell[cell] = n & cellLinks
		byHouse := &ends.byHouse[digit]
		byHouse[seats[0].House&houseMask], byHouse[seats[1].House&houseMask], byHouse[seats[2].House&houseMask] = n, n, n
		for _, seat := range seats[3:] {
			byHouse[seat.House] = n
		}
		byHouse[board.NoHouse] = 0
		n++
	}
	w.cells = int(n) - 1
}

func (w *web) addWrongCandidates(b *board.Board, ends *arrowEnds) {
	n := uint16(w.cells + 1)
	for digits := w.builtFrom.digits; digits != 0; digits = digits.Rest() {
		digit := digits.First() & 15
		byHouse := &ends.byHouse[digit]
		for rest := b.Where[digit].And(w.builtFrom.cells).Minus(b.Answers[digit]); rest.Any(); rest = rest.Rest() {
			cell := rest.First() & cellMask
			says, seats, to := on(cell, digit), b.SeatsOf(cell), &w.arrows[n&lastNode]
			w.says[n&lastNode], w.nodeOf[says>>1] = says, n
			to[0], to[1] = ends.byCell[cell], byHouse[seats[0].House&houseMask]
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
