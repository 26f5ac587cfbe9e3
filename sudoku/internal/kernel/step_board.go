package kernel

// Step gives each board a 16-bit lane, and each cell a vector. All the geometry of
// Sudoku then lies between vectors, so a step needs no shuffle and no branch.
//
//	          board 0    board 1          board 15
//	cell 0  | .1.....1. | 111111111 | … | ....1.... |   bit d-1: digit d is a candidate
//	cell 1  | ..1...... | 1..1..1.. | … | ........1 |
//	  …
//
// It reasons about triads, the three cells that a box shares with a line. Each box
// has six, and each triad meets the same-numbered triads of two neighbouring boxes:
//
//	             3 4 5
//	triad 0    | . . . | . . . | . . . |
//	triad 1    | . . . | . . . | . . . |   the neighbours across, for triads 0 to 2
//	triad 2    | . . . | . . . | . . . |
//	           | . . . |
//	              …         the neighbours down, for triads 3 to 5
//
// A triad keeps two sets of digits. `present` are its candidates. `elsewhere` are
// those not known to lie in it. A visit to a box
//
//  1. confines to a triad each digit absent from the rest of its line (claiming);
//  2. removes from a triad each digit confined to another triad of its box or line;
//  3. fills each cell whose two triads both confine a digit (hidden single);
//  4. confines to a triad each digit absent from the rest of its box (pointing);
//  5. confines each cell's only candidate to the cell's two triads (naked single).
//
// A round visits every box once. Each visit starts from the cells that the step began with,
// since the sets hold all that was learnt, and only the last round stores the cells.
//
// A visit sees the latest sets of its neighbours, so of two equal digits in a line, the
// one visited later is gone when a round ends. A filled board whose boxes have every
// digit is therefore solved.
const (
	// MaxLanes is the most boards that any kernel takes at once.
	MaxLanes = 32

	// AllDigits is a cell with nine candidates.
	AllDigits = 0x1ff
)

// VisitOrder puts boxes that share no line side by side, so that the CPU overlaps their visits.
var VisitOrder = [9]int{0, 4, 8, 1, 5, 6, 2, 3, 7}

// Board is a 9 × 9 Sudoku in the middle of a search, padded to eleven times eight words.
type Board struct {
	Cells Cells

	Best uint16 // see Guess
	_    [6]uint16
}

// BoxCell is the cell at a place (0 to 8) of a box.
func BoxCell(box, place int) int { return box/3*27 + box%3*3 + place/3*9 + place%3 }

// Neighbour is the box that lies distance (1 or 2) boxes along a triad's line, wrapping round.
func Neighbour(box, triad, distance int) int {
	if triad < 3 {
		return box/3*3 + (box+distance)%3
	}
	return (box + 3*distance) % 9
}
