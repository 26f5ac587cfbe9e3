package pipeline

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"ninefold/pipeline/corpus"
)

// resume sets a run to go on with what a folder holds already.
func (o Order) resume(ctx context.Context, run *Run, folder *corpus.Folder) error {
	if err := o.start(run, folder); err != nil {
		return err
	}
	past, err := readHistory(folder.Dir)
	if err != nil {
		return err
	}
	recorded, err := past.origin(ctx)
	switch {
	case err != nil, recorded == nil && len(past.present) == 0:
		return err
	case recorded == nil:
		return fmt.Errorf("%s holds parts that are damaged or not Ninefold's, and no manifest: %w", folder.Dir, errElsewhere)
	case !recorded.Generated():
		return fmt.Errorf("%s holds a corpus made by %s: %w", folder.Dir, recorded.MadeBy, errElsewhere)
	case o.AnySeed:
		run.sequence.Seed, run.Plan.Seed = *recorded.Seed, recorded.Seed
	}
	run.sequence.keepRecordedRating(recorded, &run.Plan.Origin)
	if differences := recorded.Differences(&run.Plan.Origin); differences != nil {
		return fmt.Errorf("%s holds a corpus with other settings (%s): give the same to go on with it, or %w",
			folder.Dir, strings.Join(differences, "; "), errElsewhere)
	}
	run.Plan.Rows = max(run.Plan.Rows, past.rows(recorded))
	if o.Force && run.Plan.Rows > o.Count {
		return fmt.Errorf("%s holds more rows: %w", folder.Dir, errElsewhere)
	}
	run.adopt(past, recorded)
	if err := run.survey(ctx, past); err != nil {
		return err
	}
	return run.checkRevisions()
}

// errElsewhere ends the refusal of a folder that holds other work than the order's.
var errElsewhere = errors.New("choose another --out, or add --force to start afresh")

// finding is the state of one part file.
type finding struct {
	index  int
	header corpus.Header
	fault  error
}

// survey finds the parts of the run's share that need not be made again.
func (r *Run) survey(ctx context.Context, past *history) error {
	return InOrder(ctx, r.sequence.Workers, each(past.present),
		func(ctx context.Context, index int) (finding, error) {
			if !r.shard.has(index) {
				return finding{index: -1}, nil
			}
			return r.examine(ctx, index, past.manifest), ctx.Err()
		},
		func(found finding) error {
			switch {
			case found.index < 0:
			case newerFormat(found.fault) != nil:
				return found.fault
			case errors.Is(found.fault, corpus.ErrForeign):
				return fmt.Errorf("%w; move it away, or run 'ninefold verify --repair'", found.fault)
			case found.index >= r.Plan.PartCount(): // Finish sets it aside
			case found.fault != nil:
				r.Faults, r.displaced = append(r.Faults, found.fault), append(r.displaced, found.index)
			default:
				r.parts[found.index] = found.header.Part
				r.lastClaim = found.header.CorpusRows
			}
			return nil
		})
}

// examine accepts a part that is sound, and whole or the last of a smaller corpus.
func (r *Run) examine(ctx context.Context, index int, manifest *corpus.Manifest) finding {
	part, err := corpus.OpenPart(r.folder.Dir, index)
	if err != nil {
		return finding{index: index, fault: err}
	}
	defer part.Close()
	want := r.Plan.PlannedPart(index)
	want.Rows = min(want.Rows, part.Header.Rows)
	if manifest != nil && index < len(manifest.Parts) && manifest.Parts[index].Rows == want.Rows {
		want = manifest.Parts[index]
	}
	if err = part.Fits(&r.Plan.Origin, want); err == nil {
		err = part.Check(ctx)
	}
	return finding{index, part.Header, err}
}
