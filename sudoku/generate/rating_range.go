package generate

import (
	"fmt"
	"strconv"
	"strings"
)

// RatingRange holds the ratings from Low to High, both included, in tenths. The zero
// value asks for nothing.
type RatingRange struct{ Low, High int }

// ParseRatingRange reads "LO-HI", such as "3.0-4.5", or one rating alone.
func ParseRatingRange(text string) (RatingRange, error) {
	lowText, highText, isRange := strings.Cut(text, "-")
	if !isRange {
		highText = lowText
	}
	low, lowOK := parseTenths(lowText)
	high, highOK := parseTenths(highText)
	switch {
	case !lowOK || !highOK:
		return RatingRange{}, fmt.Errorf("--rating %q is no range of ratings: write LO-HI with at most one decimal, such as 3.0-4.5", text)
	case low > high:
		return RatingRange{}, fmt.Errorf("--rating %s runs backwards: write %s", text, RatingRange{high, low})
	case high < lowestRating:
		return RatingRange{}, fmt.Errorf("--rating %s is below the scale, which starts at 1.0", text)
	}
	return RatingRange{low, high}, nil
}

const lowestRating = 10

func parseTenths(text string) (int, bool) {
	whole, decimals, _ := strings.Cut(strings.TrimSpace(text), ".")
	tenth := strings.TrimRight(decimals, "0")
	if tenth == "" {
		tenth = "0"
	}
	tenths, err := strconv.ParseUint(whole+tenth, 10, 16)
	return int(tenths), err == nil && whole != "" && len(tenth) == 1
}

// String is the form that ParseRatingRange reads, and empty for the zero value.
func (r RatingRange) String() string {
	if r == (RatingRange{}) {
		return ""
	}
	return fmt.Sprintf("%d.%d-%d.%d", r.Low/10, r.Low%10, r.High/10, r.High%10)
}
