// Package diagram draws a grid of any shape as inline SVG, styled by look.CSS.
package diagram

import (
	"fmt"
	"html/template"
	"strings"

	"ninefold/sudoku"
)

// CellSize is a cell's side in the drawing's units. The grid's top left corner is at 0, 0.
const CellSize = 36

// Board is one drawing of a grid.
type Board struct {
	Label  string // for screen readers
	Givens sudoku.Grid
	Filled sudoku.Grid // digits for the cells that Givens leaves blank; may be zero

	// SVG of the caller's own, such as highlights under the lines and candidates over them.
	Under, Over template.HTML
}

// Corner is the top left corner of a cell.
func Corner(shape sudoku.Shape, cell sudoku.Cell) (x, y int) {
	return shape.Column(cell) * CellSize, shape.Row(cell) * CellSize
}

// Answer draws a solution, with the puzzle's givens on a grey ground.
func Answer(label string, puzzle, solution sudoku.Grid) template.HTML {
	var ground strings.Builder
	for cell, given := range puzzle.Cells {
		if given != 0 {
			x, y := Corner(puzzle.Shape, sudoku.Cell(cell))
			fmt.Fprintf(&ground, "M%d %dh%[3]dv%[3]dh-%[3]dz", x, y, CellSize)
		}
	}
	under := template.HTML(`<path class="given-ground" d="` + ground.String() + `"/>`)
	return Board{Label: label, Givens: puzzle, Filled: solution, Under: under}.SVG()
}

// SVG is the drawing.
func (b Board) SVG() template.HTML {
	shape := b.Givens.Shape
	side := shape.Size() * CellSize
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg class="board" role="img" aria-label="%s" viewBox="-2 -2 %d %[2]d">%s`,
		template.HTMLEscapeString(b.Label), side+4, b.Under)
	boxRows, boxColumns := shape.Box()
	fmt.Fprintf(&svg, `<path class="thin" d="%s"/><path class="thick" d="M0 0H%dV%[2]dH0z%s"/>`,
		innerLines(shape, 1, 1), side, innerLines(shape, boxRows, boxColumns))
	for cell := range sudoku.Cell(shape.Cells()) {
		digit, class := b.Givens.Cells[cell], "given"
		if digit == 0 {
			digit, class = b.Filled.Cells[cell], "filled"
		}
		if digit != 0 {
			x, y := Corner(shape, cell)
			fmt.Fprintf(&svg, `<text class="%s" x="%d" y="%d">%d</text>`, class, x+CellSize/2, y+CellSize*3/4, digit)
		}
	}
	return template.HTML(svg.String()) + b.Over + "</svg>"
}

// innerLines is the path of the lines after every so many rows and columns.
func innerLines(shape sudoku.Shape, rows, columns int) string {
	var path strings.Builder
	for line := 1; line < shape.Size(); line++ {
		if line%rows == 0 {
			fmt.Fprintf(&path, "M0 %dh%d", line*CellSize, shape.Size()*CellSize)
		}
		if line%columns == 0 {
			fmt.Fprintf(&path, "M%d 0v%d", line*CellSize, shape.Size()*CellSize)
		}
	}
	return path.String()
}
