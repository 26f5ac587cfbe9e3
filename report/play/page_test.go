package play

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku/rate"
)

func TestDefaultPageIsSmallAndRepeatable(t *testing.T) {
	var pages [2][]byte
	for i := range pages {
		path := writePage(t, everyStage(t, DefaultPerStage)...)
		if !IsPage(path) {
			t.Error("IsPage does not know the page")
		}
		pages[i], _ = os.ReadFile(path)
	}
	if !bytes.Equal(pages[0], pages[1]) {
		t.Error("one seed gave two pages")
	}
	if size := len(pages[0]); size == 0 || size > 400_000 {
		t.Errorf("the page has %d bytes, which leaves other seeds too little room under 500 KB", size)
	}
}

func TestFreshPuzzlesFillEachStageWithoutRepeats(t *testing.T) {
	puzzles := everyStage(t, 40)
	page, err := Collect(t.Context(), puzzles, rate.DefaultEdges(), 2)
	if err != nil || page.Stages() != 9 {
		t.Fatalf("%d stages, %v", page.Stages(), err)
	}
	for stage, entries := range page.entries {
		distinct := map[string]bool{}
		for _, entry := range entries {
			distinct[entry.Givens] = true
		}
		if len(distinct) != 40 {
			t.Errorf("%s has %d different puzzles", stage.name(), len(distinct))
		}
	}
}

func TestCollectLeavesOutWhatCannotBePlayed(t *testing.T) {
	unplayable := typed(t, "11"+small[2:], "13"+small[2:], "1234341221434321")
	page, err := Collect(t.Context(), append(typed(t, small, twoWays), unplayable...), rate.DefaultEdges(), 1)
	if err != nil || page.Puzzles() != 2 || page.Stages() != 2 || page.Unsolvable != 2 || page.Complete != 1 {
		t.Errorf("got %+v, %v", page, err)
	}
	for _, puzzles := range [][]Puzzle{nil, unplayable, make([]Puzzle, MaxPuzzles+1)} {
		if _, err := Collect(t.Context(), puzzles, rate.DefaultEdges(), 1); err == nil {
			t.Errorf("%d puzzles made a page", len(puzzles))
		}
	}
}

func TestLabels(t *testing.T) {
	for _, test := range []struct{ source, extra, want string }{
		{"", "", ""},
		{"home/me/set.csv:4", `{"answer":"1234","Author":"Ada","title":"Dawn","name":7}`, "Dawn · Ada · set.csv:4"},
		{"", `{"name":"` + strings.Repeat("é", 500) + `"}`, strings.Repeat("é", longestLabel-1) + "…"},
	} {
		if got := FromRow(&corpus.Row{Puzzle: testenv.Grid(t, small), Source: test.source, Extra: test.extra}).Label; got != test.want {
			t.Errorf("label %q, want %q", got, test.want)
		}
	}
}
