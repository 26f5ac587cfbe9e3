package board

import (
	"slices"

	"ninefold/sudoku"
)

const (
	NoHouse = HouseRoom - 1 // fills an empty slot: it has no members
	NoCell  = CellRoom - 1  // it sees nothing, and has no candidates
)

// Seat is a cell's position in one of its houses. A seat in NoHouse has no position.
//
// A house has the same slot among the seats of all its cells, so houses of one slot never
// meet. Slot 0 is for boxes or regions, 1 for rows and 2 for columns. Two more take
// diagonals, windows and the lines of a samurai's middle grid.
type Seat struct {
	House    uint8
	Position Mask
}

// Grid is the lines of one grid of a layout.
type Grid struct {
	FirstColumn, FirstRow int
	Cells                 Set
}

// Cage is a killer's cage.
type Cage struct {
	sudoku.Cage
	Members Set
}

// Geometry holds a layout's tables. Houses are numbered in the order that techniques scan
// them: boxes or regions, columns, rows, and then any others.
type Geometry struct {
	Layout          sudoku.Layout
	Size, CellCount int
	Digits          Mask
	All             Set

	Houses, Boxes, Columns, Rows Houses
	Cells                        [HouseRoom][16]Index // by house and position
	Members                      [HouseRoom]Set
	Slot                         [HouseRoom]uint8
	Across                       [HouseRoom]Houses // the lines that meet a box, or the boxes that meet a line
	public                       [HouseRoom]uint8

	seats     [CellRoom][MaxSeats]Seat
	seatCount [CellRoom]uint8
	HousesOf  [CellRoom]Houses
	Peers     [CellRoom]Set // the other cells of a cell's houses
	Barred    [CellRoom]Set // and those of its cage too

	Grids     []Grid
	Cages     []Cage
	Crossings [2][]Crossing // by Direction, in the order scanned
	crossingTables
}

// Build makes the tables those of a layout. It keeps what the last layout shares with it.
func (g *Geometry) Build(layout sudoku.Layout) {
	if g.Size != 0 && layout == g.Layout {
		return
	}
	if g.Size == 0 || layout.Kind() != g.Layout.Kind() || layout.HasRegions() {
		*g = Geometry{Size: layout.Size(), CellCount: layout.Cells(), Digits: 1<<layout.Size() - 1, Crossings: g.Crossings}
		g.buildHouses(layout.Houses())
		g.buildCrossings()
	}
	g.Layout, g.Cages = layout, g.Cages[:0]
	copy(g.Barred[:g.CellCount], g.Peers[:])
	for _, cage := range layout.Cages() {
		var members Set
		for _, cell := range cage.Cells {
			members.Add(cell)
		}
		for _, cell := range cage.Cells {
			g.Barred[cell] = g.Barred[cell].Or(members).Without(cell)
		}
		g.Cages = append(g.Cages, Cage{cage, members})
	}
}

func (g *Geometry) buildHouses(houses []sudoku.LayoutHouse) {
	for cell := range g.seats {
		for slot := range MaxSeats {
			g.seats[cell][slot].House = NoHouse
		}
		g.seatCount[cell] = 3
	}
	number := 0
	addAll := func(firstSlot int, kinds ...sudoku.HouseKind) (added Houses) {
		for index, house := range houses {
			if slices.Contains(kinds, house.Kind) {
				g.public[number] = uint8(index)
				g.addHouse(number, firstSlot, house)
				added = added.Or(House(number))
				number++
			}
		}
		g.Houses = g.Houses.Or(added)
		return added
	}
	g.Boxes, g.Columns, g.Rows = addAll(0, sudoku.Box, sudoku.Region), addAll(2, sudoku.Column), addAll(1, sudoku.Row)
	addAll(3, sudoku.Diagonal, sudoku.Window, sudoku.ImpliedWindow)

	g.All = g.CellsOf(g.Rows)
	lines := g.Columns.Or(g.Rows)
	for house := range g.Houses.All() {
		for _, cell := range g.Cells[house][:g.Size] {
			g.Peers[cell] = g.Peers[cell].Or(g.Members[house]).Without(int(cell))
			g.Across[house] = g.Across[house].Or(g.HousesOf[cell])
		}
		if g.Boxes.Has(house) {
			g.Across[house] = g.Across[house].And(lines)
		} else {
			g.Across[house] = g.Across[house].And(g.Boxes)
		}
	}
	for column, row := g.Columns.First(), g.Rows.First(); g.Columns.Has(column); column, row = column+g.Size, row+g.Size {
		g.Grids = append(g.Grids, Grid{column, row, g.CellsOf(HousesFrom(row, g.Digits))})
	}
}

// addHouse seats a house's cells in a slot, or in the slot two on where another house has that one.
func (g *Geometry) addHouse(number, slot int, house sudoku.LayoutHouse) {
	switch {
	case house.Kind == sudoku.Diagonal:
		slot += house.Index
	case slot > 0 && house.Subgrid == "middle":
		slot += 2
	}
	g.Slot[number] = uint8(slot)
	for position, cell := range house.Cells {
		g.Cells[number][position] = Index(cell)
		g.Members[number].Add(cell)
		g.seats[cell][slot], g.seatCount[cell] = Seat{uint8(number), Bit(position)}, max(g.seatCount[cell], uint8(slot+1))
		g.HousesOf[cell] = g.HousesOf[cell].Or(House(number))
	}
}

// Direction is the side from which a crossing of a box and a line is seen.
type Direction int

const (
	FromBoxes Direction = iota
	FromLines
)

// eachCrossing calls visit, in the order scanned, with each box and line that meet.
func (g *Geometry) eachCrossing(visit func(direction Direction, house, other int)) {
	for i, scan := range [...][2]Houses{{g.Boxes, g.Columns}, {g.Boxes, g.Rows}, {g.Columns, g.Boxes}, {g.Rows, g.Boxes}} {
		for house := range scan[0].All() {
			for other := range scan[1].And(g.Across[house]).All() {
				visit(Direction(i/2), house, other)
			}
		}
	}
}

// Public is a house's index among the layout's Houses.
func (g *Geometry) Public(house int) int { return int(g.public[house]) }
