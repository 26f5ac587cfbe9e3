package rows

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"math/bits"
	"slices"

	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding"
	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

const (
	maxPage       = 512 << 20 // writers aim at 1 MiB, and DuckDB at 100
	maxPageValues = 1 << 27
	padding       = 1 << 16 // how many values a writer may add to fill its last block

	plainDictionary format.Encoding = 2 // the deprecated name of RLEDictionary, which DuckDB and others still write
)

func check(holds bool) {
	if !holds {
		panic("a page claims more than it can hold")
	}
}

// leaf is a column of plain values, which may lie inside lists. It leaves only their decoding to the library,
// which would allocate whatever a damaged count claims, and which trips over the padding that fastparquet
// writes. Like the library, it panics at a damaged page.
type leaf struct {
	lists   int // how many, one inside the other
	defined int // the definition level of a value that is not null
	logical any // what its numbers or bytes mean, if the file says
	kind    parquet.Type

	chunk      *format.ColumnMetaData
	source     *bufio.Reader
	dictionary parquet.Dictionary
	levels     [2][]byte // of repetition and definition, for the page's values that are left
	values     parquet.ValueReader
}

func (l *leaf) start(file io.ReaderAt, chunk *format.ColumnMetaData) {
	l.chunk, l.dictionary, l.levels = chunk, nil, [2][]byte{}
	l.source = bufio.NewReader(io.NewSectionReader(file, cmp.Or(chunk.DictionaryPageOffset, chunk.DataPageOffset), chunk.TotalCompressedSize))
}

// row adds the values of the next row.
func (l *leaf) row(values []parquet.Value) []parquet.Value {
	for len(values) == 0 || l.lists > 0 {
		if len(l.levels[0]) == 0 {
			if _, err := l.source.Peek(1); err == io.EOF && len(values) > 0 {
				break
			}
			l.readPage()
			continue
		}
		repetition, definition := int(l.levels[0][0]), int(l.levels[1][0])
		if repetition == 0 && len(values) > 0 {
			break
		}
		values, l.levels = append(values, parquet.Value{}), [2][]byte{l.levels[0][1:], l.levels[1][1:]}
		last := values[len(values)-1:]
		if definition == l.defined {
			count, _ := l.values.ReadValues(last)
			check(count == 1)
		}
		last[0] = last[0].Level(repetition, definition, 0)
	}
	return values
}

func (l *leaf) readPage() {
	var header format.PageHeader
	if err := thrift.NewDecoder(new(thrift.CompactProtocol).NewReader(l.source)).Decode(&header); err != nil {
		panic("a page is missing: " + err.Error())
	}
	first, second, words := &header.DataPageHeader.V, &header.DataPageHeaderV2.V, header.DictionaryPageHeader.V.NumValues
	length, count := int64(header.CompressedPageSize), int(max(first.NumValues, second.NumValues))
	if header.UncompressedPageSize > maxPage || length > maxPage || count > maxPageValues {
		panic(fmt.Sprintf("a page is over the limit of %d MiB", maxPage>>20))
	}
	check(length <= l.chunk.TotalCompressedSize && int64(count) <= l.chunk.NumValues && words/8 <= header.UncompressedPageSize)
	page := make([]byte, length)
	if must(io.ReadFull(l.source, page)); header.CRC != 0 && uint32(header.CRC) != crc32.ChecksumIEEE(page) {
		panic("a page does not match its checksum")
	}
	runs := [2][]byte{page[:second.RepetitionLevelsByteLength], page[second.RepetitionLevelsByteLength:][:second.DefinitionLevelsByteLength]}
	if page = page[len(runs[0])+len(runs[1]):]; len(page) > 0 && (!second.IsCompressed.Valid || second.IsCompressed.V) {
		check(claimedSize(page, l.chunk.Codec) <= uint64(header.UncompressedPageSize))
		page = must(parquet.LookupCompressionCodec(l.chunk.Codec).Decode(make([]byte, 0, min(header.UncompressedPageSize, 4<<20)), page))
	}
	if words > 0 { // the dictionary of a column of nulls has none, and is passed like an empty page
		l.dictionary = l.kind.NewDictionary(0, int(words), l.decode(page, format.Plain, int(words)))
		return
	}
	for i, highest := range [2]int{l.lists, l.defined} {
		if l.levels[i] = make([]byte, count); highest == 0 || count == 0 {
			continue
		} else if header.Type == format.DataPage {
			end := 4 + int(binary.LittleEndian.Uint32(page))
			runs[i], page = slices.Clip(page)[4:end], page[end:]
		}
		width := bits.Len(uint(highest))
		checkRuns(runs[i], width, count)
		l.levels[i] = slices.Clip(must((&rle.Encoding{BitWidth: width}).DecodeLevels(l.levels[i], runs[i])))[:count]
	}
	switch code, present := max(first.Encoding, second.Encoding), bytes.Count(l.levels[1], []byte{byte(l.defined)}); {
	case present == 0:
	case code == format.RLEDictionary || code == plainDictionary:
		checkRuns(page[1:], int(page[0]), count)
		l.values = l.dictionary.Type().NewPage(0, present, encoding.Int32Values(must(parquet.RLEDictionary.DecodeInt32(nil, page)))).Values()
	default:
		l.values = l.kind.NewPage(0, present, l.decode(page, code, present)).Values()
	}
}

// decode gives just as many values as asked for.
func (l *leaf) decode(page []byte, code format.Encoding, count int) encoding.Values {
	widths := [...]int{parquet.Boolean: 1, parquet.Int32: 32, parquet.Float: 32, parquet.Int64: 64, parquet.Double: 64, parquet.Int96: 96, parquet.FixedLenByteArray: 8 * l.kind.Length()}
	varies, size := l.kind.Kind() == parquet.ByteArray, (widths[l.kind.Kind()]*count+7)/8
	switch {
	case code == format.Plain && !varies:
		page = page[:min(size, len(page))]
	case code == format.RLE:
		checkRuns(page[4:], 1, count)
	case code == format.DeltaBinaryPacked || code == format.DeltaLengthByteArray || code == format.DeltaByteArray:
		for head, i := bytes.NewReader(page), 0; i < 3; i++ { // the size of a block, its parts, and the count of values
			check(must(binary.ReadUvarint(head)) <= uint64(count+padding))
		}
	}
	values := must(l.kind.Decode(l.kind.NewValues(nil, nil), page, parquet.LookupEncoding(code)))
	data, offsets := values.Data()
	if check(len(data) >= size && (!varies || len(offsets) > count)); varies {
		return encoding.ByteArrayValues(data, offsets[:count+1])
	}
	return values
}

// claimedSize is what compressed data says it unpacks to, or 0.
func claimedSize(packed []byte, codec format.CompressionCodec) uint64 {
	var frame zstd.Header
	if codec == format.Zstd && frame.Decode(packed) == nil {
		return frame.FrameContentSize
	} else if codec == format.Snappy {
		size, _ := binary.Uvarint(packed)
		return size
	}
	return 0
}

// checkRuns adds up the runs of Parquet's hybrid of repeats and packed bits.
func checkRuns(runs []byte, width, values int) {
	for left := uint64(values + padding); len(runs) > 0; {
		start, length := binary.Uvarint(runs)
		count, size := start>>1, uint64(width+7)/8
		if start&1 == 1 {
			count, size = min(count, left+1)*8, count*uint64(width)
		}
		check(length > 0 && count <= left)
		left, runs = left-count, runs[min(uint64(length)+size, uint64(len(runs))):]
	}
}
