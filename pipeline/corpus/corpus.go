// Package corpus stores puzzles as a folder of Parquet parts with a manifest, and
// reads them back checked. docs/corpus.md describes the format.
package corpus

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"

	"ninefold/internal/output"
)

// Corpus is a finished corpus, open for reading.
type Corpus struct {
	Dir      string
	Manifest *Manifest
}

// Holds reports whether a folder holds a corpus, finished or not, sound or not.
func Holds(dir string) bool {
	return hasRecord(dir) || len(PartsPresent(dir)) > 0 || output.Replacing(dir, output.Work)
}

// hasRecord reports whether a folder has a manifest or a plan that is Ninefold's.
func hasRecord(dir string) bool {
	for _, name := range []string{planName, manifestName} {
		_, err := readManifestFile(filepath.Join(dir, name))
		if _, newer := errors.AsType[*NewerFormatError](err); err == nil || newer {
			return true
		}
	}
	return false
}

// Open reads a corpus's manifest. It refuses a corpus that is unfinished or of a newer format.
func Open(dir string) (*Corpus, error) {
	if info, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is not a corpus: there is no such folder", dir)
	} else if err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, not a corpus folder: 'ninefold grade FILE --out DIR' makes a corpus of a puzzle file", dir)
	}
	if output.Replacing(dir, output.Work) {
		return nil, fmt.Errorf("%s is unfinished, since a command was stopped as it put its files in place: run that command again, or 'ninefold verify --repair'", dir)
	}
	if plan, err := ReadPlan(dir); err == nil {
		return nil, unfinished(dir, plan)
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	manifest, err := ReadManifest(dir)
	switch {
	case err == nil:
		return &Corpus{dir, manifest}, nil
	case errors.Is(err, errDamagedManifest) && !Holds(dir):
		return nil, fmt.Errorf("%s is not a corpus: its %s is %w, and there are no parts to rebuild it from", dir, manifestName, errDamagedManifest)
	case !errors.Is(err, fs.ErrNotExist):
		return nil, err
	case Holds(dir):
		return nil, fmt.Errorf("%s is missing, so the corpus is unfinished or has lost it: 'ninefold verify --repair' rebuilds it from the parts",
			filepath.Join(dir, manifestName))
	}
	return nil, fmt.Errorf("%s is not a corpus: it has no %s", dir, manifestName)
}

func unfinished(dir string, plan *Manifest) error {
	if !plan.Generated() {
		return fmt.Errorf("%s is an unfinished corpus: run the 'ninefold %s' command that began it again", dir, plan.MadeBy)
	}
	return fmt.Errorf("%s is an unfinished corpus, with %d of %d parts: run the same 'ninefold generate' command again (without --shard), or 'ninefold verify --repair', to finish it",
		dir, len(PartsPresent(dir)), plan.PartCount())
}

var (
	errStopped = errors.New("the reader has stopped")
	errNotOpen = errors.New("nothing has been opened: start with Open")
)

// Batches yields the rows in order, some hundreds at a time, for the caller to keep.
// A missing or damaged part yields an error that names it, and none of its rows;
// a caller that goes on gets the parts after it.
func (c *Corpus) Batches(ctx context.Context) iter.Seq2[[]Row, error] {
	return func(yield func([]Row, error) bool) {
		if c.Manifest == nil {
			yield(nil, errNotOpen)
			return
		}
		for index := range c.Manifest.Parts {
			err := c.readPart(ctx, index, func(rows []Row) error {
				if !yield(rows, nil) {
					return errStopped
				}
				return nil
			})
			if _, faulty := errors.AsType[*PartError](err); faulty && c.Manifest.Generated() {
				err = fmt.Errorf("%w; 'ninefold verify --repair' makes it again", err)
			}
			if err == errStopped || err != nil && (!yield(nil, err) || ctx.Err() != nil) {
				return
			}
		}
	}
}

// readPart hands the rows of one part to deliver, once they have matched the manifest.
// Several parts may be read at once.
func (c *Corpus) readPart(ctx context.Context, index int, deliver func([]Row) error) error {
	part, err := OpenPart(c.Dir, index)
	if err != nil {
		return err
	}
	defer part.Close()
	if err := part.Fits(&c.Manifest.Origin, c.Manifest.Parts[index]); err != nil {
		return err
	}
	return part.Read(ctx, deliver)
}
