package generate

import (
	"context"
	"math"

	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

// steering is how the unique blanking reaches a target that new grids seldom meet.
//
// A row first draws new grids, so common targets get the blanking's own distribution. Then
// it walks: each candidate is the best one so far with a few clues changed, and replaces it
// unless it is further from the target. A walk that stops gaining starts again on a new grid.
type steering struct {
	draws      int64 // candidates before the first walk
	maxBlanks  int   // of a drawn candidate
	walkBlanks int   // of a walk's first candidate
	addsClues  bool  // whether a puzzle that is too hard may stop being minimal
}

const (
	firstStamina = 256 // steps with no gain that end a row's first walk; it doubles with each walk
	mostStamina  = 1 << 16
)

func (s Spec) steering() steering {
	t, cells := s.target(), s.Shape.Cells()
	plan := steering{draws: 100, maxBlanks: int(min(t.blanks.high, int64(cells)))}
	if s.Shape == sudoku.Latin9 {
		plan.draws = 1 // its minimal puzzles are slow to find, and nearly all expert
	}
	// Few blanks are nearly always easy, and give no hint of a way up. So a hard puzzle is
	// found among the minimal ones, and then gets back the clues that keep it hard.
	plan.walkBlanks = plan.maxBlanks
	if t.rating.low > lowestRating || t.loops.low > 1 {
		plan.walkBlanks = cells
	}
	plan.addsClues = s.Blanks == nil && (s.Shape.Latin() || s.onlyFullHouses(t.rating) || t.loops.high < int64(6*cells))
	return plan
}

// walk is a row's state of steering.
type walk struct {
	best        sudoku.Grid
	miss        miss
	left, again int // steps left without a gain, and what a gain brings that back to
}

// plan chooses a row's next candidate, as a job for solve.Dig whose order is kept in space.
func (g *Generator) plan(ctx context.Context, r *row, job *solve.DigJob, space *[sudoku.MaxCells]uint8) (err error) {
	if r.walk.left > 0 {
		g.planStep(r, job, space)
		return nil
	}
	job.MaxBlanks = g.steering.maxBlanks
	if r.Attempts >= g.steering.draws {
		again := min(max(2*r.walk.again, firstStamina), mostStamina)
		r.walk = walk{miss: miss{difficulty: math.MaxInt64}, left: again, again: again}
		job.MaxBlanks = g.steering.walkBlanks
	}
	r.Solution, r.GeneratorBacktracks, err = g.fill(ctx, &r.random)
	*space = inOrder
	job.Puzzle, job.Solution, job.Order = r.Solution, r.Solution, space[:len(g.groups)]
	r.random.shuffle(job.Order)
	return err
}

// planStep puts groups of clues back, and mostly then digs for others to blank instead.
func (g *Generator) planStep(r *row, job *solve.DigJob, space *[sudoku.MaxCells]uint8) {
	given, blank := 0, len(g.groups)
	for index, group := range g.groups {
		if r.walk.best.Cells[group[0]] != 0 {
			space[given] = uint8(index)
			given++
		} else {
			blank--
			space[blank] = uint8(index)
		}
	}
	job.Puzzle, job.Solution, job.MaxBlanks = r.walk.best, r.Solution, g.steering.maxBlanks
	restore, blanks := 1+r.random.IntN(3), int(blanksOf(&r.walk.best))
	if r.walk.miss.tooEasy {
		job.MaxBlanks = g.steering.walkBlanks
	} else if blanks > g.steering.maxBlanks || g.steering.addsClues {
		job.MaxBlanks = blanks
		if r.random.IntN(4) > 0 {
			restore, job.MaxBlanks = 1, 0
		}
	}
	// The restored groups are visited last, so that the step leads somewhere new.
	r.random.shuffle(space[:given])
	end := min(given+restore, len(g.groups))
	for i := given; i < end; i++ {
		drawn := i + r.random.IntN(len(g.groups)-i)
		space[i], space[drawn] = space[drawn], space[i]
		for _, cell := range g.groups[space[i]] {
			job.Puzzle.Cells[cell] = r.Solution.Cells[cell]
		}
	}
	if job.Order = space[:end]; job.MaxBlanks == 0 {
		job.Order = nil
	}
}

// accepts judges a row's candidate, which has one solution, and moves the row's walk on.
func (g *Generator) accepts(ctx context.Context, r *row) bool {
	w := &r.walk
	if w.left == 0 {
		return g.target.judge(ctx, r.Puzzle, miss{}) == miss{}
	}
	w.left--
	if r.Grid == w.best {
		return false
	}
	m := g.target.judge(ctx, r.Puzzle, w.miss)
	if w.miss.worse(m) {
		w.left = w.again
	}
	if !m.worse(w.miss) {
		w.best, w.miss = r.Grid, m
	}
	return m == miss{}
}
