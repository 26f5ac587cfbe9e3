package book

import (
	"fmt"
	"io"

	"ninefold/report/book/internal/draw"
	"ninefold/report/book/internal/layout"
	"ninefold/sudoku"
)

// WritePuzzleSVG draws a puzzle as a book does, in an SVG file four inches square.
func WritePuzzleSVG(to io.Writer, puzzle sudoku.Grid) error {
	return draw.SVG(to, layout.LonePuzzle(puzzle), layout.LoneSide, fmt.Sprintf("%s: %s", puzzle.Shape, puzzle))
}

// WriteAnswerSVG draws a puzzle's solution likewise, with the givens bold on grey.
func WriteAnswerSVG(to io.Writer, puzzle, solution sudoku.Grid) error {
	if !solution.Solves(puzzle) {
		return fmt.Errorf("%s is no answer to %s", solution, puzzle)
	}
	return draw.SVG(to, layout.LoneAnswer(puzzle, solution), layout.LoneSide, fmt.Sprintf("Answer to a %s: %s", puzzle.Shape, solution))
}
