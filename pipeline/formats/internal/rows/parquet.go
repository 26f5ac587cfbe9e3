package rows

import (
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
	Header Row // the columns' names; a field of a struct is "outer.inner"

	source io.ReaderAt
	leaves []leaf
	groups []format.RowGroup
	left   int64 // rows that the present group still owes
	values []parquet.Value
	row    Row
}

// OpenParquet reads a file's footer.
func OpenParquet(source io.ReaderAt, size int64) (p *Parquet, err error) {
	defer recoverAs(&err, damagedParquet)
	// A part of one of our own corpora carries a checksum of all its bytes.
	if _, err := seal.Check(source, size); err != nil {
		return nil, damagedParquet(err)
	}
	file, err := parquet.OpenFile(source, size, parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	if err == nil {
		p = &Parquet{source: source, groups: file.Metadata().RowGroups}
		err = p.addLeaves(file.Root(), "", 0, slices.DeleteFunc(slices.Clone(file.Metadata().Schema[1:]), isGroup))
	}
	if err != nil {
		return nil, fmt.Errorf("is a Parquet file that is cut off or damaged (%w): download or write it again", err)
	}
	for _, group := range p.groups {
		for _, column := range group.Columns {
			if codec := column.MetaData.Codec; codec == format.Lz4Raw || codec == format.Lz4 || codec == format.LZO {
				return nil, fmt.Errorf("is Parquet compressed with %s, which cannot be read safely: write it with zstd, snappy or gzip", codec)
			}
		}
	}
	p.row = Row{Fields: make([][]byte, len(p.leaves)), Literal: make([]bool, len(p.leaves))}
	return p, nil
}

func damagedParquet(cause error) error {
	return fmt.Errorf("is a damaged Parquet file (%w): download or write it again", cause)
}

func isGroup(element format.SchemaElement) bool {
	return element.NumChildren.V > 0 || !element.Type.Valid
}

func (p *Parquet) addLeaves(column *parquet.Column, name string, depth int, elements []format.SchemaElement) error {
	if depth > text.MaxDepth {
		return text.ErrTooDeep
	} else if column.Leaf() && depth > 0 {
		l := leaf{lists: column.MaxRepetitionLevel(), defined: column.MaxDefinitionLevel(), kind: column.Type(), logical: elements[len(p.leaves)].LogicalType.Value}
		if logical := l.kind.LogicalType(); logical != nil && logical.Value != nil { // which knows older annotations, but no FLOAT16
			l.logical = logical.Value
		}
		p.Header.Fields, p.leaves = append(p.Header.Fields, []byte(name)), append(p.leaves, l)
	}
	for _, child := range column.Columns() {
		inner := child.Name()
		plumbing := slices.Contains([]string{"list", "element", "item", "array", "bag", "array_element", "key_value"}, inner)
		if depth > 0 && plumbing && child.MaxRepetitionLevel() > 0 {
			inner = name
		} else if depth > 0 {
			inner = name + "." + inner
		}
		if err := p.addLeaves(child, inner, depth+1, elements); err != nil {
			return err
		}
	}
	return nil
}

// Next is the file as a Source.
func (p *Parquet) Next() (_ *Row, err error) {
	defer recoverAs(&err, func(cause error) error { return damagedParquet(fmt.Errorf("after row %d: %w", p.row.Line, cause)) })
	for ; p.left <= 0; p.left, p.groups = p.groups[0].NumRows, p.groups[1:] {
		if len(p.groups) == 0 || len(p.leaves) == 0 {
			return nil, nil
		}
		for i := range p.leaves {
			p.leaves[i].start(p.source, &p.groups[0].Columns[i].MetaData)
		}
	}
	for i := range p.leaves {
		p.values = p.leaves[i].row(p.values[:0])
		p.row.Fields[i], p.row.Literal[i] = p.leaves[i].spell(p.row.Fields[i][:0], p.values)
	}
	p.row.Line, p.left = p.row.Line+1, p.left-1
	return &p.row, nil
}
