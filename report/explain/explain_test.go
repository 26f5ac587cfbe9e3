package explain

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/internal/testenv/browser"
	"ninefold/pipeline"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
	"ninefold/sudoku/rate"
)

const needsChains = ".9..83...3..25.9..2.7....5.8...7.4....98....5.56.1......8.....6......74.57...9..3"

func of(t *testing.T, puzzle sudoku.Grid) *Explanation {
	t.Helper()
	explanation, err := Of(t.Context(), puzzle, rate.DefaultEdges())
	if err != nil {
		t.Fatal(err)
	}
	return explanation
}

func written(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// ofEveryShape explains a minimal puzzle of each shape, after one that needs chains.
func ofEveryShape(t *testing.T) []*Explanation {
	all := []*Explanation{of(t, testenv.Grid(t, needsChains))}
	for _, shape := range []sudoku.Shape{sudoku.Sudoku4, sudoku.Sudoku6, sudoku.Latin4, sudoku.Latin6} {
		sequence := pipeline.Sequence{Recipe: generate.Spec{Shape: shape}, Seed: 1, Workers: 1}
		rows, err := sequence.Rows(t.Context(), 0, 1)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, of(t, rows[0].Puzzle))
	}
	return all
}

func TestOutcomes(t *testing.T) {
	// The same puzzle as it would come from a scale that ends after three steps.
	cutShort := of(t, testenv.Grid(t, needsChains))
	cutShort.steps, cutShort.result = cutShort.steps[:3], rate.Result{Technique: rate.BeyondScale}

	for _, test := range []struct {
		explanation *Explanation
		words, keys string
	}{
		{of(t, testenv.Grid(t, "12343412.1.3.3.1")), "differ in 4 cells: r3c1, r3c3, r4c1 and r4c3", `"cells":["r3c1","r3c3","r4c1","r4c3"]`},
		{of(t, testenv.Grid(t, "1..1............")), "1 is given twice in row 1, at r1c1 and r1c4", `"cells":["r1c1","r1c4"]`},
		{of(t, testenv.Grid(t, "12....3.........")), "no clash to point at", `"outcome":"unsolvable"`},
		{of(t, testenv.Grid(t, "1234341221434321")), "is complete", `"technique":null,"rating":null,"technique_grade":null`},
		{cutShort, "run out after 3 steps, with 51 cells still empty", `"hardest_step":null,"technique":"beyond-scale","rating":null,"technique_grade":"expert"`},
	} {
		e := test.explanation
		for _, write := range []func(io.Writer) error{e.WriteText, e.WriteJSONL, e.WriteHTML} {
			if got := written(t, write); !strings.Contains(got, test.words) {
				t.Errorf("%s: no %q in\n%.2000s", e.puzzle, test.words, got)
			}
		}
		if got := written(t, e.WriteJSONL); !strings.Contains(got, test.keys) {
			t.Errorf("%s: no %s in %s", e.puzzle, test.keys, got)
		}
	}
}

func TestDataReplaysToTheSolution(t *testing.T) {
	for _, e := range ofEveryShape(t) {
		grid, size := []byte(e.puzzle.String()), e.puzzle.Shape.Size()
		lines := strings.Split(strings.TrimSpace(written(t, e.WriteJSONL)), "\n")
		highest, hardest := 0.0, 0
		for i, line := range lines[:len(lines)-1] {
			var step stepLine
			if err := json.Unmarshal([]byte(line), &step); err != nil || step.Step != i+1 || step.Grid != string(grid) || strings.Contains(line, "null") {
				t.Fatalf("line %d: %v: %s", i+1, err, line)
			}
			for _, placed := range step.Placements {
				grid[int(placed.Cell[1]-'1')*size+int(placed.Cell[3]-'1')] = '0' + byte(placed.Digit)
			}
			if step.Rating > highest {
				highest, hardest = step.Rating, step.Step
			}
		}
		var result resultLine
		if err := json.Unmarshal([]byte(lines[len(lines)-1]), &result); err != nil {
			t.Fatal(err)
		}
		if *result.Solution != string(grid) || *result.Rating != highest || *result.HardestStep != hardest {
			t.Errorf("the steps give %s and %v at step %d, but the result is %s", grid, highest, hardest, lines[len(lines)-1])
		}
	}
}

func TestDiagramsShowEachStepsCandidates(t *testing.T) {
	page := browser.Start(t).NewPage(t)
	page.Phone()
	for _, e := range ofEveryShape(t) {
		path := filepath.Join(t.TempDir(), "steps.html")
		if err := os.WriteFile(path, []byte(written(t, e.WriteHTML)), 0o644); err != nil {
			t.Fatal(err)
		}
		page.Load(path)
		// For each step, the cell and digit of every small numeral in its first diagram, by where it is drawn.
		drawn := browser.Eval[[][][2]int](page, fmt.Sprintf(`[...document.querySelectorAll(".step")].map(step => {
			const svg = step.querySelector("svg"), plain = svg.querySelector(".candidates");
			const cell = (x, y) => Math.floor(y / 36) * %d + Math.floor(x / 36);
			return [
				...[...plain.textContent].map((digit, i) => [cell(plain.x.baseVal[i].value, plain.y.baseVal[i].value), +digit]),
				...[...svg.querySelectorAll(".mark")].map(mark => [cell(mark.transform.baseVal[0].matrix.e, mark.transform.baseVal[0].matrix.f), +mark.textContent]),
			];
		})`, e.puzzle.Shape.Size()))
		if len(drawn) != len(e.steps) {
			t.Fatalf("%d diagrams for %d steps", len(drawn), len(e.steps))
		}
		for i, step := range e.steps {
			var open [sudoku.MaxCells]uint16
			for _, candidate := range drawn[i] {
				open[candidate[0]] += 1 << candidate[1]
			}
			if open != step.Open {
				t.Errorf("%s, step %d: drew %v, want %v", e.puzzle, i+1, open, step.Open)
			}
		}
		if page.Count(fmt.Sprintf("#step-%d mark", e.hardest())) != 1 || page.Count(".placed:is(.step *)") < e.puzzle.Shape.Cells()-e.puzzle.Clues() {
			t.Errorf("%s: the hardest step or a placement is not marked", e.puzzle)
		}
		if width := browser.Eval[int](page, "document.documentElement.scrollWidth"); width > 390 {
			t.Errorf("%s: the page is %d wide on a phone", e.puzzle, width)
		}
	}
}

func TestEachBranchOfAChainStartsFromOneAssumption(t *testing.T) {
	several := 0
	for _, step := range of(t, testenv.Grid(t, needsChains)).steps {
		branches := branchesOf(&step)
		several += len(branches) - 1
		for number, branch := range branches {
			if len(step.Proof) > 0 && len(branch.links) == 0 {
				t.Errorf("no links for %q", branch.proof)
			}
			for _, link := range branch.links {
				if cell := step.Grid.Shape.CellName(link.From.Cell); link.Branch != number || !strings.Contains(strings.Join(branch.proof, ""), cell) {
					t.Errorf("a link from %s is drawn beside %q", cell, branch.proof)
				}
			}
		}
	}
	if several == 0 {
		t.Error("no step has several branches")
	}
}
