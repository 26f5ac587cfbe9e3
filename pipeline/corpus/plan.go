package corpus

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ninefold/internal/output"
)

// Begin clears the folder if it is to be, and records the plan, which marks the
// corpus as unfinished. Of several runs that begin at once, the first sets the
// recipe, and one that differs from it gets an error.
func (f *Folder) Begin(plan *Manifest) error {
	if f.files == nil {
		return errUnclaimed
	}
	if err := f.prepare(plan); err != nil {
		return err
	}
	draft, err := f.files.NewDraft(f.nest + planName)
	if err != nil {
		return err
	}
	defer draft.Discard()
	bare := *plan
	bare.Parts = nil
	if err := bare.encode(draft); err != nil {
		return err
	}
	return draft.Publish(func(from, to string) error {
		if os.Link(from, to) == nil { // unlike a rename, this fails if another run came first
			return nil
		}
		if first, err := ReadPlan(f.Dir); err == nil {
			if differences := first.Differences(&plan.Origin); differences != nil {
				return fmt.Errorf("another run has begun a different corpus: %s", strings.Join(differences, "; "))
			}
			if first.Rows >= plan.Rows {
				return nil
			}
		}
		return os.Rename(from, to)
	})
}

// prepare makes way for a plan.
func (f *Folder) prepare(plan *Manifest) error {
	var inTheWay []string
	if f.stale {
		inTheWay = plan.Files
	}
	if err := f.Clear(); err != nil {
		return err
	}
	if _, err := ReadPlan(f.Dir); errors.Is(err, errDamagedManifest) {
		inTheWay = append(slices.Clip(inTheWay), f.nest+planName)
	}
	switch err := f.makeWay(inTheWay); {
	case err != nil:
		return err
	case f.nest == successorNest:
		return f.files.BeginSuccessor(partsFolder)
	case !Holds(f.Dir): // someone has emptied the folder, and a successor must not replace what comes now
		return f.files.DropSuccessor()
	}
	return nil
}

// makeWay clears the names of files that are going to be written outside any commit.
func (f *Folder) makeWay(names []string) error {
	if len(names) == 0 {
		return nil
	}
	return f.files.Update(names...)
}

// Finish writes the manifest, and then takes away the mark of an unfinished corpus.
// A Successor takes the place of the earlier work.
func (f *Folder) Finish(manifest *Manifest) error {
	if f.files == nil {
		return errUnclaimed
	}
	if err := f.files.WriteFile(manifestName, manifest.encode); err != nil {
		return err
	}
	if f.nest == successorNest {
		return f.takePlace(manifest)
	}
	if err := f.files.Update(); err != nil {
		return err
	}
	if err := os.Remove(filepath.Join(f.Dir, planName)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	output.SyncFolder(f.Dir)
	return nil
}

func (f *Folder) takePlace(manifest *Manifest) error {
	names := make([]string, len(manifest.Parts))
	for index, part := range manifest.Parts {
		names[index] = part.File
	}
	if err := f.files.Adopt(partsFolder, names); err != nil {
		return err
	}
	return f.commit()
}

// Withdraw takes back a Begin that no work has followed.
func (f *Folder) Withdraw() {
	if f.nest == successorNest {
		f.files.DropSuccessor()
	} else if f.files != nil {
		os.Remove(filepath.Join(f.Dir, planName))
	}
}
