package pipeline

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"ninefold/internal/output"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/stats"
)

// oldAndForced makes a corpus, and returns its order and one that replaces it.
func oldAndForced(t *testing.T) (old, forced Order) {
	old = smallOrder(t)
	mustMake(t, old, 450)
	forced = old
	forced.Force, forced.Seed, forced.Count = true, old.Seed+1, 350
	return old, forced
}

func mustHaveReplaced(t *testing.T, order Order) {
	t.Helper()
	mustHold(t, order)
	left, _ := filepath.Glob(filepath.Join(order.Dir, "*"))
	if parts := corpus.PartsPresent(order.Dir); len(left) != 3 || int64(len(parts)) != (order.Count+99)/100 {
		t.Errorf("want the record, the manifest and the parts, got %v and the parts %v", left, parts)
	}
}

func successorParts(order Order) int {
	return len(corpus.PartsPresent(filepath.Join(order.Dir, output.Successor)))
}

func TestAStoppedForceLeavesTheOldCorpusAndResumes(t *testing.T) {
	for name, change := range map[string]func(*Order){
		"the same order": func(*Order) {},
		"without a seed": func(o *Order) { o.Seed, o.AnySeed = 99, true },
		"without force":  func(o *Order) { o.Force = false },
	} {
		t.Run(name, func(t *testing.T) {
			old, forced := oldAndForced(t)
			stopAfter(t, forced, 200)
			mustHold(t, old)
			old.Count = 460
			mustMake(t, old, 10)

			again := forced
			change(&again)
			mustMake(t, again, 350-100*successorParts(forced))
			mustHaveReplaced(t, forced)
			mustMake(t, forced, 350)
		})
	}
}

func TestAnotherForceDropsAStoppedOne(t *testing.T) {
	for _, change := range []func(*Order){func(o *Order) { o.Seed++ }, func(o *Order) { o.Count = 50 }} {
		_, forced := oldAndForced(t)
		stopAfter(t, forced, 200)
		change(&forced)
		mustMake(t, forced, int(forced.Count))
		mustHaveReplaced(t, forced)
	}
}

func TestForceResumesInAFolderThatWasEmpty(t *testing.T) {
	order := smallOrder(t)
	order.Force = true
	stopAfter(t, order, 200)
	mustMake(t, order, 450-100*len(corpus.PartsPresent(order.Dir)))
	mustHaveReplaced(t, order)
}

func TestAFailedReportLeavesTheOldCorpus(t *testing.T) {
	old, forced := oldAndForced(t)
	run, err := forced.Open(t.Context())
	must(t, err)
	must(t, run.Make(t.Context(), nil))
	err = run.FinishWith(t.Context(), nil, func(add output.Add, _ *stats.Summary, _ *corpus.Manifest) error {
		return add("report.html", func(io.Writer) error { return errors.New("no ink") })
	})
	run.Close()
	mustFail(t, err, "no ink")
	mustHold(t, old)
	mustMake(t, forced, 0)
	mustHaveReplaced(t, forced)
}

func TestForcedShardsLeaveTheOldCorpusUntilTheFinish(t *testing.T) {
	old, forced := oldAndForced(t)
	shard := forced
	shard.Shard = Shard{1, 2}
	mustMake(t, shard, 150)
	other := shard
	other.Seed++
	_, err := carryOut(t.Context(), other)
	mustFail(t, err, "other shards may be working")
	shard.Shard = Shard{0, 2}
	mustMake(t, shard, 200)
	mustHold(t, old)
	mustMake(t, forced, 0)
	mustHaveReplaced(t, forced)
}

// A stopped replacement was meant for the corpus that was there, and for no later one.
func TestLaterWorkDropsAStoppedForce(t *testing.T) {
	for _, later := range []func(old Order){
		func(old Order) {
			writer, err := corpus.Create(old.Dir, corpus.Force, corpus.Origin{MadeBy: "grade"})
			must(t, err)
			defer writer.Close()
			must(t, writer.Finish())
		},
		func(old Order) {
			must(t, errors.Join(os.RemoveAll(filepath.Join(old.Dir, "puzzles")), os.Remove(filepath.Join(old.Dir, "manifest.json"))))
			mustMake(t, old, 450)
		},
	} {
		old, forced := oldAndForced(t)
		stopAfter(t, forced, 100)
		later(old)
		forced.Force = false
		_, err := carryOut(t.Context(), forced)
		mustFail(t, err, "--force")
	}
}
