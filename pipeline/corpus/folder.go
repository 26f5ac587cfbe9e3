package corpus

import (
	"context"
	"errors"
	"io"
	"path/filepath"

	"ninefold/internal/output"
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
//
// Deprecated: this is machinery of Ninefold's own. Write a corpus with Create.
type Folder struct {
	Dir string

	files *output.Folder
	nest  string // the subfolder of files that this is, with its slash, if it is one
	stale bool   // earlier work is to make way
}

var errUnclaimed = errors.New("no folder has been claimed: start with Create or Claim")

// Claim makes sure that a folder exists, can be written, and may be used, and keeps
// other runs out until Close. It changes no earlier work: Clear and Begin do.
//
// Deprecated: this is machinery of Ninefold's own. Write a corpus with Create.
func Claim(dir string, policy Policy) (*Folder, error) {
	claim := output.Claim
	if policy == Share {
		claim = output.Share
	}
	files, err := claim(context.Background(), dir, output.Work, nil)
	if err != nil {
		return nil, err
	}
	return Within(files, policy)
}

// Within is Claim for Ninefold's own commands, which hold the folder already. It closes one that it refuses.
//
// Deprecated: this is machinery of Ninefold's own. Write a corpus with Create.
func Within(files *output.Folder, policy Policy) (*Folder, error) {
	dir := files.Dir
	files.Known = knownIn(dir)
	stale := policy == Force || policy == Fresh && files.Interrupted() || policy != Share && abandoned(dir)
	err := files.CheckVacant() // before Holds, since another shard may begin the corpus between the two
	switch holds := Holds(dir); {
	case stale, holds && policy != Fresh:
		err = nil
	case holds:
		err = output.Occupied(dir, "a corpus")
	}
	if err != nil {
		files.Close()
		return nil, err
	}
	return &Folder{Dir: dir, files: files, stale: stale}, nil
}

func knownIn(dir string) func() map[string]func() bool {
	return func() map[string]func() bool { return contents(dir) }
}

// abandoned reports whether a folder holds the remains of a run that cannot be resumed.
func abandoned(dir string) bool {
	plan, err := ReadPlan(dir)
	return err == nil && !plan.Generated()
}

// Afresh reports whether what the folder holds is going to make way.
func (f *Folder) Afresh() bool { return f.stale }

// Successor is where a generated corpus is built that is to replace what a folder holds, which its
// Finish does. By Force, its Begin drops what an earlier run has left there.
//
// Deprecated: this is machinery of Ninefold's own. Generate a corpus with pipeline.Order.
func Successor(files *output.Folder, policy Policy) *Folder {
	files.Known = knownIn(files.Dir)
	return &Folder{Dir: filepath.Join(files.Dir, output.Successor), files: files, nest: successorNest, stale: policy == Force}
}

const successorNest = output.Successor + "/"

// Clear removes the corpus and the files that came with it, if the folder was claimed by
// Force. Call it late, when the new work is sure to go ahead. A file that has changed
// since Ninefold wrote it is set aside.
func (f *Folder) Clear() error {
	if !f.stale {
		return nil
	}
	var err error
	if f.nest == successorNest {
		err = f.files.DropSuccessor()
	} else {
		err = f.files.Commit()
	}
	f.stale = err != nil
	return err
}

// SetAside moves a file that is in the way to a name that no reader picks up, and returns that.
func (f *Folder) SetAside(path string) (string, error) {
	if f.files == nil {
		return "", errUnclaimed
	}
	return f.files.SetAside(path)
}

// Unlock lets other runs in.
func (f *Folder) Unlock() {
	if f.files != nil {
		f.files.Unlock()
	}
}

// Close unlocks the folder, and removes it if Claim made it and nothing filled it.
func (f *Folder) Close() {
	if f.files != nil && f.nest == "" {
		f.files.Close()
	}
}

// WriteFile writes a file so that it is either whole or as it was before, even if
// the machine stops. Errors name the file.
//
// Deprecated: use Writer.WriteFile for a file beside a corpus.
func WriteFile(path string, write func(io.Writer) error) error {
	return output.Failure(path, output.WriteFile(path, write))
}
