package generate

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

var shapes = []sudoku.Shape{sudoku.Sudoku9, sudoku.Sudoku6, sudoku.Sudoku4, sudoku.Latin9, sudoku.Latin6, sudoku.Latin4}

func generator(t testing.TB, spec Spec) *Generator {
	t.Helper()
	g, err := New(spec, 1, 0)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func made(t testing.TB, spec Spec, count int) []Puzzle {
	t.Helper()
	puzzles := make([]Puzzle, count)
	if err := generator(t, spec).Make(t.Context(), 0, puzzles); err != nil {
		t.Fatal(err)
	}
	return puzzles
}

func requireSound(t *testing.T, puzzle Puzzle) {
	t.Helper()
	if result := solve.Plain(puzzle.Grid); result.Count != 1 || result.Solution != puzzle.Solution || puzzle.Solutions != 1 {
		t.Fatalf("%s has %d solutions, but came with %d and %s", puzzle.Grid, result.Count, puzzle.Solutions, puzzle.Solution)
	}
}

func TestEveryShapeMethodAndBlankingGivesUniquePuzzles(t *testing.T) {
	for _, shape := range shapes {
		for _, method := range Methods() {
			for _, blanking := range Blankings() {
				t.Run(fmt.Sprint(shape, method, blanking), func(t *testing.T) {
					for _, puzzle := range made(t, Spec{Shape: shape, Method: method, Blanking: blanking}, 2) {
						requireSound(t, puzzle)
					}
				})
			}
		}
	}
}

func TestRowsDependOnSeedAndIdAlone(t *testing.T) {
	for _, spec := range []Spec{
		{Method: Permutation},
		{Method: Permutation, Blanking: Random},
		{Blanks: new(60)},
		{TechniqueGrade: sudoku.Hard, Blanks: new(35), Symmetry: Rotate180},
	} {
		count := 12
		if spec.Method == Permutation {
			count = batchRows + 40
		}
		together := made(t, spec, count)
		for _, id := range []int{0, 5, count - 1} {
			var alone, otherSeed [1]Puzzle
			other, _ := New(spec, 2, NoLimit)
			if err := errors.Join(generator(t, spec).Make(t.Context(), int64(id), alone[:]), other.Make(t.Context(), int64(id), otherSeed[:])); err != nil {
				t.Fatal(err)
			}
			if !reflect.DeepEqual(alone[0], together[id]) || otherSeed[0].Grid == alone[0].Grid {
				t.Errorf("%+v, id %d: alone %v, in a batch %v, with another seed %v", spec, id, alone[0], together[id], otherSeed[0])
			}
		}
	}
}

func TestFillGivesTheFirstCandidatesGrid(t *testing.T) {
	grids, backtracks := filled(t, Spec{}, 20)
	for id, puzzle := range made(t, Spec{}, 20) {
		if puzzle.Solution != grids[id] || puzzle.GeneratorBacktracks != backtracks[id] || puzzle.Attempts != 1 {
			t.Errorf("id %d: made %v, filled %s after %d backtracks", id, puzzle, grids[id], backtracks[id])
		}
	}
}

// images gives the cell that each symmetry pairs with a cell, counting lines up to last.
var images = map[Symmetry]func(row, column, last int) (int, int){
	NoSymmetry: func(row, column, last int) (int, int) { return row, column },
	Rotate180:  func(row, column, last int) (int, int) { return last - row, last - column },
	Rotate90:   func(row, column, last int) (int, int) { return last - column, row },
	Mirror:     func(row, column, last int) (int, int) { return row, last - column },
	Flip:       func(row, column, last int) (int, int) { return last - row, column },
	Diagonal:   func(row, column, last int) (int, int) { return column, row },
}

// requireMinimal checks that the clues are symmetric, and that each group of them is needed.
func requireMinimal(t *testing.T, grid sudoku.Grid, symmetry Symmetry) {
	t.Helper()
	size := grid.Shape.Size()
	for cell, digit := range grid.Cells[:size*size] {
		fewer, row, column := grid, cell/size, cell%size
		for range 4 {
			if (grid.Cells[row*size+column] == 0) != (digit == 0) {
				t.Fatalf("%s lacks the symmetry %s", grid, symmetry)
			}
			fewer.Cells[row*size+column] = 0
			row, column = images[symmetry](row, column, size-1)
		}
		if digit != 0 && solve.Plain(fewer).Count == 1 {
			t.Fatalf("%s does not need cell %d under %s", grid, cell, symmetry)
		}
	}
}

func TestUniqueBlankingIsSymmetricAndMinimal(t *testing.T) {
	for _, shape := range shapes {
		for _, symmetry := range Symmetries() {
			for _, puzzle := range made(t, Spec{Shape: shape, Symmetry: symmetry}, 5) {
				requireSound(t, puzzle)
				requireMinimal(t, puzzle.Grid, symmetry)
			}
		}
	}
}

func TestBlanksAreExact(t *testing.T) {
	specs := []Spec{{Blanks: new(0)}, {Blanks: new(61)}, {Blanking: Random, Blanks: new(45)}, {Shape: sudoku.Sudoku4, Blanks: new(12)}}
	for _, symmetry := range Symmetries() {
		specs = append(specs, Spec{Symmetry: symmetry, Blanks: new(44)}, Spec{Symmetry: symmetry, Blanks: new(53)})
	}
	for _, spec := range specs {
		for _, puzzle := range made(t, spec, 4) {
			requireSound(t, puzzle)
			if blanks := strings.Count(puzzle.Grid.String(), "."); blanks != *spec.Blanks {
				t.Errorf("%s has %d blanks, want %d", puzzle.Grid, blanks, *spec.Blanks)
			}
		}
	}
}

func TestAmbiguousCandidatesAreCountedOrKept(t *testing.T) {
	kept := made(t, Spec{Blanking: Random, KeepAmbiguous: true}, 100)
	for id, puzzle := range made(t, Spec{Blanking: Random}, 100) {
		first := kept[id]
		if first.Attempts != 1 || first.Solutions != solve.Plain(first.Grid).Count || !first.Solution.Solves(first.Grid) {
			t.Errorf("kept %v", first)
		}
		if puzzle.AmbiguousAttempts != puzzle.Attempts-1 || (puzzle.Attempts == 1) != (first.Solutions == 1) {
			t.Errorf("accepted %v after %v", puzzle, first)
		}
	}
}

func TestShuffleIsEven(t *testing.T) {
	random, orders, ends := newStream(3, 0), map[[5]uint8]int{}, map[[2]uint8]int{}
	const draws = 50_000
	for range draws {
		few, many := inOrder, inOrder
		random.shuffle(few[:5])
		random.shuffle(many[:18]) // the draws for these two places come from different words
		orders[[5]uint8(few[:])]++
		ends[[2]uint8{many[10], many[1]}]++
	}
	for _, score := range []float64{unevenness(orders, 120, draws), unevenness(ends, 18*17, draws)} {
		if math.Abs(score) > 3.5 {
			t.Errorf("unevenness %.1f", score)
		}
	}
}
