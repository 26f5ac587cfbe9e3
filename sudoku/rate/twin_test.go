package rate

// The twin is the scale taken word for word. It is slow, and it never sees the solution.

import (
	"cmp"
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"ninefold/sudoku"
)

type (
	cell  = sudoku.Cell
	digit = sudoku.Digit
)

// position is the candidates of a grid: bit d of a cell for digit d.
type position struct {
	shape sudoku.Shape
	open  [sudoku.MaxCells]uint16
}

// move is what a step comes to.
type move struct {
	technique Technique
	rating    Rating
	effect    string
}

func placing(c cell, d digit) string { return fmt.Sprint("place ", Candidate{c, d}) }

// removing is empty if nothing is removed.
func removing(all []Candidate) string {
	if len(all) == 0 {
		return ""
	}
	slices.SortFunc(all, func(a, b Candidate) int { return cmp.Or(cmp.Compare(a.Cell, b.Cell), cmp.Compare(a.Digit, b.Digit)) })
	return fmt.Sprint("remove ", slices.Compact(all))
}

func moveOf(step *Step) move {
	if len(step.Placements) == 1 {
		return move{step.Technique, step.Rating, placing(step.Placements[0].Cell, step.Placements[0].Digit)}
	}
	return move{step.Technique, step.Rating, removing(step.Removals)}
}

// twinMoves lists the moves that the scale allows next: all those of the first row that
// has any, or just the one that it picks where the choice can change a rating.
func (p *position) twinMoves() []move {
	rows := []func() []move{
		p.fullHouses,
		func() []move { return p.hiddenSingles(12, sudoku.Box) },
		func() []move { return p.hiddenSingles(15, sudoku.Column, sudoku.Row) },
		func() []move { return p.locks(DirectPointing) },
		func() []move { return p.locks(DirectClaiming) },
		func() []move { return p.hiddenSets(DirectHiddenPair, 2) },
		p.nakedSingles,
		func() []move { return p.hiddenSets(DirectHiddenTriple, 3) },
		func() []move { return p.locks(Pointing) },
		func() []move { return p.locks(Claiming) },
		func() []move { return p.nakedSets(NakedPair, 2) },
		func() []move { return p.fish(XWing, 2) },
		func() []move { return p.hiddenSets(HiddenPair, 2) },
		func() []move { return p.nakedSets(NakedTriple, 3) },
		func() []move { return p.fish(Swordfish, 3) },
		func() []move { return p.hiddenSets(HiddenTriple, 3) },
		func() []move { return p.wings(XYWing, 2) },
		func() []move { return p.wings(XYZWing, 3) },
		p.uniqueLoops,
		func() []move { return p.nakedSets(NakedQuad, 4) },
		func() []move { return p.fish(Jellyfish, 4) },
		func() []move { return p.hiddenSets(HiddenQuad, 4) },
		p.graves,
		p.alignedPairs,
		p.simpleChains,
		p.alignedTriples,
		func() []move { return p.searchRow(Nishio) },
		func() []move { return p.searchRow(CellForcingChain) },
		func() []move { return p.searchRow(DynamicChain) },
		func() []move { return p.searchRow(DynamicChainPlus) },
	}
	for _, row := range rows {
		if moves := slices.DeleteFunc(row(), func(m move) bool { return m.effect == "" }); len(moves) > 0 {
			return moves
		}
	}
	return nil
}

func plain(technique Technique, effect string) move {
	return move{technique, techniques[technique].lowest, effect}
}

func keep[T any](items []T, wanted func(T) bool) (kept []T) {
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func without[T comparable](items []T, others ...T) []T {
	return keep(items, func(item T) bool { return !slices.Contains(others, item) })
}

func among[T comparable](items []T, others []T) []T {
	return without(items, without(items, others...)...)
}

// choices yields each choice of n items, by its last member and then the ones before.
func choices[T any](items []T, n int) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		for mask := range uint(1) << len(items) {
			var chosen []T
			for rest := mask; rest != 0 && bits.OnesCount(mask) == n; rest &= rest - 1 {
				chosen = append(chosen, items[bits.TrailingZeros(rest)])
			}
			if bits.OnesCount(mask) == n && !yield(chosen) {
				return
			}
		}
	}
}

func (p *position) has(c cell, d digit) bool { return p.open[c]>>d&1 != 0 }
func (p *position) count(c cell) int         { return bits.OnesCount16(p.open[c]) }
func (p *position) sees(a, b cell) bool      { return slices.Contains(p.shape.Peers(a), b) }

// digits is the candidates that some cells have between them.
func (p *position) digits(cells ...cell) (digits []digit) {
	for d := digit(1); d <= 9; d++ {
		if slices.ContainsFunc(cells, func(c cell) bool { return p.has(c, d) }) {
			digits = append(digits, d)
		}
	}
	return digits
}

// places is those of some cells that have any of some digits.
func (p *position) places(cells []cell, digits ...digit) []cell {
	return keep(cells, func(c cell) bool { return slices.ContainsFunc(digits, func(d digit) bool { return p.has(c, d) }) })
}

func (p *position) blanksIn(cells []cell) []cell {
	return keep(cells, func(c cell) bool { return p.open[c] != 0 })
}

func (p *position) blanks() (cells []cell) {
	for c := range cell(p.shape.Cells()) {
		cells = append(cells, c)
	}
	return p.blanksIn(cells)
}

func (p *position) seeingAll(cells ...cell) []cell {
	return keep(p.blanks(), func(c cell) bool { return len(without(cells, p.shape.Peers(c)...)) == 0 })
}

func (p *position) candidates(cells []cell, digits ...digit) (all []Candidate) {
	for _, c := range cells {
		for _, d := range among(p.digits(c), digits) {
			all = append(all, Candidate{c, d})
		}
	}
	return all
}

// houses lists those of some kinds; of none, boxes, columns and rows.
func (p *position) houses(kinds ...sudoku.HouseKind) (houses []sudoku.House) {
	if kinds == nil {
		kinds = []sudoku.HouseKind{sudoku.Box, sudoku.Column, sudoku.Row}
	}
	for _, kind := range kinds {
		houses = append(houses, keep(p.shape.Houses(), func(h sudoku.House) bool { return h.Kind == kind })...)
	}
	return houses
}

// around is a cell's peers by box, row and column.
func (p *position) around(c cell) (peers []cell) {
	for _, house := range p.shape.HousesOf(c) {
		peers = append(peers, without(without(house.Cells, c), peers...)...)
	}
	return peers
}
