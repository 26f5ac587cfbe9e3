package rows

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"

	"ninefold/pipeline/formats/internal/text"
	"ninefold/pipeline/internal/seal"
)

// Parquet is the rows of somebody's Parquet file. A list is one field, written as JSON.
type Parquet struct {
	Names []string // of the columns; a field of a struct is "outer.inner"

	leaves  []leaf
	groups  []parquet.RowGroup
	footers []format.RowGroup // of the same groups
	pages   pageChecker
	rows    parquet.Rows
	left    int64 // rows that the present group still owes
	buffer  []parquet.Row
	ready   []parquet.Row
	row     Row
	err     error
}

// OpenParquet reads a file's footer.
func OpenParquet(source io.ReaderAt, size int64) (*Parquet, error) {
	// A part of one of our own corpora carries a checksum of all its bytes.
	if _, err := seal.Check(source, size); err != nil {
		return nil, damagedParquet(err)
	}
	p := &Parquet{buffer: make([]parquet.Row, 64)}
	var file *parquet.File
	if err := guarded(func() (err error) {
		file, err = parquet.OpenFile(source, size, parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
		if err != nil {
			return err
		}
		p.groups = file.RowGroups()
		return p.addLeaves(file.Root(), "", 0)
	}); err != nil {
		return nil, fmt.Errorf("is a Parquet file that is cut off or damaged (%w): download or write it again", err)
	}
	for _, group := range file.Metadata().RowGroups {
		for i := range group.Columns {
			chunk := &group.Columns[i].MetaData
			if chunk.Codec == format.Lz4Raw || chunk.Codec == format.Lz4 || chunk.Codec == format.LZO {
				return nil, fmt.Errorf("is Parquet compressed with %s, which cannot be read safely: write it with zstd, snappy or gzip", chunk.Codec)
			}
		}
	}
	p.footers, p.pages = file.Metadata().RowGroups, pageChecker{source: source, size: size}
	p.row = Row{Fields: make([][]byte, len(p.leaves)), Literal: make([]bool, len(p.leaves))}
	return p, nil
}

func damagedParquet(cause error) error {
	return fmt.Errorf("is a damaged Parquet file (%w): download or write it again", cause)
}

func (p *Parquet) addLeaves(column *parquet.Column, name string, depth int) error {
	if depth > text.MaxDepth {
		return text.ErrTooDeep
	}
	if column.Leaf() && depth > 0 {
		p.Names, p.leaves = append(p.Names, name), append(p.leaves, newLeaf(column))
	}
	for _, child := range column.Columns() {
		inner := child.Name()
		plumbing := slices.Contains([]string{"list", "element", "item", "array", "bag", "array_element", "key_value"}, inner)
		if depth > 0 && plumbing && child.MaxRepetitionLevel() > 0 {
			inner = name
		} else if depth > 0 {
			inner = name + "." + inner
		}
		if err := p.addLeaves(child, inner, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// Next returns the following row.
func (p *Parquet) Next() (Row, bool) {
	for len(p.ready) == 0 {
		if p.err != nil || p.left == 0 && len(p.groups) == 0 {
			return Row{}, false
		}
		p.err = guarded(p.readMore)
	}
	values := p.ready[0]
	p.ready = p.ready[1:]
	p.row.Line++
	if err := guarded(func() error { p.spell(values); return nil }); err != nil {
		p.ready, p.err = nil, err
		return Row{}, false
	}
	return p.row, true
}

func (p *Parquet) spell(values parquet.Row) {
	for column := range p.leaves {
		count := 0
		for count < len(values) && values[count].Column() == column {
			count++
		}
		p.row.Fields[column], p.row.Literal[column] = p.leaves[column].spell(p.row.Fields[column][:0], values[:count])
		values = values[count:]
	}
}

func (p *Parquet) readMore() error {
	if p.left == 0 {
		p.Close()
		for i := range p.leaves {
			if err := p.pages.checkChunk(&p.footers[0].Columns[i].MetaData, &p.leaves[i]); err != nil {
				return err
			}
		}
		p.footers = p.footers[1:]
		p.rows, p.left, p.groups = p.groups[0].Rows(), p.groups[0].NumRows(), p.groups[1:]
		return nil
	}
	count, err := p.rows.ReadRows(p.buffer[:min(int64(len(p.buffer)), p.left)])
	if err != nil && err != io.EOF {
		return err
	}
	if count == 0 {
		return errors.New("it has fewer rows than its footer says")
	}
	p.ready, p.left = p.buffer[:count], p.left-int64(count)
	return nil
}

// Err is why the rows ended, or nil if the file did.
func (p *Parquet) Err() error {
	if p.err == nil {
		return nil
	}
	return damagedParquet(fmt.Errorf("after row %d: %w", p.row.Line, p.err))
}

// Close releases the library's buffers.
func (p *Parquet) Close() {
	if p.rows != nil {
		_ = guarded(p.rows.Close) // it was only read
		p.rows = nil
	}
}
