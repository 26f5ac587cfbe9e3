package rate

import (
	"cmp"
	"context"
	"sync"

	"ninefold/sudoku"
	"ninefold/sudoku/rate/internal/solver"
	"ninefold/sudoku/rate/internal/step"
	wide "ninefold/sudoku/rate/internal/wide/solver"
)

//go:generate go run ./internal/widen

// board is a solver.Solver of either width.
type board interface {
	Start(ctx context.Context, layout sudoku.Layout, puzzle, solution []sudoku.Digit)
	Blanks() int
	Candidates() []step.Mask

	NoteChanges()
	Find(search step.Search, size int) bool
	Form() (form, bonus int)
	Report(*step.Report)
	Advance() bool
	Place(cell, digit int)
	Remove(cell, digit int)
	FillSinglesInBoxes()
	FillHiddenSingles()
	FillSingles()

	StartEffort(seed []sudoku.Digit)
	ChargeSingles() (inLines bool)
	ChargeStep(rating int)
	Effort() int64
}

// walk is one puzzle's way down the ladder: find the first step, apply it, start again.
type walk struct {
	board

	layout           sudoku.Layout
	rungs            []rung
	givens, solution []sudoku.Digit
	checked          sudoku.Puzzle // the solution, if it came as a Puzzle

	ctx     context.Context
	limit   Rating
	step    Result // what find last found
	hardest Result
	diamond Rating // of the first step applied
	pearl   Rating // of the hardest up to the first placement, where a caller notes it
	err     error

	deduction Deduction // kept for its memory
}

var (
	narrowWalks = sync.Pool{New: func() any { return &walk{board: new(solver.Solver)} }}
	wideWalks   = sync.Pool{New: func() any { return &walk{board: new(wide.Solver)} }}
)

func walksFor(layout sudoku.Layout) *sync.Pool {
	if _, ok := layout.Shape(); ok {
		return &narrowWalks
	}
	return &wideWalks
}

func takeWalk(ctx context.Context, layout sudoku.Layout) *walk {
	w := walksFor(layout).Get().(*walk)
	if w.rungs == nil || layout.Kind() != w.layout.Kind() {
		w.rungs = ladders()[layout.Kind()]
	}
	w.ctx, w.layout = ctx, layout
	return w
}

func (w *walk) release() { walksFor(w.layout).Put(w) }

// gridWalk readies a walk, which restart then begins.
func gridWalk(ctx context.Context, puzzle, solution *sudoku.Grid) (*walk, error) {
	if !solution.Solves(*puzzle) {
		return nil, errNotTheSolution
	}
	w, cells := takeWalk(ctx, puzzle.Shape.Layout()), puzzle.Shape.Cells()
	w.givens, w.solution = append(w.givens[:0], puzzle.Cells[:cells]...), append(w.solution[:0], solution.Cells[:cells]...)
	w.checked = sudoku.Puzzle{}
	return w, nil
}

// puzzleWalk is gridWalk for any layout. A generator comes with one solution many times, so
// that is checked only once.
func puzzleWalk(ctx context.Context, puzzle, solution sudoku.Puzzle) (*walk, error) {
	w := takeWalk(ctx, puzzle.Layout())
	if solution != w.checked || w.checked == (sudoku.Puzzle{}) {
		if !solution.Solves(puzzle) {
			w.release()
			return nil, errNotTheSolution
		}
		w.checked, w.solution = solution, w.solution[:0]
		for cell := range solution.Cells() {
			w.solution = append(w.solution, solution.At(cell))
		}
	}
	keeps := puzzle.Layout() == solution.Layout()
	w.givens = append(w.givens[:0], w.solution...)
	for cell, answer := range w.solution {
		given := puzzle.At(cell)
		w.givens[cell], keeps = given, keeps && (given == 0 || given == answer)
	}
	if !keeps {
		w.release()
		return nil, errNotTheSolution
	}
	return w, nil
}

// restart goes to the puzzle's givens, to take steps up to a limit.
func (w *walk) restart(limit Rating) {
	w.Start(w.ctx, w.layout, w.givens, w.solution)
	w.limit, w.hardest, w.diamond, w.pearl, w.err = limit, Result{}, 0, 0, nil
}

// find looks for the next step within the limit, and leaves it in the board and in step.
func (w *walk) find() bool { return w.findAmong(w.rungs) }

func (w *walk) findAmong(rungs []rung) bool {
	if w.err == nil {
		w.err = w.ctx.Err()
	}
	if w.err != nil || w.Blanks() == 0 {
		return false
	}
	w.NoteChanges()
	for i := range rungs {
		rung := &rungs[i]
		if techniques[rung.forms[0]].lowest > w.limit {
			break
		}
		if w.Find(rung.search, rung.size) {
			form, bonus := w.Form()
			technique := rung.forms[form]
			w.step = Result{min(techniques[technique].lowest+Rating(bonus), techniques[technique].highest), technique}
			return w.step.Rating <= w.limit
		}
	}
	w.err = w.ctx.Err() // a search may have given up
	return false
}

func (w *walk) apply() {
	if w.step.Rating > w.hardest.Rating {
		w.hardest, w.diamond = w.step, cmp.Or(w.diamond, w.step.Rating)
	}
	if !w.Advance() {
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
	case w.hardest.Rating >= techniques[HiddenSingle].lowest:
		w.FillSinglesInBoxes()
	}
}

// outcome is the result once find has failed.
func (w *walk) outcome() (Result, error) {
	switch {
	case w.err != nil:
		return Result{}, w.err
	case w.Blanks() > 0:
		return Result{Technique: BeyondScale}, nil
	}
	return w.hardest, nil
}
