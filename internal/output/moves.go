package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// resumeCommit finishes the commit of a command that was stopped.
func (f *Folder) resumeCommit() error {
	plan, err := readJournal(f.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("cannot read %s (%w): remove it, and run the command again with --force", f.path(journalName), causeOf(err))
	}
	f.interrupted = plan.Whole && plan.Kind == f.kind
	return f.carryOut(plan)
}

func (f *Folder) carryOut(plan *journal) error {
	subfolders := map[string]bool{".": true}
	for _, change := range plan.Entries {
		subfolders[path.Dir(change.Name)] = true
		if err := f.apply(change); err != nil {
			return Failure(f.path(change.Name), err)
		}
	}
	for subfolder := range subfolders {
		SyncFolder(f.path(subfolder))
	}
	if plan.Whole && plan.Kind == Work {
		if err := f.DropSuccessor(); err != nil {
			return err
		}
	}
	f.removeEmptyStaging() // first, so that a command which is killed with its work done leaves none
	if err := os.Remove(f.path(journalName)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	SyncFolder(f.Dir)
	removeAbandoned(f.Dir)
	for subfolder := range subfolders {
		for ; subfolder != "."; subfolder = path.Dir(subfolder) {
			removeAbandoned(f.path(subfolder))
			removeIfEmpty(f.path(subfolder))
		}
	}
	return nil
}

// apply changes nothing the second time.
func (f *Folder) apply(change entry) error {
	path := f.path(change.Name)
	if change.Draft != "" && !exists(f.path(change.Draft)) {
		return nil
	}
	if exists(path) && (change.Ours == "" || change.Ours != stampOf(path)) {
		aside, err := f.SetAside(path)
		if err != nil {
			return err
		}
		if f.kept != nil {
			f.kept(path, aside)
		}
	}
	if change.Draft != "" {
		return MoveInto(f.path(change.Draft), path)
	}
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// MoveInto is os.Rename, into a folder that may have to be made.
func MoveInto(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// SetAside moves a file that is in the way to a name that no reader picks up, and returns that.
// The name is at the top of the folder, unless the file is on another disk.
func (f *Folder) SetAside(path string) (aside string, err error) {
	for _, dir := range []string{f.Dir, filepath.Dir(path)} {
		aside = filepath.Join(dir, filepath.Base(path)+".stray")
		for number := 2; exists(aside); number++ {
			aside = filepath.Join(dir, fmt.Sprintf("%s.stray%d", filepath.Base(path), number))
		}
		if err = os.Rename(path, aside); err == nil {
			break
		}
	}
	return aside, err
}
