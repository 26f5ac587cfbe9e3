// Package formats reads puzzles from the files that people have, and prints rows in
// the layouts that other programs want. docs/files.md describes both.
package formats

import (
	"fmt"
	"strconv"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/sudoku"
)

// Record is one puzzle of a file, or the reason why one was rejected.
type Record struct {
	// Givens and Answer serve every layout. Puzzle and Solution are their compact
	// form, and stay empty unless the record is Compact.
	Puzzle sudoku.Grid

	// Solution is the answer that the file supplies, if HasSolution. It has the
	// puzzle's shape, but may be wrong or unfinished.
	Solution    sudoku.Grid
	HasSolution bool

	// SolutionEmpty says that the file has a column or key for solutions, with nothing in it here.
	SolutionEmpty bool

	// Err is why the record was rejected, and names its file and line. Only Source
	// means anything beside it.
	Err error

	Note  string // why the supplied solution could not be read, or empty
	Extra string // the record's other columns as a JSON object, or empty

	givens, answer sudoku.Puzzle // unless the record is Compact

	origin *origin
	line   int
}

// origin is the file, or the sheet of a workbook, that records come from.
type origin struct {
	name string
	unit string // what its positions count: "line" or "row"
}

// Source is the record's file and its line or row, such as "set.csv:12".
func (r *Record) Source() string {
	if r.origin == nil {
		return ""
	}
	return r.origin.name + ":" + strconv.Itoa(r.line)
}

// recordError is the reason for a rejection, as a sentence about a line.
type recordError struct {
	origin *origin
	line   int
	fault  error // a predicate, such as "has 80 cells"
}

func (e *recordError) Error() string {
	return fmt.Sprintf("%s: %s %d %v", e.origin.name, e.origin.unit, e.line, e.fault)
}

// Compact reports whether the record's layout is a sudoku.Shape, so that Puzzle and Solution hold its grids.
func (r *Record) Compact() bool { return r.givens.Kind() == sudoku.Kind{} }

// Givens is the record's puzzle.
func (r *Record) Givens() sudoku.Puzzle { return r.grid().Puzzle() }

// Answer is the solution that the file supplies, if any.
func (r *Record) Answer() (solution sudoku.Puzzle, ok bool) {
	if r.Compact() && r.HasSolution {
		return r.Solution.Puzzle(), true
	}
	return r.answer, r.HasSolution
}

func (r *Record) grid() cells.Grid { return cells.Grid{Compact: r.Puzzle, Wide: r.givens} }

// SetGivens sets the record's puzzle, and takes its solution away.
func (r *Record) SetGivens(puzzle sudoku.Puzzle) {
	grid := cells.GridOf(puzzle)
	r.Puzzle, r.givens = grid.Compact, grid.Wide
	r.Solution, r.answer, r.HasSolution = sudoku.Grid{}, sudoku.Puzzle{}, false
}
