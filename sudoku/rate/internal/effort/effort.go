// Package effort estimates how long a person searches, by simulating solves.
//
// A solver spots some singles more readily than others. Finding the next one takes longer
// the more cells and digits there are to look at, and less long the more there is to spot.
package effort

import (
	"math/rand/v2"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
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

const byHouse, byBox, byLine, byCell, ways = kernel.ByHouse, kernel.ByBox, kernel.ByLine, kernel.ByCell, kernel.Ways

var weights = [ways]int{byHouse: lastInHouse, byBox: hiddenInBox, byLine: hiddenInLine, byCell: naked}

const (
	solves = kernel.Solves
	// scale makes the cost of a single a number of hundredths.
	scale = 100 * hiddenInBox
	// stepCost is the hundredths that a step beyond the singles costs for each tenth of its rating.
	stepCost = 150
)

// Tally adds up one puzzle's effort.
type Tally struct {
	random rand.PCG
	sum    int64 // in hundredths, over all solves
	begun  bool  // scratch has been set to this puzzle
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
	t.sum, t.begun = 0, false
}

// draw is 32 random bits. Those of one solve all come before those of the next.
func draw(random uint64) uint32 { return uint32(random >> 32) }

// Step charges for a step beyond the singles, by its rating in tenths.
func (t *Tally) Step(rating int) { t.sum += int64(rating) * stepCost * solves }

// Hundredths is the effort so far: the mean over the solves.
func (t *Tally) Hundredths() int64 { return t.sum / solves }
