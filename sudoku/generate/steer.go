package generate

import (
	"context"
	"math"
	"math/bits"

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
	// A step makes this many candidates from the same puzzle, so that even one row fills the solver's lanes.
	brood = 8

	leastStamina = 256 // candidates with no gain that end a row's first walk
)

func (s Spec) steering() steering {
	t, cells := s.target(), s.Shape.Cells()
	plan := steering{draws: 100, maxBlanks: int(min(t.blanks.high, int64(cells)))}
	if s.Shape == sudoku.Latin9 {
		plan.draws = 10 // its puzzles are slow to dig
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

// walk is a row's state of steering. It is under way while left is above 0.
type walk struct {
	number        uint // among the row's walks, from 1
	best          sudoku.Grid
	miss          miss
	left, stamina int // candidates left without a gain, and what a gain brings that back to
}

// luby is the sequence 1, 1, 2, 1, 1, 2, 4, 1, ... Some targets want many short walks and
// others a few long ones, and this gives every length the same share of the work.
func luby(number uint) int {
	for number&(number+1) != 0 {
		number -= 1<<(bits.Len(number)-1) - 1
	}
	return int(number+1) / 2
}

// groupOrder has room for the order in which a job visits the groups.
type groupOrder = [sudoku.MaxCells]uint8

// planDraw makes a job that digs a new grid, and starts a walk from it if that is due.
func (g *Generator) planDraw(ctx context.Context, r *row, job *solve.DigJob, order *groupOrder) (err error) {
	job.MaxBlanks = g.steering.maxBlanks
	if r.Attempts >= g.steering.draws {
		number := r.walk.number + 1
		stamina := leastStamina * luby(number)
		r.walk = walk{number: number, miss: miss{difficulty: math.MaxInt64}, left: stamina, stamina: stamina}
		job.MaxBlanks = g.steering.walkBlanks
	}
	r.Solution, r.GeneratorBacktracks, err = g.fill(ctx, &r.random)
	*order = inOrder
	job.Puzzle, job.Solution, job.Order = r.Solution, r.Solution, order[:len(g.groups)]
	r.random.shuffle(job.Order)
	return err
}

// planStep makes a job that puts groups of clues back, and mostly then digs for others to blank instead.
func (g *Generator) planStep(r *row, job *solve.DigJob, order *groupOrder) {
	given, blank := 0, len(g.groups)
	for index, group := range g.groups {
		if r.walk.best.Cells[group[0]] != 0 {
			order[given] = uint8(index)
			given++
		} else {
			blank--
			order[blank] = uint8(index)
		}
	}
	job.Puzzle, job.Solution, job.MaxBlanks = r.walk.best, r.Solution, g.steering.maxBlanks
	restore, blanks := 2+r.random.index(4), int(blanksOf(&r.walk.best))
	if r.walk.miss.tooEasy {
		job.MaxBlanks = g.steering.walkBlanks
	} else if blanks > g.steering.maxBlanks || g.steering.addsClues {
		job.MaxBlanks = blanks
		if r.random.index(4) > 0 {
			restore, job.MaxBlanks = 1, 0
		}
	}
	// The restored groups are visited last, so that the step leads somewhere new.
	r.random.shuffle(order[:given])
	end := min(given+restore, len(g.groups))
	for i := given; i < end; i++ {
		drawn := i + r.random.index(len(g.groups)-i)
		order[i], order[drawn] = order[drawn], order[i]
		for _, cell := range g.groups[order[i]] {
			job.Puzzle.Cells[cell] = r.Solution.Cells[cell]
		}
	}
	if job.Order = order[:end]; job.MaxBlanks == 0 {
		job.Order = nil
	}
}

// judgeStep reports whether a walking row's candidate is on target, and moves the walk on.
func (g *Generator) judgeStep(ctx context.Context, r *row) bool {
	w := &r.walk
	w.left--
	if r.Grid == w.best {
		return false
	}
	m := g.target.judge(ctx, r.Puzzle, w.miss)
	if w.miss.worse(m) {
		w.left = w.stamina
	}
	if !m.worse(w.miss) {
		w.best, w.miss = r.Grid, m
	}
	return m == miss{}
}
