package rate

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// The file says where its puzzles and ratings come from.
//
//go:embed testdata/explainer.txt
var explainerRatings string

func TestOurOwnPuzzlesRateAsInSudokuExplainer(t *testing.T) {
	lines := slices.DeleteFunc(strings.Split(explainerRatings, "\n"), func(line string) bool { return line == "" || line[0] == '#' })
	nested := 0
	for i, p := range readPuzzles(t, lines) {
		want := strings.Fields(lines[i])[1:]
		got, err := RateNested(t.Context(), p.puzzle.Puzzle(), p.solution.Puzzle())
		if err != nil || fmt.Sprint(got.Rating, got.Pearl, got.Diamond) != strings.Join(want, " ") {
			t.Errorf("%s: got %s %s %s (%s, %v)", lines[i], got.Rating, got.Pearl, got.Diamond, got.Technique, err)
		}
		if got.Technique.IsNested() {
			nested++
			got.Result = Result{Technique: BeyondScale}
		}
		if plain, err := Rate(t.Context(), p.puzzle, p.solution); plain != got.Result || err != nil {
			t.Errorf("%s: without nested chains got %v, %v", lines[i], plain, err)
		}
	}
	if nested == 0 {
		t.Errorf("none of the %d puzzles needs a nested chain", len(lines))
	}
}
