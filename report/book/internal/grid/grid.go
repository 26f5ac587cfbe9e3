// Package grid draws a puzzle of any layout on a page, from its geometry.
package grid

import (
	"strconv"

	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/press"
	"ninefold/report/book/internal/typeface"
	"ninefold/report/internal/geometry"
	"ninefold/sudoku"
)

// Sizes of type, as shares of a cell. A puzzle's digits are small, to match handwriting
// and leave the grid open. They may grow to keep a minimum size in a small grid.
const (
	PuzzleDigit        = 0.62
	LargestPuzzleDigit = 0.68
	answerDigit        = 0.66
	LargestAnswerDigit = 0.76
	cagedDigit         = 0.52 // clear of the cage's outline and its sum
	SumSize            = geometry.SumHeight / figureHeight

	figureHeight = 0.69 // of Liberation Sans, in ems
)

// Shade is the grey of diagonals, windows and an answer's givens.
var Shade = page.Grey(press.MinGrey + 4)

// Style is what a book's grids share.
type Style struct {
	Symbols Symbols
	Fonts   typeface.Family // for symbols that the built-in fonts lack
	Least   float64         // the smallest text

	Ink     page.Colour   // of the heavy lines and the digits
	Rules   page.Colour   // of the thin lines
	Shade   page.Colour   // of diagonals and windows
	Palette []page.Colour // of shapes, by digit; nil for greys
}

// Plain is black and grey, with text of at least a size.
func Plain(least float64) Style { return Style{Least: least, Rules: page.Grey(55), Shade: Shade} }

// Grid is the place of a grid on a page. All its ink stays inside its square.
// What is drawn later covers what was drawn before, but for text, which is always on top.
type Grid struct {
	Style
	Page   *page.Page
	layout sudoku.Layout
	figure geometry.Figure
	square page.Rect
	caged  bool // the cages are drawn
}

// At places a layout in a square.
func (s Style) At(on *page.Page, layout sudoku.Layout, square page.Rect) *Grid {
	g := &Grid{Style: s, Page: on, layout: layout, figure: geometry.Of(layout), square: square}
	g.Fill(g.figure.Shaded, s.Shade)
	return g
}

// heavyLine is the width of the lines round boxes, regions and the whole.
func heavyLine(kind sudoku.Kind, side float64) float64 {
	widths := max(115, 12.5*float64(kind.Side())) // in a side
	if kind.HasCages() {
		widths = 160 // to stay clear of the sums
	} else if kind.HasRegions() {
		widths = 11 * float64(max(kind.Side(), 8)) // since the eye must follow them
	}
	return min(max(side/widths, 1.6), 4.2)
}

// CellSide is the distance between the middles of the lines of a grid that is so wide.
func CellSide(kind sudoku.Kind, side float64) float64 {
	return (side - heavyLine(kind, side)) / float64(kind.Side())
}

// CellSide is the distance between the middles of the grid's lines.
func (g *Grid) CellSide() float64 { return CellSide(g.layout.Kind(), g.square.W) }

func (g *Grid) point(in geometry.Point) page.Point {
	side, edge := g.CellSide(), heavyLine(g.layout.Kind(), g.square.W)/2
	return page.Point{X: g.square.X + edge + side*in.X, Y: g.square.Y + edge + side*in.Y}
}

func (g *Grid) path(runs ...[]geometry.Point) (path page.Path) {
	for _, run := range runs {
		path = path.Move(g.point(run[0]))
		for _, corner := range run[1:] {
			path = path.Line(g.point(corner))
		}
	}
	return path
}

// Cell is a cell's area, between the middles of its lines.
func (g *Grid) Cell(cell int) page.Rect {
	corner := g.point(geometry.Corner(g.layout, cell))
	return page.Rect{X: corner.X, Y: corner.Y, W: g.CellSide(), H: g.CellSide()}
}

// Fill colours some cells.
func (g *Grid) Fill(cells []int, colour page.Colour) {
	var path page.Path
	for _, cell := range cells {
		path = append(path, g.Cell(cell).Path()...)
	}
	g.Page.Paint(path, colour)
}

// Lines draws the thin lines and then the heavy ones, so that crossings and corners are clean.
func (g *Grid) Lines() {
	joined := func(lines []geometry.Line) (path page.Path) {
		for _, line := range lines {
			path = path.Move(g.point(line.From)).Line(g.point(line.To))
		}
		return path
	}
	heavy := heavyLine(g.layout.Kind(), g.square.W)
	g.Page.Stroke(joined(g.figure.Thin), page.Pen{Width: max(press.MinLine, heavy/5), Colour: g.Rules})
	g.Page.Stroke(joined(g.figure.Heavy), page.Pen{Width: heavy, Colour: g.Ink, Ends: page.Square})
}

// Cages draws each cage's dashed outline and its sum.
func (g *Grid) Cages() {
	g.caged = len(g.figure.Cages) > 0
	var outlines page.Path
	for _, cage := range g.figure.Cages {
		outlines = append(outlines, g.path(cage.Paths...)...)
		at := g.point(cage.SumAt)
		g.Page.Texts = append(g.Page.Texts, page.Text{Run: typeface.Run{Font: typeface.SansBold.BuiltIn(), Text: strconv.Itoa(cage.Sum)},
			X: at.X, Y: at.Y, Size: SumSize * g.CellSide(), Colour: g.Ink})
	}
	g.Page.Stroke(outlines, page.Pen{Width: press.MinLine, Colour: g.Ink, Dash: max(1.6, g.CellSide()/18)})
}

// DigitSize is that of a puzzle's digits: a share of the cell, but less of a large one, where a digit would shout.
func (g *Grid) DigitSize() float64 {
	if g.layout.HasCages() {
		return g.sized(cagedDigit)
	}
	return g.sized(PuzzleDigit)
}

func (g *Grid) sized(share float64) float64 {
	if g.Symbols == Shapes {
		return share * g.CellSide()
	}
	return max(min(share*g.CellSide(), 0.46*g.CellSide()+5), g.Least)
}

// centre is where a cell's digit goes.
func (g *Grid) centre(cell int) page.Point {
	centre := g.Cell(cell).Centre()
	if g.caged {
		centre.Y += 0.05 * g.CellSide() // away from the sum
	}
	return centre
}

// Digit sets a digit in a cell.
func (g *Grid) Digit(cell int, digit sudoku.Digit, face typeface.Face, size float64) {
	g.Symbol(g.Page, g.centre(cell), digit, face, size)
}

// Puzzle draws the lines, the cages and the givens.
func (g *Grid) Puzzle(givens sudoku.Puzzle, face typeface.Face) {
	g.Lines()
	g.Cages()
	if g.Symbols == Shapes {
		face = typeface.SansBold
	}
	for _, cell := range Givens(givens) {
		g.Digit(cell, givens.At(cell), face, g.DigitSize())
	}
}

// Givens lists the cells that have a digit.
func Givens(puzzle sudoku.Puzzle) (cells []int) {
	for cell := range puzzle.Cells() {
		if puzzle.At(cell) != 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Tint colours groups of cells, each unlike its neighbours as far as the colours go.
func (g *Grid) Tint(groups [][]int, colours []page.Colour) {
	colourOf := make([]int, g.layout.Cells()) // by cell: 1 + the index of its colour
	for i, cells := range groups {
		var taken uint
		for _, cell := range cells {
			for _, neighbour := range g.layout.Neighbours(cell) {
				taken |= 1 << colourOf[neighbour]
			}
		}
		choice := i % len(colours)
		for tries := 0; taken>>(1+choice)&1 != 0 && tries < len(colours); tries++ {
			choice = (choice + 1) % len(colours)
		}
		for _, cell := range cells {
			colourOf[cell] = 1 + choice
		}
		g.Fill(cells, colours[choice])
	}
}
