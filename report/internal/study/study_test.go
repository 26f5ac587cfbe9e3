package study

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ninefold/internal/inference"
	"ninefold/internal/tidy"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

func run(t *testing.T, count int64, workers int, recipes ...Recipe) *Study {
	t.Helper()
	var done, total int64
	result, err := Run(t.Context(), Plan{Recipes: recipes, Count: count, Workers: workers, MaxAttempts: 2000, Seed: recipes[0].Seed + 1e6,
		Progress: func(step int, all int64) { done, total = done+int64(step), all }})
	if err != nil {
		t.Fatal(err)
	}
	if done != total {
		t.Errorf("progress ended at %d of %d", done, total)
	}
	return result
}

func randomBlanks(method generate.Method, seed int64) Recipe {
	return Recipe{Spec: generate.Spec{Method: method, Blanking: generate.Random}, Seed: seed}
}

func TestRectanglesAreTheSwapsThatKeepAGridValid(t *testing.T) {
	var counter rectangleCounter
	for _, kind := range sudoku.Kinds() {
		generator, err := generate.New(generate.Spec{Kind: gridKind(kind), Method: generate.Search}, 1, 0)
		if err != nil {
			t.Fatal(err)
		}
		grids, _ := fill(t.Context(), generator, 0, 2)
		for _, filled := range grids {
			grid, want := filled.grid, int64(0)
			for first := range grid.Cells() {
				for last := range grid.Cells() {
					top, left := grid.Position(first)
					bottom, right := grid.Position(last)
					beside, besideExists := grid.CellAt(top, right)
					below, belowExists := grid.CellAt(bottom, left)
					if top >= bottom || left >= right || !besideExists || !belowExists || grid.At(first) != grid.At(last) || grid.At(beside) != grid.At(below) {
						continue
					}
					digits := grid.Digits()
					digits[first], digits[beside], digits[below], digits[last] = digits[beside], digits[first], digits[last], digits[below]
					swapped, _ := grid.Layout().With(digits)
					if _, clashes := swapped.Clash(); !clashes && swapped != grid {
						want++
					}
				}
			}
			if got := counter.count(grid); got != want {
				t.Errorf("%s %s has %d rectangles, want %d", kind, grid, got, want)
			}
		}
	}
}

func difference(result *Study, metric string) *Difference {
	return result.Differences[slices.IndexFunc(result.Differences, func(d *Difference) bool { return d.Effect.Metric == metric })]
}

func TestOneMoreBlankShowsOnlyInPairs(t *testing.T) {
	blanks := func(count int, seed int64) Recipe {
		return Recipe{Spec: generate.Spec{Method: generate.Uniform, Blanks: &count}, Seed: seed}
	}
	result := run(t, 1000, 2, blanks(45, 1), blanks(46, 1))
	if names := []string{result.Puzzles[0].Name, result.Puzzles[1].Name}; !slices.Equal(names, []string{"blanks 45", "blanks 46"}) {
		t.Errorf("the recipes are called %q", names)
	}
	rating := difference(result, "rating")
	if !rating.Significant() || *rating.Effect.Low <= 0 || rating.Pairing.Pairs != 1000 || rating.Pairing.Higher < 20 || rating.Pairing.Lower > 2 {
		t.Errorf("with one seed: %+v", rating)
	}
	if rating := difference(run(t, 50, 2, blanks(45, 1), blanks(46, 2)), "rating"); rating.Pairing.Pairs != 0 {
		t.Errorf("with two seeds: %+v", rating)
	}
}

func TestFileNamesDifferAndStayInTheirFolder(t *testing.T) {
	var names FileNames
	var got []string
	for _, title := range []string{"Loops: A + b", "loops (a, B)", "../..", "Käse/数独", strings.Repeat("long ", 100)} {
		got = append(got, names.For(title))
	}
	if want := []string{"loops-a-b", "loops-a-b-2", "unnamed", "käse-数独", strings.Repeat("long-", 11) + "long"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// With a level of 5%, more than 5 alarms in 40 would come less than once in 70 times.
func TestTwoSeedsOfOneRecipeSeldomDiffer(t *testing.T) {
	alarms := 0
	for seed := range int64(40) {
		spec := generate.Spec{Shape: sudoku.Sudoku6, Method: generate.Uniform, Blanking: generate.Random} // small, for speed
		result := run(t, 40, 1, Recipe{Spec: spec, Seed: 2 * seed}, Recipe{Spec: spec, Seed: 2*seed + 1})
		if len(result.Differences) < 15 {
			t.Fatalf("only %d tests were made", len(result.Differences))
		}
		if result.Significant() > 0 {
			alarms++
		}
	}
	if alarms > 5 {
		t.Errorf("%d of 40 pairs of seeds were called different", alarms)
	}
}

func TestPermutationAlwaysDiffersFromUniform(t *testing.T) {
	for seed := range int64(6) {
		result := run(t, 20, 1, randomBlanks(generate.Permutation, seed), randomBlanks(generate.Uniform, seed))
		if !slices.ContainsFunc(result.Differences, func(d *Difference) bool { return d.Effect.Metric == "rectangles" && d.Significant() }) {
			t.Errorf("seed %d shows no difference in rectangles", seed)
		}
		if classes := result.Grids[0].Table.Find("grid_classes", "different", ""); classes.Value != 1 {
			t.Errorf("permutation's grids fall into %v classes", classes.Value)
		}
	}
}

// Every shuffle of this cyclic square has 9 rectangles, about the median of all squares.
func TestPermutationDiffersInSpreadAlone(t *testing.T) {
	shuffled, uniform := randomBlanks(generate.Permutation, 1), randomBlanks(generate.Uniform, 1)
	shuffled.Spec.Shape, uniform.Spec.Shape = sudoku.Latin6, sudoku.Latin6
	if !slices.ContainsFunc(run(t, 100, 1, shuffled, uniform).Differences, func(d *Difference) bool {
		return d.Effect.Metric == "rectangle_spread" && d.Significant()
	}) {
		t.Error("no difference shows")
	}
}

func TestTheSeedDecidesAllButTimings(t *testing.T) {
	numbers := func(seed int64, workers int) tidy.Table {
		unreachable := Recipe{Spec: generate.Spec{Method: generate.Permutation, Blanking: generate.Random, Blanks: new(60)}, Seed: seed}
		table := run(t, 30, workers, randomBlanks(generate.RandomPlacement, seed), randomBlanks(generate.Uniform, seed), unreachable).Table()
		if accepted := table.Find("accepted_candidates", "share", ""); accepted == nil || accepted.Value != 0 || accepted.N != 2000 {
			t.Errorf("the unreachable recipe has %+v", accepted)
		}
		return slices.DeleteFunc(table, func(stat tidy.Stat) bool { return strings.HasPrefix(stat.Metric, "seconds_") })
	}
	first := numbers(7, 1)
	if !reflect.DeepEqual(first, numbers(7, 3)) {
		t.Error("one seed gave two tables")
	}
	if reflect.DeepEqual(first, numbers(8, 1)) {
		t.Error("two seeds gave one table")
	}
}

// The figures were measured with independent programs.
func TestReferenceFigures(t *testing.T) {
	table := run(t, 600, 2,
		Recipe{Name: "minimal permutation", Spec: generate.Spec{Method: generate.Permutation}, Seed: 1},
		Recipe{Name: "minimal placement", Spec: generate.Spec{Method: generate.RandomPlacement}, Seed: 1}).Table()
	for name, want := range map[string]float64{
		"permutation/rectangles/mean//": 0, "random-placement/rectangles/mean//": 11.13, "uniform/rectangles/mean//": 11.55,
		"random-placement/grid_backtracks/mean//": 11_800, "random-placement/grid_backtracks/median//": 8200,
		"random-placement/grid_restarts/share/none/": 0.08,
		"permutation/yield/share/random/30":          0.77, "permutation/yield/share/random/40": 0.19, "permutation/yield/share/random/45": 0.033,
		"random-placement/yield/share/random/30": 0.80, "random-placement/yield/share/random/40": 0.40,
		"random-placement/yield/share/random/45": 0.15, "random-placement/yield/share/random/50": 0.022,
		"permutation/yield/share/mask/": 0.052, "random-placement/yield/share/mask/": 0.21,
		"permutation/yield/share/lines/2": 0.84, "permutation/yield/share/lines/3": 0.24, "permutation/yield/share/lines/4": 0.011,
		"minimal permutation/clues/mean//": 25.74, "minimal placement/clues/mean//": 24.38,
	} {
		index := slices.IndexFunc(table, func(s tidy.Stat) bool {
			return strings.Join([]string{s.Subject, s.Metric, s.Statistic, s.Category, s.Subcategory}, "/") == name
		})
		if index < 0 {
			t.Errorf("there is no %s", name)
		} else if got := table[index]; math.Abs(got.Value-want) > *got.High-*got.Low { // about four standard errors
			t.Errorf("%s is %v (%v to %v), want %v", name, got.Value, *got.Low, *got.High, want)
		}
	}
}

func TestPairedSharesGiveTheSizeOfTheirSample(t *testing.T) {
	var result Study
	share := &tidy.Stat{Metric: "solutions", Value: 0.5, N: 1_000_000}
	result.testShares(nil, nil, share, share, [][2]inference.Trials{{{Hits: 1, Tries: 2}, {Hits: 1, Tries: 3}}, {{Tries: 1}, {Hits: 1, Tries: 1}}})
	if n := result.Differences[0].Effect.N; n != 7 {
		t.Errorf("the sample is given as %d, want 7", n)
	}
}
