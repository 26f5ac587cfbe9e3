package output

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
)

// Kind is a sort of output. Each has its own record, and replaces only its own earlier files.
type Kind string

// The kinds.
const (
	Work     Kind = "work" // a corpus with all that comes with it, or a comparison
	Split    Kind = "split"
	Drawings Kind = "drawings"
)

// Kept is told of each file that is set aside. It may be nil.
type Kept = func(path, aside string)

// Folder is an output folder in which this process works. Its files have names relative
// to Dir, with forward slashes. They are drafts until Commit or Update.
type Folder struct {
	Dir string

	// Known lists files of the earlier output that the record may lack. One whose function
	// proves it unchanged counts as recorded; the others are kept.
	Known func() map[string]func() bool

	ctx         context.Context
	kind        Kind
	kept        Kept
	inputs      Inputs
	lock        *flock.Flock
	created     []string   // the folders that Claim made, innermost first
	interrupted bool       // Claim finished the commit of a command that was stopped
	guard       sync.Mutex // of drafts and open, since several goroutines may draft at once
	drafts      []entry
	open        []*Draft
	adopted     []entry
	staging     map[string]string // for each subfolder, where its drafts are
	forget      func()
}

// Claim makes sure that a folder exists and can be written, and keeps other runs out until Close.
func Claim(ctx context.Context, dir string, kind Kind, kept Kept) (*Folder, error) {
	return claim(ctx, dir, kind, kept, missingFolders(dir), (*flock.Flock).TryLock)
}

// Share is like Claim, but lets in other runs that share. The folder stays even if it is left empty.
func Share(ctx context.Context, dir string, kind Kind, kept Kept) (*Folder, error) {
	return claim(ctx, dir, kind, kept, nil, (*flock.Flock).TryRLock)
}

// Amend adds files to the Work in a folder, or replaces them. It takes no lock, since the caller may hold it.
func Amend(dir string, kept Kept, write func(Add) error) error {
	folder, err := claim(context.Background(), dir, Work, kept, nil, nil)
	if err != nil {
		return err
	}
	defer folder.Close()
	if err := write(folder.WriteFile); err != nil {
		return err
	}
	return folder.Update()
}

func claim(ctx context.Context, dir string, kind Kind, kept Kept, missing []string, try func(*flock.Flock) (bool, error)) (_ *Folder, err error) {
	f := &Folder{ctx: ctx, kind: kind, kept: kept, created: missing, staging: map[string]string{}}
	if f.Dir, err = makeFolder(dir); err != nil {
		return nil, err
	}
	if try != nil {
		if f.lock, err = lockFolder(f.Dir, try); err != nil {
			f.release()
			return nil, err
		}
	}
	f.forget = onAbandon(f.release)
	if err := f.resumeCommit(); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// makeFolder returns a name for the folder that filepath.Join leaves right.
func makeFolder(dir string) (string, error) {
	if dir == "" {
		return "", errors.New("the output folder has no name: give --out DIR")
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return "", fmt.Errorf("%s is a file, not a folder: choose another --out", dir)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		if link, notLink := os.Readlink(filepath.Clean(dir)); notLink == nil {
			return "", fmt.Errorf("%s is a link to %s, which is not there: make that folder, or remove the link", dir, link)
		}
		return "", unwritable(dir, err)
	}
	if info, err := os.Stat(dir); err == nil && !leadsTo(filepath.Clean(dir), info) {
		return filepath.EvalSymlinks(dir)
	}
	return dir, nil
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

func (f *Folder) path(name string) string { return filepath.Join(f.Dir, filepath.FromSlash(name)) }

// Interrupted reports whether the folder's output is that of a command which was stopped
// as it committed. The same command may then replace it without being forced.
func (f *Folder) Interrupted() bool { return f.interrupted }

// Unlock lets other runs in.
func (f *Folder) Unlock() {
	underWay.Lock()
	defer underWay.Unlock()
	unlock(f.lock)
	f.lock = nil
}

// Close drops what was not committed, unlocks the folder, and removes it if Claim made it and nothing filled it.
func (f *Folder) Close() {
	for _, draft := range f.open {
		draft.Discard()
	}
	f.forget()
	f.release()
	f.open, f.lock, f.created = nil, nil, nil
}

func (f *Folder) release() {
	if !exists(f.path(journalName)) {
		for _, staging := range f.staging {
			os.RemoveAll(staging)
		}
	}
	unlock(f.lock)
	for _, dir := range f.created {
		removeIfEmpty(dir)
	}
}

func removeIfEmpty(dir string) {
	if info, err := os.Lstat(dir); err == nil && info.IsDir() {
		os.Remove(dir)
	}
}
