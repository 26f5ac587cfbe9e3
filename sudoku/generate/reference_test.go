package generate

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"ninefold/sudoku"
)

// The figures here were measured with independent programs. A test allows 3.5 standard
// errors of its own sample, and the slack that the figure's own sample and rounding need.

func requireShare(t *testing.T, name string, hits, draws int, want, slack float64) {
	t.Helper()
	got := float64(hits) / float64(draws)
	t.Logf("%s: %.4f of %d", name, got, draws)
	if math.Abs(got-want) > slack+3.5*math.Sqrt(want*(1-want)/float64(draws)) {
		t.Errorf("%s: a share of %.4f, want %.4f", name, got, want)
	}
}

func requireMean[Item any](t *testing.T, name string, items []Item, measure func(Item) int, want, slack float64) {
	t.Helper()
	var sum, squares float64
	for _, item := range items {
		value := float64(measure(item))
		sum, squares = sum+value, squares+value*value
	}
	count := float64(len(items))
	mean := sum / count
	t.Logf("%s: mean %.3f of %d", name, mean, len(items))
	if math.Abs(mean-want) > slack+3.5*math.Sqrt((squares/count-mean*mean)/count) {
		t.Errorf("%s: a mean of %.3f, want %.3f", name, mean, want)
	}
}

func rectangles(grid sudoku.Grid) (count int) {
	for first := range 81 {
		for last := first/9*9 + 9; last < 81; last++ {
			top, left, bottom, right := first/9, first%9, last/9, last%9
			if left < right && (top/3 == bottom/3) != (left/3 == right/3) &&
				grid.Cells[first] == grid.Cells[last] && grid.Cells[top*9+right] == grid.Cells[bottom*9+left] {
				count++
			}
		}
	}
	return count
}

func TestRectanglesPerGrid(t *testing.T) {
	for method, want := range map[Method][2]float64{Permutation: {0, 0}, RandomPlacement: {11.13, 0.06}, Uniform: {11.55, 0.05}} {
		grids, _ := filled(t, Spec{Method: method}, 4000)
		requireMean(t, string(method), grids, rectangles, want[0], want[1])
	}
}

func TestGeneratorBacktracks(t *testing.T) {
	_, backtracks := filled(t, Spec{}, 4000)
	requireMean(t, "backtracks", backtracks, func(spent int64) int { return int(spent) }, 11_800, 400)
	slices.Sort(backtracks)
	belowMedian, _ := slices.BinarySearch(backtracks, 8200)
	requireShare(t, "below the median", belowMedian, len(backtracks), 0.5, 0.015)
	withoutRestart, _ := slices.BinarySearch(backtracks, 1000)
	requireShare(t, "without a restart", withoutRestart, len(backtracks), 0.08, 0.005)
}

func uniqueAmong(t *testing.T, spec Spec, count int) []Puzzle {
	spec.KeepAmbiguous = true
	return slices.DeleteFunc(made(t, spec, count), func(puzzle Puzzle) bool { return puzzle.Solutions != 1 })
}

func TestShareOfUniqueCandidates(t *testing.T) {
	const count = 2000
	check := func(spec Spec, setting int, want float64) {
		name := fmt.Sprint(spec.Method, " ", spec.Blanking, " ", setting)
		requireShare(t, name, len(uniqueAmong(t, spec, count)), count, want, min(0.01, want/10))
	}
	for i, blanks := range []int{30, 40, 45, 50} {
		check(Spec{Method: Permutation, Blanking: Random, Blanks: &blanks}, blanks, []float64{.77, .19, .033, .001}[i])
		check(Spec{Method: RandomPlacement, Blanking: Random, Blanks: &blanks}, blanks, []float64{.80, .40, .15, .022}[i])
	}
	check(Spec{Method: Permutation, Blanking: Mask}, 33, .052)
	check(Spec{Method: RandomPlacement, Blanking: Mask}, 33, .21)
	for rounds, want := range map[int]float64{2: .84, 3: .24, 4: .011} {
		check(Spec{Method: Permutation, Blanking: Lines, Rounds: rounds}, rounds, want)
	}
}

func TestCluesOfMinimalPuzzles(t *testing.T) {
	for method, want := range map[Method]float64{Permutation: 25.74, RandomPlacement: 24.38} {
		requireMean(t, string(method), made(t, Spec{Method: method}, 500), func(puzzle Puzzle) int { return puzzle.Grid.Clues() }, want, 0.04)
	}
}

func TestPermutationMakesOneGridInDisguise(t *testing.T) {
	grids, _ := filled(t, Spec{Method: Permutation}, 100_000)
	counts := map[sudoku.Grid]int{}
	for _, grid := range grids {
		counts[grid]++
	}
	if score := unevenness(counts, 186_624, len(grids)); math.Abs(score) > 3.5 {
		t.Errorf("unevenness %.1f over 186,624 grids", score)
	}
	relabelled, _ := filled(t, Spec{Method: Permutation, Relabel: true}, 20)
	want, _ := grids[0].Canonical()
	for _, grid := range relabelled {
		if got, _ := grid.Canonical(); got != want || counts[grid] > 0 {
			t.Errorf("%s is not a relabelled disguise of %s", grid, want)
		}
	}
}

func TestPermutationUnderTheMaskHasFewClasses(t *testing.T) {
	classes := map[sudoku.Grid]bool{}
	for _, puzzle := range made(t, Spec{Method: Permutation, Blanking: Mask}, 1500) {
		class, _ := puzzle.Grid.Canonical()
		classes[class] = true
	}
	t.Log(len(classes), "classes")
	if len(classes) > 271 || len(classes) < 260 {
		t.Errorf("%d classes, want nearly all of 271", len(classes))
	}
}

func TestDefaultsLeaveAFairShareUnique(t *testing.T) {
	const count = 300
	for _, shape := range shapes[1:] {
		for _, method := range []Method{Permutation, RandomPlacement} {
			for _, blanking := range []Blanking{Random, Mask, Lines} {
				unique := len(uniqueAmong(t, Spec{Shape: shape, Method: method, Blanking: blanking}, count))
				if unique < count/5 {
					t.Errorf("%s, %s, %s: %d of %d are unique", shape, method, blanking, unique, count)
				}
			}
		}
	}
}

func TestMostLatinSquaresBreakTheBoxRule(t *testing.T) {
	for i, shape := range shapes[3:] {
		for _, method := range []Method{Permutation, RandomPlacement} {
			grids, _ := filled(t, Spec{Shape: shape, Method: method}, []int{100, 1000, 20_000}[i])
			broken := 0
			for _, grid := range grids {
				grid.Shape = shapes[i]
				if _, clashes := grid.Conflict(); clashes {
					broken++
				}
			}
			t.Logf("%s by %s: %d of %d", shape, method, broken, len(grids))
			if 2*broken <= len(grids) {
				t.Errorf("%s by %s: only %d of %d break it", shape, method, broken, len(grids))
			}
		}
	}
}
