package generate

import (
	"fmt"
	"strings"

	"ninefold/sudoku/rate"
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
	low, lowErr := rate.ParseRating(lowText)
	high, highErr := rate.ParseRating(highText)
	switch {
	case lowErr != nil || highErr != nil:
		return RatingRange{}, fmt.Errorf("--rating %q is no range of ratings: write LO-HI with at most one decimal, such as 3.0-4.5", text)
	case low > high:
		return RatingRange{}, fmt.Errorf("--rating %s runs backwards: write %s-%s", text, high, low)
	case high < lowestRating:
		return RatingRange{}, fmt.Errorf("--rating %s is below the scale, which starts at 1.0", text)
	}
	return RatingRange{int(low), int(high)}, nil
}

const lowestRating = 10

// String is the form that ParseRatingRange reads, and empty for the zero value.
func (r RatingRange) String() string {
	if r == (RatingRange{}) {
		return ""
	}
	return fmt.Sprintf("%s-%s", rate.Rating(r.Low), rate.Rating(r.High))
}
