package sudoku

import "fmt"

// Conflict is a digit given twice in one house.
type Conflict struct {
	Digit Digit
	House House
	Cells [2]Cell
	shape Shape
}

func (c Conflict) String() string {
	return fmt.Sprintf("%d is given twice in %s, at %s and %s",
		c.Digit, c.House, c.shape.CellName(c.Cells[0]), c.shape.CellName(c.Cells[1]))
}

// Conflict finds a clash between givens. It names a row or a column before a box,
// since people find lines more easily.
func (g *Grid) Conflict() (Conflict, bool) {
	houses := g.Shape.Houses()
	firstLine := len(houses) - 2*g.Shape.Size()
	for i := range houses {
		house := &houses[(firstLine+i)%len(houses)]
		var seen, twice uint16
		for _, cell := range house.Cells {
			bit := uint16(1) << (g.Cells[cell] & 15)
			twice |= seen & bit
			seen |= bit
		}
		if twice > 1 { // bit 0 stands for the blanks
			return g.conflictIn(*house), true
		}
	}
	return Conflict{}, false
}

func (g *Grid) conflictIn(house House) Conflict {
	for i, later := range house.Cells {
		for _, earlier := range house.Cells[:i] {
			if digit := g.Cells[later]; digit != 0 && digit == g.Cells[earlier] {
				return Conflict{digit, house, [2]Cell{earlier, later}, g.Shape}
			}
		}
	}
	return Conflict{}
}
