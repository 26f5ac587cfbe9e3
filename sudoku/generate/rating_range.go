package generate

import (
	"fmt"
	"strings"

	"ninefold/sudoku/rate"
)

// RatingRange holds the ratings from Low to High, both included, in tenths. A High of 120 or
// more leaves it open, and it then holds the puzzles beyond the scale. The zero value asks for nothing.
type RatingRange struct{ Low, High int }

// ParseRatingRange reads "LO-HI", such as "3.0-4.5", an open range such as "9.0-", or one rating alone.
func ParseRatingRange(text string) (RatingRange, error) {
	lowText, highText, isRange := strings.Cut(text, "-")
	low, lowErr := rate.ParseRating(lowText)
	if !isRange {
		highText = lowText
	} else if strings.TrimSpace(highText) == "" {
		highText = rate.Rating(max(low, pastScale)).String()
	}
	high, highErr := rate.ParseRating(highText)
	switch {
	case lowErr != nil || highErr != nil:
		return RatingRange{}, fmt.Errorf("%q is not a range of ratings: write LO-HI with at most one decimal, such as 3.0-4.5 or 9.0-", text)
	case low > high:
		return RatingRange{}, fmt.Errorf("%s runs backwards: write %s-%s", text, high, low)
	case high < lowestRating:
		return RatingRange{}, fmt.Errorf("%s is below the scale, which starts at 1.0", text)
	}
	return RatingRange{int(low), int(high)}, nil
}

const lowestRating = 10

// Open reports whether the range has no upper end.
func (r RatingRange) Open() bool { return r.High >= pastScale }

// String is the form that ParseRatingRange reads, and empty for the zero value.
func (r RatingRange) String() string {
	if r == (RatingRange{}) {
		return ""
	} else if r.Open() {
		return fmt.Sprintf("%s-", rate.Rating(r.Low))
	}
	return fmt.Sprintf("%s-%s", rate.Rating(r.Low), rate.Rating(r.High))
}
