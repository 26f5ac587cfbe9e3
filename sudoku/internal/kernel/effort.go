package kernel

// A run is all the singles that a board leads to. Effort simulates some solves of it, each
// of which fills the same cells in an order of its own. Each set here has a bit for each of
// the puzzle's blanks, in reading order.
//
// A cell's rivals are the wrong candidates that keep it from being a single in one way: its
// own other digits, or its digit's other places in its box, its row or its column. They are
// numbered from 0, and rivals[n], one vector, has the cells that still have their nth:
//
//	             own    box    row    column
//	rivals[0]    1101   1111   0111   1110
//	rivals[1]    0001   0110   0011   1000
//	singles      0010   0000   1000   0001    the cells with none left
//
// Filling a cell removes the same rivals whatever else is filled, so those are one table of masks.

const (
	// MostBlanks is the most that a board may have, so that a set is one word.
	MostBlanks = 64
	// Solves is how many are simulated.
	Solves = 16
)

// The ways to spot a single, in the order that a draw runs through them. Within a way it
// runs from the last cell to the first.
const (
	ByHouse = iota // as the last cell of a house
	ByBox
	ByLine
	ByCell
	Ways
)

// Rivals is by number, and then for the cell itself, its box, its row and its column.
type Rivals [8][4]uint64

// Run is a run of singles, and the solves that are on their way through it.
type Run struct {
	Solves  [Solves]Solve
	Digits  [Solves]uint32             // that each solve has not placed all of
	Draws   [MostBlanks][Solves]uint32 // random bits for each step
	Removes [MostBlanks + 1]Rivals     // by cell; the last, for a Latin square's missing box, is never read
	// Houses is a cell's three houses, and then the cells of its digit.
	Houses [MostBlanks][4]uint64
	Cells  int // that the run fills
	Depth  int // the most rivals that a cell has in one way, and at least 1

	// A single is drawn by its weights. Finding it costs
	// Scale × blanks × unfinished digits / (Size × (Luck + the weight of all singles)),
	// where both sides are below 1<<24.
	Weights, Reciprocals [Ways]uint32
	Scale, Size, Luck    uint32
	Blanks               uint32 // at the start
}

// ReciprocalBits makes a division by a weight a product and a shift: its reciprocal is 1<<ReciprocalBits / weight, rounded up.
const ReciprocalBits = 19

// Simulators return the sum of the costs of all solves, which they use up. The solves take
// each step together, since one alone would keep the CPU waiting.
var Simulators = everywhere(simulatePortable)
