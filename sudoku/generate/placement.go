package generate

import (
	"context"
	"sync"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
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
	t := tries.Get().(*try)
	defer tries.Put(t)
	t.placementTables = tables
	for spent := int64(0); ctx.Err() == nil; spent += restartAfter {
		if t.run(restartAfter, kernel.SplitMix(random.pcg.Uint64())) {
			return t.digits(), spent + restartAfter - t.allowed, nil
		}
	}
	return digits, 0, ctx.Err()
}

// placementTables add to the kernel's what dead branches and the grid need.
type placementTables struct {
	kernel.PlacementTables
	all    kernel.CellSet
	row    [256]kernel.CellSet // by cell
	cellAt [256]uint8          // the layout's number for a cell of the sets
}

// newPlacementTables takes a layout of at most nine rows. In the sets each row has the room of nine cells.
func newPlacementTables(layout sudoku.Layout) *placementTables {
	size := layout.Size()
	t := new(placementTables)
	t.Size = size
	inSets := func(cells ...int) (numbers []sudoku.Cell) {
		for _, cell := range cells {
			numbers = append(numbers, sudoku.Cell(cell/size*9+cell%size))
		}
		return numbers
	}
	for _, house := range layout.Houses() {
		cells := inSets(house.Cells...)
		whole := kernel.SetOf(cells...)
		for i, cell := range cells {
			t.Takes[cell] = t.Takes[cell].With(whole)
			if house.Kind == sudoku.Row {
				t.Alone[cell], t.row[cell], t.cellAt[cell] = kernel.SetOf(cell), whole, uint8(house.Cells[i])
			}
		}
		if house.Kind == sudoku.Row {
			t.all = t.all.With(whole)
		}
	}
	return t
}

// try is random placement from an empty grid up to a full one or a restart.
type try struct {
	*placementTables
	allowed   int64            // backtracks left; below 0 the try is abandoned
	uncharged []kernel.CellSet // the open cells of dead branches that have paid only for their first placements
	path      kernel.PlacementPath
}

var tries = sync.Pool{New: func() any { return new(try) }}

func (t *try) run(allowed int64, random kernel.SplitMix) (full bool) {
	t.allowed, t.path[0] = allowed, kernel.Placement{Empty: t.all, Open: t.all, Choices: t.all, Random: random, Lacking: int32(t.Size)}
	t.uncharged = t.uncharged[:0]
	for placed := 0; t.allowed >= 0; {
		end := kernel.Placers[kernel.Active](&t.PlacementTables, &t.path, placed)
		if end == t.Size*t.Size {
			t.chargeBranches()
			return t.allowed >= 0
		}
		for placed = t.skipDeadBranch(placed, end); t.path[placed].Choices.Empty(); placed-- {
			if t.allowed--; placed == 0 {
				return false
			}
		}
	}
	return false
}

// digits is the grid of a try that filled one.
func (t *try) digits() (digits [sudoku.MaxCells]sudoku.Digit) {
	for digit := range t.Size {
		for i := range t.Size {
			digits[t.cellAt[t.path[digit*t.Size+i].Cell]] = sudoku.Digit(digit + 1)
		}
	}
	return digits
}
