package rate

import (
	"context"
	"sync"

	"ninefold/sudoku"
	"ninefold/sudoku/rate/internal/chain"
	"ninefold/sudoku/rate/internal/pattern"
)

// walk is one puzzle's way down the ladder: find the first step, apply it, start again.
type walk struct {
	pattern.Finder
	chains  chain.Finder
	ctx     context.Context
	limit   Rating
	step    Result // what find last found
	hardest Result
	err     error
}

var walks = sync.Pool{New: func() any { return new(walk) }}

func startWalk(ctx context.Context, puzzle, solution *sudoku.Grid, limit Rating) (*walk, error) {
	if !solution.Solves(*puzzle) {
		return nil, errNotTheSolution
	}
	w := walks.Get().(*walk)
	w.Start(puzzle, solution)
	w.chains.Attach(ctx, &w.Board, &w.Found)
	w.ctx, w.limit, w.hardest, w.err = ctx, limit, Result{}, nil
	return w, nil
}

func (w *walk) release() { walks.Put(w) }

// find looks for the next step within the limit, and leaves it in Found and step.
func (w *walk) find() bool {
	if w.err == nil {
		w.err = w.ctx.Err()
	}
	if w.err != nil || !w.Empty.Any() {
		return false
	}
	w.NoteChanges()
	for i := range ladder {
		rung := &ladder[i]
		if techniques[rung.forms[0]].lowest > w.limit {
			break
		}
		if rung.find(w) {
			technique := rung.forms[w.Found.Form]
			w.step = Result{techniques[technique].lowest + Rating(w.Found.Bonus), technique}
			return w.step.Rating <= w.limit
		}
	}
	w.err = w.ctx.Err() // a search may have given up
	return false
}

func (w *walk) apply() {
	if w.step.Rating > w.hardest.Rating {
		w.hardest = w.step
	}
	if !w.Apply(&w.Found) {
		w.err = errNotTheSolution
	}
}

// skipSingles places at once the singles that cannot raise the rating. Singles and the
// direct steps among them reach the same board in any order.
func (w *walk) skipSingles() {
	switch {
	case w.err != nil:
	case w.hardest.Rating >= techniques[NakedSingle].highest:
		w.FillSingles()
	case w.hardest.Rating >= techniques[HiddenSingle].highest:
		w.FillHiddenSingles()
	}
}

// outcome is the result once find has failed.
func (w *walk) outcome() (Result, error) {
	switch {
	case w.err != nil:
		return Result{}, w.err
	case w.Empty.Any():
		return Result{Technique: BeyondScale}, nil
	}
	return w.hardest, nil
}
