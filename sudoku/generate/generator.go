package generate

import (
	"context"
	"errors"

	"ninefold/sudoku"
)

// Generator makes the puzzles of one Spec and seed. It is safe for concurrent use, and
// the workers of a run should share one. Use New to make it.
type Generator struct {
	*filler
	seed   int64
	shares []*share
}

var errNotMade = errors.New("a generate.Generator must come from New")

// share is the part of a Generator that works toward one target: all of it, or one grade of a Mix.
type share struct {
	*filler
	spec     Spec
	seed     int64
	target   target
	steering steering
	limit    *limit
	maker    interface {
		// make sets the puzzles that fall to the share, and reports whether it found all
		// before the context ended or the limit was reached.
		make(ctx context.Context, firstID int64, puzzles []Puzzle) bool
	}
}

// New resolves the Spec and returns its Generator. That gives up once it has tried
// maxAttempts candidates over all ids and accepted none, and never after it has accepted
// one. A maxAttempts of 0 stands for five million candidates or 20 seconds, and five minutes
// for a very hard target under Nested. Each grade of a Mix has these limits to itself.
func New(spec Spec, seed, maxAttempts int64) (*Generator, error) {
	spec, err := spec.Resolve()
	if err != nil {
		return nil, err
	}
	g := &Generator{filler: newFiller(spec), seed: seed}
	for _, spec := range spec.shares() {
		s := &share{filler: g.filler, spec: spec, seed: seed, target: spec.target(), steering: spec.steering(), limit: newLimit(maxAttempts, spec.wait())}
		switch {
		case spec.Pattern != "" || spec.climbs():
			s.maker = newDigitMaker(s)
		case spec.compact():
			s.maker = newGridMaker(s)
		default:
			s.maker = newLayoutMaker(s)
		}
		g.shares = append(g.shares, s)
	}
	return g, nil
}

// Make sets puzzles to those with the ids from firstID on. It is fastest on some hundreds.
// The error is the context's or an *UnreachableError.
func (g *Generator) Make(ctx context.Context, firstID int64, puzzles []Puzzle) error {
	if g.filler == nil {
		return errNotMade
	}
	for _, s := range g.shares {
		if err := s.makeWithinLimit(ctx, firstID, puzzles); err != nil {
			return err
		}
	}
	return nil
}

func (s *share) makeWithinLimit(ctx context.Context, firstID int64, puzzles []Puzzle) error {
	if s.limit.wait > 0 && s.spec.scarce() {
		return &UnreachableError{spec: s.spec, scarce: true}
	}
	for len(puzzles) > 0 && !s.spec.makes(firstID) {
		firstID, puzzles = firstID+1, puzzles[1:]
	}
	if len(puzzles) == 0 {
		return nil // and the wait has not begun
	}
	watched, stop := s.limit.watch(ctx)
	defer stop()
	switch {
	case s.maker.make(watched, firstID, puzzles):
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	}
	return s.limit.giveUp(s.spec)
}

// Fill returns the first grid that the method fills for an id, and the backtracks that
// random placement spent on it. It serves the kinds that are a Shape.
func (g *Generator) Fill(ctx context.Context, id int64) (grid sudoku.Grid, backtracks int64, err error) {
	if g.filler == nil {
		return grid, 0, errNotMade
	} else if _, compact := g.kind.Shape(); !compact {
		return grid, 0, errors.New("a " + g.kind.String() + " is not a Grid: use FillPuzzle")
	}
	random := newStream(g.seed, id)
	return g.fill(ctx, &random)
}

// FillPuzzle is Fill for any kind. A killer's grid has no cages yet.
func (g *Generator) FillPuzzle(ctx context.Context, id int64) (grid sudoku.Puzzle, backtracks int64, err error) {
	if g.filler == nil {
		return grid, 0, errNotMade
	}
	random := newStream(g.seed, id)
	return g.fillLayout(ctx, &random)
}
