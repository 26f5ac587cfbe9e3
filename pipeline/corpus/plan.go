package corpus

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Begin clears the folder if it is to be, and records the plan, which marks the
// corpus as unfinished. Of several runs that begin at once, the first sets the
// recipe, and one that differs from it gets an error.
func (f *Folder) Begin(plan *Manifest) error {
	if f.stale {
		if err := f.Clear(); err != nil {
			return err
		}
		// What is left under the new work's names, such as a cover.pdf, is the user's.
		if err := vacate(f.pathsOf(plan.Files), f.keepAside); err != nil {
			return err
		}
	}
	path := filepath.Join(f.Dir, planName)
	file, err := newDraft(f.Dir)
	if err != nil {
		return writeError(path, err)
	}
	defer file.discard()
	bare := *plan
	bare.Parts = nil
	if err := bare.encode(file); err != nil {
		return writeError(path, err)
	}
	return writeError(path, file.publish(path, func(from, to string) error {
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
	}))
}

// Finish writes the manifest, and then takes away the mark of an unfinished corpus.
func (f *Folder) Finish(manifest *Manifest) error {
	if err := WriteFile(filepath.Join(f.Dir, manifestName), manifest.encode); err != nil {
		return err
	}
	if err := os.Remove(filepath.Join(f.Dir, planName)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	syncFolder(f.Dir)
	return nil
}

// Withdraw takes back a Begin that no work has followed.
func (f *Folder) Withdraw() { os.Remove(filepath.Join(f.Dir, planName)) }
