package corpus

import "ninefold/sudoku"

// Optional is a column's value, or null when Valid is false.
type Optional[T any] struct {
	Value T
	Valid bool
}

// Some is an Optional that is not null.
func Some[T any](value T) Optional[T] { return Optional[T]{value, true} }

// Row is one puzzle with all that is known of it. An empty string and
// sudoku.Ungraded stand for null. The columns size, rules and clues come from Puzzle.
type Row struct {
	ID        int64
	Puzzle    sudoku.Grid
	Solution  Optional[sudoku.Grid]
	Solutions int // 0, 1, or 2 for two or more

	Method, Blanking    string
	Attempts            Optional[int64] // candidates tried for this row, this one included
	AmbiguousAttempts   Optional[int64] // those of them that had several solutions
	GeneratorBacktracks Optional[int64]

	Loops       Optional[int64]
	Backtracks  Optional[int64]
	LoopsCapped bool // null when Loops is
	LoopGrade   sudoku.Grade

	Rating         Optional[float64]
	Technique      string
	TechniqueGrade sudoku.Grade
	Effort         Optional[float64]
	Canonical      string

	Source, Note, Extra string
}
