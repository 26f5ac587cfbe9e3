// Package explain shows how a person would solve a puzzle, or why nobody can: as text, as data or as a page.
package explain

import (
	"context"
	"fmt"
	"slices"

	"ninefold/internal/wording"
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

// Explanation is all that there is to say of one puzzle.
type Explanation struct {
	puzzle    sudoku.Grid
	solutions []sudoku.Grid // up to two
	steps     []rate.Step
	result    rate.Result
	grade     sudoku.Grade
}

// Of explains a puzzle, and grades it under edges in tenths of a rating.
func Of(ctx context.Context, puzzle sudoku.Grid, edges sudoku.Edges) (*Explanation, error) {
	e := &Explanation{puzzle: puzzle, solutions: solve.Two(puzzle)}
	if len(e.solutions) != 1 {
		return e, nil
	}
	var err error
	if e.steps, e.result, err = rate.Steps(ctx, puzzle, e.solutions[0]); err != nil {
		return nil, err
	}
	e.grade = e.result.Grade(edges)
	return e, nil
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
	return 1 + slices.IndexFunc(e.steps, func(step rate.Step) bool { return step.Rating == e.result.Rating })
}

// reached is the grid after the last step.
func (e *Explanation) reached() sudoku.Grid {
	grid := e.puzzle
	for _, step := range e.steps {
		for _, placed := range step.Placements {
			grid.Cells[placed.Cell] = placed.Digit
		}
	}
	return grid
}

// faultyCells are the two givens that clash, or the cells in which two solutions differ.
func (e *Explanation) faultyCells() (cells []sudoku.Cell) {
	if clash, found := e.puzzle.Conflict(); found {
		return clash.Cells[:]
	}
	for cell := range sudoku.Cell(e.puzzle.Shape.Cells()) {
		if len(e.solutions) > 1 && e.solutions[0].Cells[cell] != e.solutions[1].Cells[cell] {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (e *Explanation) cellNames(cells []sudoku.Cell) []string {
	return each(cells, e.puzzle.Shape.CellName)
}

// subject names the puzzle, as in "9 × 9 Sudoku with 28 clues".
func (e *Explanation) subject() string {
	return fmt.Sprintf("%s with %s", e.puzzle.Shape, wording.Counted(int64(e.puzzle.Clues()), "clue", "clues"))
}

// conclusion is the outcome in a few lines.
func (e *Explanation) conclusion() []string {
	switch e.outcome() {
	case unsolvable:
		if clash, found := e.puzzle.Conflict(); found {
			return []string{fmt.Sprintf("No solution: %s.", clash)}
		}
		return []string{"No solution, and no clash to point at: the givens keep the rules, but every way to fill the grid breaks one."}
	case ambiguous:
		names := e.cellNames(e.faultyCells())
		return []string{
			"Several solutions (ambiguous), so there are no steps and no rating.",
			fmt.Sprintf("Two of them differ in %d cells: %s.", len(names), wording.List(names)),
			"A further clue in one of these cells would tell the two apart, though other solutions may remain.",
		}
	case complete:
		return []string{"The grid is complete and keeps every rule, so there is nothing to solve or to rate."}
	case beyondScale:
		reached := e.reached()
		end := "no technique on the scale finds even a first step"
		if len(e.steps) > 0 {
			end = fmt.Sprintf("the techniques run out after %s, with %d cells still empty",
				wording.Counted(int64(len(e.steps)), "step", "steps"), reached.Shape.Cells()-reached.Clues())
		}
		return []string{
			"The puzzle has one solution, but " + end + ".",
			fmt.Sprintf("Rating: none, %s (%s)", rate.BeyondScale, e.grade),
		}
	}
	return []string{
		fmt.Sprintf("Hardest step: %s (step %d of %d)", e.result.Technique.Title(), e.hardest(), len(e.steps)),
		fmt.Sprintf("Rating: %s (%s)", e.result.Rating, e.grade),
	}
}
