package rows

import (
	"cmp"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/format"

	"ninefold/internal/quote"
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
	must(seal.Check(source, size)) // a part of one of our own corpora carries a checksum of all its bytes
	file := must(parquet.OpenFile(source, size, parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true)))
	p = &Parquet{source: source, groups: file.Metadata().RowGroups}
	isGroup := func(element format.SchemaElement) bool { return element.NumChildren.V > 0 || !element.Type.Valid }
	p.addLeaves(file.Root(), "", 0, slices.DeleteFunc(slices.Clone(file.Metadata().Schema[1:]), isGroup))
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
	return fmt.Errorf("is a Parquet file that is cut off or damaged (%w): download or write it again", cause)
}

func (p *Parquet) addLeaves(column *parquet.Column, name string, depth int, elements []format.SchemaElement) {
	if depth > text.MaxDepth {
		panic(text.ErrTooDeep)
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
		p.addLeaves(child, inner, depth+1, elements)
	}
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

// spell writes one row's values, and reports whether the text is JSON.
func (l *leaf) spell(text []byte, values []parquet.Value) ([]byte, bool) {
	if l.lists == 0 || len(values) == 1 && values[0].IsNull() {
		return l.scalar(text, values[0])
	}
	for i, value := range values {
		level := value.RepetitionLevel()
		if i > 0 {
			text = append(text, strings.Repeat("]", l.lists-level)+","...)
		}
		text = append(text, strings.Repeat("[", l.lists-level)...)
		start, literal := len(text), false
		if text, literal = l.scalar(text, value); !literal {
			text = quote.AppendJSON(text[:start], []byte(string(text[start:])))
		}
	}
	return append(text, strings.Repeat("]", l.lists)...), true
}

const localTime = "2006-01-02T15:04:05.999999999"

func (l *leaf) scalar(text []byte, value parquet.Value) (longer []byte, literal bool) {
	if value.IsNull() {
		return append(text, "null"...), true
	} else if value.Kind() == parquet.Int32 {
		value = parquet.Int32Value(value.Int32()) // since a dictionary does not extend its sign
	}
	switch logical := l.logical.(type) {
	case *format.DecimalType:
		return appendDecimal(text, value, int(logical.Scale)), true
	case *format.Float16Type:
		return appendFloat(text, float32(halfFloat(binary.LittleEndian.Uint16(value.ByteArray())))), true
	case *format.DateType:
		return time.Unix(int64(value.Int32())*24*60*60, 0).UTC().AppendFormat(text, time.DateOnly), false
	case *format.TimestampType:
		unit, perSecond := int64(logical.Unit.Value.Duration()), int64(time.Second/logical.Unit.Value.Duration())
		moment := time.Unix(value.Int64()/perSecond, value.Int64()%perSecond*unit).UTC()
		if text = moment.AppendFormat(text, localTime); logical.IsAdjustedToUTC {
			text = append(text, 'Z')
		}
		return text, false
	case *format.IntType:
		if !logical.IsSigned && value.Kind() == parquet.Int32 {
			return strconv.AppendUint(text, uint64(value.Uint32()), 10), true
		} else if !logical.IsSigned {
			return strconv.AppendUint(text, value.Uint64(), 10), true
		}
	}
	switch value.Kind() {
	case parquet.Boolean:
		return strconv.AppendBool(text, value.Boolean()), true
	case parquet.Int32, parquet.Int64:
		return strconv.AppendInt(text, value.Int64(), 10), true
	case parquet.Float:
		return appendFloat(text, value.Float()), true
	case parquet.Double:
		return appendFloat(text, value.Double()), true
	case parquet.Int96: // nanoseconds, and a Julian day
		const unixDay = 2440588
		return time.Unix((int64(value.Int96()[2])-unixDay)*24*60*60, value.Int96().Int64()).UTC().AppendFormat(text, localTime), false
	}
	raw, word := value.ByteArray(), binary.LittleEndian.Uint32
	if converted := l.kind.ConvertedType(); converted != nil && *converted == deprecated.Interval { // months, days and milliseconds
		return fmt.Appendf(text, "P%dM%dDT%sS", word(raw), word(raw[4:]), appendFloat(nil, float64(word(raw[8:]))/1000)), false
	} else if !utf8.Valid(raw) {
		return hex.AppendEncode(text, raw), false
	}
	return append(text, raw...), false
}

// halfFloat moves the sign, exponent and fraction to their places in 32 bits, and corrects the exponent's bias.
func halfFloat(half uint16) float64 {
	if half&0x7c00 == 0x7c00 {
		return math.NaN()
	}
	return math.Ldexp(float64(math.Float32frombits(uint32(half&0x8000)<<16|uint32(half&0x7fff)<<13)), 127-15)
}

func appendFloat[F float32 | float64](text []byte, number F) []byte {
	encoded, _ := json.Marshal(number)
	return append(text, cmp.Or(string(encoded), "null")...) // JSON has neither NaN nor infinity
}

func appendDecimal(text []byte, value parquet.Value, scale int) []byte {
	unscaled := big.NewInt(value.Int64())
	if value.Kind() != parquet.Int32 && value.Kind() != parquet.Int64 { // two's complement, highest byte first
		raw := value.ByteArray()
		if unscaled.SetBytes(raw); len(raw) > 0 && raw[0] >= 0x80 {
			unscaled.Sub(unscaled, new(big.Int).Lsh(big.NewInt(1), uint(8*len(raw))))
		}
	}
	scale = min(max(scale, 0), 100)
	divisor := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(scale)), nil)
	return append(text, new(big.Rat).SetFrac(unscaled, divisor).FloatString(scale)...)
}
