package sudoku

import (
	"math/rand/v2"
	"strings"
	"testing"
)

const solved = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"

func parsed(t testing.TB, text, rules string) Grid {
	t.Helper()
	grid, err := Parse(text, rules)
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

func TestTextAndCluesMatchACellByCellTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 600 {
		grid := Grid{Shape: Shape(random.IntN(int(shapeCount)))}
		text, clues := "", 0
		for cell := range grid.Shape.Cells() {
			digit := random.IntN(grid.Shape.Size()+1) * random.IntN(2)
			grid.Cells[cell] = Digit(digit)
			text += ".123456789"[digit : digit+1]
			clues += min(digit, 1)
		}
		if grid.String() != text || grid.Clues() != clues || parsed(t, text, grid.Shape.Rules()) != grid {
			t.Fatalf("%s with %d clues came out as %s with %d", text, clues, grid, grid.Clues())
		}
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		solved[:80]:        "80 cells",
		solved + "1":       "82 cells",
		"":                 "0 cells",
		"a" + solved[1:]:   "'a' is neither",
		"5...............": "r1c1 holds 5",
	} {
		if _, err := Parse(text, "sudoku"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) = %v, want %q", text, err, want)
		}
	}
}

func TestConflictFollowsTheRules(t *testing.T) {
	for _, test := range []struct{ text, rules, want string }{
		{"11" + strings.Repeat(".", 79), "sudoku", "1 is given twice in row 1, at r1c1 and r1c2"},
		{"2... .... 2... ....", "latin", "2 is given twice in column 1, at r1c1 and r3c1"},
		{"..3. ...3 .... ....", "sudoku", "3 is given twice in box 2, at r1c3 and r2c4"},
		{"...... ...... ...4.. .....4 ...... ......", "sudoku", "4 is given twice in box 4, at r3c4 and r4c6"},
		{"..3. ...3 .... ....", "latin", ""},
		{solved, "sudoku", ""},
	} {
		grid, got := parsed(t, test.text, test.rules), ""
		if conflict, found := grid.Conflict(); found {
			got = conflict.String()
		}
		if got != test.want {
			t.Errorf("%s: got %q, want %q", test.text, got, test.want)
		}
	}
}

func TestShuffledGridsStayValid(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, grid := range []Grid{
		parsed(t, solved, "sudoku"),
		parsed(t, "123456 456123 231564 564231 312645 645312", "sudoku"),
		parsed(t, "1234 2341 3412 4123", "latin"),
	} {
		seen := map[Grid]bool{}
		for range 100 {
			transform := Identity()
			transform.ShuffleLines(grid.Shape, random)
			transform.ShuffleDigits(grid.Shape, random)
			shuffled := transform.Apply(grid)
			if !shuffled.Solves(Grid{Shape: grid.Shape}) {
				t.Fatalf("%s is no valid %s", shuffled, grid.Shape)
			}
			seen[shuffled] = true
		}
		if len(seen) < 70 {
			t.Errorf("100 shuffles of a %s gave only %d grids", grid.Shape, len(seen))
		}
	}
}

func TestEdgesBelongToTheHigherGrade(t *testing.T) {
	for value, want := range map[int64]Grade{9: Easy, 10: Medium, 19: Medium, 20: Hard, 30: Expert} {
		if got := (Edges{10, 20, 30}).Grade(value); got != want {
			t.Errorf("%d is %s, want %s", value, got, want)
		}
	}
}
