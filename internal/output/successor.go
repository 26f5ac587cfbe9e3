package output

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// Successor is the subfolder in which Work that takes many runs is built beside the earlier output.
// Unlike a draft it outlasts its process. The next Commit of Work removes it.
const Successor = ownPrefix + "-next"

// BeginSuccessor makes sure that there is a Successor with a subfolder, on the disk of the one that it will replace.
func (f *Folder) BeginSuccessor(subfolder string) error {
	earlier, next := f.path(subfolder), f.path(path.Join(Successor, subfolder))
	if exists(next) {
		return nil
	}
	if exists(earlier) {
		if _, err := makeFolder(earlier); err != nil {
			return err
		}
	}
	err := os.MkdirAll(f.path(Successor), 0o777)
	if err == nil && exists(earlier) && tryMove(f.Dir, earlier) != nil {
		err = cmp.Or(os.MkdirAll(filepath.Join(earlier, Successor), 0o777), os.Symlink(filepath.Join("..", subfolder, Successor), next))
	}
	if errors.Is(err, fs.ErrExist) { // another run came first
		return nil
	}
	return Failure(f.Dir, err)
}

// tryMove finds out whether files can be renamed from one folder into another.
func tryMove(from, to string) error {
	name := newDraftName()
	from, to = filepath.Join(from, name), filepath.Join(to, name)
	if err := os.Mkdir(from, 0o777); err != nil {
		return err
	}
	defer os.Remove(from)
	defer os.Remove(to)
	return os.Rename(from, to)
}

// Adopt has the next Commit take some files of one subfolder from the Successor. They must prove themselves, for they are not recorded.
func (f *Folder) Adopt(subfolder string, names []string) error {
	if earlier := f.path(subfolder); exists(earlier) {
		next := f.path(path.Join(Successor, subfolder))
		if err := tryMove(next, earlier); err != nil {
			return Failure(earlier, fmt.Errorf("the files of %s cannot be moved there: %w", next, causeOf(err)))
		}
	}
	for _, name := range names {
		draft := f.path(path.Join(Successor, name))
		copyAccess(draft, f.path(name))
		f.adopted = append(f.adopted, entry{Name: name, Draft: draft})
	}
	return nil
}

// DropSuccessor removes the Successor. Its subfolders go first, so that what describes them goes last.
func (f *Folder) DropSuccessor() error {
	next := f.path(Successor)
	entries, _ := os.ReadDir(next)
	var failures []error
	for _, entry := range entries {
		if entry.Type() == fs.ModeSymlink {
			failures = append(failures, os.RemoveAll(f.path(path.Join(entry.Name(), Successor))))
		} else if entry.IsDir() {
			failures = append(failures, os.RemoveAll(filepath.Join(next, entry.Name())))
		}
	}
	if err := cmp.Or(failures...); err != nil {
		return Failure(next, err)
	}
	return Failure(next, os.RemoveAll(next))
}
