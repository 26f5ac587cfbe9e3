// Package geometry says where a layout's lines, shades and labels go, for every page that
// draws one. Lengths are in cells, from the top left corner of the picture, with y downwards.
package geometry

import (
	"strings"

	"ninefold/sudoku"
)

// Point is a place in the picture.
type Point struct{ X, Y float64 }

// Line is a straight run of cell edges. Drawn with square ends, lines meet in clean corners.
type Line struct{ From, To Point }

// Figure is all that is drawn of a layout, in the order to draw it.
type Figure struct {
	Side   int   // of the square picture
	Shaded []int // the cells of diagonals and windows, in reading order
	Thin   []Line
	Heavy  []Line // round boxes, regions and the whole
	Cages  []Cage
}

// Of works out a layout's figure.
func Of(layout sudoku.Layout) Figure {
	figure := Figure{Side: layout.Side()}
	areas, shaded := make([]int, layout.Cells()), make([]bool, layout.Cells())
	for number, house := range layout.Houses() {
		for _, cell := range house.Cells {
			switch house.Kind {
			case sudoku.Box, sudoku.Region:
				areas[cell] = number
			case sudoku.Diagonal, sudoku.Window:
				shaded[cell] = true
			}
		}
	}
	for cell := range shaded {
		if shaded[cell] {
			figure.Shaded = append(figure.Shaded, cell)
		}
	}
	areaAt := func(row, column int) int {
		if cell, ok := layout.CellAt(row, column); ok {
			return areas[cell]
		}
		return outside
	}
	figure.addLines(areaAt, func(along, across float64) Point { return Point{along, across} })
	figure.addLines(func(column, row int) int { return areaAt(row, column) }, func(along, across float64) Point { return Point{across, along} })
	for _, cage := range layout.Cages() {
		figure.Cages = append(figure.Cages, outline(layout, cage))
	}
	return figure
}

// Corner is the top left corner of a cell.
func Corner(layout sudoku.Layout, cell int) Point {
	row, column := layout.Position(cell)
	return Point{float64(column), float64(row)}
}

const outside = -1

// addLines adds the lines of one direction, each as long as its weight stays the same.
func (f *Figure) addLines(areaAt func(across, along int) int, point func(along, across float64) Point) {
	for across := range f.Side + 1 {
		var last *[]Line
		for along := range f.Side {
			var lines *[]Line
			if before, after := areaAt(across-1, along), areaAt(across, along); before != after {
				lines = &f.Heavy
			} else if before != outside {
				lines = &f.Thin
			}
			end := point(float64(along+1), float64(across))
			if lines != nil && lines == last {
				(*lines)[len(*lines)-1].To = end
			} else if lines != nil {
				*lines = append(*lines, Line{point(float64(along), float64(across)), end})
			}
			last = lines
		}
	}
}

// AnyLayout is some layout of a kind. If that needs regions, they are its rows.
func AnyLayout(kind sudoku.Kind) sudoku.Layout {
	layout, whole := kind.Layout()
	if !whole {
		var rows strings.Builder
		for cell := range kind.Cells() {
			rows.WriteByte(sudoku.Digit(cell / kind.Size()).Symbol())
		}
		layout, _ = kind.WithRegions(rows.String()) // rows are connected, and of the right size
	}
	return layout
}
