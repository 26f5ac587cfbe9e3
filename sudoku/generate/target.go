package generate

import (
	"context"
	"math"

	"ninefold/sudoku"
	"ninefold/sudoku/rate"
	"ninefold/sudoku/solve"
)

// span holds the values from low to high, both included.
type span struct{ low, high int64 }

const unbounded = math.MaxInt32 * math.MaxInt32

// everything is the span that asks for nothing.
var everything = span{0, unbounded}

func (s span) within(t span) span { return span{max(s.low, t.low), min(s.high, t.high)} }
func (s span) empty() bool        { return s.low > s.high }

func gradeSpan(grade sudoku.Grade, edges sudoku.Edges) span {
	if grade == sudoku.Ungraded {
		return everything
	}
	starts := [...]int64{sudoku.Easy: 1, edges[0], edges[1], edges[2], unbounded + 1}
	return span{starts[grade], starts[grade+1] - 1}
}

// pastScale stands for the rating of a puzzle that is beyond the scale.
const pastScale = 120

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
	return span{max(int64(r.Low), 1), min(int64(r.High), pastScale-1)}
}

// target is all that a Spec asks of a candidate with one solution.
type target struct {
	blanks        span
	rating, loops span
	technique     rate.Technique // NoTechnique for any
	maxLoops      int64
}

func (s Spec) target() target {
	technique, _ := rate.ParseTechnique(s.Technique)
	t := target{
		blanks:    everything,
		rating:    gradeSpan(s.TechniqueGrade, s.TechniqueEdges).within(s.Rating.span()).within(techniqueSpan(technique)),
		loops:     gradeSpan(s.LoopGrade, s.LoopEdges),
		technique: technique,
		maxLoops:  s.MaxLoops,
	}
	if s.Blanks != nil {
		t.blanks = span{int64(*s.Blanks), int64(*s.Blanks)}
	}
	return t
}

// miss is how far a candidate is from the target. It is zero on target.
type miss struct {
	difficulty int64
	blanks     int64
	tooEasy    bool
}

// worse puts difficulty first, since it is easier to change the blanks and keep that than the reverse.
func (m miss) worse(than miss) bool {
	return m.difficulty > than.difficulty || m.difficulty == than.difficulty && m.blanks > than.blanks
}

func blanksOf(grid *sudoku.Grid) int64 { return int64(grid.Shape.Cells() - grid.Clues()) }

// meets reports whether a candidate is on target.
func (t *target) meets(ctx context.Context, puzzle *Puzzle) bool {
	return t.judge(ctx, puzzle, miss{}) == miss{}
}

// judge measures a candidate, but only until it is seen to be worse than a bound. It notes in
// the puzzle each measure that it finished. Once the context has ended the result means nothing.
func (t *target) judge(ctx context.Context, puzzle *Puzzle, bound miss) (m miss) {
	puzzle.Rating, puzzle.Loops = nil, nil
	if t.blanks != everything {
		blanks := blanksOf(&puzzle.Grid)
		m.blanks = max(t.blanks.low-blanks, blanks-t.blanks.high)
	}
	if t.rating != everything && !m.worse(bound) {
		t.judgeRating(ctx, puzzle, &m)
	}
	if t.loops != everything && !m.worse(bound) {
		t.judgeLoops(ctx, puzzle, &m)
	}
	return m
}

// Measuring stops at the target's top, so how much too hard is never known. It counts as
// nearer than too easy, since a clue put back makes a puzzle easier far more surely
// than any step makes it harder.
const tooHard = 1

func (t *target) judgeRating(ctx context.Context, puzzle *Puzzle, m *miss) {
	limit := t.rating.high
	if limit == unbounded {
		limit = t.rating.low - 1 // whatever passes this is on target
	}
	result, within, _ := rate.UpTo(ctx, puzzle.Grid, puzzle.Solution, rate.Rating(min(limit, pastScale)))
	switch {
	case !within && t.rating.high == unbounded:
	case !within:
		// The result is the hardest step before the limit. If that is on target, only the
		// way on from there is too hard, and another clue or two may mend it.
		m.difficulty += tooHard
		if t.rating.low > lowestRating && !t.allows(result) {
			m.difficulty++
		}
	case int64(result.Rating) < t.rating.low:
		m.difficulty += tooHard + 1 + t.rating.low - int64(result.Rating)
		m.tooEasy = true
	case !t.allows(result):
		m.difficulty += tooHard + 1
	default:
		puzzle.Rating = new(result)
	}
}

func (t *target) allows(hardest rate.Result) bool {
	return int64(hardest.Rating) >= t.rating.low && (t.technique == rate.NoTechnique || hardest.Technique == t.technique)
}

func (t *target) judgeLoops(ctx context.Context, puzzle *Puzzle, m *miss) {
	limit := t.loops.high
	if limit == unbounded {
		limit = t.loops.low
	}
	count, _ := solve.Loops(ctx, puzzle.Grid, solve.Result{Count: 1, Solution: puzzle.Solution}, min(limit, t.maxLoops))
	switch {
	case count.Loops < t.loops.low:
		m.difficulty += logarithm(t.loops.low) - logarithm(count.Loops) + 1
		m.tooEasy = true
	case !count.Capped:
		puzzle.Loops = new(count)
	case t.loops.high != unbounded:
		m.difficulty += tooHard
	}
}

// logarithm rises by 8 each time a number doubles, in straight lines between.
func logarithm(number int64) (eighths int64) {
	for ; number >= 16; number /= 2 {
		eighths += 8
	}
	return eighths + number
}
