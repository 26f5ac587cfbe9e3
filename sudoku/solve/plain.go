package solve

import "ninefold/sudoku"

// Plain answers as Count does, with a small solver that shares nothing with the
// kernels. It is their twin, and the second opinion that verification needs.
func Plain(puzzle sudoku.Grid) Result {
	solutions := Two(puzzle)
	if len(solutions) == 1 {
		return Result{Count: 1, Solution: solutions[0]}
	}
	return Result{Count: len(solutions)}
}

// Two returns up to two solutions of a puzzle, the same ones on every machine.
func Two(puzzle sudoku.Grid) []sudoku.Grid { return plainSolutions(puzzle, 2) }

func plainSolutions(puzzle sudoku.Grid, limit int) []sudoku.Grid {
	start := board{grid: sudoku.Grid{Shape: puzzle.Shape}}
	for cell := range puzzle.Shape.Cells() {
		start.open[cell] = allDigits(puzzle.Shape)
	}
	for cell, digit := range puzzle.Cells {
		if digit != 0 && !start.place(sudoku.Cell(cell), digit) {
			return nil
		}
	}
	search := plainSearch{limit: limit}
	for search.budget = firstBudget; !search.attempt(start); search.budget += search.budget / 4 {
		search.suspects = search.failures
	}
	return search.found
}

// firstBudget is more guesses than nearly any proper puzzle takes.
const firstBudget = 2000

// plainSearch starts over whenever it has spent its budget of guesses, and then guesses
// first at the needs that have failed most. A sparse puzzle can hide a contradiction in a
// few cells, which a search would otherwise meet anew under every filling of the rest.
type plainSearch struct {
	limit, budget, guesses int
	found                  []sudoku.Grid
	failures, suspects     [needs]int // so far, and before this attempt
}

// attempt reports whether the search ended within its budget.
func (s *plainSearch) attempt(start board) bool {
	s.found, s.guesses = nil, 0
	if _, sound := start.fillSingles(); sound {
		s.explore(&start)
	}
	return s.guesses <= s.budget
}

// explore collects the solutions of a board that has no singles left.
func (s *plainSearch) explore(b *board) {
	for !b.grid.Full() {
		if s.guesses++; s.guesses > s.budget {
			return
		}
		cell, digit := b.guess(&s.suspects)
		with := *b
		if with.place(cell, digit); s.survives(&with) {
			s.explore(&with)
		}
		if len(s.found) == s.limit {
			return
		}
		if b.open[cell] &^= 1 << digit; !s.survives(b) {
			return
		}
	}
	s.found = append(s.found, b.grid)
}

func (s *plainSearch) survives(b *board) bool {
	failed, sound := b.fillSingles()
	if !sound {
		s.failures[failed]++
	}
	return sound
}
