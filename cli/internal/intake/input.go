// Package intake turns the FILE arguments of a command into one stream of puzzles,
// and solves, audits or dedupes them.
package intake

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"

	"ninefold/pipeline/corpus"
	"ninefold/pipeline/formats"
)

// Input is some puzzle files, corpora and typed puzzles, read as one stream.
type Input struct {
	Names   []string // "-" is Stdin
	Stdin   io.Reader
	Options formats.Options
	Workers int

	// These are called in the order of the input, on the caller's goroutine.
	Reject   func(source string, problem error) // a record or a file that gives no puzzle
	Warn     func(warning string)
	Progress func(records int)

	stopAtFault bool // a FILE that cannot be read whole is an error, not a rejection
}

// scoring reports whether the answers are a solver's attempts, to be scored, and not the set's own.
func (in *Input) scoring() bool { return in.Options.AnswerColumn != "" }

// stream is one open FILE.
type stream interface {
	// fill puts up to size records in an empty batch. After io.EOF there are no more.
	// Another error comes after the batch's records, and the stream may go on.
	fill(b *batch, size int) error
	close()
}

// open finds out what kind of FILE is at a position. A file wins over a typed puzzle.
func (in *Input) open(ctx context.Context, position int) (stream, error) {
	name := in.Names[position]
	if name == "-" {
		return &fileStream{reader: formats.NewReader("stdin", interruptible(ctx, in.Stdin), in.Options)}, nil
	}
	info, err := os.Stat(name)
	switch {
	case in.scoring() && (err != nil && formats.LooksTyped(name) || err == nil && info.IsDir()):
		return nil, fmt.Errorf("%s is not a file with columns, so --answer-column has nothing to score there", name)
	case err != nil && formats.LooksTyped(name):
		return &typedStream{name, "argument:" + strconv.Itoa(position+1), in.Options}, nil
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: there is no such file or folder", name)
	case err == nil && info.IsDir():
		return openCorpus(ctx, name, in.Options.Size)
	}
	reader, err := formats.Open(name, in.Options)
	if err != nil {
		return nil, err
	}
	return &fileStream{reader: reader}, nil
}

// Count reads the input through to count its records, for a progress bar. It reports
// false for input that can be read only once.
func (in *Input) Count(ctx context.Context) (total int64, known bool) {
	b := new(batch)
	for position, name := range in.Names {
		info, err := os.Stat(name)
		if name == "-" || err == nil && !info.IsDir() && !info.Mode().IsRegular() {
			return 0, false
		}
		if stored, err := corpus.Open(name); err == nil {
			total += stored.Manifest.Rows
		} else if file, err := in.open(ctx, position); err == nil {
			for ; err == nil && ctx.Err() == nil; b.empty() {
				err = file.fill(b, maxBatch)
				total += int64(len(b.records))
			}
			file.close()
		}
	}
	return total, ctx.Err() == nil
}
