package board

// A shape has at most six chutes: boxes side by side, with the lines that run through them.
// A chute has at most three of each, which cross in at most three cells.
const chutes, side = 6, 3

// Crossing is where a house meets another.
type Crossing struct {
	House, Other uint8
	place, shift uint8 // its word among the locks, and its chute's lane there
}

type crossingTables struct {
	crossingCells [side * side][chutes][side]Index // by box and line, and then chute
}

// laneBits is the width of a chute's lane.
const laneBits = 10

func (g *Geometry) buildCrossings() {
	g.Crossings = [2][]Crossing{}
	for place := range g.crossingCells {
		for chute := range chutes {
			g.crossingCells[place][chute] = [side]Index{NoCell, NoCell, NoCell}
		}
	}
	var crossings [HouseRoom][HouseRoom]Crossing
	var done Houses
	for chute, lines := 0, g.Columns.Or(g.Rows); g.Boxes.Any() && done != lines; chute++ {
		boxes, inChute := g.Across[lines.Minus(done).First()], 0
		for line := range lines.Minus(done).All() {
			if g.Across[line] != boxes {
				continue
			}
			place := inChute
			for box := range boxes.All() {
				cells := g.crossingCells[place][chute][:0]
				for cell := range g.Members[line].And(g.Members[box]).All() {
					cells = append(cells, Index(cell))
				}
				crossings[line][box] = Crossing{uint8(line), uint8(box), uint8(place), uint8(chute * laneBits)}
				crossings[box][line] = Crossing{uint8(box), uint8(line), uint8(place), uint8(chute * laneBits)}
				place += side
			}
			done, inChute = done.Or(House(line)), inChute+1
		}
	}
	g.eachCrossing(func(direction Direction, house, other int) {
		g.Crossings[direction] = append(g.Crossings[direction], crossings[house][other])
	})
}

// Locks tells which digits are locked in crossings. By direction, it has a word for each
// box and line of a chute, with a lane for each chute.
type Locks [2][16]uint64

// Read readies the locks for a board as it is now.
func (l *Locks) Read(b *Board) {
	var in [side * side]uint64
	for place := range in {
		cells := &b.crossingCells[place]
		of := func(chute int) uint64 {
			return uint64(b.Open[cells[chute][0]&CellMask]|b.Open[cells[chute][1]&CellMask]|b.Open[cells[chute][2]&CellMask]) << (chute * laneBits)
		}
		in[place] = of(0) | of(1) | of(2) | of(3) | of(4) | of(5)
	}
	twice := func(a, b, c uint64) uint64 { return a&b | (a|b)&c }
	inLine := [side]uint64{twice(in[0], in[3], in[6]), twice(in[1], in[4], in[7]), twice(in[2], in[5], in[8])}
	for box := 0; box < len(in); box += side {
		inBox := twice(in[box], in[box+1], in[box+2])
		for line, inLine := range inLine {
			l[FromBoxes][box+line], l[FromLines][box+line] = in[box+line]&inLine&^inBox, in[box+line]&inBox&^inLine
		}
	}
}

// MayHave is false if there is no lock in a direction.
func (l *Locks) MayHave(direction Direction) bool {
	words := &l[direction]
	return words[0]|words[1]|words[2]|words[3]|words[4]|words[5]|words[6]|words[7]|words[8] != 0
}

// In is the digits that a crossing's house has only there, and its other house elsewhere too.
func (l *Locks) In(direction Direction, at *Crossing) Mask {
	return Mask(l[direction][at.place&15]>>(at.shift&63)) & AllDigits
}
