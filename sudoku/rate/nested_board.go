package rate

import (
	"context"
	"slices"
	"sync"

	"ninefold/sudoku"
	"ninefold/sudoku/rate/internal/nested"
	"ninefold/sudoku/rate/internal/step"
)

// nestedRungs goes on from the ladder.
var nestedRungs = []rung{
	{[]Technique{NestedChain}, step.NestedChain, 0},
	{[]Technique{NestedMultipleChain}, step.NestedMultipleChain, 0},
	{[]Technique{NestedDynamicChain}, step.NestedDynamicChain, 0},
}

var nestedRows = [...]nested.Row{
	step.DynamicChain:        nested.Dynamic,
	step.DynamicChainPlus:    nested.WithPatterns,
	step.NestedChain:         nested.Nested,
	step.NestedMultipleChain: nested.NestedMultiple,
	step.NestedDynamicChain:  nested.NestedDynamic,
}

// nestedBoard is a board whose rows from the dynamic chains up are found by package nested.
type nestedBoard struct {
	board
	finder   nested.Finder
	solution []sudoku.Digit
	found    bool // the last finding is the finder's
	hard     bool // its last search went past the dynamic chains, so the next is likely to
	noClash  bool // no search can clash, so the rows of plainer chains have nothing
}

var nestedBoards = sync.Pool{New: func() any { return new(nestedBoard) }}

// nest makes the walk go on through the nested chains, until it calls what nest returns.
func (w *walk) nest() (undo func()) {
	b, rungs := nestedBoards.Get().(*nestedBoard), w.rungs
	b.board, w.board, w.rungs = w.board, b, slices.Concat(rungs, nestedRungs)
	return func() {
		w.board, b.board, w.rungs = b.board, nil, rungs
		nestedBoards.Put(b)
	}
}

func (b *nestedBoard) Start(ctx context.Context, layout sudoku.Layout, puzzle, solution []sudoku.Digit) {
	b.board.Start(ctx, layout, puzzle, solution)
	b.finder.Start(ctx, layout, solution)
	b.solution, b.hard = solution, false
}

func (b *nestedBoard) Find(search step.Search, size int) bool {
	row := nestedRows[search]
	if search == step.SimpleChain {
		b.noClash = b.hard && b.finder.Read(b.Candidates()) && !b.finder.AnyClash()
	}
	if b.noClash && (search == step.SimpleChain || search == step.Nishio || search == step.MultipleChain) {
		return false
	}
	if b.found = row >= nested.Dynamic && b.finder.Read(b.Candidates()); b.found {
		b.hard = row > nested.Dynamic
		return b.finder.Find(row)
	}
	return row < nested.Nested && b.board.Find(search, size)
}

func (b *nestedBoard) Form() (form, bonus int) {
	if !b.found {
		return b.board.Form()
	}
	return 0, step.LengthBonus(b.finder.Size())
}

func (b *nestedBoard) Report(r *step.Report) {
	if !b.found {
		b.board.Report(r)
		return
	}
	*r = step.Report{Chain: b.finder.Explain()}
	if conclusion := r.Chain.Conclusion; conclusion.On {
		r.Placements = []step.Candidate{conclusion.Candidate}
	} else {
		r.Removals = []step.Candidate{conclusion.Candidate}
	}
	if r.Chain.Kind == step.Region {
		r.Houses = []int{r.Chain.House}
	}
}

func (b *nestedBoard) Advance() bool {
	if !b.found {
		return b.board.Advance()
	}
	conclusion := b.finder.Conclusion()
	if conclusion.On {
		b.Place(conclusion.Cell, conclusion.Digit)
	} else {
		b.Remove(conclusion.Cell, conclusion.Digit)
	}
	return (int(b.solution[conclusion.Cell]) == conclusion.Digit+1) == conclusion.On
}
