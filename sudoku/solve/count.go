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
	c := counter{search: searches.Get().(*search), puzzles: puzzles, results: results}
	defer searches.Put(c.search)
	c.run(c.start, c.serve)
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
	inLane  [kernel.MaxLanes]int // the puzzle that each lane works on
}

func (c *counter) start(index int) bool {
	for ; c.next < len(c.puzzles) && c.puzzles[c.next].Shape != sudoku.Sudoku9; c.next++ {
		c.results[c.next] = Plain(c.puzzles[c.next])
	}
	if c.next == len(c.puzzles) {
		return false
	}
	c.lanes[index].reset()
	toCandidates(&c.boards[index].Cells, &c.puzzles[c.next])
	c.results[c.next], c.inLane[index] = Result{}, c.next
	c.next++
	return true
}

var noPreference [sudoku.MaxCells]uint16

func (c *counter) serve(index int) bool {
	l, result := &c.lanes[index], &c.results[c.inLane[index]]
	l.steps++
	switch {
	case l.steps > maxLaneSteps:
		*result = Plain(c.puzzles[c.inLane[index]])
		return c.start(index)
	case l.board.Alive == 0:
	case l.board.Open != 0:
		l.guess(&noPreference)
		return true
	case result.Count == 0:
		result.Count = 1
		toGrid(&result.Solution, &l.board.Cells)
	default:
		*result = Result{Count: 2}
		return c.start(index)
	}
	return l.backtrack() || c.start(index)
}
