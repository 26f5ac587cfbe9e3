package rows

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"slices"

	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// Limits on one page of a Parquet file. Writers aim at 1 MiB, and DuckDB at 100.
const (
	maxPage       = 512 << 20
	maxPageValues = 1 << 27
)

var errPageClaims = errors.New("a page claims more than it can hold")

// pageChecker reads pages before the library does. Most files have no checksums, and the
// library allocates whatever a damaged count claims, which no recover survives.
type pageChecker struct {
	source           io.ReaderAt
	size             int64
	packed, unpacked []byte
}

func (c *pageChecker) checkChunk(chunk *format.ColumnMetaData, column *leaf) error {
	at := chunk.DataPageOffset
	if chunk.DictionaryPageOffset > 0 {
		at = chunk.DictionaryPageOffset
	}
	end := at + chunk.TotalCompressedSize
	if at < 0 || end < at || end > c.size {
		return errors.New("a column lies outside the file")
	}
	for pages := bufio.NewReader(io.NewSectionReader(c.source, at, end-at)); ; {
		if _, err := pages.Peek(1); err == io.EOF {
			return nil
		}
		var header format.PageHeader
		if err := thrift.NewDecoder(new(thrift.CompactProtocol).NewReader(pages)).Decode(&header); err != nil {
			return err
		}
		length, values := int(header.CompressedPageSize), max(header.DataPageHeader.V.NumValues, header.DataPageHeaderV2.V.NumValues)
		switch {
		case header.UncompressedPageSize > maxPage || length > maxPage || values > maxPageValues:
			return fmt.Errorf("a page is over the limit of %d MiB", maxPage>>20)
		case length < 0 || values < 0 || int64(length) > end-at || int64(values) > chunk.NumValues,
			header.DictionaryPageHeader.V.NumValues/8 > header.UncompressedPageSize:
			return errPageClaims
		}
		c.packed = slices.Grow(c.packed[:0], length)[:length]
		if _, err := io.ReadFull(pages, c.packed); err != nil {
			return err
		}
		if err := c.checkPage(&header, chunk.Codec, column, uint64(values)); err != nil {
			return err
		}
	}
}

func (c *pageChecker) checkPage(header *format.PageHeader, codec format.CompressionCodec, column *leaf, values uint64) error {
	page, encoding := c.packed, header.DataPageHeader.V.Encoding
	levels := [2]int{column.lists, column.defined}
	fits := true
	if second := &header.DataPageHeaderV2.V; header.Type == format.DataPageV2 {
		for i, length := range []int32{second.RepetitionLevelsByteLength, second.DefinitionLevelsByteLength} {
			fits, page = fits && runsFit(page[:length], bits.Len(uint(levels[i])), values), page[length:]
		}
		if encoding = second.Encoding; second.IsCompressed.Valid && !second.IsCompressed.V {
			codec = format.Uncompressed
		}
	}
	if claimedSize(page, codec) > uint64(header.UncompressedPageSize) {
		return errPageClaims
	}
	if codec != format.Uncompressed && len(page) > 0 {
		var err error
		if c.unpacked, err = parquet.LookupCompressionCodec(codec).Decode(c.unpacked[:0], page); err != nil {
			return err
		}
		page = c.unpacked
	}
	if first := &header.DataPageHeader.V; header.Type == format.DataPage {
		for i, levelEncoding := range []format.Encoding{first.RepetitionLevelEncoding, first.DefinitionLevelEncoding} {
			if levels[i] > 0 && levelEncoding != format.RLE {
				return nil // an old packing, which has no counts
			} else if levels[i] > 0 {
				end := 4 + int(binary.LittleEndian.Uint32(page))
				fits, page = fits && runsFit(page[4:end], bits.Len(uint(levels[i])), values), page[end:]
			}
		}
	}
	if !fits || header.Type != format.DictionaryPage && !valuesFit(page, encoding, values) {
		return errPageClaims
	}
	return nil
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

// padding is how many values a writer may add to fill its last block.
const padding = 1 << 16

// plainDictionary is the deprecated name of the same encoding, which DuckDB and others still write.
const plainDictionary format.Encoding = 2

func valuesFit(page []byte, encoding format.Encoding, values uint64) bool {
	switch encoding {
	case format.RLEDictionary, plainDictionary:
		return len(page) == 0 || runsFit(page[1:], int(page[0]), values)
	case format.RLE:
		return len(page) < 4 || runsFit(page[4:], 1, values)
	case format.DeltaBinaryPacked, format.DeltaLengthByteArray, format.DeltaByteArray:
		for range 3 { // the size of a block, its parts, and the count of values
			number, length := binary.Uvarint(page)
			if length < 0 || number > values+padding {
				return false
			}
			page = page[length:]
		}
	}
	return true
}

// runsFit adds up the runs of Parquet's hybrid of repeats and packed bits.
func runsFit(runs []byte, width int, values uint64) bool {
	for left := values + padding; len(runs) > 0; {
		start, length := binary.Uvarint(runs)
		count, size := start>>1, uint64(width+7)/8
		if length <= 0 || count > left {
			return false
		}
		if start&1 == 1 {
			count, size = count*8, count*uint64(width)
		}
		if count > left {
			return false
		}
		left, runs = left-count, runs[min(uint64(length)+size, uint64(len(runs))):]
	}
	return true
}
