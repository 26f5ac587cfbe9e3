package corpus

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash"

	"github.com/parquet-go/parquet-go"
)

// blockRows keeps a block within the processor's cache.
const blockRows = 256

// block is some rows turned on their side, as Parquet takes and gives them.
type block struct {
	values  [][]parquet.Value // by column, then by row
	text    []byte            // what the string values point into, when writing
	encoded []byte
}

func newBlock() *block {
	b := &block{values: make([][]parquet.Value, len(columns))}
	for index := range b.values {
		b.values[index] = make([]parquet.Value, blockRows)
	}
	return b
}

func (b *block) resize(rows int) {
	for index := range b.values {
		b.values[index] = b.values[index][:rows]
	}
}

// fill takes at most blockRows rows.
func (b *block) fill(rows []Row) {
	b.resize(len(rows))
	text := b.text[:0]
	for index := range columns {
		column, values := &columns[index], b.values[index]
		for i := range rows {
			value := &values[i]
			if column.text == nil {
				*value = column.number(&rows[i])
			} else if longer := column.text(text, &rows[i]); len(longer) > len(text) {
				*value, text = parquet.ByteArrayValue(longer[len(text):]), longer
			} else {
				*value = parquet.Value{}
			}
			if !column.required && !value.IsNull() {
				value.SetDefinitionLevel(1)
			}
		}
	}
	b.text = text
}

// rows turns the block back into rows.
func (b *block) rows() ([]Row, error) {
	rows := make([]Row, len(b.values[0]))
	for index := range columns {
		column := &columns[index]
		for i, value := range b.values[index] {
			if value.IsNull() {
				if column.required {
					return nil, fmt.Errorf("column %s holds a null", column.Name)
				}
			} else if err := column.set(&rows[i], value); err != nil {
				return nil, fmt.Errorf("column %s: %w", column.Name, err)
			}
		}
	}
	return rows, nil
}

// addTo hashes the block's rows in the encoding that docs/corpus.md lays down.
func (b *block) addTo(digest hash.Hash) {
	encoded := b.encoded[:0]
	for row := range b.values[0] {
		for _, values := range b.values[:digestedColumns] {
			value := &values[row]
			if value.IsNull() {
				encoded = append(encoded, 0)
				continue
			}
			encoded = append(encoded, 1)
			if value.Kind() == parquet.ByteArray {
				text := value.ByteArray()
				encoded = append(binary.LittleEndian.AppendUint32(encoded, uint32(len(text))), text...)
			} else {
				encoded = binary.LittleEndian.AppendUint64(encoded, value.Uint64())
			}
		}
	}
	digest.Write(encoded)
	b.encoded = encoded
}

func digestText(digest hash.Hash) string { return hex.EncodeToString(digest.Sum(nil)) }
