package generate

import (
	"context"

	"ninefold/sudoku"
	"ninefold/sudoku/generate/internal/singles"
	"ninefold/sudoku/internal/search"
	"ninefold/sudoku/rate"
)

// level is how far the kinds that are no Shape are blanked: a clue goes only if steps up
// to a rating still solve the puzzle.
type level struct {
	rating      rate.Rating // noLevel asks only for one solution
	tier        singles.Tier
	onlySingles bool
	guesses     int // a proof of one solution that takes more is given up, and the clue stays
}

const (
	noLevel = pastScale

	// The levels of a recipe that sets no upper end: chains that people still follow, and singles for a large grid.
	usualLevel = 75
	largeLevel = 23

	// A grade with no upper end reaches this far above its lowest rating.
	openGradeWidth = 25
)

// tierRatings are the highest of each tier's steps.
var tierRatings = [...]rate.Rating{singles.FullHouses: 10, singles.InBoxes: 12, singles.InHouses: 15, singles.Naked: 23}

func (s Spec) level() level {
	t := s.target()
	l := level{rating: usualLevel, guesses: 200}
	switch {
	case t.rating.high != unbounded:
		l.rating = rate.Rating(min(t.rating.high, pastScale-1))
	case s.Rating.Open() || t.technique == rate.BeyondScale:
		l.rating = noLevel
	case t.rating != everything:
		l.rating = rate.Rating(min(t.rating.low+openGradeWidth, noLevel))
	case s.PuzzleKind().Cells() > sudoku.MaxCells && t.minimal:
		l.rating = noLevel
	case s.PuzzleKind().Cells() > sudoku.MaxCells && t.blanks == everything:
		l.rating = largeLevel
	}
	if l.rating > usualLevel {
		l.guesses = 5000
	}
	for l.tier < singles.Naked && tierRatings[l.tier+1] <= l.rating {
		l.tier++
	}
	// Among the singles lie a few steps that hardly ever solve more. They count only if they are asked for.
	firstPattern, _ := rate.DirectHiddenTriple.Range()
	l.onlySingles = l.rating < firstPattern && t.rating.low <= int64(tierRatings[l.tier]) && !s.PuzzleKind().HasCages()
	return l
}

// digger blanks one grid to a level.
type digger struct {
	level
	board            singles.Board
	answer           sudoku.Puzzle
	solution, givens []sudoku.Digit
	reached          []sudoku.Digit
	hardest          rate.Result // of the givens, if it is known
}

// start takes up a puzzle that the level solves.
func (d *digger) start(givens []sudoku.Digit, answer sudoku.Puzzle) {
	d.answer, d.solution, d.givens, d.hardest = answer, answer.Digits(), givens, rate.Result{}
	d.board.Start(answer, d.tier)
	for cell, digit := range givens {
		if digit == 0 {
			d.board.Blank([]int{cell})
		}
	}
}

// dig visits groups of givens in an order, and blanks each that can go.
func (d *digger) dig(ctx context.Context, groups [][]int, order []int, maxBlanks int) {
	for _, index := range order {
		group := groups[index]
		if d.givens[group[0]] == 0 || d.board.Blanks()+len(group) > maxBlanks {
			continue
		}
		d.board.Blank(group)
		if !d.board.Recovers(group) && (d.onlySingles || !d.solvesWithout(ctx, group)) {
			d.board.Undo(group)
			continue
		}
		for _, cell := range group {
			d.givens[cell] = 0
		}
	}
}

// solvesWithout goes on from where singles got stuck without a group.
func (d *digger) solvesWithout(ctx context.Context, group []int) bool {
	d.reached = append(d.reached[:0], d.solution...)
	for _, cell := range d.board.Open() {
		d.reached[cell] = 0
	}
	stuck := with(d.answer.Layout(), d.reached)
	if ctx.Err() != nil || !d.unique(ctx, group) {
		return false
	}
	if d.rating == noLevel {
		return true
	}
	hardest, within, _ := rate.PuzzleUpTo(ctx, stuck, d.answer, d.rating)
	// Singles lead to the same board in any order, so a harder step is also the whole puzzle's hardest.
	if within && hardest.Rating > tierRatings[singles.Naked] && !d.answer.HasCages() {
		d.hardest = hardest
	} else if within {
		d.hardest = rate.Result{}
	}
	return within
}

// unique looks for a second solution, which must differ in the group. It tries each cell as the first that does.
func (d *digger) unique(ctx context.Context, group []int) bool {
	solver := search.For(d.answer.Layout())
	defer solver.Release()
	for _, cell := range group {
		if d.reached[cell] != 0 {
			continue
		}
		if other, err := (draft{d.reached, d.solution}).allowsOtherDigit(ctx, solver, cell, d.guesses); other || err != nil {
			return false
		}
		d.reached[cell] = d.solution[cell]
	}
	return true
}
