package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"ninefold/cli/internal/slurm"
	"ninefold/internal/output"
	"ninefold/internal/setting"
	"ninefold/internal/wording"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/stats"
	"ninefold/report"
	"ninefold/sudoku"
)

// maxPartRows stays within the row groups that a Parquet file can have.
const maxPartRows = 1_000_000_000

func generateCommand() *command {
	order := pipeline.Order{PartRows: corpus.DefaultPartRows}
	order.Measures, order.NestedIfVeryHard = pipeline.AllMeasures, true
	var cluster slurmFlags
	return &command{
		name:    "generate",
		summary: "Make a corpus of graded puzzles, with stats and a report",
		description: `Fills grids, blanks them into puzzles, proves that each has one solution, measures them, and writes them to a folder as Parquet, with stats.parquet and report.html.

A row depends only on the seed, the recipe and its id. So the same command resumes a run that was stopped, and a larger --count extends a corpus; without --seed, both take the recorded one.`,
		examples: []string{
			"ninefold generate --count 10000 --out out",
			"ninefold generate --count 100 --technique-grade hard --symmetry rotate180 --out hard",
			"ninefold generate --count 50 --technique x-wing --out x-wings",
			"ninefold generate --count 10 --pattern heart.txt --minimal --out hearts",
			"ninefold generate --count 10 --rating 9.5-12 --out very-hard",
			"ninefold generate --count 100 --rules jigsaw --out jigsaw",
			"ninefold generate --mix easy=50,medium=30,hard=20 --out mixed",
			"ninefold generate --count 1e6 --config permutation-mask --measure none --out masked",
			"ninefold generate --count 1e9 --slurm 1000 --sbatch=--time=2:00:00 --out billion",
		},
		options: slices.Concat(
			[]*option{
				countOption(&order.Count, "count", "make `N` puzzles; 1e6 and 1_000_000 are fine").withDefault("the sum of --mix; else it is needed"),
				outOption(&order.Dir, "write the corpus to the folder `DIR`").required(),
				seedOption(&order.Seed).withDefault("the one that DIR records, or a fresh one"),
				measureOption(&order.Measures).withDefault(order.Measures.String() + "; loops only for Sudoku and Latin squares of 4, 6 and 9"),
				workersOption(&order.Workers),
				forceOption(&order.Force),
				countOption(&order.MaxAttempts, "max-attempts", "give up if the first `N` candidates are all dropped").withDefault("5 million, or 20 seconds; 5 minutes from a rating of 9.5"),
			},
			recipeOptions(&order.Recipe),
			under("Long runs", append([]*option{
				numberOption(&order.PartRows, "part-rows", "put `N` rows in each file; a stopped run keeps the whole ones", 1, maxPartRows),
				valueOption(&order.Shard, "shard", "make only share `I/N` of the parts, counting I from 0; needs --seed", pipeline.ParseShard),
			}, cluster.options()...)...),
		),
		run: func(call *invocation) error {
			if err := call.checkOrder(&order); err != nil {
				return err
			}
			if err := cluster.check(call); err != nil {
				return err
			}
			if call.given("slurm") {
				return cluster.submit(call, order)
			}
			return call.generate(order)
		},
	}
}

// checkOrder refuses flags that do not go together, and completes the order.
func (call *invocation) checkOrder(order *pipeline.Order) error {
	sequence, err := order.Resolved()
	recipe := sequence.Recipe
	switch {
	case err != nil:
		return usageError(err)
	case !call.given("count") && !call.given("mix"):
		return usageErrorf("generate needs --count N, or --mix")
	case call.given("shard") && !call.given("seed"):
		return usageErrorf("--shard needs --seed, the same for every shard, so that their parts make one corpus")
	}
	if err := checkFolderName(order.Dir); err != nil {
		return err
	}
	for _, warning := range recipe.SpellWarnings(setting.Flag) {
		call.warn("%s", warning)
	}
	order.Count = cmp.Or(order.Count, order.Recipe.Mix.Total())
	if _, compact := recipe.PuzzleKind().Shape(); !compact && !call.given("measure") && recipe.LoopGrade == sudoku.Ungraded {
		order.Measures &^= pipeline.Loops // plain backtracking can take minutes on one of these
	}
	if recipe.TypicalLoopGrade != sudoku.Ungraded && !call.given("measure") {
		order.Measures |= pipeline.TypicalLoops
	}
	order.AnySeed = !call.given("seed")
	if cpus, inJob := slurm.GrantedCPUs(); inJob && !call.given("workers") {
		order.Workers = min(cpus, maxWorkers)
	}
	return nil
}

func (call *invocation) generate(order pipeline.Order) error {
	start := time.Now()
	run, err := order.Open(call.ctx)
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("%w before anything was changed: run the same command again to go on", context.Canceled)
	} else if err != nil {
		return err
	}
	defer run.Close()
	run.OnKeep(call.sayKept)
	for _, fault := range run.Faults {
		call.warn("%v; making it again", fault)
	}
	done, left := run.RowsDone(), run.RowsLeft()
	if run.Plan.Rows > order.Count {
		call.say("The corpus stays at %s: a smaller --count removes nothing.", counted(run.Plan.Rows, "puzzle"))
	}
	if done > 0 && left > 0 {
		call.say("Resuming with seed %d: %s done, %s to go.", *run.Plan.Seed, counted(done, "puzzle"), grouped(left))
	}
	if err := call.makeParts(run); err != nil {
		return howToGoOn(err, run)
	}
	made := "Nothing was left to make"
	if elapsed := time.Since(start); left > 0 {
		made = fmt.Sprintf("Made %s in %s (%s a second)", counted(left, "puzzle"), spokenTime(elapsed), wording.Number(float64(left)/elapsed.Seconds()))
	}
	if call.given("shard") {
		call.say("%s for shard %s. When all shards are done, run the same command without --shard to finish %s.", made, order.Shard, order.Dir)
		return nil
	}
	known := len(run.Faults)
	findings, err := call.finishCorpus(run, order.Dir)
	if err != nil {
		return howToGoOn(err, run)
	}
	for _, fault := range run.Faults[known:] {
		call.warn("%v", fault)
	}
	call.say("%s, with seed %d.\n%s\n", made, *run.Plan.Seed, findings)
	call.say("Puzzles: %s\nStats:   %s\nReport:  %s", filepath.Join(order.Dir, "puzzles", "*.parquet"),
		filepath.Join(order.Dir, "stats.parquet"), filepath.Join(order.Dir, "report.html"))
	return nil
}

func (call *invocation) makeParts(run *pipeline.Run) error {
	defer call.stderr.endProgress()
	if left := run.RowsLeft(); left > 0 {
		call.stderr.startProgress("Generating", "puzzles", left)
	}
	return run.Make(call.ctx, call.stderr.advance)
}

// finishCorpus writes the stats, the report and the manifest, and returns the report's findings.
func (call *invocation) finishCorpus(run *pipeline.Run, dir string) (findings string, err error) {
	defer call.stderr.endProgress()
	if earlier := run.RowsToRead(); earlier > 0 {
		call.stderr.startProgress("Summarising", "puzzles", earlier)
	}
	err = run.FinishWith(call.ctx, call.stderr.advance, func(add output.Add, summary *stats.Summary, manifest *corpus.Manifest) error {
		findings = report.Text(dir, summary, manifest)
		return report.WriteFiles(add, summary, manifest)
	})
	return findings, err
}

// howToGoOn adds to the error of a run that can be resumed.
func howToGoOn(err error, run *pipeline.Run) error {
	done := run.RowsDone()
	kept := fmt.Sprintf("%s of %s are safe in whole parts", grouped(done), counted(done+run.RowsLeft(), "puzzle"))
	again := "run the same command again to resume"
	if done == 0 {
		again = "run the same command again"
	}
	switch {
	case errors.Is(err, context.Canceled):
		return fmt.Errorf("%w. %s: %s", context.Canceled, kept, again)
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), errors.Is(err, syscall.EFBIG):
		return fmt.Errorf("%w. %s: make room, then %s", err, kept, again)
	}
	return err
}

func spokenTime(elapsed time.Duration) string {
	if elapsed < time.Minute {
		return fmt.Sprintf("%.2f s", elapsed.Seconds())
	}
	return elapsed.Round(time.Second).String()
}
