package intake

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/formats"
	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

func TestTheReferenceLayoutsAreSolvedFromTheirFiles(t *testing.T) {
	for _, name := range testenv.LayoutFiles {
		var want, got strings.Builder
		for _, known := range testenv.ReferenceLayouts(t, name) {
			want.WriteString([]string{"none", known.Solution.String(), "multiple"}[known.Solutions] + "\n")
		}
		in := inputOf(t, "", 2)
		in.Names = []string{testenv.Reference(t, "layouts/"+name+".jsonl")}
		err := in.Solve(t.Context(), &got, SayMultiple, func(source string, finding Finding) {
			if finding.Clash == nil {
				t.Errorf("%s: %s", source, finding)
			}
		})
		if err != nil || got.String() != want.String() {
			t.Errorf("%s: the lines differ, or %v", name, err)
		}
	}
}

func solvedWithAnswer(t *testing.T, puzzle, answer sudoku.Puzzle, visit func(*solved) error) {
	t.Helper()
	line, _ := json.Marshal(map[string]any{
		"puzzle": puzzle.String(), "solution": answer.String(), "rules": puzzle.Rules(), "cages": puzzle.Layout().Cages(),
	})
	b := batch{records: make([]formats.Record, 1)}
	count, _ := formats.NewReader("answer.jsonl", bytes.NewReader(line), formats.Options{}).Read(b.records)
	if read, _ := b.records[0].Answer(); count != 1 || read != answer {
		t.Fatalf("%s was read as %+v", line, b.records[0])
	}
	if err := b.solve(t.Context(), func(_ int, s *solved) error { return visit(s) }); err != nil {
		t.Fatal(err)
	}
}

func TestAnAnswerMustKeepTheCages(t *testing.T) {
	kind, _ := sudoku.KindOf(4, "killer")
	layout, _ := kind.WithCages([]sudoku.Cage{{Sum: 4, Cells: []int{0, 1}}})
	puzzle, _ := layout.Parse("................")
	answer, _ := layout.Parse("1234341221434321")
	solvedWithAnswer(t, puzzle, answer, func(s *solved) error {
		if got, want := s.answerFinding().String(), "wrong answer: the cage at r1c1 adds up to 3, not 4"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		return nil
	})
}

// The twin of score looks through every solution.
func TestScoresMatchAListOfAllSolutions(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for _, rules := range []string{"sudoku", "diagonal"} {
		empty := testenv.Puzzle(t, 4, rules, "................")
		grids, _ := solve.Solutions(t.Context(), empty, 300)
		for range 300 {
			givens, guess := grids[random.IntN(len(grids))].Digits(), grids[random.IntN(len(grids))].Digits()
			if random.IntN(2) == 0 {
				copy(guess, givens[:12+random.IntN(5)])
			}
			for _, cell := range random.Perm(16)[:6+random.IntN(10)] {
				givens[cell] = 0
			}
			puzzle, _ := empty.Layout().With(givens)
			answer, _ := empty.Layout().With(guess)
			solutions := slices.DeleteFunc(slices.Clone(grids), func(grid sudoku.Puzzle) bool { return !grid.Solves(puzzle) })
			var cells int64
			for cell, given := range givens {
				if given == 0 && slices.ContainsFunc(solutions, func(solution sudoku.Puzzle) bool { return solution.At(cell) == guess[cell] }) {
					cells++
				}
			}
			var row corpus.Row
			solvedWithAnswer(t, puzzle, answer, func(s *solved) error { return s.score(t.Context(), &row) })
			if right := slices.Contains(solutions, answer); row.AnswerRight != corpus.Some(right) || row.AnswerCells != corpus.Some(cells) || right != (row.Note == "") {
				t.Fatalf("%s answered %s: %v, %v cells and %q; want %v and %d", puzzle, answer, row.AnswerRight, row.AnswerCells, row.Note, right, cells)
			}
		}
	}
}
