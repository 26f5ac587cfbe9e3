package formats

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"ninefold/sudoku"
)

// Reader streams the records of one file in order, in bounded memory.
type Reader struct {
	lines   *bufio.Scanner
	options Options
	origin  *origin
	line    int
	file    io.Closer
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
	return &Reader{lines: bufio.NewScanner(source), options: options, origin: &origin{name, "line"}}
}

// Read overwrites records with the next ones and returns how many there were. That is
// fewer than len(records) only together with an error: io.EOF at the end, or else a
// fault of the whole file, which the error names. Records before a fault are good.
func (r *Reader) Read(records []Record) (int, error) {
	count := 0
	for count < len(records) {
		if !r.lines.Scan() {
			return count, cmp.Or(r.lines.Err(), io.EOF)
		}
		r.line++
		fields := strings.Fields(r.lines.Text())
		if len(fields) == 0 || fields[0][0] == '#' {
			continue
		}
		puzzle, err := ParsePuzzle(fields[0], r.options)
		if err != nil {
			err = fmt.Errorf("%s: %s %d: %w", r.origin.name, r.origin.unit, r.line, err)
		}
		records[count] = Record{Puzzle: puzzle, Err: err, origin: r.origin, line: r.line}
		count++
	}
	return count, nil
}

// Close releases the reader, and the file if Open opened it.
func (r *Reader) Close() error {
	if r.file == nil {
		return nil
	}
	return r.file.Close()
}

// ParsePuzzle reads one puzzle that was typed or pasted, in any layout of text.
func ParsePuzzle(text string, options Options) (sudoku.Grid, error) {
	return sudoku.Parse(text, cmp.Or(options.Rules, "sudoku"))
}

// LooksTyped reports whether an argument that names no file was meant as a puzzle,
// even a damaged one.
func LooksTyped(text string) bool {
	cells := 0
	for _, char := range text {
		if strings.ContainsRune("0123456789._*-xX", char) {
			cells++
		}
	}
	return cells >= 14 && cells*3 > len(text)
}
