package sudoku_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

// lineOrders lists every order of a shape's lines that keeps groups of a size together.
func lineOrders(size, group int, start []uint8) (orders [][]uint8) {
	if len(start) == size {
		return [][]uint8{slices.Clone(start)}
	}
	for line := range uint8(size) {
		opensGroup := len(start)%group == 0
		if !slices.Contains(start, line) && (opensGroup || int(line)/group == int(start[len(start)-1])/group) {
			orders = append(orders, lineOrders(size, group, append(start, line))...)
		}
	}
	return orders
}

// leastOfAll is the twin: it tries every arrangement, and says how many that was.
func leastOfAll(grid sudoku.Grid) (least sudoku.Grid, tried int) {
	size := grid.Shape.Size()
	height, width := grid.Shape.Box()
	sides := []sudoku.Grid{grid}
	if height == width {
		transpose := sudoku.Identity()
		transpose.Transpose = true
		sides = append(sides, transpose.Apply(grid))
	}
	least = sudoku.Grid{Shape: grid.Shape, Cells: [81]sudoku.Digit{99}}
	columnOrders := lineOrders(size, width, nil)
	for _, side := range sides {
		for _, rows := range lineOrders(size, height, nil) {
			for _, columns := range columnOrders {
				keepIfLess(&least, &side, rows, columns)
				tried++
			}
		}
	}
	return least, tried
}

func keepIfLess(least, grid *sudoku.Grid, rows, columns []uint8) {
	var names [10]sudoku.Digit
	named, cell, less := sudoku.Digit(0), 0, false
	for _, row := range rows {
		for _, column := range columns {
			digit := grid.Cells[int(row)*len(rows)+int(column)]
			if digit != 0 && names[digit] == 0 {
				named++
				names[digit] = named
			}
			if !less && names[digit] > least.Cells[cell] {
				return
			}
			less = less || names[digit] < least.Cells[cell]
			least.Cells[cell] = names[digit]
			cell++
		}
	}
}

var fullGrids = []string{
	"123456789456789123789123456231564897564897231897231564312645978645978312978312645",
	"123456789456789123789123456234567891567891234891234567345678912678912345912345678",
	"534678912672195348198342567859761423426853791713924856961537284287419635345286179",
	"123456456123231564564231312645645312",
	"156234342615215463463521634152521346",
	"1234341221434321",
	"1234341223414123",
}

func disguised(grid sudoku.Grid, random *rand.Rand) sudoku.Grid {
	transform := sudoku.Identity()
	transform.Transpose = grid.Shape != sudoku.Sudoku6 && random.IntN(2) == 0
	transform.ShuffleLines(grid.Shape, random)
	transform.ShuffleDigits(grid.Shape, random)
	return transform.Apply(grid)
}

func withClues(grid sudoku.Grid, clues int, random *rand.Rand) sudoku.Grid {
	for _, cell := range random.Perm(grid.Shape.Cells())[clues:] {
		grid.Cells[cell] = 0
	}
	return grid
}

// anyGrid is a part of a full grid, and one time in five has wrong digits written over it.
func anyGrid(t *testing.T, full string, random *rand.Rand) sudoku.Grid {
	grid := testenv.Grid(t, full)
	cells := grid.Shape.Cells()
	grid = withClues(grid, random.IntN(cells+1), random)
	if random.IntN(5) == 0 {
		for range 1 + random.IntN(1+random.IntN(cells)) {
			grid.Cells[random.IntN(cells)] = sudoku.Digit(1 + random.IntN(1+random.IntN(grid.Shape.Size())))
		}
	}
	return grid
}

func requireLeast(t *testing.T, grid sudoku.Grid) {
	t.Helper()
	want, tried := leastOfAll(grid)
	if all := map[int]int{9: 3_359_232, 6: 3_456, 4: 128}[grid.Shape.Size()]; tried != all {
		t.Fatalf("the twin tried %d arrangements of %d", tried, all)
	}
	if got, ok := grid.Canonical(); !ok || got != want {
		t.Fatalf("canonical form of %s\n got %s\nwant %s", grid, got, want)
	}
}

func TestCanonicalIsTheLeastOfAllArrangements(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, full := range fullGrids {
		requireLeast(t, disguised(testenv.Grid(t, full), random))
		for range map[int]int{81: 3, 36: 300, 16: 1000}[len(full)] {
			requireLeast(t, disguised(anyGrid(t, full, random), random))
		}
	}
}

func TestCanonicalOfGeneratedPuzzlesAndSolutions(t *testing.T) {
	generator, err := generate.New(generate.Spec{}, 1, 0)
	puzzles := make([]generate.Puzzle, 5)
	if err != nil || generator.Make(t.Context(), 0, puzzles) != nil {
		t.Fatal("no puzzles", err)
	}
	for _, puzzle := range puzzles {
		requireLeast(t, puzzle.Grid)
		requireLeast(t, puzzle.Solution)
	}
}

func TestCanonicalOfGridsWithManyAutomorphisms(t *testing.T) {
	for _, rule := range []func(row, column int) int{
		func(row, column int) int { return row + 1 },
		func(row, column int) int { return row%3*3 + column%3 + 1 },
		func(row, column int) int { return max(0, 1-(row-column)*(row-column)) * (row + 1) },
	} {
		var grid sudoku.Grid
		for cell := range grid.Cells {
			grid.Cells[cell] = sudoku.Digit(rule(cell/9, cell%9))
		}
		requireLeast(t, grid)
	}
	for _, text := range []string{strings.Repeat(".", 81), strings.Repeat("1", 81), strings.Repeat(".", 80) + "1", strings.Repeat(".", 36)} {
		if got, _ := new(testenv.Grid(t, text)).Canonical(); got.String() != text {
			t.Errorf("%s became %s", text, got)
		}
	}
}

func TestDisguisesHaveOneCanonicalForm(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 600 {
		grid := anyGrid(t, fullGrids[i%3], random)
		want, _ := grid.Canonical()
		if got, _ := new(disguised(grid, random)).Canonical(); got != want {
			t.Fatalf("%s gives %s, but in disguise %s", grid, want, got)
		}
	}
}

func TestLatinSquaresHaveNoCanonicalForm(t *testing.T) {
	if _, ok := (&sudoku.Grid{Shape: sudoku.Latin9}).Canonical(); ok {
		t.Error("got one")
	}
}

func TestSeventeenCluePuzzlesAreAllDifferent(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	lines := testenv.ReferenceLines(t, "solver/17-clue.txt")
	classes := map[sudoku.Grid]bool{}
	for _, line := range lines {
		grid := testenv.Grid(t, line)
		for _, form := range []sudoku.Grid{grid, disguised(grid, random)} {
			least, _ := form.Canonical()
			classes[least] = true
		}
	}
	if len(classes) != len(lines) {
		t.Errorf("%d puzzles and a disguise of each fall in %d classes", len(lines), len(classes))
	}
}

func BenchmarkCanonical(b *testing.B) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, kind := range []struct {
		name        string
		full, clues int
	}{{"24 clues", 2, 24}, {"41 clues", 2, 41}, {"full", 2, 81}, {"full with automorphisms", 0, 81}} {
		grids := make([]sudoku.Grid, 4096)
		for i := range grids {
			grids[i] = disguised(withClues(testenv.Grid(b, fullGrids[kind.full]), kind.clues, random), random)
		}
		b.Run(kind.name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				grids[i%len(grids)].Canonical()
			}
		})
	}
}
