package sudoku

import (
	"fmt"
	"slices"
)

// HouseKind tells boxes, rows and columns apart.
type HouseKind uint8

// The kinds of house.
const (
	Box HouseKind = iota
	Row
	Column
)

func (k HouseKind) String() string { return [...]string{"box", "row", "column"}[k] }

// House is a set of cells that holds each digit once.
type House struct {
	Kind  HouseKind
	Index int    // from 0; boxes go in reading order
	Cells []Cell // in reading order
}

// String is the house as solvers write it, such as "box 6".
func (h House) String() string { return fmt.Sprintf("%s %d", h.Kind, h.Index+1) }

// Houses lists the boxes, then the rows, then the columns. Do not change the result.
func (s Shape) Houses() []House { return geometries[s].houses }

// HousesOf lists a cell's box (if any), row and column. Do not change the result.
func (s Shape) HousesOf(cell Cell) []House { return geometries[s].housesOf[cell] }

// Peers lists the other cells of a cell's houses, in reading order. Do not change the result.
func (s Shape) Peers(cell Cell) []Cell { return geometries[s].peers[cell] }

type geometry struct {
	houses   []House
	housesOf [MaxCells][]House
	peers    [MaxCells][]Cell
}

var geometries = func() (all [shapeCount]geometry) {
	for shape := range shapeCount {
		all[shape].build(shape)
	}
	return all
}()

func (g *geometry) build(shape Shape) {
	for _, kind := range []HouseKind{Box, Row, Column} {
		if kind == Box && shape.Latin() {
			continue
		}
		houses := make([]House, shape.Size())
		for cell := range Cell(shape.Cells()) {
			index := houseIndex(shape, kind, cell)
			houses[index] = House{kind, index, append(houses[index].Cells, cell)}
		}
		g.houses = append(g.houses, houses...)
	}
	for _, house := range g.houses {
		for _, cell := range house.Cells {
			g.housesOf[cell] = append(g.housesOf[cell], house)
			g.peers[cell] = append(g.peers[cell], house.Cells...)
		}
	}
	for cell, peers := range g.peers {
		slices.Sort(peers)
		g.peers[cell] = slices.DeleteFunc(slices.Compact(peers), func(peer Cell) bool { return int(peer) == cell })
	}
}

func houseIndex(shape Shape, kind HouseKind, cell Cell) int {
	row, column := shape.Row(cell), shape.Column(cell)
	switch kind {
	case Row:
		return row
	case Column:
		return column
	}
	height, width := shape.Box()
	return row/height*height + column/width
}
