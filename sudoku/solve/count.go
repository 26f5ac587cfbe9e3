// Package solve counts solutions, blanks cells while a solution stays unique, and
// counts the loops of a plain backtracker. Every function is safe for concurrent
// use, and gives the same answers on every kernel.
package solve

import (
	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
)

// Result says how many solutions a puzzle has.
type Result struct {
	Count    int         // 0, 1, or 2 for two or more
	Solution sudoku.Grid // set only when Count is 1
}

// Count solves puzzles of any shapes into results, which is as long as puzzles.
// It is fastest on batches of some hundreds.
func Count(puzzles []sudoku.Grid, results []Result) {
	c := counter{search: newSearch(), puzzles: puzzles, results: results}
	defer searches.Put(c.search)
	for c.fill(); c.busy != 0; c.fill() {
		for lane := range c.step(c.rounds()).all {
			c.countSolution(lane)
		}
		for lane := range c.overdue().all {
			if c.busy.has(lane) {
				c.settle(lane, Plain(puzzles[c.inLane[lane]]))
			}
		}
	}
}

// One is Count for a single puzzle.
func One(puzzle sudoku.Grid) Result {
	var result [1]Result
	Count([]sudoku.Grid{puzzle}, result[:])
	return result[0]
}

// counter feeds a batch of puzzles through the lanes.
type counter struct {
	*search
	puzzles []sudoku.Grid
	results []Result
	next    int
	several int                  // how many have proved to have several solutions
	inLane  [kernel.MaxLanes]int // the puzzle that each lane works on
}

// fill gives the idle lanes the next puzzles. After the last they help the busy lanes,
// so that a batch does not end with one long search in one lane.
func (c *counter) fill() {
	for lane := range c.idle().all {
		for ; c.next < len(c.puzzles) && c.puzzles[c.next].Shape != sudoku.Sudoku9; c.next++ {
			c.results[c.next] = Plain(c.puzzles[c.next])
		}
		if c.next < len(c.puzzles) {
			c.FromDigits(c.start(lane), &c.puzzles[c.next].Cells)
			c.results[c.next], c.inLane[lane] = Result{}, c.next
			c.next++
		} else if helped, found := c.help(lane); found {
			c.inLane[lane] = c.inLane[helped]
		} else {
			return
		}
	}
}

// rounds expects the puzzles under way to be like most of those before them.
func (c *counter) rounds() int {
	if 2*c.several > c.next {
		return roundsForSeveral
	}
	return roundsForOne
}

func (c *counter) countSolution(lane int) {
	switch result := &c.results[c.inLane[lane]]; {
	case !c.busy.has(lane): // another lane has just settled its puzzle
	case result.Count == 0:
		result.Count = 1
		c.ToDigits(&result.Solution.Cells, &c.to[lane].Cells)
		c.backtrack(lane)
	default:
		c.several++
		c.settle(lane, Result{Count: 2})
	}
}

// settle ends the work on a lane's puzzle, in every lane.
func (c *counter) settle(lane int, result Result) {
	c.results[c.inLane[lane]] = result
	c.stop(lane)
	if c.next == len(c.puzzles) {
		for other := range c.busy.all {
			if c.inLane[other] == c.inLane[lane] {
				c.stop(other)
			}
		}
	}
}
