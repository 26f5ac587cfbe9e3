package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"ninefold/internal/output"
	"ninefold/pipeline/corpus"
)

// Order asks for a corpus of a sequence's first rows.
type Order struct {
	Sequence
	Dir      string
	Count    int64
	PartRows int64 // 0 for corpus.DefaultPartRows
	Shard    Shard // of the parts; the zero value makes them all

	Force   bool // build a new corpus beside what the folder holds, which makes way when that is finished
	AnySeed bool // a seed that the folder records takes the place of Seed
}

// Open claims the order's folder and works out what is left to do, but changes nothing yet.
// Close the Run when done.
func (o Order) Open(ctx context.Context) (*Run, error) {
	if o.Count < 1 || o.PartRows < 0 {
		return nil, errors.New("--count and --part-rows must be at least 1")
	}
	if _, err := o.Origin(); err != nil {
		return nil, err
	}
	claim := output.Claim
	if o.sharded() {
		claim = output.Share
	}
	run, err := newRun(ctx, o.Dir, claim)
	if err != nil {
		return nil, err
	}
	if err := o.chooseFolder(ctx, run); err != nil {
		run.Close()
		return nil, err
	}
	return run, nil
}

func (o Order) sharded() bool { return o.Shard != Shard{} }

// chooseFolder sets a run to work in the output folder itself, or in its successor.
func (o Order) chooseFolder(ctx context.Context, run *Run) error {
	keeping, replacing := corpus.Resume, corpus.Force
	if o.sharded() { // a shard removes nothing, since others may be at work
		keeping, replacing = corpus.Share, corpus.Share
	}
	if settled, err := o.resumeSuccessor(ctx, run, corpus.Successor(run.files, keeping)); settled {
		return err
	}
	inPlace := !o.Force || run.files.CheckVacant() == nil
	if inPlace || leftByAStoppedRun(run.files) {
		folder, err := corpus.Within(run.files, keeping)
		if err != nil {
			return err
		}
		if !folder.Afresh() {
			if err := o.resume(ctx, run, folder); err == nil || inPlace {
				return err
			}
		}
	}
	return cmp.Or(ctx.Err(), o.start(run, corpus.Successor(run.files, replacing)))
}

// resumeSuccessor goes on with a stopped replacement. Unless that settles the matter, the order is about other work.
func (o Order) resumeSuccessor(ctx context.Context, run *Run, next *corpus.Folder) (settled bool, err error) {
	if !isBegun(next.Dir) {
		return false, nil
	}
	err = o.resume(ctx, run, next)
	switch otherWork := errors.Is(err, errElsewhere); {
	case err == nil || ctx.Err() != nil:
		return true, err
	case o.Force && !o.sharded():
		return false, nil
	case o.Force && otherWork:
		return true, fmt.Errorf("%s holds an unfinished corpus with other settings, and other shards may be working on it: give the same settings, or remove that folder", next.Dir)
	default:
		return !otherWork, err
	}
}

// leftByAStoppedRun reports whether a folder's corpus was never finished, or was stopped as it took
// its place. A forced order with its settings goes on with it, and need not make it again.
func leftByAStoppedRun(files *output.Folder) bool {
	_, noManifest := corpus.ReadManifest(files.Dir)
	return noManifest != nil && isBegun(files.Dir) || files.Interrupted() && corpus.Holds(files.Dir)
}

func isBegun(dir string) bool {
	_, err := corpus.ReadPlan(dir)
	return err == nil
}

// start sets a run to make the whole order in a folder.
func (o Order) start(run *Run, folder *corpus.Folder) error {
	origin, err := o.Origin()
	origin.PartRows = cmp.Or(o.PartRows, origin.PartRows)
	*run = Run{
		Plan:  &corpus.Manifest{Origin: origin, Rows: o.Count},
		files: run.files, untold: run.untold, folder: folder, sequence: o.Sequence, shard: o.Shard,
		parts: map[int]corpus.Part{}, summarised: map[int]bool{},
	}
	return err
}
