package book

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ninefold/pipeline"
	"ninefold/report/book/internal/layout"
	"ninefold/report/book/internal/phrase"
	"ninefold/report/book/internal/typeface"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

func TestHintsPointAtTheHardestStep(t *testing.T) {
	t.Parallel()
	rows, err := pipeline.Sequence{Seed: 1, Measures: pipeline.Technique, Workers: 1}.Rows(t.Context(), 0, 300)
	if err != nil {
		t.Fatal(err)
	}
	phrases, seen := phrase.NewSet(phrase.All()), map[string]bool{}
	for _, row := range rows {
		if seen[row.Technique] {
			continue
		}
		seen[row.Technique] = true
		puzzle := layout.Puzzle{Givens: row.Puzzle, Solution: row.Solution.Value}
		if err := addHint(t.Context(), &puzzle, phrases); err != nil {
			t.Fatal(err)
		}
		steps, _, _ := rate.Steps(t.Context(), row.Puzzle, row.Solution.Value)
		hardest := slices.MaxFunc(steps, func(a, b rate.Step) int { return int(a.Rating - b.Rating) })
		nudge := strings.ReplaceAll(puzzle.Nudge, typeface.NoBreakSpace, " ")
		when := fmt.Sprintf("With about %d cells", 81-hardest.Grid.Clues())
		if puzzle.Technique.Name != hardest.Technique.Title() || !strings.HasPrefix(nudge, when) && hardest.Grid != row.Puzzle {
			t.Errorf("%s: the hint is %s: %s", row.Technique, puzzle.Technique.Name, nudge)
		}
		// The step's own sentence must speak of the place that the nudge names.
		place := regexp.MustCompile(`row (\d), column (\d)`).ReplaceAllString(nudge, "r${1}c$2")
		place = regexp.MustCompile(`r\dc\d|(row|column|box) \d`).FindString(place)
		inHouses := slices.ContainsFunc(hardest.Houses, func(house sudoku.House) bool { return house.String() == place })
		if place == "" || !inHouses && !strings.Contains(hardest.Sentence+strings.Join(hardest.Proof, " "), place) {
			t.Errorf("%s: the nudge is %q, but the step is %q", row.Technique, nudge, hardest.Sentence)
		}
	}
	if len(seen) < 12 {
		t.Errorf("only %d techniques came up", len(seen))
	}
}

func TestEveryPhrasePrintsAndIsInTheDocs(t *testing.T) {
	docs, err := os.ReadFile("../../docs/books.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, english := range phrase.All() {
		if err := (typeface.Family{}).Check(english.Text); err != nil || english.Text == "" {
			t.Errorf("%s is %q: %v", english.Key, english.Text, err)
		}
		_, noTechnique := rate.ParseTechnique(strings.TrimPrefix(english.Key, "about-"))
		if noTechnique != nil && !strings.Contains(string(docs), "`"+english.Key+"`") {
			t.Errorf("docs/books.md lacks the phrase %s", english.Key)
		}
	}
}

// With every phrase replaced by Greek letters, no English may be left on any page.
func TestEveryPhraseCanBeReplaced(t *testing.T) {
	t.Parallel()
	made := makeBook(t, "4x4-latin-medium=1,easy=1,medium=2,hard=3,expert=3", func(d *Design, _ *Selection) {
		d.Title, d.Trim, d.Hints, d.LargePrint, d.Phrases = "Γρίφοι", "8.5x11", true, true, map[string]string{}
		for _, english := range phrase.All() {
			d.Phrases[english.Key] = "λέξη " + strings.Join(regexp.MustCompile(`\{\w+\}`).FindAllString(english.Text, -1), " ")
		}
	})
	for i, text := range append(readText(t, made.pdf), readText(t, made.dir+"/cover.pdf")...) {
		if english := regexp.MustCompile(`[A-Za-z{]+`).FindString(text); english != "" {
			t.Errorf("page %d still has %q", i+1, english)
		}
	}
}
