// Package explain shows how a person would solve a puzzle, or why nobody can: as text, as data or as a page.
package explain

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"ninefold/internal/wording"
	"ninefold/report/internal/phrase"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
	"ninefold/sudoku/solve"
)

// outcome is promised: it is the key of that name in JSON Lines.
type outcome string

const (
	solved      outcome = "solved"
	beyondScale outcome = "beyond-scale"
	complete    outcome = "complete"
	ambiguous   outcome = "ambiguous"
	unsolvable  outcome = "unsolvable"
)

// Explanation is all that there is to say of one puzzle. Use OfPuzzle to make one.
type Explanation struct {
	made      bool
	nested    bool // the steps may use nested chains
	puzzle    sudoku.Puzzle
	solutions []sudoku.Puzzle // up to two
	steps     []rate.Deduction
	tally     tally
	result    rate.Result
	grade     sudoku.Grade
}

var errNotMade = errors.New("this explanation is of no puzzle: make one with OfPuzzle")

// tally is what the conclusion needs of the steps.
type tally struct {
	steps, placed  int
	hardest        int // the number, from 1, of the first step with the highest rating
	rating         rate.Rating
	pearl, diamond rate.Rating
}

func (t *tally) add(step *rate.Deduction) {
	t.steps, t.placed, t.diamond = t.steps+1, t.placed+len(step.Placements), cmp.Or(t.diamond, step.Rating)
	if step.Rating > t.rating {
		t.hardest, t.rating = t.steps, step.Rating
	}
	if t.pearl == 0 && t.placed > 0 {
		t.pearl = t.rating
	}
}

// OfPuzzle explains a puzzle of any layout, and grades it under edges in tenths of a rating.
func OfPuzzle(ctx context.Context, puzzle sudoku.Puzzle, edges sudoku.Edges) (*Explanation, error) {
	return (&Explanation{made: true, puzzle: puzzle}).take(ctx, rate.Deductions, edges)
}

// Nested is OfPuzzle, but goes on through the nested chains, and adds the pearl and the diamond.
func Nested(ctx context.Context, puzzle sudoku.Puzzle, edges sudoku.Edges) (*Explanation, error) {
	return (&Explanation{made: true, nested: true, puzzle: puzzle}).take(ctx, rate.NestedDeductions, edges)
}

type deducer func(ctx context.Context, puzzle, solution sudoku.Puzzle) ([]rate.Deduction, rate.Result, error)

// take solves the puzzle, and takes its steps if it has one solution.
func (e *Explanation) take(ctx context.Context, deduce deducer, edges sudoku.Edges) (*Explanation, error) {
	err := e.solve(ctx)
	if err == nil && len(e.solutions) == 1 {
		e.steps, e.result, err = deduce(ctx, e.puzzle, e.solutions[0])
	}
	if err != nil {
		return nil, err
	}
	for i := range e.steps {
		e.tally.add(&e.steps[i])
	}
	e.grade = e.result.Grade(edges)
	return e, nil
}

// Of is OfPuzzle for a Grid.
func Of(ctx context.Context, puzzle sudoku.Grid, edges sudoku.Edges) (*Explanation, error) {
	return OfPuzzle(ctx, puzzle.Puzzle(), edges)
}

func (e *Explanation) solve(ctx context.Context) (err error) {
	e.solutions, err = solve.Solutions(ctx, e.puzzle, 2)
	return err
}

func (e *Explanation) outcome() outcome {
	switch {
	case len(e.solutions) == 0:
		return unsolvable
	case len(e.solutions) > 1:
		return ambiguous
	case e.puzzle.Full():
		return complete
	case !e.result.Rated():
		return beyondScale
	}
	return solved
}

// hardest is the number, from 1, of the step that gives the rating, or 0 without a rating.
func (e *Explanation) hardest() int {
	if e.outcome() != solved {
		return 0
	}
	return e.tally.hardest
}

// faultyCells are the givens that clash, or the cells in which two solutions differ.
func (e *Explanation) faultyCells() (cells []int) {
	switch e.outcome() {
	case unsolvable:
		clash, _ := e.puzzle.Clash()
		return clash.Cells
	case ambiguous:
		for cell := range e.puzzle.Cells() {
			if e.solutions[0].At(cell) != e.solutions[1].At(cell) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// subject names the puzzle, as in "9 × 9 Sudoku with 28 clues".
func (e *Explanation) subject() string {
	var has []string
	if e.puzzle.HasCages() {
		has = append(has, wording.Counted(int64(len(e.puzzle.Layout().Cages())), "cage", "cages"))
	}
	if clues := e.puzzle.Clues(); clues > 0 || has == nil {
		has = append(has, wording.Counted(int64(clues), "clue", "clues"))
	}
	return phrase.Capital(e.puzzle.Kind().String()) + " with " + wording.List(has)
}

// conclusion is the outcome in a few lines.
func (e *Explanation) conclusion() []string {
	switch e.outcome() {
	case unsolvable:
		if clash, found := e.puzzle.Clash(); found {
			return []string{fmt.Sprintf("No solution: %s.", clash)}
		}
		return []string{"No solution, and no clash to point at: the givens keep the rules, but every way to fill the grid breaks one."}
	case ambiguous:
		names := each(e.faultyCells(), e.puzzle.CellName)
		return []string{
			"Several solutions (ambiguous), so there are no steps and no rating.",
			fmt.Sprintf("Two of them differ in %d cells: %s.", len(names), wording.List(names)),
			"A further clue in one of these cells would tell the two apart, though other solutions may remain.",
		}
	case complete:
		return []string{"The grid is complete and keeps every rule, so there is nothing to solve or to rate."}
	case beyondScale:
		end := "no technique on the scale finds even a first step"
		if e.tally.steps > 0 {
			end = fmt.Sprintf("the techniques run out after %s, with %d cells still empty",
				wording.Counted(int64(e.tally.steps), "step", "steps"), e.puzzle.Cells()-e.puzzle.Clues()-e.tally.placed)
		}
		return []string{
			"The puzzle has one solution, but " + end + ".",
			fmt.Sprintf("Rating: none, %s (%s)", rate.BeyondScale, e.grade),
		}
	}
	lines := []string{
		fmt.Sprintf("Hardest step: %s (step %d of %d)", e.result.Technique.Title(), e.hardest(), e.tally.steps),
		fmt.Sprintf("Rating: %s (%s)", e.result.Rating, e.grade),
	}
	if e.nested {
		lines = append(lines, e.opening())
	}
	return lines
}

// opening gives the pearl and the diamond of a solved puzzle.
func (e *Explanation) opening() string {
	return fmt.Sprintf("Pearl: %s, the hardest step up to the first placement. Diamond: %s, the first step.", e.tally.pearl, e.tally.diamond)
}
