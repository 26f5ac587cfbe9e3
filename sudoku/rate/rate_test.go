package rate

import (
	"context"
	"errors"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

func TestParseRating(t *testing.T) {
	for text, want := range map[string]Rating{"4": 40, "4.2": 42, " 10.50 ": 105, "0.1": 1} {
		if got, err := ParseRating(text); got != want || err != nil {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "4.25", "-1", "4,2", "1e1", "hard", "NaN"} {
		if got, err := ParseRating(text); err == nil {
			t.Errorf("%q is taken for %v", text, got)
		}
	}
}

func TestGrades(t *testing.T) {
	for result, want := range map[Result]sudoku.Grade{
		{}: sudoku.Ungraded, {12, HiddenSingle}: sudoku.Easy, {15, HiddenSingle}: sudoku.Medium, {23, NakedSingle}: sudoku.Medium,
		{25, DirectHiddenTriple}: sudoku.Hard, {48, UniqueRectangle}: sudoku.Hard, {50, NakedQuad}: sudoku.Expert, {0, BeyondScale}: sudoku.Expert,
	} {
		if got := result.Grade(DefaultEdges()); got != want {
			t.Errorf("%v is %q, want %q", result, got, want)
		}
	}
}

func TestAFullGridIsNotRated(t *testing.T) {
	grid := freshPuzzles(sudoku.Sudoku9, 4, 1)[0].solution
	steps, bySteps := stepsOf(t, solved{grid, grid})
	result, effort, err := Measure(t.Context(), grid, grid)
	if len(steps) > 0 || bySteps != (Result{}) || result != (Result{}) || result.Rated() || effort != 0 || err != nil {
		t.Errorf("got %v, %v, %v, %v, %v", steps, bySteps, result, effort, err)
	}
}

func TestAWrongSolutionIsRefused(t *testing.T) {
	p := freshPuzzles(sudoku.Sudoku9, 5, 2)
	for _, solution := range []sudoku.Grid{{}, p[0].puzzle, p[1].solution, testenv.Grid(t, "1234 3412 2143 4321")} {
		if _, err := Rate(t.Context(), p[0].puzzle, solution); !errors.Is(err, errNotTheSolution) {
			t.Errorf("%s: got %v", solution, err)
		}
	}
}

func TestAnAmbiguousPuzzleEndsWithoutHarm(t *testing.T) {
	eachShape(t, 6, [6]int{20, 20, 5, 1, 20, 5}, func(t *testing.T, p solved) {
		for cell := range p.puzzle.Shape.Size() {
			p.puzzle.Cells[cell] = 0
		}
		result, _, err := Measure(t.Context(), p.puzzle, p.solution)
		if err != nil && !errors.Is(err, errNotTheSolution) || result.Rated() && result.Rating < 45 && solve.One(p.puzzle).Count > 1 {
			t.Errorf("%s: got %v, %v", p.puzzle, result, err)
		}
	})
}

func TestWhereNoTechniqueAppliesThereIsNoRating(t *testing.T) {
	empty := sudoku.Grid{Shape: sudoku.Sudoku6}
	result, effort, err := Measure(t.Context(), empty, solve.Two(empty)[0])
	if result.Technique != BeyondScale || result.Rated() || effort.Float() != 36*15*11 || err != nil {
		t.Errorf("got %v, %v, %v", result, effort, err)
	}
}

func TestAnEndedContextStopsTheWork(t *testing.T) {
	p := freshPuzzles(sudoku.Sudoku9, 7, 1)[0]
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, byRate := Rate(ctx, p.puzzle, p.solution)
	_, _, bySteps := Steps(ctx, p.puzzle, p.solution)
	_, _, byMeasure := Measure(ctx, p.puzzle, p.solution)
	if byRate != context.Canceled || bySteps != context.Canceled || byMeasure != context.Canceled {
		t.Errorf("got %v, %v, %v", byRate, bySteps, byMeasure)
	}
}

func TestMeasureRatesAsRateDoes(t *testing.T) {
	eachShape(t, 8, [6]int{500, 100, 20, 10, 100, 20}, func(t *testing.T, p solved) {
		want, _ := Rate(t.Context(), p.puzzle, p.solution)
		got, effort, err := Measure(t.Context(), p.puzzle, p.solution)
		_, again, _ := Measure(t.Context(), p.puzzle, p.solution)
		if got != want || err != nil || effort <= 0 || again != effort {
			t.Fatalf("%s: got %v, efforts %v and %v, %v; want %v", p.puzzle, got, effort, again, err, want)
		}
	})
}

func TestEffortRisesWithTheGrade(t *testing.T) {
	var sums, counts [sudoku.Expert + 1]Effort
	for _, p := range freshPuzzles(sudoku.Sudoku9, 9, 600) {
		result, effort, _ := Measure(t.Context(), p.puzzle, p.solution)
		sums[result.Grade(DefaultEdges())] += effort
		counts[result.Grade(DefaultEdges())]++
	}
	for grade := sudoku.Medium; grade <= sudoku.Expert; grade++ {
		if lower, higher := sums[grade-1]/counts[grade-1], sums[grade]/counts[grade]; 2*higher < 3*lower {
			t.Errorf("the mean effort is %v for %s, and only %v for %s", lower, grade-1, higher, grade)
		}
	}
}

// Here the cycle search, which keeps to the cells near a cycle, takes one step before the Explainer would.
func TestACycleThatAWiderSearchPassesOverIsStillTaken(t *testing.T) {
	puzzle := testenv.Grid(t, "2.1..7.6..6......8.97.......2.7.9....5...39...8..5...1.......46...6..2.3..5.1....")
	result, effort, _ := Measure(t.Context(), puzzle, solve.Two(puzzle)[0])
	if result != (Result{72, MixedCycle}) || effort != 190825 {
		t.Errorf("got %v and an effort of %d, which is not what stored rows have", result, effort)
	}
}

// A change here changes stored rows, so it needs a raised revision.
func TestMeasuresOfThisRevision(t *testing.T) {
	var ratings Rating
	var efforts Effort
	for _, e := range readExamples(t) {
		puzzle := testenv.Grid(t, e.Grid)
		result, effort, _ := Measure(t.Context(), puzzle, solve.Two(puzzle)[0])
		ratings, efforts = ratings+result.Rating, efforts+effort
	}
	if got, want := [4]int{RatingRevision, int(ratings), EffortRevision, int(efforts)}, [4]int{1, 2580, 1, 3160397}; got != want {
		t.Errorf("revisions and sums are %v, want %v", got, want)
	}
}
