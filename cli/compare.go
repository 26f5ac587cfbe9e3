package cli

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"ninefold/internal/output"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/report"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

type compareFlags struct {
	plan     report.Plan
	out      string
	force    bool
	keepRows bool
	measures pipeline.Measures
	base     generate.Spec // that all recipes start from
}

// sharedSettings are those of generate that compare takes for all its recipes.
var sharedSettings = []string{"size", "rules", "technique-edges", "loop-edges", "typical-loop-edges", "max-loops"}

func compareCommand() *command {
	flags := &compareFlags{plan: report.Plan{MaxAttempts: 20_000}, measures: pipeline.AllMeasures}
	var shared []*option
	for _, name := range sharedSettings {
		shared = append(shared, recipeOption(&flags.base, name))
	}
	return &command{
		name:     "compare",
		operands: "[DIR...]",
		summary:  "Compare generator methods, or corpora, on one page",
		description: `Writes compare.html, with findings on loops, difficulty, cost, yield, variety and bias; stats.parquet, with every number on that page; and figures/, with its charts as SVG and CSV and its tables as LaTeX and Markdown.

With no DIR it runs the methods and blankings that suit --size and --rules, or the recipes of a config: each is a [[recipe]] table with keys of generate, and optionally a name and a seed. With two or more DIRs it compares those corpora, generated or imported, and takes any measures of --measure that they lack.`,
		examples: []string{
			"ninefold compare --out comparison",
			"ninefold compare --config classic --count 2000 --measure loops,typical-loops --keep-rows --out classic",
			"ninefold compare mine theirs --out comparison",
		},
		tables: []string{"recipe"},
		options: slices.Concat(
			[]*option{
				outOption(&flags.out, "write the comparison to the folder `DIR`").required(),
				countOption(&flags.plan.Count, "count", "take `N` puzzles from each recipe, and N grids from each method and from the control").
					withDefault("4000; 500 for variants and 8 × 8; 100 for larger grids"),
				seedOption(&flags.plan.Seed).withDefault("a fresh one for recipes, 0 for corpora"),
				measureOption(&flags.measures),
				switchOption(&flags.keepRows, "keep-rows", "keep each recipe's puzzles, as a corpus in rows/"),
				workersOption(&flags.plan.Workers),
				forceOption(&flags.force),
			},
			under("For recipes that do not set their own", append(shared,
				countOption(&flags.plan.MaxAttempts, "max-attempts", "a recipe yields nothing if its first `N` candidates are all dropped"))...),
		),
		run: flags.run,
	}
}

// defaultCount is smaller for the kinds whose puzzles take longer to make.
func defaultCount(kind sudoku.Kind) int64 {
	switch _, isShape := kind.Shape(); {
	case isShape:
		return 4000
	case kind.Side() <= 9:
		return 500
	}
	return 100
}

func (f *compareFlags) run(call *invocation) error {
	if call.given("measure") {
		f.plan.Measures = &f.measures
	}
	choose := f.chooseRecipes
	if len(call.operands) > 0 {
		choose = f.openCorpora
	}
	if err := choose(call); err != nil {
		return err
	}
	folder, err := call.claimFolder(f.out, output.Work, f.force, call.operands)
	if err != nil {
		return err
	}
	defer folder.Close()
	kept := keptRows{folder: folder}
	defer kept.close()
	if f.keepRows {
		f.plan.Rows = kept.write
	}
	comparison, err := f.compare(call)
	if err == nil {
		err = kept.finish()
	}
	if err == nil {
		err = comparison.WriteFiles(folder.WriteFile)
	}
	if err == nil {
		err = folder.Commit()
	}
	if err != nil {
		return err
	}
	call.say("- %s\n\nSeed:    %d", strings.ReplaceAll(comparison.Text(), "\n", "\n- "), f.plan.Seed)
	if kept.name != "" {
		call.say("Rows:    %s", filepath.Join(f.out, "rows"))
	}
	call.say("Figures: %s\nStats:   %s\nPage:    %s", filepath.Join(f.out, "figures"), filepath.Join(f.out, "stats.parquet"), filepath.Join(f.out, "compare.html"))
	return nil
}

func (f *compareFlags) compare(call *invocation) (*report.Comparison, error) {
	var shown int64
	f.plan.Progress = func(step int, total int64) {
		if total != shown {
			call.stderr.startProgress("Comparing", "puzzles", total)
			shown = total
		}
		call.stderr.advance(step)
	}
	defer call.stderr.endProgress()
	return report.Compare(call.ctx, f.plan)
}

func (f *compareFlags) openCorpora(call *invocation) error {
	if len(call.tables("recipe")) > 0 {
		return usageErrorf("compare takes either corpora or the recipes of --config: generate a corpus from each recipe to compare them all")
	}
	for _, name := range append([]string{"max-attempts", "keep-rows"}, sharedSettings...) {
		if call.given(name) {
			return usageErrorf("--%s is for recipes, and corpora are compared as they are: leave it out", name)
		}
	}
	if len(call.operands) == 1 {
		return usageErrorf("one corpus alone cannot be compared: name a second one, or see its own report with `ninefold report %s`", call.operands[0])
	}
	for _, dir := range call.operands {
		source, err := corpus.Open(dir)
		if err != nil {
			return err
		}
		f.plan.Corpora = append(f.plan.Corpora, source)
	}
	f.plan.Count = cmp.Or(f.plan.Count, defaultCount(sudoku.Kind{}))
	if !call.given("seed") {
		f.plan.Seed = 0 // only the control is drawn, and the same corpora should give the same page
	}
	return nil
}
