// Package rows reads CSV, xlsx and Parquet alike, as rows of text fields.
package rows

import (
	"bytes"
	"fmt"
	"slices"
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

// Source yields rows. A row is good until the next call.
type Source interface {
	Next() (Row, bool)
	// Err is why the rows ended, or nil if the file did.
	Err() error
}

// Sample reads the first rows of a source, and returns a source that starts over.
func Sample(source Source) ([]Row, Source) {
	const wanted, mostRows, mostBytes = 100, 10_000, 8 << 20
	var sample []Row
	for filled, size := 0, 0; filled < wanted && len(sample) < mostRows && size < mostBytes; {
		row, more := source.Next()
		if !more {
			break
		}
		row.Fields, row.Literal = slices.Clone(row.Fields), slices.Clone(row.Literal)
		for i, field := range row.Fields {
			row.Fields[i] = bytes.Clone(field)
			size += len(field) + 24
		}
		sample = append(sample, row)
		filled += min(row.Filled(), 1)
	}
	return sample, &replay{sample, source}
}

type replay struct {
	first []Row
	Source
}

func (r *replay) Next() (Row, bool) {
	if len(r.first) == 0 {
		return r.Source.Next()
	}
	row := r.first[0]
	r.first = r.first[1:]
	return row, true
}

// guarded turns a library's panic at a damaged file into an error.
func guarded(call func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return call()
}
