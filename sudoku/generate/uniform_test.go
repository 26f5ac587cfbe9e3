package generate

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
	"testing"

	"ninefold/sudoku"
)

func filled(t testing.TB, spec Spec, count int) (grids []sudoku.Grid, backtracks []int64) {
	t.Helper()
	g := generator(t, spec)
	for id := range int64(count) {
		grid, spent, err := g.Fill(t.Context(), id)
		if err != nil || !grid.Solves(sudoku.Grid{Shape: spec.Shape}) {
			t.Fatalf("filled %s, error %v", grid, err)
		}
		grids, backtracks = append(grids, grid), append(backtracks, spent)
	}
	return grids, backtracks
}

// unevenness is how many standard deviations the chi-square of the counts lies above that of even chances.
func unevenness[Key comparable](counts map[Key]int, kinds, draws int) float64 {
	expected := float64(draws) / float64(kinds)
	chiSquare := expected * float64(kinds-len(counts))
	for _, count := range counts {
		chiSquare += math.Pow(float64(count)-expected, 2) / expected
	}
	return (chiSquare - float64(kinds-1)) / math.Sqrt(2*float64(kinds-1))
}

func TestUniformGivesEverySmallGridEvenly(t *testing.T) {
	for shape, kinds := range map[sudoku.Shape]int{sudoku.Sudoku4: 288, sudoku.Latin4: 576} {
		for _, method := range []Method{Uniform, RandomPlacement} {
			grids, _ := filled(t, Spec{Shape: shape, Method: method}, 60*kinds)
			counts := map[sudoku.Grid]int{}
			for _, grid := range grids {
				counts[grid]++
			}
			// Random placement is known to be uneven, which shows that the test can tell.
			score := unevenness(counts, kinds, len(grids))
			if len(counts) != kinds || (math.Abs(score) < 3.5) != (method == Uniform) {
				t.Errorf("%s by %s: %d of %d grids, unevenness %.1f", shape, method, len(counts), kinds, score)
			}
		}
	}
}

// If each grid has one accepted outcome, the accepted share of the outcomes tells the number
// of grids. That checks the larger shapes against their published counts.
func TestAcceptedTrialsImplyTheKnownNumberOfGrids(t *testing.T) {
	for _, c := range []struct {
		shape           sudoku.Shape
		trials          int
		outcomes, grids float64
	}{
		{sudoku.Sudoku4, 50_000, 24 * 4 * (2 * 2), 288},
		{sudoku.Sudoku6, 50_000, 720 * 36 * (10 * 10) * math.Pow(4*2, 2), 28_200_960},
		{sudoku.Sudoku9, 100_000, 362880 * 56 * math.Pow(6, 6) * math.Pow(56, 3) * math.Pow(288*6, 2), 6.670903752e21},
		{sudoku.Latin4, 50_000, 24 * 9 * 4, 576},
		{sudoku.Latin6, 50_000, 720 * 265 * 117 * 36 * 8, 812_851_200},
		{sudoku.Latin9, 20_000, 362880 * 133496 * 57579 * 19319 * 5527 * 1274 * 216 * 16, 5.524751496e27},
	} {
		u, random, accepted := generator(t, Spec{Shape: c.shape, Method: Uniform}).uniform, newStream(1, 0), 0
		for range c.trials {
			var full bool
			if c.shape.Latin() {
				_, full = latinTrial(c.shape, &random)
			} else {
				full = u.trial(&sudoku.Grid{Shape: c.shape}, &random)
			}
			if full {
				accepted++
			}
		}
		requireShare(t, c.shape.String(), accepted, c.trials, c.grids/c.outcomes, 0)
	}
}

// splits lists the ways to deal digits into unordered columns.
func splits(digits uint32, height int) (all [][]uint32) {
	if digits == 0 {
		return [][]uint32{nil}
	}
	for column := digits; column > 0; column = (column - 1) & digits {
		if bits.OnesCount32(column) == height && column&digits&-digits != 0 {
			for _, rest := range splits(digits&^column, height) {
				all = append(all, append([]uint32{column}, rest...))
			}
		}
	}
	return all
}

// Relabelling makes any first box this one, so these are all the bands that there are.
func TestNoBandHasMoreOrdersThanTheBound(t *testing.T) {
	for _, shape := range shapes[:3] {
		u := newUniformSudoku(shape)
		boxes := splits(1<<shape.Size()-1, u.height)
		for _, second := range boxes {
			for _, third := range boxes[:1+(len(boxes)-1)*(u.height-2)] {
				var columns bandColumns
				copy(columns[:shape.Size()], slices.Concat(boxes[0], second, third))
				bound := u.bound(&columns)
				if _, found := u.nthOrder(&columns, bound); found || bound > u.mostOrders {
					t.Fatalf("%s: %b passes its bound of %d orders", shape, columns, bound)
				}
			}
		}
	}
}

// ordersByTrial is the twin of nthOrder: it counts by trying each digit in each cell.
func ordersByTrial(columns bandColumns, rows [3]uint32, cell int) (count uint64) {
	if cell == 27 {
		return 1
	}
	for digit := uint32(1); digit < 1<<9; digit <<= 1 {
		if columns[cell/3]&^rows[cell%3]&digit != 0 {
			columns, rows := columns, rows
			columns[cell/3] ^= digit
			rows[cell%3] |= digit
			count += ordersByTrial(columns, rows, cell+1)
		}
	}
	return count
}

func TestEveryOrderOfABandHasOneNumber(t *testing.T) {
	u, boxes, random := newUniformSudoku(sudoku.Sudoku9), splits(1<<9-1, 3), newStream(2, 0)
	for range 30 {
		columns := bandColumns(slices.Concat(boxes[0], boxes[random.index(len(boxes))], boxes[random.index(len(boxes))]))
		orders := map[[3]bandRow]bool{}
		for n := range u.mostOrders {
			if rows, found := u.nthOrder(&columns, n); found {
				if orders[rows] {
					t.Fatalf("%b: order %d is a repeat", columns, n)
				}
				orders[rows] = true
			}
		}
		if want := ordersByTrial(columns, [3]uint32{}, 0) / 6; uint64(len(orders)) != want {
			t.Fatalf("%b has %d orders, want %d", columns, len(orders), want)
		}
	}
}

func TestLatinBoundsAreBregmans(t *testing.T) {
	power := func(base, exponent int64) *big.Int {
		return new(big.Int).Exp(big.NewInt(base), big.NewInt(exponent), nil)
	}
	for size, bounds := range mostNextRows {
		for lacking := 3; lacking <= size-2; lacking++ {
			bound, limit := int64(bounds[lacking]), power(factorials[lacking], int64(size))
			if power(bound, int64(lacking)).Cmp(limit) > 0 || power(bound+1, int64(lacking)).Cmp(limit) <= 0 {
				t.Errorf("size %d, %d digits lacking: %d is not the bound rounded down", size, lacking, bound)
			}
		}
	}
}

// A uniform square, with its first row and column put in order, is any of the 9,408 reduced ones evenly.
func TestUniformLatinSquaresOfOrderSixAreEven(t *testing.T) {
	grids, _ := filled(t, Spec{Shape: sudoku.Latin6, Method: Uniform}, 40_000)
	counts := map[sudoku.Grid]int{}
	for _, grid := range grids {
		reduce := sudoku.Identity()
		for i := range 6 {
			reduce.Digits[grid.Cells[i]] = sudoku.Digit(i + 1)
		}
		for i := range 6 {
			reduce.Rows[reduce.Digits[grid.Cells[6*i]]-1] = uint8(i)
		}
		counts[reduce.Apply(grid)]++
	}
	if score := unevenness(counts, 9408, len(grids)); math.Abs(score) > 3.5 {
		t.Errorf("unevenness %.1f", score)
	}
}
