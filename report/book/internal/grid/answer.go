package grid

import (
	"slices"

	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/press"
	"ninefold/report/book/internal/typeface"
	"ninefold/report/internal/geometry"
	"ninefold/sudoku"
)

// Stress is which digits of an answer are bold.
type Stress bool

// The stresses.
const (
	OnGivens Stress = false
	OnFilled Stress = true
)

// Answer tells the givens by weight, and by shade too where that means nothing else,
// so that they show on any printer. Cages lose their sums where those would be too small.
func (g *Grid) Answer(givens, solution sudoku.Puzzle, stress Stress) {
	if len(g.figure.Shaded) == 0 {
		g.Fill(Givens(givens), g.Shade)
	}
	g.Lines()
	size := g.sized(answerDigit)
	if g.layout.HasCages() {
		if size = g.DigitSize(); SumSize*g.CellSide() >= g.Least {
			g.Cages()
		} else {
			g.cageOutlines()
		}
	}
	for cell := range g.layout.Cells() {
		face := typeface.Sans
		if Stress(givens.At(cell) == 0) == stress {
			face = typeface.SansBold
		}
		g.Digit(cell, solution.At(cell), face, size)
	}
}

// cageOutlines draws the cages without their sums, and so closes the gap that each outline leaves for one.
func (g *Grid) cageOutlines() {
	var outlines page.Path
	for _, cage := range g.figure.Cages {
		round := cage.Paths[0]
		corner := geometry.Point{X: round[len(round)-1].X, Y: round[0].Y}
		outlines = append(append(outlines, g.path(append(slices.Clip(round), corner, round[0]))...), g.path(cage.Paths[1:]...)...)
	}
	g.Page.Stroke(outlines, page.Pen{Width: press.MinLine, Colour: g.Rules, Dash: 1})
}
