package generate

import (
	"context"
	"math/bits"
	"sync"

	"ninefold/sudoku"
)

// placeAtRandom places all the 1s, then all the 2s, and so on, each in a random open cell.
// It backtracks from dead ends, and starts over rather than pass restartAfter backtracks.
//
// Nearly all of that procedure's time goes on walking branches in which the digit cannot
// be finished. Such a branch costs the same backtracks in whatever order it is walked: one
// for each sequence of open cells that share no house. And undoing a placement rewinds the
// try's random numbers to just after its draw, so the walk leaves no other trace. This
// code therefore counts those branches, and still gives the procedure's own grid and count.
func placeAtRandom(ctx context.Context, shape sudoku.Shape, restartAfter int64, random *stream) (sudoku.Grid, int64, error) {
	for spent := int64(0); ctx.Err() == nil; spent += restartAfter {
		if t := newTry(shape, restartAfter); t.run(splitMix(random.pcg.Uint64())) {
			return t.grid, spent + restartAfter - t.allowed, nil
		}
	}
	return sudoku.Grid{}, 0, ctx.Err()
}

// layout is a shape's geometry as sets. The tables have room for any Cell, to spare bounds checks.
type layout struct {
	all, lasts        cellSet      // every cell; the last of each row
	alone, row, takes [256]cellSet // a cell; its row; itself and its peers
}

var layouts = func() (all [len(shapeDefaults)]func() *layout) {
	for shape := range all {
		all[shape] = sync.OnceValue(func() *layout { return newLayout(sudoku.Shape(shape)) })
	}
	return all
}()

func newLayout(shape sudoku.Shape) *layout {
	var l layout
	var cells, lasts []sudoku.Cell
	for cell := range sudoku.Cell(shape.Cells()) {
		houses := shape.HousesOf(cell)
		l.alone[cell] = setOf(cell)
		l.row[cell] = setOf(houses[len(houses)-2].Cells...)
		l.takes[cell] = setOf(append([]sudoku.Cell{cell}, shape.Peers(cell)...)...)
		cells = append(cells, cell)
	}
	for row := range shape.Size() {
		lasts = append(lasts, shape.CellAt(row, shape.Size()-1))
	}
	l.all, l.lasts = setOf(cells...), setOf(lasts...)
	return &l
}

// try is random placement from an empty grid up to a full one or a restart.
type try struct {
	*layout
	grid    sudoku.Grid // written only once it is complete
	size    int
	allowed int64 // backtracks left; below 0 the try is abandoned
}

func newTry(shape sudoku.Shape, restartAfter int64) try {
	return try{layouts[shape](), sudoku.Grid{Shape: shape}, shape.Size(), restartAfter}
}

func (t *try) run(random splitMix) (full bool) { return t.placeFrom(1, t.all, random) }

type placement struct {
	cell    sudoku.Cell
	open    cellSet  // the cells open before it
	choices cellSet  // those not yet drawn for it, and cell
	random  splitMix // just after its draw
}

// placeFrom places a digit and all higher ones in the empty cells.
func (t *try) placeFrom(digit sudoku.Digit, empty cellSet, random splitMix) (full bool) {
	if int(digit) == t.size {
		// Each house has one cell left, so every order of placing gives this.
		for !empty.empty() {
			var cell sudoku.Cell
			cell, empty = empty.first()
			t.grid.Cells[cell] = digit
		}
		return true
	}
	var path [9]placement
	depth, open, choices := 0, empty, empty
	for {
		for ; !choices.empty(); depth++ {
			var cell sudoku.Cell
			cell, random = choices.draw(random)
			path[depth] = placement{cell, open, choices, random}
			open = open.without(t.takes[cell])
			choices = open
		}
		if depth < t.size {
			depth = t.skipDeadBranch(path[:depth])
		} else if t.placeAfter(digit, path[:depth], empty, random) {
			return true
		}
		for choices.empty() {
			if depth == 0 || t.allowed < 0 {
				return false
			}
			depth--
			t.allowed--
			last := &path[depth]
			open, choices, random = last.open, last.choices.without(t.alone[last.cell]), last.random
		}
		if t.allowed < 0 {
			return false
		}
	}
}

// placeAfter goes on from a finished digit.
func (t *try) placeAfter(digit sudoku.Digit, path []placement, empty cellSet, random splitMix) (full bool) {
	for i := range path {
		empty = empty.without(t.alone[path[i].cell])
	}
	if !t.placeFrom(digit+1, empty, random) {
		return false
	}
	for i := range path {
		t.grid.Cells[path[i].cell] = digit
	}
	return true
}

// skipDeadBranch takes a path that ends with no cell open, and finds its shortest start from
// which the digit cannot be finished. It charges the backtracks below that, and returns its length.
func (t *try) skipDeadBranch(path []placement) (depth int) {
	for depth = len(path); depth > 0; depth-- {
		above := &path[depth-1]
		others, lacking := above.open.without(t.alone[above.cell]), t.size-depth+1
		if t.rowsIn(others) == lacking && t.canPlace(lacking, others) {
			break
		}
		// The branch holds at least every order of the cells that the path took in it.
		if factorials[len(path)-depth+1] > t.allowed {
			t.allowed = -1
			return 0
		}
	}
	if depth < len(path) {
		t.chargeSequences(path[depth].open, 1)
	}
	return depth
}

var factorials = [...]int64{1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880}

// canPlace reports whether the digit fits in open as many times as there are rows that lack it.
func (t *try) canPlace(times int, open cellSet) bool {
	cell, _ := open.first()
	for row := open.within(t.row[cell]); !row.empty(); {
		cell, row = row.first()
		if rest := open.without(t.takes[cell]); t.rowsIn(rest) == times-1 && (times <= 2 || t.canPlace(times-1, rest)) {
			return true
		}
	}
	return false
}

// rowsIn counts the rows that have a cell in the set.
func (l *layout) rowsIn(set cellSet) int {
	// Adding to the other cells of a row carries into its last one, unless they are all absent.
	met := func(cells, last, rest uint64) int { return bits.OnesCount64((cells&rest + rest | cells) & last) }
	return met(set.low, l.lasts.low, l.all.low&^l.lasts.low) + met(set.high, l.lasts.high, l.all.high&^l.lasts.high)
}

// chargeSequences visits each set of open cells that share no house once, and charges a
// backtrack for each of its orders. The next cell brings a set to the given size.
func (t *try) chargeSequences(open cellSet, size int) {
	for !open.empty() && t.allowed >= 0 {
		var cell sudoku.Cell
		cell, open = open.first()
		t.allowed -= factorials[size]
		if rest := open.without(t.takes[cell]); !rest.empty() {
			t.chargeSequences(rest, size+1)
		}
	}
}
