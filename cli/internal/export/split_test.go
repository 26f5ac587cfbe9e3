package export

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ninefold/cli/internal/class"
	"ninefold/internal/testenv"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

const solved = "612978435859134267743625981928361754461587392537492618194256873385749126276813549"

func somePuzzles(t *testing.T, count int) []corpus.Row {
	random := rand.New(rand.NewPCG(1, 2))
	rows := make([]corpus.Row, count)
	for i := range rows {
		rows[i].Puzzle = testenv.Grid(t, solved)
		for _, cell := range random.Perm(81)[:50] {
			rows[i].Puzzle.Cells[cell] = 0
		}
	}
	return rows
}

func TestASplitKeepsDisguisesTogetherAndNearsItsShares(t *testing.T) {
	split, err := ParseSplit("train=0.7, valid=20%, test=1/10")
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(3, 4))
	var counts [3]int
	moved := 0
	for _, row := range somePuzzles(t, 2000) {
		part := split.placeOf(&row, 0).part
		counts[part]++
		transform := sudoku.Identity()
		transform.Transpose = random.IntN(2) == 0
		transform.ShuffleLines(row.Puzzle.Shape, random)
		transform.ShuffleDigits(row.Puzzle.Shape, random)
		if disguised := (corpus.Row{Puzzle: transform.Apply(row.Puzzle)}); split.placeOf(&disguised, 0).part != part {
			t.Fatalf("%s and %s were separated", row.Puzzle, disguised.Puzzle)
		}
		if split.placeOf(&row, 1).part != part {
			moved++
		}
	}
	for part, want := range []int{1400, 400, 200} {
		if counts[part] < want-70 || counts[part] > want+70 {
			t.Errorf("%s got %d puzzles, want about %d", split.Names[part], counts[part], want)
		}
	}
	if moved < 700 {
		t.Errorf("another seed moved only %d puzzles", moved)
	}
}

// People keep a test set for years, so a later version must deal as this one does.
func TestASplitNeverChanges(t *testing.T) {
	split, _ := ParseSplit("a=1/4,b=1/4,c=1/4,d=1/4")
	got := ""
	for _, row := range somePuzzles(t, 24) {
		got += split.Names[split.placeOf(&row, 0).part]
	}
	if want := "cddaacabcabdcadcccaabacb"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestASplitBySolutionNeverChanges(t *testing.T) {
	split, _ := ParseSplit("a=1/4,b=1/4,c=1/4,d=1/4")
	split.By = class.Solution
	got := ""
	for _, row := range slices.Concat(generated(t, generate.Spec{}, 16), generated(t, generate.Spec{Shape: sudoku.Sudoku6}, 8)) {
		got += split.Names[split.placeOf(&row, 0).part]
	}
	if want := "dccdcbbdccccdadacbcddadd"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestParseSplitNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"train=0.9": "add up to 0.9", "train": "not a name with a share", "a=0,b=1": "above 0", "a=-1,b=2": "above 0",
		"a=1e-999999999,b=1": "not a name", "a/b=1": "cannot name a file", "=1": "cannot name", "a=0.5,A=0.5": "twice", "a=1/0": "not a name",
	} {
		if _, err := ParseSplit(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", text, err, want)
		}
	}
}
