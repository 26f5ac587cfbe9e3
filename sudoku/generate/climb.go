package generate

import (
	"context"
	"iter"
	"math"
	"slices"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/search"
)

// Very hard puzzles are slow to rate, and the rating, being one step's, gives little hint of the way up.
// So a climb goes by a height, which is how slowly trial and error solves a puzzle. It keeps the puzzles
// that are nearest an aim, and always goes on from the nearest. Only those that reach the aim are rated:
// each that rates too low raises it, and each that rates too high lowers it.

const (
	trialRounds   = 2
	refutedWeight = 2  // what each candidate that the first round refutes takes off the height
	cluePenalty   = 30 // and each given too many or too few
	refutedSlack  = 10 // a puzzle is dropped if that round refutes so many more than in the one that it came from
	digSlack      = 60 // and is not worth making minimal if it is so much lower

	firstAim = 330 // few 9 × 9 Sudokus that are lower rate 9.5
	aimStep  = 5

	keptPuzzles = 100
)

// climbs reports whether the target is too hard for the walks that keep their solution.
func (s Spec) climbs() bool {
	kind := s.PuzzleKind()
	return s.Nested && s.target().rating.low >= nestedRating && s.Blanking == Unique && kind.Cells() <= sudoku.MaxCells && !kind.HasCages()
}

// scored is a puzzle that a climb may go on from.
type scored struct {
	draft
	search.Resistance
	height int
}

// climb gives up after as many puzzles with no new height as the walk is long.
func (r *digitRow) climb(ctx context.Context, start draft, near func(context.Context, draft) iter.Seq[draft]) bool {
	aim, record := firstAim*len(start.givens)/sudoku.MaxCells, math.MinInt
	distance := func(s scored) int { return max(s.height-aim, aim-s.height) }
	first, _ := r.score(start, math.MaxInt)
	kept := []scored{first}
	seen := map[search.Resistance]bool{} // most puzzles that tie are the same after their singles
	for ; r.walk.left > 0 && r.goesOn(ctx); r.walk.left-- {
		slices.SortStableFunc(kept, func(a, b scored) int { return distance(a) - distance(b) })
		from := kept[0]
		kept = kept[min(1, len(kept)-1):min(len(kept), keptPuzzles)]
		for next := range near(ctx, from.draft) {
			s, within := r.score(next, from.Refuted+refutedSlack)
			if !within || s.Open == 0 || seen[s.Resistance] {
				continue
			}
			if seen[s.Resistance] = true; r.spec.Pattern == "" && s.height > from.height-digSlack {
				if dug := r.dug(ctx, next); !slices.Equal(dug.givens, next.givens) {
					s, _ = r.score(dug, math.MaxInt)
					seen[s.Resistance] = true
				}
			}
			if kept = append(kept, s); s.height > record {
				record, r.walk.left = s.height, r.walk.length
			}
			if s.height < aim {
				continue
			}
			switch m := r.judge(ctx, s.draft, miss{difficulty: unbounded}); {
			case m == miss{}:
				return true
			case m.tooEasy:
				aim += aimStep
			case m.difficulty > 0:
				aim -= aimStep
			}
		}
	}
	return false
}

// score measures a draft, unless its first round refutes more than most.
func (r *digitRow) score(d draft, most int) (s scored, within bool) {
	s.draft = d
	if s.Resistance, within = r.solver.Resist(d.givens, d.answer, trialRounds, most); s.Open == 0 {
		s.Refuted = len(d.givens) * r.kind.Size() // singles solve it, and anything is better
	}
	s.height = s.Open - refutedWeight*s.Refuted - cluePenalty*int(r.target.blanks.distance(int64(d.blanks())))
	return s, within
}

func (r *digitRow) dugFrom(ctx context.Context, grid []sudoku.Digit) (draft, bool) {
	r.count(1)
	return r.dug(ctx, draft{grid, grid}), true
}

// dug takes out the groups of givens that can go, as far as the target allows blanks.
func (r *digitRow) dug(ctx context.Context, d draft) draft {
	d.givens = slices.Clone(d.givens)
	for _, index := range r.random.order(len(r.groups)) {
		if group := r.groups[index]; int64(d.blanks()+len(group)) <= r.target.blanks.high {
			d.blankIfSpare(ctx, r.solver, group, changeGuesses) // what it gives up on stays
		}
	}
	return d
}
