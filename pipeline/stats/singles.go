package stats

import (
	"math/bits"

	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
)

// The ratings of the hardest hidden single and of a naked one. The scale tries some
// other steps between them, so there a rating does not tell whether singles would do.
const hiddenSingleRating, nakedSingleRating = 1.5, 2.3

// needsOnlySingles reports whether hidden and naked singles solve a puzzle that has a technique.
func needsOnlySingles(row *corpus.Row) bool {
	if !row.Rating.Valid || row.Rating.Value > nakedSingleRating {
		return false
	}
	return row.Rating.Value <= hiddenSingleRating || singlesSolve(row.Puzzle)
}

// singlesSolve takes a puzzle that has a solution.
func singlesSolve(grid sudoku.Grid) bool {
	shape := grid.Shape
	var barred [sudoku.MaxCells]uint16 // a bit for each digit; every bit in a filled cell
	place := func(cell sudoku.Cell, digit sudoku.Digit) {
		grid.Cells[cell], barred[cell] = digit, 0xffff
		for _, peer := range shape.Peers(cell) {
			barred[peer] |= 1 << digit
		}
	}
	for cell, digit := range grid.Cells {
		if digit != 0 {
			place(sudoku.Cell(cell), digit)
		}
	}
	digits := uint16(1<<shape.Size()-1) << 1
	for placed := true; placed; {
		placed = false
		for _, house := range shape.Houses() {
			var once, twice uint16
			for _, cell := range house.Cells {
				once, twice = once|digits&^barred[cell], twice|once&^barred[cell]
			}
			for _, cell := range house.Cells {
				open := digits &^ barred[cell]
				if hidden := open &^ twice; hidden != 0 {
					open = hidden
				}
				if bits.OnesCount16(open) == 1 {
					place(cell, sudoku.Digit(bits.TrailingZeros16(open)))
					placed = true
				}
			}
		}
	}
	return grid.Full()
}
