package board

// Direction is the side from which a crossing of a box and a line is seen.
type Direction int

const (
	FromBoxes Direction = iota
	FromLines
)

// Crossing is where a house meets another. Crossings are numbered from 1; 0 stands for none.
type Crossing struct {
	Number, House, Other uint8
	InHouse, InOther     [2]uint8 // the crossings that make up the rest of each house
}

func (g *Geometry) buildCrossings() {
	var numbers [32][32]uint8
	for line := range (g.Houses &^ Boxes).All() {
		for box := range g.BoxesOn[line].All() {
			shared := g.Members[line].And(g.Members[box])
			cells := [3]uint8{2: uint8(shared.First())}
			g.Around(shared.First(), shared, cells[:0])
			if shared.Count() == 2 {
				cells[1] = cells[0]
			}
			g.CrossingCells = append(g.CrossingCells, cells)
			numbers[line][box], numbers[box][line] = uint8(len(g.CrossingCells)), uint8(len(g.CrossingCells))
		}
	}
	// rest is a house's other crossings with houses of one kind.
	rest := func(house, other int, kind Houses) (found [2]uint8) {
		for beside := range (kind &^ House(other)).All() {
			if number := numbers[house][beside]; number != 0 {
				found = [2]uint8{number, found[0]}
			}
		}
		return found
	}
	for i, scan := range [][2]Houses{{Boxes, Columns}, {Boxes, Rows}, {Columns, Boxes}, {Rows, Boxes}} {
		for house := range scan[0].All() {
			for other := range scan[1].All() {
				if number := numbers[house][other]; number != 0 {
					g.Crossings[i/2] = append(g.Crossings[i/2],
						Crossing{number, uint8(house), uint8(other), rest(house, other, scan[1]), rest(other, house, scan[0])})
				}
			}
		}
	}
}
