// Package effort estimates how long a person searches, by simulating solves.
//
// A solver spots some singles more readily than others. Finding the next one takes longer
// the more cells and digits there are to look at, and less long the more there is to spot.
package effort

import (
	"math/rand/v2"

	"ninefold/sudoku"
)

// How readily a single is spotted, in twentieths of a hidden single in a box. A cell has
// the sum of those that apply.
const (
	lastInHouse  = 40
	hiddenInBox  = 20
	hiddenInLine = 12
	naked        = 1
	luck         = 6 // added to the grid's total
)

// The ways to spot a single, in the order that a draw runs through them. Within a way it
// runs from the last cell to the first.
const (
	byHouse = iota
	byBox
	byLine
	byCell
	ways
)

var weights = [ways]int{byHouse: lastInHouse, byBox: hiddenInBox, byLine: hiddenInLine, byCell: naked}

const (
	solves = 16
	// stepCost is the hundredths that a step beyond the singles costs for each tenth of its rating.
	stepCost = 150
)

// Tally adds up one puzzle's effort.
type Tally struct {
	random rand.PCG
	sum    int64 // in hundredths, over all solves
	scratch
}

// Start begins a tally whose randomness the puzzle alone determines.
func (t *Tally) Start(puzzle []sudoku.Digit) {
	var hash uint64
	for _, digit := range puzzle {
		hash = (hash + uint64(digit) + 1) * 0x9e3779b97f4a7c15
		hash ^= hash >> 32
	}
	t.random.Seed(hash, 0)
	t.sum = 0
}

// find is the cost of finding one single, with so many blanks and unfinished digits to look
// at in a grid of a size, and singles of a total weight to spot.
func find(blanks, digits, size, total int) int64 {
	return int64(uint32(100*hiddenInBox*blanks*digits) / uint32((total+luck)*size))
}

// draw is 32 random bits. Those of one solve all come before those of the next.
func (t *Tally) draw() uint32 { return uint32(t.random.Uint64() >> 32) }

// below scales a draw to a number below a total.
func below(total int, draw uint32) int { return int(uint64(draw) * uint64(total) >> 32) }

// Step charges for a step beyond the singles, by its rating in tenths.
func (t *Tally) Step(rating int) { t.sum += int64(rating) * stepCost * solves }

// Hundredths is the effort so far: the mean over the solves.
func (t *Tally) Hundredths() int64 { return t.sum / solves }
