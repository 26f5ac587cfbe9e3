package generate

import (
	"math/bits"
	"slices"
	"testing"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
)

// literalTry is one try of random placement, word for word as documented.
func literalTry(shape sudoku.Layout, limit int64, random kernel.SplitMix) (grid sudoku.Grid, backtracks int64, full bool) {
	type placement struct {
		cell         int
		alternatives []int
		random       kernel.SplitMix
	}
	var placed []placement
	peers := make([][]int, shape.Cells())
	for _, house := range shape.Houses() {
		for _, cell := range house.Cells {
			peers[cell] = append(peers[cell], house.Cells...)
		}
	}
	for len(placed) < shape.Cells() {
		var open []int
		digit := sudoku.Digit(len(placed)/shape.Size() + 1)
		for cell := range shape.Cells() {
			if grid.Cells[cell] == 0 && !slices.ContainsFunc(peers[cell], func(peer int) bool { return grid.Cells[peer] == digit }) {
				open = append(open, cell)
			}
		}
		for len(open) == 0 {
			if backtracks == limit {
				return grid, backtracks, false
			}
			last := placed[len(placed)-1]
			placed = placed[:len(placed)-1]
			grid.Cells[last.cell], open, random = 0, last.alternatives, last.random
			backtracks++
		}
		index, fraction := bits.Mul64(random.Next(), uint64(len(open)))
		for !kernel.Unbiased(fraction, uint64(len(open))) {
			index, fraction = bits.Mul64(random.Next(), uint64(len(open)))
		}
		cell := open[index]
		grid.Cells[cell] = sudoku.Digit(len(placed)/shape.Size() + 1)
		placed = append(placed, placement{cell, slices.Delete(open, int(index), int(index)+1), random})
	}
	return grid, backtracks, true
}

func newTry(layout sudoku.Layout) try {
	return try{placementTables: newPlacementTables(layout)}
}

func TestPlacementMatchesTheLiteralProcedure(t *testing.T) {
	for _, kind := range sudoku.Kinds() {
		if RandomPlacement.obstacle(kind) != "" || kind.HasCages() {
			continue
		}
		shape, _ := kind.Layout()
		filled := 0
		for limit, tries := range map[int64]int{1: 40, 2: 40, 7: 40, 50: 40, 1000: 60, 30_000: 3} {
			for key := range kernel.SplitMix(tries) {
				key = key<<32 + kernel.SplitMix(limit)
				want, wantBacktracks, wantFull := literalTry(shape, limit, key)
				try := newTry(shape)
				if full := try.run(limit, key); full != wantFull {
					t.Fatalf("%s, limit %d, key %d: full is %t", kind, limit, key, full)
				} else if full && (try.digits() != want.Cells || limit-try.allowed != wantBacktracks) {
					t.Fatalf("%s, limit %d, key %d:\n got %v after %d\nwant %v after %d",
						kind, limit, key, try.digits(), limit-try.allowed, want.Cells, wantBacktracks)
				} else if full {
					filled++
				}
			}
		}
		if filled < 3 && (kind.Size() == 4 || kind.Rules() != "diagonal" && kind.Rules() != "windoku") {
			t.Errorf("%s: only %d tries filled a grid", kind, filled)
		}
	}
}

// A try may use its whole allowance, and not one backtrack more.
func TestPlacementRestartsExactlyAtTheLimit(t *testing.T) {
	for key := range kernel.SplitMix(200) {
		_, needed, _ := literalTry(sudoku.Sudoku6.Layout(), maxRestartAfter, key)
		try := newTry(sudoku.Sudoku6.Layout())
		if !try.run(needed, key) || needed > 0 && try.run(needed-1, key) {
			t.Fatalf("key %d needs %d backtracks", key, needed)
		}
	}
}
