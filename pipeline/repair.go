package pipeline

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"ninefold/internal/output"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku/generate"
)

// Repair verifies what is left of a corpus, and returns the Run that mends it: its Make
// writes the parts that are missing or wrong, and its Finish the manifest. Only a
// generated corpus can have parts made again; for another the error names them.
func (v Verification) Repair(ctx context.Context, dir string) (*Run, error) {
	_, openErr := corpus.Open(dir)
	if plan, _ := corpus.ReadPlan(dir); !corpus.Holds(dir) || plan != nil && !plan.Generated() {
		return nil, openErr
	}
	run, err := newRun(ctx, dir, output.Claim)
	if err != nil {
		return nil, err
	}
	if run.folder, err = corpus.Within(run.files, corpus.Resume); err != nil {
		return nil, err
	}
	run.files.Tidy(filepath.Dir(corpus.PartPath("", 0))) // a repair that was killed may have left nothing else to do
	if err := v.diagnose(ctx, run); err != nil {
		run.Close()
		return nil, err
	}
	return run, nil
}

func (v Verification) diagnose(ctx context.Context, run *Run) error {
	dir := run.folder.Dir
	past, err := readHistory(dir)
	if err != nil {
		return err
	}
	if past.manifestBelied() {
		past.manifest = nil
	}
	if run.Plan, err = past.intended(ctx); err != nil {
		return err
	}
	if past.plan != nil {
		run.Faults = append(run.Faults, fmt.Errorf("%s is unfinished", dir))
	} else if _, err := corpus.Open(dir); err != nil || past.manifest == nil {
		run.Faults = append(run.Faults, fmt.Errorf("the manifest of %s is missing or damaged", dir))
	}
	if run.Plan.Generated() {
		if run.sequence, err = sequenceOf(&run.Plan.Origin); err != nil {
			return err
		}
	}
	recorded := run.Plan.Origin
	run.Plan.Origin = recorded.Stamped()
	run.adopt(past, &recorded)
	run.sequence.Workers, run.sequence.MaxAttempts = v.Workers, generate.NoLimit

	if err := v.keepSoundParts(ctx, run, past); err != nil {
		return err
	}
	if run.RowsLeft() > 0 && !run.Plan.Generated() {
		return errors.Join(append(run.Faults, fmt.Errorf("%s was made by %s, so its parts cannot be made again: restore them, or run that command again with --force",
			dir, run.Plan.MadeBy))...)
	}
	if lost := lostFiles(dir, run.Plan); lost != nil {
		return errors.Join(append(lost, fmt.Errorf("only 'ninefold %s' can make such a file: restore it, or run that command again with --force", run.Plan.MadeBy))...)
	}
	if err := run.checkRevisions(); err != nil {
		return errors.Join(append(run.Faults, err)...)
	}
	return nil
}

// keepSoundParts gives the run the parts that pass, and the faults of the others.
func (v Verification) keepSoundParts(ctx context.Context, run *Run, past *history) error {
	expected := *run.Plan
	if past.plan != nil || past.manifest == nil {
		expected.Parts = past.expectedParts(run.Plan)
	}
	for index, part := range expected.Parts {
		if part.Rows > 0 {
			run.parts[index] = part
		}
	}
	return v.checkParts(ctx, run.folder.Dir, &expected, func(index int, fault error) {
		delete(run.parts, index)
		run.Faults = append(run.Faults, fault)
		run.displaced = append(run.displaced, index)
	})
}

// manifestBelied reports whether a part has the very rows that the manifest records,
// but no such part has its origin. It is then the manifest that has been damaged.
func (h *history) manifestBelied() (belied bool) {
	if h.manifest == nil {
		return false
	}
	for index, part := range h.manifest.Parts {
		if header, _ := h.header(index); header != nil && header.Digest == part.Digest {
			if identity(header.Origin) == identity(h.manifest.Origin) {
				return false
			}
			belied = true
		}
	}
	return belied
}

// intended is the corpus that the folder is meant to hold.
func (h *history) intended(ctx context.Context) (*corpus.Manifest, error) {
	if h.plan != nil {
		h.plan.Rows = max(h.plan.Rows, h.rows(&h.plan.Origin))
		return h.plan, nil
	}
	if h.manifest != nil {
		return h.manifest, nil
	}
	origin, err := h.origin(ctx)
	if err != nil {
		return nil, err
	}
	if origin == nil {
		return nil, fmt.Errorf("%s has neither a manifest nor a sound part to rebuild one from: make the corpus again", h.dir)
	}
	last := h.lastHeader(origin)
	if last.CorpusRows == 0 {
		return nil, fmt.Errorf("%s has lost its manifest and the parts after %s: restore them, or run 'ninefold %s' again with --force",
			h.dir, last.File, origin.MadeBy)
	}
	return &corpus.Manifest{Origin: *origin, Rows: last.CorpusRows}, nil
}

// expectedParts stands in for a manifest's list, with what the parts say of themselves.
// In an unfinished corpus a missing part is no fault, so its entry stays empty.
func (h *history) expectedParts(plan *corpus.Manifest) []corpus.Part {
	var parts []corpus.Part
	if h.plan == nil {
		for index := range plan.PartCount() {
			parts = append(parts, plan.PlannedPart(index))
		}
	}
	for _, index := range h.present {
		if index >= plan.PartCount() {
			break
		}
		parts = append(parts, make([]corpus.Part, max(index+1-len(parts), 0))...)
		parts[index] = plan.PlannedPart(index)
		if header, _ := h.header(index); header != nil {
			parts[index].Rows = min(parts[index].Rows, header.Rows)
			parts[index].Digest, parts[index].LaterDigest = header.Digest, header.LaterDigest
		}
	}
	return parts
}
