package rate

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"ninefold/sudoku"
)

// Rating is a place on the Sudoku Explainer 1.2.1 scale, in tenths: 42 is 4.2.
type Rating int

// String is the rating with its one decimal.
func (r Rating) String() string { return fmt.Sprintf("%d.%d", r/10, r%10) }

// Float is the rating as people write it.
func (r Rating) Float() float64 { return float64(r) / 10 }

// ParseRating reads a rating such as "4" or "4.2".
func ParseRating(text string) (Rating, error) {
	parts := regexp.MustCompile(`^(\d{1,2})(?:\.(\d)0*)?$`).FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return 0, fmt.Errorf("%q is not a rating: write a number with at most one decimal, such as 4.2", text)
	}
	tenths, err := strconv.Atoi(parts[1] + (parts[2] + "0")[:1])
	return Rating(tenths), err
}

// DefaultEdges are the lowest ratings, in tenths, that are medium, hard and expert.
func DefaultEdges() sudoku.Edges { return sudoku.Edges{15, 25, 50} }

// Result is a puzzle's hardest step. It is the zero value for a full grid, and has
// no rating when the technique is BeyondScale.
type Result struct {
	Rating    Rating
	Technique Technique // of the first step that reaches the rating
}

// Rated reports whether the result has a rating.
func (r Result) Rated() bool { return r.Rating != 0 }

// Grade is the result's grade under edges in tenths: Ungraded for a full grid, and Expert beyond the scale.
func (r Result) Grade(edges sudoku.Edges) sudoku.Grade {
	switch r.Technique {
	case NoTechnique:
		return sudoku.Ungraded
	case BeyondScale:
		return sudoku.Expert
	}
	return edges.Grade(int64(r.Rating))
}
