package rows

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"ninefold/pipeline/formats/internal/text"
	"ninefold/pipeline/internal/seal"
)

// Limits on one page of a Parquet file. Writers aim at 1 MiB, and DuckDB at 100.
const (
	maxPage       = 512 << 20
	maxPageValues = 1 << 27
)

// Parquet is the rows of somebody's Parquet file. A list is one field, written as JSON.
type Parquet struct {
	Names []string // of the columns; a field of a struct is "outer.inner"

	leaves []leaf
	groups []parquet.RowGroup
	rows   parquet.Rows
	left   int64 // rows that the present group still owes
	buffer []parquet.Row
	ready  []parquet.Row
	row    Row
	err    error
}

// OpenParquet reads a file's footer, and checks what the library would take on trust.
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
			if err := guarded(func() error { return checkPages(source, size, chunk) }); err != nil {
				return nil, damagedParquet(err)
			}
		}
	}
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

// checkPages walks a column's page headers. No checksum covers them, and the library
// allocates whatever they claim.
func checkPages(source io.ReaderAt, size int64, chunk *format.ColumnMetaData) error {
	at := chunk.DataPageOffset
	if chunk.DictionaryPageOffset > 0 {
		at = chunk.DictionaryPageOffset
	}
	end := at + chunk.TotalCompressedSize
	if at < 0 || end < at || end > size {
		return errors.New("a column lies outside the file")
	}
	buffered := bufio.NewReaderSize(nil, 512)
	for at < end {
		rest := io.NewSectionReader(source, at, end-at)
		buffered.Reset(rest)
		var header format.PageHeader
		if err := thrift.NewDecoder(new(thrift.CompactProtocol).NewReader(buffered)).Decode(&header); err != nil {
			return err
		}
		read, _ := rest.Seek(0, io.SeekCurrent)
		at += read - int64(buffered.Buffered()) + int64(header.CompressedPageSize)
		values := int64(max(header.DataPageHeader.V.NumValues, header.DataPageHeaderV2.V.NumValues))
		switch {
		case header.UncompressedPageSize > maxPage || values > maxPageValues:
			return fmt.Errorf("a page is over the limit of %d MiB", maxPage>>20)
		case header.CompressedPageSize < 0 || at > end || values > chunk.NumValues,
			header.DictionaryPageHeader.V.NumValues/8 > header.UncompressedPageSize:
			return errors.New("a page does not fit its column")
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
