package generate

import (
	"context"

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
func placeAtRandom(ctx context.Context, tables *placementTables, restartAfter int64, random *stream) (digits [sudoku.MaxCells]sudoku.Digit, backtracks int64, err error) {
	t := try{placementTables: tables}
	for spent := int64(0); ctx.Err() == nil; spent += restartAfter {
		if t.run(restartAfter, splitMix(random.pcg.Uint64())) {
			return t.digits(), spent + restartAfter - t.allowed, nil
		}
	}
	return digits, 0, ctx.Err()
}

// placementTables are a layout's geometry as sets. They have room for any Cell, to spare bounds checks.
type placementTables struct {
	size              int
	all               cellSet
	alone, row, takes [256]cellSet // a cell; its row; itself and its peers
	cellAt            [256]uint8   // the layout's number for a cell of the sets
}

// newPlacementTables takes a layout of at most nine rows. In the sets each row has the room of nine cells.
func newPlacementTables(layout sudoku.Layout) *placementTables {
	size := layout.Size()
	t := &placementTables{size: size}
	inSets := func(cells ...int) (numbers []sudoku.Cell) {
		for _, cell := range cells {
			numbers = append(numbers, sudoku.Cell(cell/size*9+cell%size))
		}
		return numbers
	}
	for _, house := range layout.Houses() {
		cells := inSets(house.Cells...)
		whole := setOf(cells...)
		for i, cell := range cells {
			t.takes[cell] = t.takes[cell].with(whole)
			if house.Kind == sudoku.Row {
				t.alone[cell], t.row[cell], t.cellAt[cell] = setOf(cell), whole, uint8(house.Cells[i])
			}
		}
		if house.Kind == sudoku.Row {
			t.all = t.all.with(whole)
		}
	}
	return t
}

// try is random placement from an empty grid up to a full one or a restart.
type try struct {
	*placementTables
	allowed int64 // backtracks left; below 0 the try is abandoned
	path    placementPath
}

// placementPath has the placements made, and after them the one to be made.
type placementPath = [sudoku.MaxCells + 1]placement

type placement struct {
	empty   cellSet  // the cells that are empty before it
	open    cellSet  // those of them whose houses lack its digit
	choices cellSet  // those of them not yet drawn for it
	random  splitMix // for its next draw
	lacking int32    // how many rows lack its digit before it
	cell    sudoku.Cell
}

func (t *try) run(allowed int64, random splitMix) (full bool) {
	t.allowed, t.path[0] = allowed, placement{empty: t.all, open: t.all, choices: t.all, random: random, lacking: int32(t.size)}
	for placed := 0; t.allowed >= 0; {
		if placed = advance(t.placementTables, &t.path, placed); placed == t.size*t.size {
			return true
		}
		for placed = t.skipDeadBranch(placed); t.path[placed].choices.empty(); placed-- {
			if t.allowed--; placed == 0 {
				return false
			}
		}
	}
	return false
}

// digits is the grid of a try that filled one.
func (t *try) digits() (digits [sudoku.MaxCells]sudoku.Digit) {
	for digit := range t.size {
		for i := range t.size {
			digits[t.cellAt[t.path[digit*t.size+i].cell]] = sudoku.Digit(digit + 1)
		}
	}
	return digits
}

// advancePortable draws placements until one has no choices, and returns how many come before that.
func advancePortable(t *placementTables, path *placementPath, placed int) int {
	at := &path[placed]
	empty, open, choices, random, lacking := at.empty, at.open, at.choices, at.random, at.lacking
	for !choices.empty() {
		var cell sudoku.Cell
		cell, random = choices.draw(random)
		at.cell, at.random, at.choices = cell, random, choices.without(t.alone[cell])
		empty, open = empty.without(t.alone[cell]), open.without(t.takes[cell])
		if lacking--; lacking == 0 {
			open, lacking = empty, int32(t.size)
		}
		placed++
		at, choices = &path[placed], open
		at.empty, at.open, at.lacking = empty, open, lacking
	}
	at.choices = cellSet{}
	return placed
}
