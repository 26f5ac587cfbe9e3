package generate

import (
	"fmt"

	"ninefold/internal/setting"
)

// Range holds the whole numbers from Low to High, both included.
type Range struct{ Low, High int }

// parseRange reads "LO-HI", or one number alone.
func parseRange(text string) (Range, error) {
	low, high, err := setting.ParseRange(text)
	return Range{int(low), int(high)}, err
}

// parseSizes is parseRange where the zero value would stand for the default.
func parseSizes(text string) (Range, error) {
	sizes, err := parseRange(text)
	if err == nil && sizes.Low == 0 {
		err = fmt.Errorf("%s starts too low: use 1 or more", text)
	}
	return sizes, err
}

// String is "LO-HI".
func (r Range) String() string { return fmt.Sprintf("%d-%d", r.Low, r.High) }
