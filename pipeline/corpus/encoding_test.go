package corpus

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/klauspost/compress/zstd"
)

// The twin follows the words of docs/corpus.md, from the values as text.
func TestDigestIsAsDocumented(t *testing.T) {
	rows := sampleRows(700)
	var encoded []byte
	for i := range rows {
		for _, column := range Columns()[:24] {
			text, notNull := column.Append(nil, &rows[i])
			if !notNull {
				encoded = append(encoded, 0)
				continue
			}
			number, _ := strconv.ParseUint(string(text), 10, 64)
			switch column.Type {
			case String:
				number = uint64(len(text))
			case Double:
				double, _ := strconv.ParseFloat(string(text), 64)
				number = math.Float64bits(double)
			case Bool:
				number = map[string]uint64{"true": 1}[string(text)]
			}
			if encoded = binary.AppendUvarint(append(encoded, 1), number); column.Type == String {
				encoded = append(encoded, text...)
			}
		}
	}
	manifest, err := ReadManifest(writeCorpus(t, rows, 1000))
	must(t, err)
	if want := fmt.Sprintf("%x", sha256.Sum256(encoded)); manifest.Parts[0].Digest != want {
		t.Errorf("digest %s, want %s", manifest.Parts[0].Digest, want)
	}
}

func TestPagesOfGridsAreZstandard(t *testing.T) {
	decoder, err := zstd.NewReader(nil)
	must(t, err)
	defer decoder.Close()
	random := rand.New(rand.NewPCG(3, 3))
	for _, size := range []int{0, 5, gridSample, 5000, maxBlockBytes, maxBlockBytes + 1, 2*maxBlockBytes + gridSample} {
		for _, alphabet := range []string{".", "1234", "123456789", "..................123456789"} {
			for _, head := range []int{0, 40, size - gridSample} { // bytes that are no cells, as lengths are
				page := make([]byte, size)
				for i := range page {
					if page[i] = alphabet[random.IntN(len(alphabet))]; i < head {
						page[i] = byte(random.Uint32())
					}
				}
				frame, err := compression.Encode(nil, page)
				must(t, err)
				if back, err := decoder.DecodeAll(frame, nil); err != nil || !bytes.Equal(back, page) {
					t.Fatalf("%d bytes of %q after %d others: %v", size, alphabet, head, err)
				}
				if head == 0 && size >= 5000 && len(frame) > size/2 {
					t.Errorf("%d bytes of %q take %d", size, alphabet, len(frame))
				}
			}
		}
	}
}

func TestTextThatIsNotUTF8IsMended(t *testing.T) {
	rows := sampleRows(1)
	rows[0].Source = "K\xe4se.txt:1"
	got, err := readCorpus(t, writeCorpus(t, rows, 1))
	must(t, err)
	if got[0].Source != "K\uFFFDse.txt:1" {
		t.Errorf("got %q", got[0].Source)
	}
}
