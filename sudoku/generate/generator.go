package generate

import (
	"context"
	"slices"
	"sync"

	"ninefold/sudoku"
	"ninefold/sudoku/rate"
	"ninefold/sudoku/solve"
)

// Puzzle is an accepted candidate, and what it took to find it.
type Puzzle struct {
	Grid      sudoku.Grid
	Solution  sudoku.Grid // the grid that was blanked
	Solutions int         // 1, or 2 for two or more under KeepAmbiguous

	Attempts            int64 // candidates tried, this one included
	AmbiguousAttempts   int64 // those of them that had several solutions
	GeneratorBacktracks int64 // spent on Solution by RandomPlacement

	// The measures that judging a target has already paid for, or nil.
	Loops  *solve.LoopCount // never capped
	Rating *rate.Result
}

// Generator makes the puzzles of one Spec and seed. It is safe for concurrent use, and
// the workers of a run should share one.
type Generator struct {
	spec            Spec
	seed            int64
	prototype, mask sudoku.Grid
	lines           lineShuffler
	uniform         *uniformSudoku
	groups          [][]sudoku.Cell
	target          target
	steering        steering
	width           int // candidates in a round
	patience        *patience
}

// New resolves the Spec and returns its Generator. That gives up once it has tried
// maxAttempts candidates over all ids and accepted none, and never after it has accepted
// one. A maxAttempts of 0 stands for five million candidates or 20 seconds.
func New(spec Spec, seed, maxAttempts int64) (*Generator, error) {
	spec, err := spec.Resolve()
	if err != nil {
		return nil, err
	}
	g := &Generator{
		spec: spec, seed: seed, mask: spec.mask(), groups: spec.Symmetry.groups(spec.Shape),
		target: spec.target(), steering: spec.steering(), width: batchRows, patience: newPatience(maxAttempts),
	}
	if spec.Shape == sudoku.Latin9 {
		g.width = scoutRows // the solver takes these one by one, and cannot be stopped
	}
	if spec.Method == Permutation || spec.Blanking == Mask {
		g.lines = newLineShuffler(spec.Shape)
	}
	if spec.Method == Permutation {
		g.prototype, err = spec.prototype()
	} else if spec.Method == Uniform && !spec.Shape.Latin() {
		g.uniform = newUniformSudoku(spec.Shape)
	}
	return g, err
}

// Make sets puzzles to those with the ids from firstID on. It is fastest on some hundreds.
// The error is the context's or an *UnreachableError.
func (g *Generator) Make(ctx context.Context, firstID int64, puzzles []Puzzle) error {
	if g.patience.wait > 0 && g.spec.scarce() {
		return &UnreachableError{spec: g.spec, scarce: true}
	}
	watched, stop := g.patience.watch(ctx)
	defer stop()
	b := batches.Get().(*batch)
	defer batches.Put(b)
	for chunk := range slices.Chunk(puzzles, batchRows) {
		if !b.run(watched, g, firstID, chunk) {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			return g.patience.giveUp(g.spec)
		}
		firstID += int64(len(chunk))
	}
	return nil
}

var batches = sync.Pool{New: func() any { return new(batch) }}
