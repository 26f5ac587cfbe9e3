package generate

import (
	"math"
	"strings"

	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

// span holds the values from low to high, both included.
type span struct{ low, high int64 }

const unbounded = math.MaxInt32 * math.MaxInt32

// everything is the span that asks for nothing.
var everything = span{0, unbounded}

func (s span) within(t span) span { return span{max(s.low, t.low), min(s.high, t.high)} }
func (s span) empty() bool        { return s.low > s.high }

// distance is how far a value lies outside.
func (s span) distance(value int64) int64 { return max(s.low-value, value-s.high, 0) }

func gradeSpan(grade sudoku.Grade, edges sudoku.Edges) span {
	if grade == sudoku.Ungraded {
		return everything
	}
	starts := [...]int64{sudoku.Easy: 1, edges[0], edges[1], edges[2], unbounded + 1}
	return span{starts[grade], starts[grade+1] - 1}
}

// pastScale stands for the rating of a puzzle that is beyond the scale.
const pastScale = 120

// nestedRating is the lowest of a nested chain.
const nestedRating = 95

func techniqueSpan(technique rate.Technique) span {
	switch technique {
	case rate.NoTechnique:
		return everything
	case rate.BeyondScale:
		return span{pastScale, unbounded}
	}
	low, high := technique.Range()
	return span{int64(low), int64(high)}
}

func (r RatingRange) span() span {
	if r == (RatingRange{}) {
		return everything
	}
	if r.Open() {
		return span{min(max(int64(r.Low), 1), pastScale), unbounded}
	}
	return span{max(int64(r.Low), 1), int64(r.High)}
}

// target is all that a Spec asks of a candidate with one solution.
type target struct {
	blanks                 span
	rating, loops, typical span
	technique              rate.Technique // NoTechnique for any
	maxLoops               int64
	minimal, nested        bool
}

// technique is NoTechnique unless the Spec names a known one.
func (s Spec) technique() (technique rate.Technique) {
	if s.Technique != "" {
		technique, _ = rate.ParseTechnique(s.Technique)
	}
	return technique
}

func (s Spec) target() target {
	technique := s.technique()
	t := target{
		blanks:    s.askedBlanks(),
		minimal:   s.Minimal,
		nested:    s.Nested,
		rating:    gradeSpan(s.TechniqueGrade, s.TechniqueEdges).within(s.Rating.span()).within(techniqueSpan(technique)),
		loops:     gradeSpan(s.LoopGrade, s.LoopEdges),
		typical:   gradeSpan(s.TypicalLoopGrade, s.TypicalLoopEdges),
		technique: technique,
		maxLoops:  s.MaxLoops,
	}
	if blanks := int64(strings.Count(s.Pattern, "0")); s.Pattern != "" {
		t.blanks = span{blanks, blanks}
	}
	return t
}

// askedBlanks is what Blanks or Clues allows.
func (s Spec) askedBlanks() span {
	if s.Blanks != nil {
		return span{int64(*s.Blanks), int64(*s.Blanks)}
	} else if cells := s.PuzzleKind().Cells(); s.Clues != nil {
		return span{int64(max(cells-s.Clues.High, 0)), int64(cells - s.Clues.Low)}
	}
	return everything
}

// drawBlanks picks the number of blanks to aim for, so that a range of clues is covered evenly.
func (t *target) drawBlanks(cells int, random *stream) int {
	if t.blanks == everything || t.blanks.low == t.blanks.high {
		return int(min(t.blanks.high, int64(cells)))
	}
	return int(t.blanks.low) + random.index(int(t.blanks.high-t.blanks.low+1))
}
