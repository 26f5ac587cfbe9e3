package generate

import (
	"context"

	"ninefold/sudoku"
	"ninefold/sudoku/generate/internal/pieces"
)

// layoutMaker makes the puzzles of the kinds that are no Shape, one at a time.
type layoutMaker struct {
	*share
	groups   [][]int
	cutter   *pieces.Cutter // for a killer
	subgrids [][]int        // of a samurai
}

func newLayoutMaker(s *share) *layoutMaker {
	m := &layoutMaker{share: s, groups: s.spec.Symmetry.groups(s.kind), subgrids: subgridCells(s.kind)}
	if s.kind.HasCages() {
		m.cutter = pieces.NewCutter(s.kind, s.spec.CageSizes.Low, s.spec.CageSizes.High, m.groups)
	}
	return m
}

// layoutRow is the search for one id's puzzle. Its Puzzle holds the latest candidate.
type layoutRow struct {
	*layoutMaker
	*Puzzle
	random  stream
	walk    walk
	best    sudoku.Puzzle // of the walk
	digger  *digger
	cutting pieces.Cutting // a killer's first cages
}

func (m *layoutMaker) make(ctx context.Context, firstID int64, puzzles []Puzzle) bool {
	try := (*layoutRow).blankAndCount
	if m.spec.Blanking == Unique {
		try = (*layoutRow).dig
	}
	digger := &digger{level: m.spec.level()}
	for i := range puzzles {
		id := firstID + int64(i)
		if !m.spec.makes(id) {
			continue
		}
		puzzles[i] = Puzzle{Solutions: 1}
		r := &layoutRow{layoutMaker: m, Puzzle: &puzzles[i], random: newStream(m.seed, id), digger: digger}
		for {
			accepted := try(r, ctx)
			if ctx.Err() != nil {
				return false
			}
			ambiguous := int64(r.Solutions - 1)
			r.Attempts++
			if r.AmbiguousAttempts += ambiguous; accepted {
				break
			}
			if !m.limit.allowsMore(tally{1, ambiguous}) {
				return false
			}
		}
		if m.limit.prove(); r.dugTo.Rated() {
			r.Rating = new(r.dugTo)
		}
	}
	return true
}

// newGrid reports false if the context ended first, or the grid could not be cut into cages.
func (r *layoutRow) newGrid(ctx context.Context) bool {
	var err error
	r.answer, r.GeneratorBacktracks, err = r.fillLayout(ctx, &r.random)
	if err == nil && r.cutter != nil {
		return r.cutCages()
	}
	return err == nil
}

// dig makes a candidate by the unique blanking, and reports whether it is on target.
func (r *layoutRow) dig(ctx context.Context) bool {
	if r.walk.left > 0 && r.best != (sudoku.Puzzle{}) {
		r.digFromBest(ctx)
	} else if !r.digNewGrid(ctx) {
		return false
	}
	r.givens, r.dugTo = with(r.answer.Layout(), r.digger.givens), r.digger.hardest
	if r.walk.left == 0 {
		return !r.solvableApart(r.givens) && r.target.meets(ctx, r.Puzzle)
	}
	if r.walk.left--; r.givens == r.best || r.solvableApart(r.givens) {
		return false
	}
	m := r.target.judge(ctx, r.Puzzle, r.walk.miss)
	if r.walk.takes(m) {
		r.best = r.givens
	}
	return m == miss{}
}

// digNewGrid starts a walk from its puzzle, if that is due.
func (r *layoutRow) digNewGrid(ctx context.Context) bool {
	if !r.newGrid(ctx) {
		return false
	}
	maxBlanks := r.target.drawBlanks(r.kind.Cells(), &r.random)
	if r.Attempts >= r.steering.draws {
		r.walk.begin()
		r.best, maxBlanks = sudoku.Puzzle{}, r.steering.walkBlanks
	}
	givens := r.answer.Digits()
	if r.cutter != nil {
		if needed := r.steerCages(ctx); maxBlanks == len(givens) {
			givens = needed
		}
	}
	r.digger.start(givens, r.answer)
	r.digger.dig(ctx, r.groups, append(r.blankedFirst(), r.random.order(len(r.groups))...), maxBlanks)
	return true
}

// digFromBest puts groups of clues back, and mostly then digs for others to blank instead.
func (r *layoutRow) digFromBest(ctx context.Context) {
	restore, maxBlanks := r.steering.step(r.walk.miss, r.best.Cells()-r.best.Clues(), &r.random)
	givens := r.best.Digits()
	var given, restored []int
	for _, index := range r.random.order(len(r.groups)) {
		if group := r.groups[index]; givens[group[0]] != 0 {
			given = append(given, index)
		} else if len(restored) < restore {
			restored = append(restored, index)
			for _, cell := range group {
				givens[cell] = r.answer.At(cell)
			}
		}
	}
	r.digger.start(givens, r.answer)
	r.digger.dig(ctx, r.groups, append(given, restored...), maxBlanks)
}
