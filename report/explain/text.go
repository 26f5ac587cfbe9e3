package explain

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"ninefold/internal/wording"
	"ninefold/sudoku"
)

// WriteText prints the puzzle, a line for each step, and the conclusion.
func (e *Explanation) WriteText(out io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n\n%s\n", e.subject(), drawText(e.puzzle, nil))
	for i, step := range e.steps {
		fmt.Fprintf(&text, "%3d. %s (%s): %s.\n", i+1, step.Technique.Title(), step.Rating, step.Sentence)
		for _, branch := range step.Proof {
			fmt.Fprintf(&text, "       %s\n", wording.Sentence(branch))
		}
	}
	if len(e.steps) > 0 {
		text.WriteString("\n")
	}
	switch e.outcome() {
	case solved:
		fmt.Fprintf(&text, "%s\n", drawText(e.solutions[0], nil))
	case beyondScale:
		fmt.Fprintf(&text, "The solution:\n\n%s\n", drawText(e.solutions[0], nil))
	case ambiguous:
		for i, which := range []string{"One solution", "Another"} {
			fmt.Fprintf(&text, "%s, with * where they differ:\n\n%s\n", which, drawText(e.solutions[i], e.faultyCells()))
		}
	}
	text.WriteString(strings.Join(e.conclusion(), "\n") + "\n")
	_, err := io.WriteString(out, text.String())
	return err
}

// drawText draws a grid with its rows and columns numbered, and a star after some cells.
func drawText(grid sudoku.Grid, starred []sudoku.Cell) string {
	size := grid.Shape.Size()
	boxRows, boxColumns := grid.Shape.Box()
	var text strings.Builder
	line := func(margin, edge string, field func(column int) string) {
		row := margin
		for column := range size {
			if column%boxColumns == 0 {
				row += edge
			}
			row += field(column)
		}
		text.WriteString(strings.TrimRight(row+edge, " ") + "\n")
	}
	rule := func() { line("     ", "+", func(int) string { return "---" }) }

	line("     ", " ", func(column int) string { return fmt.Sprintf("c%d ", column+1) })
	for row := range size {
		if row%boxRows == 0 {
			rule()
		}
		line(fmt.Sprintf("  r%d ", row+1), "|", func(column int) string {
			cell, star := grid.Shape.CellAt(row, column), " "
			if slices.Contains(starred, cell) {
				star = "*"
			}
			return " " + string(".123456789"[grid.Cells[cell]]) + star
		})
	}
	rule()
	return text.String()
}
