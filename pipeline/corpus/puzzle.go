package corpus

import (
	"encoding/json"
	"fmt"
	"slices"

	"ninefold/sudoku"
)

// The columns that make up a row's puzzle and solution, and so are read together.
var (
	puzzleAt, solutionAt = columnAt("puzzle"), columnAt("solution")
	sizeAt, rulesAt      = columnAt("size"), columnAt("rules")
	regionsAt, cagesAt   = columnAt("regions"), columnAt("cages")
)

func columnAt(name string) int {
	return slices.IndexFunc(columns, func(column Column) bool { return column.Name == name })
}

func appendPuzzle(text []byte, row *Row) []byte {
	if row.Compact() {
		return row.Puzzle.Append(text)
	}
	return row.givens.Append(text)
}

func appendSolution(text []byte, row *Row) []byte {
	switch {
	case !row.Solution.Valid:
		return text
	case row.Compact():
		return row.Solution.Value.Append(text)
	}
	return row.answer.Append(text)
}

func cagesText(row *Row) string {
	if row.Compact() || !row.givens.HasCages() {
		return ""
	}
	text, _ := json.Marshal(append([]sudoku.Cage{}, row.givens.Layout().Cages()...)) // numbers always encode
	return string(text)
}

// readPuzzle sets the puzzle and solution of a block's row. Rows seldom differ in
// kind, so it takes that of the row before, and returns this one's.
func (b *block) readPuzzle(row *Row, i int, kind sudoku.Kind) (_ sudoku.Kind, err error) {
	size, rules := int(b.values[sizeAt][i].Int32()), b.values[rulesAt][i].ByteArray()
	if size != kind.Size() || string(rules) != kind.Rules() {
		if kind, err = sudoku.KindOf(size, string(rules)); err != nil {
			return kind, err
		}
	}
	puzzle, solution := &b.values[puzzleAt][i], &b.values[solutionAt][i]
	row.Solution.Valid = !solution.IsNull()
	if shape, compact := kind.Shape(); compact {
		if err = readGrid(&row.Puzzle, shape, puzzle.ByteArray()); err == nil && row.Solution.Valid {
			err = readGrid(&row.Solution.Value, shape, solution.ByteArray())
		}
		return kind, err
	}
	layout, err := b.readLayout(kind, i)
	if err == nil {
		row.givens, err = layout.Parse(string(puzzle.ByteArray()))
	}
	if err == nil && row.Solution.Valid {
		row.answer, err = layout.Parse(string(solution.ByteArray()))
	}
	return kind, err
}

func (b *block) readLayout(kind sudoku.Kind, i int) (sudoku.Layout, error) {
	if kind.HasCages() {
		var cages []sudoku.Cage
		if err := json.Unmarshal(b.values[cagesAt][i].ByteArray(), &cages); err != nil {
			return sudoku.Layout{}, fmt.Errorf("column cages: %w", err)
		}
		return kind.WithCages(cages)
	}
	if layout, whole := kind.Layout(); whole {
		return layout, nil
	}
	return kind.WithRegions(string(b.values[regionsAt][i].ByteArray()))
}

// readGrid is a strict and quick sudoku.Parse, for the one spelling that a corpus uses.
func readGrid(grid *sudoku.Grid, shape sudoku.Shape, text []byte) error {
	if grid.Shape = shape; len(text) != shape.Cells() {
		return fmt.Errorf("a %s of %d cells", shape, len(text))
	}
	var highest uint32
	cells := grid.Cells[:len(text)]
	for cell, symbol := range text {
		digit := sudoku.DigitOf(symbol)
		cells[cell], highest = digit, max(highest, uint32(digit))
	}
	if int(highest) > shape.Size() {
		return fmt.Errorf("%q is not a grid", text)
	}
	return nil
}
