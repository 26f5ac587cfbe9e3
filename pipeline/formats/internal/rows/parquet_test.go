package rows

import (
	"math"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
)

func TestHalfFloats(t *testing.T) {
	for bits, want := range map[uint16]float64{0: 0, 0x4100: 2.5, 0xbc00: -1, 0x7bff: 65504, 0x0001: 0x1p-24} {
		if got := halfFloat(bits); got != want {
			t.Errorf("%#x gave %v, want %v", bits, got, want)
		}
	}
	if got := halfFloat(0x7e00); !math.IsNaN(got) {
		t.Errorf("NaN gave %v", got)
	}
}

// fastparquet ends each page with eight zeros.
func TestPaddingIsNoValue(t *testing.T) {
	const padding = "\x00\x00\x00\x00\x00\x00\x00\x00"
	for kind, page := range map[parquet.Type]string{parquet.ByteArrayType: "\x0c\x00\x00\x00twelve bytes", parquet.Int96Type: "twelve bytes"} {
		column := leaf{kind: kind}
		values := column.decode([]byte(page+padding), format.Plain, 1)
		if data, offsets := values.Data(); string(data) != "twelve bytes" || len(offsets) > 2 {
			t.Errorf("%s gave %q and %v", kind, data, offsets)
		}
		two := func() (err error) {
			defer recoverAs(&err, damagedParquet)
			column.decode([]byte(page), format.Plain, 2)
			return nil
		}
		if two() == nil {
			t.Errorf("one %s passed for two", kind)
		}
	}
}
