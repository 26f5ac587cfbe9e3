package output

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

const journalName = ownPrefix + "-commit.json"

// journal lists the changes of a commit. Many files cannot change at once, so it is stored
// before the first and removed after the last: whoever finds it carries out the rest.
type journal struct {
	Kind    Kind    `json:"kind"`
	Whole   bool    `json:"whole"` // the earlier output is being replaced, and not only added to
	Entries []entry `json:"entries"`
}

// entry is the change to one name.
type entry struct {
	Name  string `json:"name"`
	Draft string `json:"draft,omitempty"` // takes the name; without one the name is cleared
	Ours  string `json:"ours,omitempty"`  // the stamp of the file that may go; any other is set aside
}

// stampOf tells whether a file has changed since it was examined. It is empty for all but plain files.
func stampOf(path string) string {
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}

func (f *Folder) writeJournal(plan *journal) error {
	for i := range plan.Entries {
		if change := &plan.Entries[i]; change.Draft != "" {
			name, _ := filepath.Rel(f.Dir, change.Draft) // the folder may be moved, or named from elsewhere
			change.Draft = filepath.ToSlash(name)
		}
	}
	draft, err := f.NewDraft(journalName)
	if err != nil {
		return err
	}
	defer draft.Discard()
	if err := cmp.Or(json.NewEncoder(draft).Encode(plan), draft.Close(), f.ctx.Err()); err != nil {
		return err
	}
	for _, staging := range f.staging {
		SyncFolder(staging)
	}
	underWay.Lock() // Abandon must see the journal, or else prevent it
	defer underWay.Unlock()
	return draft.Publish(os.Rename)
}

func readJournal(dir string) (*journal, error) {
	text, err := os.ReadFile(filepath.Join(dir, journalName))
	if err != nil {
		return nil, err
	}
	var plan journal
	if err := json.Unmarshal(text, &plan); err != nil {
		return nil, err
	}
	for _, change := range plan.Entries {
		if !validName(change.Name) || change.Draft != "" && !validName(change.Draft) {
			return nil, fmt.Errorf("it names %s, which is not in the folder", change.Name)
		}
	}
	return &plan, nil
}

// Replacing reports whether a folder holds some files of an earlier output and some of the next.
func Replacing(dir string, kind Kind) bool {
	plan, err := readJournal(dir)
	return err == nil && plan.Whole && plan.Kind == kind
}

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
