// Package rows reads CSV, xlsx and Parquet alike, as rows of text fields.
package rows

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"ninefold/pipeline/formats/internal/text"
)

// Row is one row of a table or a sheet.
type Row struct {
	Line   int // its first line, or its number, from 1
	Fields [][]byte
	// Literal marks the fields that are JSON already, such as numbers. It is nil where all is text.
	Literal []bool
}

// Field is the text at a column, which is empty past the row's end.
func (r *Row) Field(column int) []byte {
	if column < 0 || column >= len(r.Fields) || r.Literal != nil && r.Literal[column] && string(r.Fields[column]) == "null" {
		return nil
	}
	return bytes.TrimSpace(r.Fields[column])
}

// Filled is the number of fields that are not empty.
func (r *Row) Filled() (count int) {
	for column := range r.Fields {
		count += min(len(r.Field(column)), 1)
	}
	return count
}

// Source yields rows, and nil after the last. A row is good until the next call.
type Source func() (*Row, error)

// Sample reads the first rows of a source. Each visits them and the rest, and gives the source's fault.
func Sample(source Source) (sample []Row, each func(visit func(*Row)) error) {
	const wanted, mostRows, mostBytes = 100, 10_000, 8 << 20
	row, err := source()
	for filled, size := 0, 0; row != nil && filled < wanted && len(sample) < mostRows && size < mostBytes; row, err = source() {
		kept := Row{row.Line, slices.Clone(row.Fields), slices.Clone(row.Literal)}
		for i, field := range row.Fields {
			kept.Fields[i], size = bytes.Clone(field), size+len(field)+24
		}
		sample, filled = append(sample, kept), filled+min(row.Filled(), 1)
	}
	return sample, func(visit func(*Row)) error {
		for i := range sample {
			visit(&sample[i])
		}
		for ; row != nil; row, err = source() {
			visit(row)
		}
		return err
	}
}

// recoverAs turns a library's panic at a damaged file into an error. It has to be deferred.
func recoverAs(err *error, damaged func(error) error) {
	if cause := recover(); cause != nil {
		*err = damaged(fmt.Errorf("%v", cause))
	}
}

// must is for code under recoverAs.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// delimited reads CSV and its kin. Unlike encoding/csv it keeps empty lines, which separate
// a sheet's grids, and a quote that is never closed costs one row and not all that follow.
type delimited struct {
	lines     *text.Lines
	separator []byte
	padding   string // what may stand around a quoted field
	line      []byte // a copy, which lasts while later lines are read
	Row
}

// Delimited splits lines at a separator.
func Delimited(lines *text.Lines, separator byte) Source {
	return (&delimited{lines: lines, separator: []byte{separator}, padding: strings.Trim(" ", string(separator))}).next
}

func (d *delimited) next() (*Row, error) {
	rest, more := d.lines.Next()
	if !more {
		return nil, d.lines.Err
	}
	d.Line, d.Fields, d.line = d.lines.Number, d.Fields[:0], append(d.line[:0], rest...)
	for rest = d.line; more; {
		quoted, after := d.cutQuoted(rest)
		var field []byte
		if field, rest, more = bytes.Cut(after, d.separator); quoted != nil {
			field = quoted
		}
		d.Fields = append(d.Fields, field)
	}
	return &d.Row, nil
}

// cutQuoted takes a quoted field off the rest of a line, with more lines if it ends there.
// The field is nil if there is no quote, or that is only text.
func (d *delimited) cutQuoted(line []byte) (field, rest []byte) {
	inner, quoted := bytes.CutPrefix(bytes.TrimLeft(line, d.padding), []byte(`"`))
	if !quoted {
		return nil, line
	}
	end, closes := d.loneQuote(inner)
	if end == len(inner) {
		later := d.lines.Ahead()
		if end, closes = d.loneQuote(later); closes && !record().Match(inner) && !record().Match(later[:end]) {
			for range bytes.Count(later[:end], []byte("\n")) + 1 {
				next, _ := d.lines.Next()
				inner = append(append(inner, '\n'), next...)
			}
		}
		end, closes = d.loneQuote(inner)
	}
	if !closes {
		return nil, line
	} else if field = inner[:end]; bytes.IndexByte(field, '"') >= 0 {
		field = bytes.ReplaceAll(field, []byte(`""`), []byte(`"`))
	}
	return field, inner[end:]
}

// loneQuote finds the first quote that is not doubled, or else the text's end. It reports whether a field ends there.
func (d *delimited) loneQuote(text []byte) (at int, closes bool) {
	for ; ; at += 2 {
		next := bytes.IndexByte(text[at:], '"')
		if at += next; next < 0 {
			return len(text), false
		} else if !bytes.HasPrefix(text[at:], []byte(`""`)) {
			after := bytes.TrimLeft(text[at+1:], d.padding)
			return at, len(after) == 0 || after[0] == d.separator[0] || after[0] == '\n'
		}
	}
}

// record matches a line that has a 9 × 9 as one of several fields. Quotes around
// that are two stray ones, which would swallow the puzzles between them.
var record = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)[,;\t|] *[\d._*Xx-]{81} *(?:[,;\t|]|$)|^ *[\d._*Xx-]{81} *[,;\t|]`)
})
