package board

// Cell is the cell at a position of a house.
func (g *Geometry) Cell(house, position int) int { return int(g.Cells[house&HouseMask][position&15]) }

// CellsAt is the cells at some positions of a house.
func (g *Geometry) CellsAt(house int, positions Mask) (cells Set) {
	for position := range positions.All() {
		cells = cells.With(g.Cell(house, position))
	}
	return cells
}

// CellsOf is all the cells of some houses.
func (g *Geometry) CellsOf(houses Houses) (cells Set) {
	for house := range houses.All() {
		cells = cells.Or(g.Members[house])
	}
	return cells
}

// SeeingAll is the cells that see every one of some cells.
func (g *Geometry) SeeingAll(cells Set) Set {
	seeing := g.Peers[cells.First()]
	for cells = cells.Rest(); cells.Any() && seeing.Any(); cells = cells.Rest() {
		seeing = seeing.And(g.Peers[cells.First()&CellMask])
	}
	return seeing
}

// SeeingAny is the cells that see at least one of some cells.
func (g *Geometry) SeeingAny(cells Set) (seeing Set) {
	for cell := range cells.All() {
		seeing = seeing.Or(g.Peers[cell&CellMask])
	}
	return seeing
}

// Around lists, once each, those of some cells that see a cell, in the order of its seats.
func (g *Geometry) Around(cell int, among Set, list []Index) []Index {
	among = among.And(g.Peers[cell])
	for _, seat := range g.SeatsOf(cell) {
		for peer := range among.And(g.Members[seat.House]).All() {
			list = append(list, Index(peer))
		}
		among = among.Minus(g.Members[seat.House])
	}
	return list
}

// PairedInCages reports whether every cage has two of some cells, or none.
func (g *Geometry) PairedInCages(cells Set) bool {
	for i := range g.Cages {
		if count := cells.And(g.Cages[i].Members).Count(); count != 0 && count != 2 {
			return false
		}
	}
	return true
}
