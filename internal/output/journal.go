package output

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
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
