package board

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

// fillOneByOne is the twin of fill: it looks at every cell afresh, and keeps every view up to date.
func (b *Board) fillOneByOne(kinds singleKinds) {
	for before := (Set{}); b.Empty != before; {
		before = b.Empty
		for cell := range before.All() {
			answer, single := int(b.Answer[cell]), kinds.naked && b.Open[cell].Count() == 1
			for house := range b.HousesOf[cell].And(kinds.hiddenIn).All() {
				single = single || b.Places[house][answer].Count() == 1
			}
			if single {
				b.Place(cell, answer)
			}
		}
	}
}

func TestALongRunLeavesTheViewsThatSinglePlacementsDo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, kind := range sudoku.Kinds() {
		shape, ok := kind.Shape()
		if !ok {
			continue
		}
		var g Geometry
		g.Build(shape.Layout())
		solved := solve.Two(sudoku.Grid{Shape: shape})[0]
		solution, unfinishedLongRuns := solved.Cells[:g.CellCount], 0
		for range 300 {
			puzzle := slices.Clone(solution)
			for _, cell := range random.Perm(g.CellCount)[random.IntN(g.CellCount*2/3):] {
				puzzle[cell] = 0
			}
			var got Board
			got.Start(&g, puzzle, solution)
			want := got
			for _, kinds := range []singleKinds{{hiddenIn: g.Boxes}, {hiddenIn: g.Houses}, {g.Houses, true}} {
				blanks := got.Empty.Count()
				got.fill(kinds)
				want.fillOneByOne(kinds)
				if got.Empty != want.Empty || got.Open != want.Open || got.Where != want.Where || got.Places != want.Places ||
					got.Missing != want.Missing || got.HasSingle() != want.HasSingle() {
					t.Fatalf("%s %v: the boards differ after %+v", kind, puzzle, kinds)
				}
				if got.Empty.Any() && blanks-got.Empty.Count() >= longRun {
					unfinishedLongRuns++
				}
			}
		}
		if unfinishedLongRuns == 0 {
			t.Errorf("%s: no long run left a view to compare", kind)
		}
	}
}
