package output

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Add is a function that takes a file of an output, such as Folder.WriteFile.
type Add = func(name string, write func(io.Writer) error) error

// WriteFile drafts a file. An error of write's own comes back as it is; all others name the file.
func (f *Folder) WriteFile(name string, write func(io.Writer) error) error {
	draft, err := f.NewDraft(name)
	if err != nil {
		return err
	}
	// Commit syncs them all at once, which for many small files is far quicker.
	if err := cmp.Or(draft.fill(write), Failure(draft.path, draft.file.Close())); err != nil {
		draft.Discard()
		return err
	}
	f.guard.Lock()
	defer f.guard.Unlock()
	f.drafts = append(f.drafts, entry{Name: name, Draft: draft.temporary})
	return nil
}

// Create drafts a file that is written bit by bit. Commit closes it.
func (f *Folder) Create(name string) (*Draft, error) {
	draft, err := f.NewDraft(name)
	if err == nil {
		f.guard.Lock()
		defer f.guard.Unlock()
		f.drafts, f.open = append(f.drafts, entry{Name: name, Draft: draft.temporary}), append(f.open, draft)
	}
	return draft, err
}

// Rename gives a drafted file another name in the same subfolder.
func (f *Folder) Rename(from, to string) {
	f.guard.Lock()
	defer f.guard.Unlock()
	for i := range f.drafts {
		if f.drafts[i].Name == from {
			f.drafts[i].Name = to
			copyAccess(f.drafts[i].Draft, f.path(to))
		}
	}
}

// NewDraft starts a file that is no part of the commit. The caller publishes or discards it.
func (f *Folder) NewDraft(name string) (*Draft, error) {
	if !validName(name) {
		return nil, fmt.Errorf("%q is not a name for a file in %s", name, f.Dir)
	}
	staging, err := f.stagingFor(path.Dir(name))
	if err != nil {
		return nil, Failure(f.path(name), err)
	}
	return newDraft(filepath.Join(staging, fmt.Sprint(draftNumber.Add(1), ".tmp")), f.path(name))
}

func validName(name string) bool {
	return filepath.IsLocal(name) && name == path.Clean(name) && name != "." && !strings.ContainsAny(name, "\n\\")
}

// stagingFor returns the hidden folder for the drafts of a subfolder. It lies at the top,
// where a reader of the subfolder does not meet it, unless that is another disk.
func (f *Folder) stagingFor(subfolder string) (string, error) {
	underWay.Lock()
	defer underWay.Unlock()
	if staging, made := f.staging[subfolder]; made {
		return staging, nil
	}
	nearest := subfolder
	for nearest != "." && !exists(f.path(nearest)) {
		nearest = path.Dir(nearest)
	}
	if _, err := makeFolder(f.path(nearest)); err != nil {
		return "", err
	}
	f.Tidy(nearest) // first, since they may be what fills the disk
	name := newDraftName()
	staging := filepath.Join(f.path(nearest), name)
	if err := os.Mkdir(staging, 0o777); err != nil {
		return "", err
	}
	if nearest != "." && os.Rename(staging, f.path(name)) == nil {
		staging = f.path(name)
	}
	f.staging[subfolder] = staging
	return staging, nil
}

// Tidy removes the abandoned drafts in the folder and a subfolder. Drafting does so by itself.
func (f *Folder) Tidy(subfolder string) {
	if !exists(f.path(journalName)) {
		removeAbandoned(f.Dir)
		removeAbandoned(f.path(subfolder))
	}
}

func (f *Folder) removeEmptyStaging() {
	underWay.Lock()
	defer underWay.Unlock()
	maps.DeleteFunc(f.staging, func(_, staging string) bool { return os.Remove(staging) == nil })
}
