package corpus

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"
)

// Policy says what Claim does about work that is already in a folder.
type Policy int

// The policies. All but Force refuse a folder that holds something else.
const (
	Fresh  Policy = iota // the folder is new or empty
	Force                // Ninefold's own files make way, and all others stay
	Resume               // a corpus may be there, and stays
	Share                // like Resume, alongside other runs that share
)

// Folder is an output folder that this process has claimed.
type Folder struct {
	Dir string

	lock    *flock.Flock
	created []string // the folders that Claim made, innermost first
	stale   bool     // earlier work is to make way
}

// Claim makes sure that a folder exists, can be written, and may be used, and keeps
// other runs out until Close. It changes no earlier work: Clear and Begin do.
func Claim(dir string, policy Policy) (*Folder, error) {
	if dir == "" {
		return nil, errors.New("the output folder has no name: give --out DIR")
	}
	info, err := os.Stat(dir)
	if err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, not a folder: choose another --out", dir)
	}
	folder := &Folder{Dir: dir}
	if policy != Share { // another shard may be about to use them
		folder.created = missingFolders(dir)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, unwritable(dir, err)
	}
	try := (*flock.Flock).TryLock
	if policy == Share {
		try = (*flock.Flock).TryRLock
	}
	if folder.lock, err = lockFolder(dir, try); err != nil {
		return nil, err
	}
	folder.stale = policy == Force || policy != Share && abandoned(dir)
	if err := folder.checkVacant(policy); err != nil {
		folder.Close()
		return nil, err
	}
	if policy != Share && folder.lock != nil {
		folder.removeDrafts()
	}
	return folder, nil
}

func missingFolders(dir string) (missing []string) {
	for dir = filepath.Clean(dir); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, dir)
	}
	return missing
}

// abandoned reports whether a folder holds the remains of a run that cannot be resumed.
func abandoned(dir string) bool {
	plan, err := ReadPlan(dir)
	return err == nil && !plan.Generated()
}

// Afresh reports whether what the folder holds is going to make way.
func (f *Folder) Afresh() bool { return f.stale }

func (f *Folder) checkVacant(policy Policy) error {
	entries, err := os.ReadDir(f.Dir)
	if err != nil {
		return unwritable(f.Dir, err)
	}
	if f.stale || policy != Fresh && Holds(f.Dir) {
		return nil
	}
	for _, entry := range entries {
		if f.negligible(entry.Name()) {
			continue
		}
		what := "other work (" + entry.Name() + ")"
		if Holds(f.Dir) {
			what = "a corpus"
		}
		return fmt.Errorf("%s already holds %s: choose another --out, or add --force, which replaces Ninefold's own files there and keeps all others", f.Dir, what)
	}
	return nil
}

// negligible is true of what killed runs, cluster jobs and operating systems leave about.
func (f *Folder) negligible(name string) bool {
	if name == partsFolder {
		entries, err := os.ReadDir(filepath.Join(f.Dir, name))
		return err == nil && len(entries) == 0
	}
	isDraft, _ := filepath.Match(draftPattern, name)
	return isDraft || slices.Contains([]string{lockName, "slurm-logs", ".DS_Store", "Thumbs.db", "desktop.ini", "lost+found"}, name)
}

func (f *Folder) removeDrafts() {
	entries, _ := os.ReadDir(f.Dir)
	for _, entry := range entries {
		if isDraft, _ := filepath.Match(draftPattern, entry.Name()); isDraft {
			os.Remove(filepath.Join(f.Dir, entry.Name()))
		}
	}
}

func removeIfEmpty(dir string) {
	if info, err := os.Lstat(dir); err == nil && info.IsDir() {
		os.Remove(dir)
	}
}

// Unlock lets other runs in.
func (f *Folder) Unlock() {
	unlock(f.lock)
	f.lock = nil
}

// Close unlocks the folder, and removes it if Claim made it and nothing filled it.
func (f *Folder) Close() {
	f.Unlock()
	for _, dir := range f.created {
		removeIfEmpty(dir)
	}
}
