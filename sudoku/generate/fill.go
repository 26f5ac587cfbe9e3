package generate

import (
	"context"

	"ninefold/sudoku"
)

// Fill returns the first grid that the method fills for an id, and the backtracks that
// random placement spent on it. The only error is the context's.
func (g *Generator) Fill(ctx context.Context, id int64) (grid sudoku.Grid, backtracks int64, err error) {
	random := newStream(g.seed, id)
	return g.fill(ctx, &random)
}

func (g *Generator) fill(ctx context.Context, random *stream) (grid sudoku.Grid, backtracks int64, err error) {
	switch {
	case g.spec.Method == Permutation:
		g.permute(&grid, random)
		return grid, 0, nil
	case g.spec.Method == RandomPlacement:
		return placeAtRandom(ctx, g.spec.Shape, g.spec.RestartAfter, random)
	case g.spec.Shape.Latin():
		return uniformLatin(g.spec.Shape, random), 0, ctx.Err()
	}
	return g.uniform.draw(random), 0, ctx.Err()
}
