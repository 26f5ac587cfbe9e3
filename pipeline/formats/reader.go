package formats

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"slices"
	"strings"

	"ninefold/internal/textfile"
	"ninefold/sudoku"
)

// Options settle what the content of a file leaves in doubt. The zero value reads
// Sudoku of any size in any layout.
type Options struct {
	Format string // one of InputFormats; empty means "auto"
	Column string // the puzzles' column or JSON key: a name, or a position from 1
	Size   int    // a size, to reject all others; 0 tells the size from the cells
	Rules  string // as sudoku.KindOf takes them, for the puzzles that state none; empty means "sudoku"

	Alphabet string // of large grids: one of Alphabets; empty tells it from the cells
	Encoding string // of text that is not Unicode, such as "windows-1251"; empty means Windows-1252

	// AnswerColumn names the solutions' column as Column does. It is that whatever it holds.
	AnswerColumn string
}

// InputFormats lists the values of Options.Format.
func InputFormats() []string {
	return []string{"auto", "lines", "grid", "csv", "tsv", "sheet", "json", "jsonl", "opensudoku", "xlsx", "parquet"}
}

// Alphabets lists the values of Options.Alphabet. Those of a 16 × 16 serve a 12 × 12 too.
func Alphabets() []string { return []string{"1-G", "0-F", "A-P", "1-C", "0-B", "A-L"} }

// Check reports an option that has no meaning.
func (o Options) Check() error {
	if known := InputFormats(); o.Format != "" && !slices.Contains(known, o.Format) {
		return fmt.Errorf("unknown input format %q: use one of %s", o.Format, strings.Join(known, ", "))
	} else if known := Alphabets(); o.Alphabet != "" && !slices.Contains(known, o.Alphabet) {
		return fmt.Errorf("unknown alphabet %q: use one of %s", o.Alphabet, strings.Join(known, ", "))
	} else if _, _, err := textfile.Decode(nil, o.Encoding); err != nil {
		return err
	}
	_, err := sudoku.KindOf(cmp.Or(o.Size, 9), cmp.Or(o.Rules, "sudoku"))
	return err
}

// Reader streams the records of one file in order, in bounded memory.
type Reader struct {
	// The layouts are parsed by plain loops, which run as a coroutine that pauses
	// whenever the caller's batch is full.
	scan   scan
	resume func() (struct{}, bool)
	stop   func()
	end    error // io.EOF or the file's fault, once the coroutine has finished
	file   io.Closer
}

// Open reads the file at a path.
func Open(path string, options Options) (*Reader, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	reader := NewReader(path, file, options)
	reader.file = file
	return reader, nil
}

// NewReader reads a stream, which messages and sources call by the given name.
func NewReader(name string, source io.Reader, options Options) *Reader {
	r := &Reader{scan: newScan(name, options), end: options.Check()}
	r.resume, r.stop = iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			cause := recover()
			if end, ours := cause.(ending); ours {
				r.end = r.scan.fileError(name, end.error)
			} else if cause != nil {
				panic(cause)
			}
		}()
		r.scan.full = func() {
			if !yield(struct{}{}) {
				panic(ending{errClosed})
			}
		}
		r.end = r.scan.fileError(name, r.scan.file(source))
	})
	return r
}

// ending is a panic that unwinds the parser from any depth, so that its deferred calls release what it holds.
type ending struct{ error }

var errClosed = errors.New("the reader is not open")

// fileError names the file in a fault, and is io.EOF if all is well.
func (s *scan) fileError(name string, fault error) error {
	_, named := fault.(*recordError)
	switch system, unreadable := fault.(*fs.PathError); {
	case named:
		return fault
	case unreadable:
		return fmt.Errorf("%s cannot be read: %w", name, system.Err)
	case fault != nil:
		return fmt.Errorf("%s: %w", name, fault)
	case s.total > 0:
		return io.EOF
	case s.tabular:
		return fmt.Errorf("%s: holds no puzzle: its table has a header, but no rows", name)
	}
	return fmt.Errorf("%s: holds no puzzle in any layout that Ninefold knows: --input-format and --column say what to look for", name)
}

// Read overwrites records with the next ones and returns how many there were. That is
// fewer than len(records) only together with an error: io.EOF at the end, or else a
// fault of the whole file, which the error names. Records before a fault are good.
func (r *Reader) Read(records []Record) (int, error) {
	if r.resume == nil {
		return 0, errClosed
	} else if r.scan.batch, r.scan.count = records, 0; r.end == nil && len(records) > 0 {
		r.resume()
	}
	return r.scan.count, r.end
}

// Warnings names what is no fault but may be unwanted, such as a workbook's sheet
// that was left unread. It is complete once Read has returned io.EOF.
func (r *Reader) Warnings() []string { return r.scan.warnings }

// Close releases the reader, and the file if Open opened it.
func (r *Reader) Close() error {
	if r.stop != nil {
		r.stop()
	}
	if r.end = errClosed; r.file == nil {
		return nil
	}
	return r.file.Close()
}
