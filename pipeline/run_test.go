package pipeline

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"ninefold/pipeline/corpus"
	"ninefold/pipeline/stats"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustFail(t testing.TB, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Fatalf("got the error %v, want one with %q", err, word)
		}
	}
}

// smallOrder is five parts, the last of them short.
func smallOrder(t testing.TB) Order {
	sequence := quickest
	sequence.Measures, sequence.Workers = Canonical, 2
	return Order{Sequence: sequence, Dir: filepath.Join(t.TempDir(), "corpus"), Count: 450, PartRows: 100}
}

// complete makes and finishes a run, and returns how many rows it made.
func complete(ctx context.Context, run *Run) (made int, err error) {
	defer run.Close()
	if err := run.Make(ctx, func(rows int) { made += rows }); err != nil || run.shard != (Shard{}) {
		return made, err
	}
	return made, run.Finish(ctx, func(int) {}, func(summary *stats.Summary, manifest *corpus.Manifest) error {
		if summary.Rows() != manifest.Rows {
			return errors.New("the summary has not every row once")
		}
		return nil
	})
}

func carryOut(ctx context.Context, order Order) (made int, err error) {
	run, err := order.Open(ctx)
	if err != nil {
		return 0, err
	}
	return complete(ctx, run)
}

func mustMake(t testing.TB, order Order, want int) {
	t.Helper()
	made, err := carryOut(t.Context(), order)
	must(t, err)
	if made != want {
		t.Fatalf("made %d rows, want %d", made, want)
	}
}

func readAll(t testing.TB, dir string) (rows []corpus.Row) {
	t.Helper()
	opened, err := corpus.Open(dir)
	must(t, err)
	for batch, err := range opened.Batches(t.Context()) {
		must(t, err)
		rows = append(rows, batch...)
	}
	return rows
}

// mustHold compares a folder with the rows of one unbroken run.
func mustHold(t testing.TB, order Order) {
	t.Helper()
	order.Workers = 1
	want, err := order.Rows(t.Context(), 0, order.Count)
	must(t, err)
	if got := readAll(t, order.Dir); !slices.Equal(got, want) {
		t.Fatalf("the corpus has %d rows that are not the %d of an unbroken run", len(got), len(want))
	}
}

// stopAfter interrupts a run once it has some whole parts.
func stopAfter(t testing.TB, order Order, rows int64) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	order.Workers = 1
	run, err := order.Open(ctx)
	must(t, err)
	defer run.Close()
	err = run.Make(ctx, func(int) {
		if run.RowsDone() >= rows {
			cancel()
		}
	})
	mustFail(t, err, "canceled")
}

func TestRowsDependOnSeedRecipeAndIDAlone(t *testing.T) {
	for _, recipe := range []generate.Spec{
		{Blanking: generate.Random, Shape: sudoku.Sudoku6},
		{Method: generate.Permutation, LoopGrade: sudoku.Medium},
		{Method: generate.Permutation, TechniqueGrade: sudoku.Medium, Symmetry: generate.Rotate180},
	} {
		bare, err := Sequence{Recipe: recipe, Seed: 7, Workers: 1}.Rows(t.Context(), 0, 60)
		must(t, err)
		measured, err := Sequence{Recipe: recipe, Seed: 7, Workers: 5, Measures: AllMeasures}.Rows(t.Context(), 20, 40)
		must(t, err)
		for i := range measured {
			if unmeasured(measured[i], AllMeasures) != bare[20+i] {
				t.Fatalf("%+v: row %d changes with workers, measures or the first id", recipe, 20+i)
			}
		}
		// What a target has paid for must be what measuring gives.
		must(t, Measure(t.Context(), bare, AllMeasures, DefaultGrading()))
		if !slices.Equal(bare[20:], measured) {
			t.Errorf("%+v: measuring afterwards gives other values", recipe)
		}
	}
}

func TestResumeKeepsWholePartsAndTheSeed(t *testing.T) {
	order := smallOrder(t)
	stopAfter(t, order, 200)
	_, err := corpus.Open(order.Dir)
	mustFail(t, err, "unfinished", "of 5 parts")

	again := order
	again.Seed, again.AnySeed = 99, true
	mustMake(t, again, 450-100*len(corpus.PartsPresent(order.Dir)))
	mustHold(t, order)
	mustMake(t, again, 0)
}

func TestALargerCountExtendsAndASmallerOneRemovesNothing(t *testing.T) {
	order := smallOrder(t)
	mustMake(t, order, 450)
	order.Count = 470
	mustMake(t, order, 20)
	order.Count = 900
	stopAfter(t, order, 600)
	_, err := corpus.Open(order.Dir)
	mustFail(t, err, "unfinished")

	order.Count = 10
	mustMake(t, order, 0)
	order.Count = int64(100 * len(corpus.PartsPresent(order.Dir)))
	mustHold(t, order)

	// The parts must not go on claiming the 900 rows that were given up.
	must(t, os.Remove(filepath.Join(order.Dir, "manifest.json")))
	mustRepair(t, order.Dir, 0)
	mustHold(t, order)
}

func TestOtherSettingsAreRefusedByName(t *testing.T) {
	order := smallOrder(t)
	mustMake(t, order, 450)
	for want, change := range map[string]func(*Order){
		"--seed is 1 there and 2 here":          func(o *Order) { o.Seed = 2 },
		"--blanks is not set there and 40 here": func(o *Order) { o.Recipe.Blanks = new(40) },
		"--measure is canonical there and none": func(o *Order) { o.Measures = 0 },
		"--part-rows is 100 there and 50 here":  func(o *Order) { o.PartRows = 50 },
		"--max-loops is 1000000000 there and 5": func(o *Order) { o.Recipe.MaxLoops = 5 },
	} {
		other := order
		change(&other)
		_, err := carryOut(t.Context(), other)
		mustFail(t, err, want, "--force")
	}
	mustHold(t, order)
}

func TestShardsGiveTheRowsOfOneRun(t *testing.T) {
	for _, count := range []int{1, 3, 7} {
		order := smallOrder(t)
		// Each shard twice, shuffled, and all at once.
		var group sync.WaitGroup
		for _, index := range rand.New(rand.NewPCG(1, 1)).Perm(2 * count) {
			shard := order
			shard.Shard = Shard{index % count, count}
			group.Go(func() {
				if _, err := carryOut(t.Context(), shard); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
		_, err := corpus.Open(order.Dir)
		mustFail(t, err, "unfinished")
		mustMake(t, order, 0)

		// A straggler must not undo the finished corpus, and shards can extend it.
		late := order
		late.Shard = Shard{0, count}
		mustMake(t, late, 0)
		mustHold(t, order)
		late.Count, late.Shard = 700, Shard{0, 2}
		mustMake(t, late, 150)
		order.Count = 700
		mustMake(t, order, 100)
		mustHold(t, order)
	}
}

func TestShardsThatBeginAtOnceCannotMixSeeds(t *testing.T) {
	first := smallOrder(t)
	first.Shard = Shard{0, 2}
	second := first
	second.Shard, second.Seed = Shard{1, 2}, 2
	run, err := second.Open(t.Context())
	must(t, err)
	mustMake(t, first, 250)
	_, err = complete(t.Context(), run)
	mustFail(t, err, "--seed is 1 there and 2 here")
	if present := corpus.PartsPresent(first.Dir); !slices.Equal(present, []int{0, 2, 4}) {
		t.Errorf("the folder holds the parts %v", present)
	}
}

func TestASecondRunIsKeptOut(t *testing.T) {
	t.Parallel()
	order := smallOrder(t)
	run, err := order.Open(t.Context())
	must(t, err)
	order.Force = true
	_, err = carryOut(t.Context(), order)
	mustFail(t, err, "another Ninefold run")
	_, err = complete(t.Context(), run)
	must(t, err)
	mustHold(t, order)
}

func TestARecipeThatGivesNothingChangesNothing(t *testing.T) {
	order := smallOrder(t)
	hopeless := order
	hopeless.Recipe.Blanking, hopeless.Recipe.Blanks, hopeless.MaxAttempts = generate.Random, new(64), 200
	_, err := carryOut(t.Context(), hopeless)
	if _, statErr := os.Stat(order.Dir); !errors.As(err, new(*generate.UnreachableError)) || statErr == nil {
		t.Fatalf("got %v, and for the folder %v", err, statErr)
	}
	mustMake(t, order, 450)
	hopeless.Force = true
	if _, err := carryOut(t.Context(), hopeless); err == nil {
		t.Fatal("no error")
	}
	mustHold(t, order)
}

func TestSmallCountsStillReachEveryWorker(t *testing.T) {
	for _, count := range []int64{8, 50, 1000} {
		jobs, next := 0, int64(0)
		for job := range (&pace{workers: 8}).cut(slices.Values([]span{{0, count}}), count) {
			if job.first != next || job.count < 1 || job.count > max(count/8, 1) {
				t.Fatalf("%d rows: the job %v after id %d", count, job, next)
			}
			jobs, next = jobs+1, next+job.count
		}
		if jobs < 8 || next != count {
			t.Errorf("%d rows: %d jobs up to id %d", count, jobs, next)
		}
	}
}
