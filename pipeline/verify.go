package pipeline

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"

	"ninefold/pipeline/corpus"
)

// namedRows is how many wrong rows of one part are named; the rest are counted.
const namedRows = 5

// Verification proves a corpus whole and right: the manifest, every digest and id, and
// each puzzle's solution and uniqueness by the general solver.
type Verification struct {
	Deep    bool // also take the measures again
	Workers int

	// Any of these may be nil.
	Start    func(rows int64) // is told how many rows there are to check
	Progress func(rows int)
	Notice   func(text string) // is told what could not be checked
}

// Verify returns the corpus's manifest and all that is wrong with it. The error is for
// a corpus that cannot be opened, and for the context.
func (v Verification) Verify(ctx context.Context, dir string) (manifest *corpus.Manifest, faults []error, err error) {
	opened, err := corpus.Open(dir)
	if err != nil {
		return nil, nil, err
	}
	manifest = opened.Manifest
	err = v.checkParts(ctx, dir, manifest, func(_ int, fault error) { faults = append(faults, fault) })
	for _, path := range corpus.Strays(dir, manifest) {
		faults = append(faults, fmt.Errorf("%s is not part of the corpus", path))
	}
	return manifest, append(faults, lostFiles(dir, manifest)...), err
}

// lostFiles names what the manifest lists beside the corpus, and the folder lacks.
// A file that has changed is no fault, since people put their own cover in a book.
func lostFiles(dir string, manifest *corpus.Manifest) (faults []error) {
	for _, name := range manifest.Files {
		path := filepath.Join(dir, name)
		if _, err := os.Stat(path); err != nil {
			faults = append(faults, fmt.Errorf("%s is missing", path))
		}
	}
	return faults
}

// piece is some rows of a part, or the part's end with the verdict on its file.
type piece struct {
	part   int
	rows   []corpus.Row
	end    bool
	faults []error
}

// checkParts tells found of each fault in the parts that a manifest lists.
func (v Verification) checkParts(ctx context.Context, dir string, manifest *corpus.Manifest, found func(part int, fault error)) error {
	if v.Notice == nil {
		v.Notice = func(string) {}
	}
	proof, err := v.newProof(&manifest.Origin)
	if err != nil {
		return err
	}
	var rows int64
	for _, part := range manifest.Parts {
		rows += part.Rows
	}
	tell(v.Start, rows)
	var named []error
	wrong := 0
	return InOrder(ctx, v.Workers, pieces(ctx, dir, manifest),
		func(ctx context.Context, p piece) (piece, error) {
			for i := 0; i < len(p.rows) && ctx.Err() == nil; i++ {
				if fault := proof.check(ctx, &p.rows[i]); fault != nil {
					p.faults = append(p.faults, fmt.Errorf("%s: row %d: %w", corpus.PartPath(dir, p.part), p.rows[i].ID, fault))
				}
			}
			return p, ctx.Err()
		},
		func(p piece) error {
			if !p.end {
				tell(v.Progress, len(p.rows))
				named, wrong = append(named, p.faults[:min(len(p.faults), namedRows-len(named))]...), wrong+len(p.faults)
				return nil
			}
			if p.faults != nil { // rows of a damaged file tell nothing more
				named = p.faults
			} else if wrong > len(named) {
				named = append(named, fmt.Errorf("%s: %d more rows are wrong", corpus.PartPath(dir, p.part), wrong-len(named)))
			}
			for _, fault := range named {
				found(p.part, fault)
			}
			named, wrong = nil, 0
			return nil
		})
}

var errStopped = errors.New("the pool has stopped")

// pieces passes over an entry of the manifest that has no rows.
func pieces(ctx context.Context, dir string, manifest *corpus.Manifest) iter.Seq2[piece, error] {
	return func(yield func(piece, error) bool) {
		for index, want := range manifest.Parts {
			if want.Rows == 0 {
				continue
			}
			err := scanPart(ctx, dir, &manifest.Origin, index, want, func(rows []corpus.Row) error {
				if !yield(piece{part: index, rows: rows}, nil) {
					return errStopped
				}
				return nil
			})
			end := piece{part: index, end: true}
			if _, faulty := errors.AsType[*corpus.PartError](err); faulty {
				end.faults, err = []error{err}, nil
			}
			if err == errStopped || !yield(end, err) || err != nil {
				return
			}
		}
	}
}
