package report

import (
	"encoding/csv"
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/stats"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestEveryChartAndTableIsAFile(t *testing.T) {
	const name = `=50% of <a_b> & {c}, "d" | \e`
	path := compared(t, Plan{Count: 40, Recipes: []Recipe{
		{Name: name, Spec: generate.Spec{Shape: sudoku.Sudoku6, Blanks: new(20)}},
		{Spec: generate.Spec{Shape: sudoku.Sudoku6, Method: generate.Uniform, Blanks: new(24)}},
	}})
	page, figures := read(t, path), filepath.Join(filepath.Dir(path), "figures")
	named := func(pattern string) []string {
		paths, _ := filepath.Glob(filepath.Join(figures, pattern))
		return paths
	}
	charts, tables := strings.Count(page, `<svg class="chart" role`), strings.Count(page, "<table")
	if got := []int{len(named("*.svg")), len(named("*.csv")), len(named("*.tex")), len(named("*.md"))}; charts < 10 || !slices.Equal(got, []int{charts, charts, tables, tables}) {
		t.Errorf("%v files for %d charts and %d tables", got, charts, tables)
	}
	for _, path := range named("*.svg") {
		svg := read(t, path)
		var document struct {
			XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
		}
		if err := xml.Unmarshal([]byte(svg), &document); err != nil || strings.Contains(svg, "var(") || nonsense.MatchString(svg) {
			t.Errorf("%s does not stand alone: %v", path, err)
		}
		if rows, err := csv.NewReader(strings.NewReader(read(t, strings.TrimSuffix(path, "svg")+"csv"))).ReadAll(); err != nil || len(rows) < 2 {
			t.Errorf("%s has %d rows of numbers: %v", path, len(rows), err)
		}
	}
	expect(t, read(t, figures, "median-loops.csv"), "name,value,ci_low,ci_high,label\n\"'=50% of <a_b> & {c}, \"\"d\"\" | \\e\",")
	expect(t, read(t, figures, "loops.svg"), "50% of &lt;a_b&gt;", ">uniform<")
	expect(t, read(t, figures, "table-loops-and-their-grades.tex"), `50\% of $<$a\_b$>$ \& \{c\}, {\ttfamily\char34}d{\ttfamily\char34} $|$ \textbackslash{}e & \raggedleft 40 & `)
	expect(t, read(t, figures, "table-loops-and-their-grades.md"), `| =50% of &lt;a\_b&gt; &amp; {c}, "d" \| \\e | 40 | `)
	expect(t, read(t, figures, "digits-by-cell-uniform.svg"), "a patch for every digit", ">the even share<")
	for _, path := range named("*.tex") {
		width := 0.0
		for _, column := range regexp.MustCompile(`([\d.]+)\\linewidth`).FindAllStringSubmatch(read(t, path), -1) {
			share, _ := strconv.ParseFloat(column[1], 64)
			width += share
		}
		if width == 0 || width > 1.0001 {
			t.Errorf("%s is %v lines wide", path, width)
		}
	}
	permuted := compared(t, Plan{Count: 5, Measures: new(pipeline.Loops), Recipes: []Recipe{
		{Spec: generate.Spec{Shape: sudoku.Sudoku6, Method: generate.Permutation}}, {Spec: generate.Spec{Shape: sudoku.Sudoku6}},
	}})
	expect(t, read(t, filepath.Dir(permuted), "figures", "table-sources.tex"), `prototype 123456456\allowbreak{}`)
	if constants := slices.Concat(named("clues.*"), named("attempts*"), named("unique-candidates*")); len(constants) > 0 {
		t.Errorf("charts of constants: %q", constants)
	}
}

func TestTheComparisonOpensWithLoopsAndNamesThePrototype(t *testing.T) {
	recipes := slices.DeleteFunc(DefaultRecipes(Recipe{Seed: 1}), func(recipe Recipe) bool {
		return recipe.Spec.Method == generate.Search || recipe.Spec.Method == generate.RandomPlacement ||
			recipe.Spec.Blanking != generate.Unique && recipe.Spec.Blanking != generate.Lines
	})
	comparison, err := Compare(t.Context(), Plan{Count: 150, Workers: 2, Recipes: recipes, Measures: new(pipeline.Loops)})
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(comparison.Text(), "\n")
	expect(t, lines[0], "permutation with its default prototype take fewer loops than those of the control", "times as many", "95% interval", "p < 0.001")
	expect(t, lines[1], "due to the default prototype, not to the method")
	expect(t, lines[2], "cannot tell permutation with an ordinary grid from the control")
	expect(t, comparison.Text(), "The prototype of permutation changes the yield", "!The method changes")
}

func TestOtherKindsAloneMixedAndCompared(t *testing.T) {
	var mixed []corpus.Row
	for rules, size := range map[string]int{"sudoku": 12, "diagonal": 6, "jigsaw": 6, "killer": 6, "samurai": 9} {
		kind, _ := sudoku.KindOf(size, rules)
		rows, manifest := generated(t, generate.Spec{Kind: kind}, pipeline.AllMeasures&^pipeline.Loops, 2)
		expect(t, textOf(t, written(t, rows, manifest)), kind.String(), "Sample puzzles", "By technique", "relabelled, turned or mirrored", "!Not measured")
		mixed = append(mixed, rows...)
		recipes := DefaultRecipes(Recipe{Spec: generate.Spec{Kind: kind}})
		expect(t, textOf(t, compared(t, Plan{Count: 2, Recipes: recipes[:2]})), "2 recipes compared", "Median effort", "!Median loops")
	}
	expect(t, textOf(t, written(t, mixed, auditManifest())), "By kind", "12 × 12 Sudoku 2 ", "Samurai Sudoku", "cages")
	all, same := stored(t, "mixed", mixed, auditManifest()), stored(t, "same", mixed, auditManifest())
	expect(t, textOf(t, compared(t, Plan{Count: 2, Corpora: []*corpus.Corpus{all, same}})), "“mixed” mixes kinds", "cannot tell “same” from “mixed”")
}

func TestTypicalLoopsInTheReport(t *testing.T) {
	rows, manifest := generated(t, generate.Spec{Blanks: new(48)}, pipeline.Loops|pipeline.TypicalLoops, 25)
	expect(t, textOf(t, written(t, rows, manifest)), "By typical loop count:", "Medium begins at 2,000", "Orientation moves the loop count", "in 36 disguises")
	rows, manifest = generated(t, generate.Spec{Blanks: new(48), MaxLoops: 100}, pipeline.TypicalLoops, 3)
	expect(t, textOf(t, written(t, rows, manifest)), "3 typical loop counts are only lower bounds", "!By typical loop count:")
}

func TestZeroValues(t *testing.T) {
	discard := func(_ string, write func(io.Writer) error) error { return write(io.Discard) }
	if _, err := Compare(t.Context(), Plan{}); err == nil {
		t.Error("an empty plan is no error")
	}
	if comparison := new(Comparison); comparison.Text() != "" || comparison.WriteFiles(discard) == nil {
		t.Error("an empty comparison has something to say")
	}
	if err := WriteFiles(discard, new(stats.Summary), new(corpus.Manifest)); err != nil {
		t.Error(err)
	}
}
