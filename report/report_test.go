package report

import (
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/stats"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

const markup = `<script>alert("Käse & Wein")</script>`

func generated(t *testing.T, spec generate.Spec, measures pipeline.Measures, count int64) ([]corpus.Row, *corpus.Manifest) {
	t.Helper()
	sequence := pipeline.Sequence{Recipe: spec, Seed: 1, Measures: measures, Workers: 2}
	rows, err := sequence.Rows(t.Context(), 0, count)
	if err != nil {
		t.Fatal(err)
	}
	origin, _ := sequence.Origin()
	return rows, &corpus.Manifest{Origin: origin, Rows: count}
}

func auditManifest() *corpus.Manifest {
	return &corpus.Manifest{Origin: pipeline.DefaultGrading().Origin("grade", pipeline.AllMeasures), Sources: []string{markup}}
}

// written returns the path of the report on some rows.
func written(t *testing.T, rows []corpus.Row, manifest *corpus.Manifest) string {
	t.Helper()
	var summary stats.Summary
	for i := range rows {
		rows[i].ID = int64(i)
		summary.Add(&rows[i])
	}
	dir := t.TempDir()
	if err := Write(dir, &summary, manifest); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "report.html")
}

var (
	tags     = regexp.MustCompile(`(?s)<style>.*?</style>|<[^>]*>`)
	nonsense = regexp.MustCompile(`NaN|Inf\b|%!|<nil>|(width|height)="-|<script`)
)

// textOf reads a page's words, once it has checked what must hold for every page.
func textOf(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if at := nonsense.FindIndex(content); at != nil {
		t.Errorf("the page holds %s", content[max(at[0]-80, 0):at[1]])
	}
	if len(content) >= 1e6 {
		t.Errorf("the page has %d bytes", len(content))
	}
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(string(content), " "))), " ")
}

// expect checks for phrases, and for the absence of those that begin with "!".
func expect(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if words, unwanted := strings.CutPrefix(phrase, "!"); strings.Contains(text, words) == unwanted {
			t.Errorf("want %q in: %.1500s", phrase, text)
		}
	}
}

func TestRunReports(t *testing.T) {
	all := pipeline.AllMeasures
	for name, test := range map[string]struct {
		spec     generate.Spec
		measures pipeline.Measures
		count    int64
		phrases  []string
	}{
		"default": {generate.Spec{}, all, 100, []string{"All 100 have exactly one solution", "No puzzle repeats, even in disguise",
			"ninefold generate --count 100", "Loop grade against technique grade", "Loops against clues", "Generator backtracks",
			"Expert by technique", "Hard by loops", "Spearman 0.20", "!Not measured"}},
		"one puzzle": {generate.Spec{}, all, 1, []string{"1 Sudoku puzzle ", "The puzzle has exactly one solution", "!Rank correlation"}},
		"nothing measured": {generate.Spec{}, 0, 20, []string{"Not measured: loops, technique and effort", "No puzzle repeats exactly", "Not graded",
			"!Median loops", "!Rating", "!even in disguise"}},
		"all capped": {generate.Spec{MaxLoops: 50}, pipeline.Loops, 20, []string{"20 loop counts were capped at 50", "≥ 50", "!By loop count:"}},
		"full grids": {generate.Spec{Blanking: generate.Random, Blanks: new(0)}, all, 5, []string{"All 5 are full grids", "!Median clues", "!Sample puzzles"}},
		"ambiguous kept": {generate.Spec{Blanking: generate.Random, Blanks: new(62), KeepAmbiguous: true}, pipeline.Technique, 10,
			[]string{"None of the 10 has exactly one solution", "0% of the candidates had one solution", "!What is wrong"}},
		"disguised repeats": {generate.Spec{Method: generate.Permutation, Blanking: generate.Mask}, pipeline.Canonical, 200,
			[]string{"This recipe repeats itself", "ninefold dedupe", "!Generator backtracks"}},
	} {
		t.Run(name, func(t *testing.T) {
			rows, manifest := generated(t, test.spec, test.measures, test.count)
			expect(t, textOf(t, written(t, rows, manifest)), test.phrases...)
		})
	}
}

func TestEveryShapeAloneAndMixed(t *testing.T) {
	var mixed []corpus.Row
	for shape := range sudoku.Latin4 + 1 {
		rows, manifest := generated(t, generate.Spec{Shape: shape, Blanking: generate.Random}, pipeline.AllMeasures, 5)
		expect(t, textOf(t, written(t, rows, manifest)), shape.String(), "Sample puzzles")
		mixed = append(mixed, rows...)
	}
	expect(t, textOf(t, written(t, mixed, auditManifest())), "The kinds are mixed", "By kind", "6 × 6 Latin square (5)", "!even in disguise")
}

func TestAnEmptyCorpus(t *testing.T) {
	expect(t, textOf(t, written(t, nil, auditManifest())), "There are no puzzles")
}

// faulty has more faults of each kind than a page lists, with the longest texts.
func faulty(t *testing.T) ([]corpus.Row, *corpus.Manifest) {
	sound, _ := generated(t, generate.Spec{Blanks: new(20)}, pipeline.AllMeasures, 30)
	manifest, long := auditManifest(), strings.Repeat("<long>", 5000)
	var rows []corpus.Row
	for _, row := range sound {
		row.Source = markup + ":1"
		wrong, repeat, disguise := row, row, row
		wrong.Note, repeat.Note, disguise.Note = stats.WrongAnswerNote+": "+long, stats.RepeatNote+markup, stats.EquivalentNote+markup
		rows = append(rows, wrong, repeat, disguise, corpus.Row{Solutions: 2, Source: long},
			corpus.Row{Puzzle: testenv.Grid(t, "11"+strings.Repeat(".", 79)), Source: "clash.txt:7"})
		manifest.Rejected.Count++
		manifest.Rejected.First = append(manifest.Rejected.First, corpus.Rejection{Source: "bad.txt:3", Reason: long})
	}
	return rows, manifest
}

func TestAnAuditLeadsWithWhatIsWrong(t *testing.T) {
	rows, manifest := faulty(t)
	text := textOf(t, written(t, rows, manifest))
	var places []int
	for _, phrase := range []string{"30 puzzles are ambiguous", "30 puzzles are unsolvable: clash.txt:7", "30 puzzles are wrongly answered: " + markup,
		"30 puzzles are repeated", "30 puzzles are equivalent", "30 records were rejected: bad.txt:3", "all 90 need only singles", "and 10 more"} {
		places = append(places, strings.Index(text, phrase))
	}
	if places[0] < 0 || !slices.IsSorted(places) {
		t.Errorf("the findings stand at %v in: %.3000s", places, text)
	}
}
