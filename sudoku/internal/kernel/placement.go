package kernel

import "ninefold/sudoku"

// Random placement puts each digit in turn into cells drawn from those that are open to it.

// PlacementTables are a layout's geometry as sets. They have room for any Cell, to spare bounds checks.
type PlacementTables struct {
	Size         int
	Alone, Takes [256]CellSet // a cell; itself and its peers
}

// PlacementPath has the placements made, and after them the one to be made.
type PlacementPath = [sudoku.MaxCells + 1]Placement

// Placement is one digit going into one cell.
type Placement struct {
	Empty   CellSet  // the cells that are empty before it
	Open    CellSet  // those of them whose houses lack its digit
	Choices CellSet  // those of them not yet drawn for it
	Random  SplitMix // for its next draw
	Lacking int32    // how many rows lack its digit before it
	Cell    sudoku.Cell
}

// A Placer goes on from so many placements, and draws more until one has no choices. It returns how many come before that.
type Placer func(t *PlacementTables, path *PlacementPath, placed int) int

// Placers has one for each Kernel.
var Placers = everywhere[Placer](placePortable)

func placePortable(t *PlacementTables, path *PlacementPath, placed int) int {
	at := &path[placed]
	empty, open, choices, random, lacking := at.Empty, at.Open, at.Choices, at.Random, at.Lacking
	for !choices.Empty() {
		var cell sudoku.Cell
		cell, random = choices.draw(random)
		at.Cell, at.Random, at.Choices = cell, random, choices.Without(t.Alone[cell])
		empty, open = empty.Without(t.Alone[cell]), open.Without(t.Takes[cell])
		if lacking--; lacking == 0 {
			open, lacking = empty, int32(t.Size)
		}
		placed++
		at, choices = &path[placed], open
		at.Empty, at.Open, at.Lacking = empty, open, lacking
	}
	at.Choices = CellSet{}
	return placed
}
