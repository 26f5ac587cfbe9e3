package board

// Crossing is where a house meets another in two cells or more.
type Crossing struct {
	House, Other     uint8
	inHouse, inOther Mask // its positions
}

type crossingTables struct{}

func (g *Geometry) buildCrossings() {
	for direction := range g.Crossings {
		g.Crossings[direction] = g.Crossings[direction][:0]
	}
	g.eachCrossing(func(direction Direction, house, other int) {
		at := Crossing{uint8(house), uint8(other), g.positionsOf(house, other), g.positionsOf(other, house)}
		if at.inHouse.Rest() != 0 {
			g.Crossings[direction] = append(g.Crossings[direction], at)
		}
	})
}

// positionsOf is the positions in a house of the cells that it shares with another.
func (g *Geometry) positionsOf(house, other int) (positions Mask) {
	for position, cell := range g.Cells[house][:g.Size] {
		if int(g.seats[cell][g.Slot[other]].House) == other {
			positions |= Bit(position)
		}
	}
	return positions
}

// Locks tells which digits are locked in crossings. Here it reads them straight from the board.
type Locks struct{ board *Board }

// Read readies the locks for a board as it is now.
func (l *Locks) Read(b *Board) { l.board = b }

// MayHave is false if there is no lock in a direction.
func (l *Locks) MayHave(Direction) bool { return true }

// In is the digits that a crossing's house has only there, and its other house elsewhere too.
func (l *Locks) In(_ Direction, at *Crossing) (digits Mask) {
	inHouse, inOther := &l.board.Places[at.House], &l.board.Places[at.Other]
	for rest := l.board.Missing[at.House] & l.board.Missing[at.Other]; rest != 0; rest = rest.Rest() {
		if digit := rest.First() & 15; inHouse[digit]&^at.inHouse == 0 && inOther[digit]&^at.inOther != 0 {
			digits |= Bit(digit)
		}
	}
	return digits
}
