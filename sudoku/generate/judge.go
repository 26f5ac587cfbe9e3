package generate

import (
	"context"

	"ninefold/sudoku/rate"
	"ninefold/sudoku/solve"
)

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

// blanksMiss is how many blanks a candidate has too few or too many.
func (t *target) blanksMiss(puzzle *Puzzle) int64 {
	if t.blanks == everything {
		return 0
	}
	return t.blanks.distance(puzzle.blanks())
}

// meets reports whether a candidate is on target.
func (t *target) meets(ctx context.Context, puzzle *Puzzle) bool {
	return t.judge(ctx, puzzle, miss{}) == miss{}
}

// judge measures a candidate, but only until it is seen to be worse than a bound. It notes in
// the puzzle each measure that it finished. Once the context has ended the result means nothing.
func (t *target) judge(ctx context.Context, puzzle *Puzzle, bound miss) (m miss) {
	puzzle.Rating, puzzle.Loops, puzzle.TypicalLoops = nil, nil, nil
	m.blanks = t.blanksMiss(puzzle)
	if t.minimal && !m.worse(bound) {
		m.blanks += spareGivens(ctx, puzzle.Givens(), puzzle.Answer())
	}
	if t.rating != everything && !m.worse(bound) {
		t.judgeRating(ctx, puzzle, &m)
	}
	if t.loops != everything && !m.worse(bound) {
		t.judgeLoops(ctx, puzzle, &m)
	}
	if t.typical != everything && !m.worse(bound) {
		t.judgeTypicalLoops(ctx, puzzle, &m)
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
	rateUpTo := (*Puzzle).rateUpTo
	if t.nested && limit >= nestedRating {
		rateUpTo = (*Puzzle).rateNestedUpTo
	}
	result, within := rateUpTo(puzzle, ctx, rate.Rating(min(limit, pastScale)))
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
		m.tooEasy = t.technique.IsNested() && (!result.Technique.IsNested() || result.Technique < t.technique)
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
	count := puzzle.countLoops(ctx, min(limit, t.maxLoops))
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

// judgeTypicalLoops takes the whole measure, so it also knows how much too hard a candidate is.
func (t *target) judgeTypicalLoops(ctx context.Context, puzzle *Puzzle, m *miss) {
	count, applies, _ := solve.TypicalLoops(ctx, puzzle.Grid, t.maxLoops)
	switch {
	case !applies || count.Loops < t.typical.low:
		m.difficulty += logarithm(t.typical.low) - logarithm(count.Loops) + 1
		m.tooEasy = true
	case count.Loops > t.typical.high || count.Capped && t.typical.high != unbounded:
		m.difficulty += max(logarithm(count.Loops)-logarithm(t.typical.high), 0) + tooHard
	default:
		puzzle.TypicalLoops = new(count)
	}
}

// logarithm rises by 8 each time a number doubles, in straight lines between.
func logarithm(number int64) (eighths int64) {
	for ; number >= 16; number /= 2 {
		eighths += 8
	}
	return eighths + number
}
