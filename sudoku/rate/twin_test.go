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
	for _, technique := range Techniques() {
		if moves := p.twinRow(technique); len(moves) > 0 {
			return moves
		}
	}
	return nil
}

// twinRow lists the moves of the row that a technique opens.
func (p *position) twinRow(technique Technique) []move {
	var moves []move
	sizes := map[Technique]int{DirectHiddenTriple: 1, NakedTriple: 1, Swordfish: 1, HiddenTriple: 1, XYZWing: 1, NakedQuad: 2, Jellyfish: 2, HiddenQuad: 2}
	switch size := 2 + sizes[technique]; technique {
	case FullHouse:
		moves = p.fullHouses()
	case HiddenSingle:
		if moves = p.hiddenSingles(12, sudoku.Box); moves == nil {
			moves = p.hiddenSingles(15, sudoku.Column, sudoku.Row)
		}
	case NakedSingle:
		moves = p.nakedSingles()
	case DirectPointing, DirectClaiming, Pointing, Claiming:
		moves = p.locks(technique)
	case DirectHiddenPair, DirectHiddenTriple, HiddenPair, HiddenTriple, HiddenQuad:
		moves = p.hiddenSets(technique, size)
	case NakedPair, NakedTriple, NakedQuad:
		moves = p.nakedSets(technique, size)
	case XWing, Swordfish, Jellyfish:
		moves = p.fish(technique, size)
	case XYWing, XYZWing:
		moves = p.wings(technique, size)
	case UniqueRectangle:
		moves = p.uniqueLoops()
	case BUG:
		moves = p.graves()
	case AlignedPairExclusion:
		moves = p.alignedPairs()
	case XCycle:
		moves = p.simpleChains()
	case AlignedTripleExclusion:
		moves = p.alignedTriples()
	case Nishio, CellForcingChain, DynamicChain, DynamicChainPlus:
		moves = p.searchRow(technique)
	}
	return keep(moves, func(m move) bool { return m.effect != "" })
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
