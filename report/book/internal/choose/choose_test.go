package choose

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
	"ninefold/sudoku/rate"
	"ninefold/sudoku/solve"
)

func newRules(seed int64) *Rules {
	return &Rules{Seed: seed, GradeBy: pipeline.Technique, MaxRating: 75, MaxChains: 3, Grading: pipeline.DefaultGrading(), Workers: 2}
}

func mixOf(t *testing.T, text string) Mix {
	t.Helper()
	mix, err := ParseMix(text, sudoku.Kind{})
	if err != nil {
		t.Fatal(err)
	}
	return mix
}

var symmetric = generate.Spec{Symmetry: generate.Rotate180}

func generateMix(t *testing.T, rules *Rules, text string, progress func(int)) (all []corpus.Row, err error) {
	generator := Generator{Rules: rules, Progress: progress}
	for _, share := range mixOf(t, text) {
		rows, err := generator.Make(t.Context(), rules.OrderOf(share, symmetric))
		if err != nil {
			return nil, err
		}
		all = append(all, rows...)
	}
	return all, nil
}

// offered is a puzzle as a Source hands it over.
func offered(puzzle sudoku.Grid) corpus.Row {
	result := solve.One(puzzle)
	row := corpus.Row{Puzzle: puzzle, Solutions: result.Count, Solution: corpus.Optional[sudoku.Grid]{Value: result.Solution, Valid: result.Count == 1}}
	if form, applies := puzzle.Canonical(); applies {
		row.Canonical = form.String()
	}
	return row
}

func disguised(rows []corpus.Row) (copies []corpus.Row) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, row := range rows {
		transform := sudoku.Identity()
		transform.ShuffleLines(row.Puzzle.Shape, random)
		transform.ShuffleDigits(row.Puzzle.Shape, random)
		copies = append(copies, offered(transform.Apply(row.Puzzle)))
	}
	return copies
}

func puzzlesOf(rows []corpus.Row) (puzzles []string) {
	for _, row := range rows {
		puzzles = append(puzzles, row.Puzzle.String())
	}
	return slices.Sorted(slices.Values(puzzles))
}

// checkBook holds rows to all that a book promises of its puzzles.
func checkBook(t *testing.T, rules *Rules, rows []corpus.Row, mix Mix) {
	t.Helper()
	var got Mix
	seen := map[string]bool{}
	for i, row := range rows {
		if kind := rules.LevelOf(&row); i == 0 || kind != got[len(got)-1].Level {
			got = append(got, Share{Level: kind})
		} else if row.Effort.Value < rows[i-1].Effort.Value {
			t.Errorf("effort falls at puzzle %d", i+1)
		}
		got[len(got)-1].Count++
		form := cmp.Or(offered(row.Puzzle).Canonical, row.Puzzle.String())
		if seen[form] || solve.Plain(row.Puzzle).Count != 1 || row.Rating.Value > rules.MaxRating.Float() || !row.Rating.Valid || !row.Effort.Valid || !row.Loops.Valid {
			t.Errorf("puzzle %d is a repeat, unsound, too hard or unmeasured: %+v", i+1, row)
		}
		seen[form] = true
	}
	if !slices.Equal(got, mix) {
		t.Errorf("the chapters are %s, want %s", got, mix)
	}
}

func TestGeneratedBooksKeepTheirPromises(t *testing.T) {
	for gradeBy, text := range map[pipeline.Measures]string{
		pipeline.Technique:    "expert=4,4x4-easy=60,6x6-latin-medium=9,easy=20,6x6-hard=2,hard=3",
		pipeline.Loops:        "easy=3,hard=3",
		pipeline.TypicalLoops: "medium=2,hard=2",
	} {
		rules, made := newRules(3), 0
		rules.GradeBy, rules.MaxRating = gradeBy, 68
		rows, err := generateMix(t, rules, text, func(count int) { made += count })
		if err != nil || made != len(rows) {
			t.Fatal(made, err)
		}
		checkBook(t, rules, rows, mixOf(t, text))
		for _, row := range rows {
			cells := row.Puzzle.Cells[:row.Puzzle.Shape.Cells()]
			for cell, digit := range cells {
				if (digit == 0) != (cells[len(cells)-1-cell] == 0) {
					t.Fatalf("%s is not symmetric", row.Puzzle)
				}
			}
		}
	}
}

func TestASmallShapeRunsOutAndNeverRepeats(t *testing.T) {
	first, err := generateMix(t, newRules(1), "4x4-easy=80", func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	rules := newRules(1)
	rules.Exclude(disguised(first))
	second, err := generateMix(t, rules, "4x4-easy=20", func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	both := slices.SortedFunc(slices.Values(slices.Concat(first, second)), byEffort)
	checkBook(t, rules, both, mixOf(t, "4x4-easy=100"))
	if _, err = generateMix(t, rules, "4x4-easy=80", func(int) {}); err == nil || !strings.Contains(err.Error(), "turned up outside --exclude") {
		t.Errorf("a second volume of 80 gave %v", err)
	}
}

func source(t *testing.T, count int64) []corpus.Row {
	t.Helper()
	recipe := generate.Spec{Method: generate.Permutation, Blanks: new(48)}
	rows, err := pipeline.Sequence{Recipe: recipe, Seed: 5, Measures: pipeline.Canonical, Workers: 2}.Rows(t.Context(), 0, count)
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

// The twin rates every row, sorts them all, and takes the first of each grade.
func TestSamplerAgreesWithSortingEverything(t *testing.T) {
	rows, mix, rules := source(t, 3000), mixOf(t, "easy=12,medium=8"), newRules(9)
	sampler := rules.SampleMix(mix)
	for batch := range slices.Chunk(slices.Concat(rows, disguised(rows[:500])), 70) {
		if err := sampler.Offer(t.Context(), batch); err != nil {
			t.Fatal(err)
		}
		if held := sampler.Held(); held > mix.Total()+slack {
			t.Fatalf("%d rows are held", held)
		}
	}
	got, err := sampler.Rows(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	checkBook(t, rules, got, mix)

	pipeline.Measure(t.Context(), rows, pipeline.Technique, rules.Grading)
	slices.SortStableFunc(rows, func(a, b corpus.Row) int { return rules.classOf(&a).compare(rules.classOf(&b)) })
	var want []corpus.Row
	for _, share := range mix {
		want = append(want, slices.DeleteFunc(slices.Clone(rows), func(row corpus.Row) bool { return row.TechniqueGrade != share.Grade })[:share.Count]...)
	}
	if !slices.Equal(puzzlesOf(got), puzzlesOf(want)) {
		t.Errorf("chose %v, want %v", puzzlesOf(got), puzzlesOf(want))
	}
}

// A disguise changes the loop count, so one puzzle can apply to several chapters.
func TestEquivalentPuzzlesOfDifferentGradesComeOnce(t *testing.T) {
	rules := newRules(1)
	rules.GradeBy = pipeline.Loops
	copies := disguised(slices.Repeat(source(t, 1), 60))
	pipeline.Measure(t.Context(), copies, pipeline.Loops, rules.Grading)
	if !slices.ContainsFunc(copies, func(row corpus.Row) bool { return row.LoopGrade == sudoku.Medium }) {
		t.Fatal("no copy is medium")
	}
	sampler := rules.SampleMix(mixOf(t, "easy=1,medium=1"))
	sampler.Offer(t.Context(), copies)
	if _, err := sampler.Rows(t.Context()); err == nil || !strings.Contains(err.Error(), "have 0 medium puzzles where --mix asks for 1:") {
		t.Errorf("got %v", err)
	}
}

func TestWhatNoBookCanTakeIsCounted(t *testing.T) {
	good, rules := source(t, 40), newRules(1)
	rules.MaxRating = 12
	rules.Exclude(disguised(good[:2]))
	measured := slices.Clone(good[2:])
	pipeline.Measure(t.Context(), measured, pipeline.Technique, rules.Grading)
	easy := slices.DeleteFunc(measured, func(row corpus.Row) bool { return row.Rating.Value > 1.2 })

	sampler := rules.SampleAny(100)
	sampler.Offer(t.Context(), slices.Concat(good, []corpus.Row{
		offered(sudoku.Grid{}), offered(testenv.Grid(t, "11..............")), offered(good[5].Solution.Value), offered(easy[0].Puzzle),
	}))
	rows, err := sampler.Rows(t.Context())
	want := Tally{Offered: 44, Ambiguous: 1, Unsolvable: 1, Complete: 1, Excluded: 2, Repeated: 1, TooHard: int64(38 - len(easy))}
	if err != nil || want.TooHard == 0 || sampler.Tally() != want || !slices.Equal(puzzlesOf(rows), puzzlesOf(easy)) {
		t.Errorf("took %d of %d with %+v and %v, want %+v", len(rows), len(easy), sampler.Tally(), err, want)
	}
}

func TestMixes(t *testing.T) {
	mix, err := ParseMix(" Hard = 2, 9x9-easy=3,4×4-easy=1,latin-hard=4,medium=0", sudoku.Sudoku6.Kind())
	if want := "4x4-easy=1,6x6-latin-hard=4,6x6-hard=2,easy=3"; err != nil || mix.String() != want || !slices.Equal(mixOf(t, want), mix) {
		t.Errorf("got %s and %v, want %s", mix, err, want)
	}
	for text, want := range map[string]string{
		"easy": "write it like", "easy=-1": "write it like", "easy=1,": "write it like", "easy=0": "no puzzle", "easy=99999999999": "far more",
		"simple=1": "unknown grade", "4x4=1": "6x6-jigsaw-easy", "5x5-easy=1": "there is no 5 × 5", "very-easy=4": "[[chapter]]", "12x12-killer-easy=1": "its size is 4, 6 or 9", "easy=1,9x9-easy=2": "twice",
	} {
		if _, err := ParseMix(text, sudoku.Kind{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
	rules := newRules(1)
	for _, shape := range sudoku.Kinds() {
		for count := 1; count < 70; count += 3 {
			refused := func(share Share) bool { return rules.Check(rules.OrderOf(share, symmetric)) != nil }
			if mix := rules.UsualMix(shape, count); mix.Total() != count || slices.ContainsFunc(mix, refused) {
				t.Fatalf("the usual mix of %d of %s is %s", count, shape, mix)
			}
		}
	}
	if rules.MaxRating = 20; rules.UsualMix(sudoku.Kind{}, 9).String() != "easy=5,medium=4" {
		t.Errorf("up to 2.0 the usual mix is %s", rules.UsualMix(sudoku.Kind{}, 9))
	}
}

func TestLevelsRiseAndHardOpensGently(t *testing.T) {
	for seed, chains := range []int{3, 0, 1} {
		rules := newRules(int64(seed))
		rules.MaxChains = chains
		rows, err := generateMix(t, rules, "easy=10,medium=10,hard=13,expert=8,killer-medium=4,killer-hard=4", func(int) {})
		if err != nil {
			t.Fatal(err)
		}
		chapters, mostChains := map[Level][]corpus.Row{}, 0
		for _, row := range rows {
			chapters[rules.LevelOf(&row)] = append(chapters[rules.LevelOf(&row)], row)
			solution, _ := row.Answer()
			steps, _, _ := rate.Deductions(t.Context(), row.Givens(), solution)
			mostChains = max(mostChains, len(slices.DeleteFunc(steps, func(step rate.Deduction) bool { return step.Rating < 65 })))
		}
		if mostChains > chains || chains > 0 && mostChains == 0 {
			t.Errorf("a puzzle needs %d chains, and the limit is %d", mostChains, chains)
		}
		for level, chapter := range chapters {
			if before := chapters[Level{level.Kind, level.Grade - 1}]; before != nil && chapter[0].Effort.Value < before[len(before)/2].Effort.Value {
				t.Errorf("seed %d: the first of the %s takes less effort than the median of the chapter before", seed, level)
			}
			if level.Grade == sudoku.Hard && slices.ContainsFunc(chapter[:(len(chapter)+3)/4], func(row corpus.Row) bool { return row.Rating.Value > 3 }) {
				t.Errorf("seed %d: the first quarter of the %s rates above 3.0", seed, level)
			}
		}
	}
}

func TestPuzzlesBelowTheEffortFloorCountAsProgress(t *testing.T) {
	made := 0
	generator := Generator{Rules: newRules(1), Progress: func(count int) { made += count }}
	share := mixOf(t, "4x4-easy=3")[0]
	rows, err := generator.Make(t.Context(), generator.OrderOf(share, symmetric))
	if err != nil {
		t.Fatal(err)
	}
	made = 0
	d := filling{Generator: &Generator{Rules: newRules(1), Progress: generator.Progress}, order: generator.OrderOf(share, symmetric), tooEasy: rows}
	if err := d.takeEasier(); err != nil || made != 3 {
		t.Errorf("3 puzzles were told as %d (%v)", made, err)
	}
}
