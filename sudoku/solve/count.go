// Package solve counts solutions, blanks cells while a solution stays unique, and
// counts the loops of a plain backtracker. Every function is safe for concurrent
// use, and gives the same answers on every kernel.
package solve

import "ninefold/sudoku"

// Result says how many solutions a puzzle has.
type Result struct {
	Count    int         // 0, 1, or 2 for two or more
	Solution sudoku.Grid // set only when Count is 1
}

// Count solves puzzles of any shapes into results, which is as long as puzzles.
// It is fastest on batches of some hundreds.
func Count(puzzles []sudoku.Grid, results []Result) {
	for i, puzzle := range puzzles {
		results[i] = Plain(puzzle)
	}
}

// One is Count for a single puzzle.
func One(puzzle sudoku.Grid) Result {
	var result [1]Result
	Count([]sudoku.Grid{puzzle}, result[:])
	return result[0]
}
