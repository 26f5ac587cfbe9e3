package rate

import (
	"context"
	"math"

	"ninefold/sudoku"
	"ninefold/sudoku/rate/internal/board"
)

// Candidate is a digit in a cell.
type Candidate struct {
	Cell  sudoku.Cell
	Digit sudoku.Digit
}

// Statement says that a candidate is true (on) or false.
type Statement struct {
	Candidate
	On bool
}

// Link is one inference of a chain. A statement that rests on several others ends several links.
type Link struct {
	From, To Statement
	Branch   int // from 0: which of the step's assumptions it follows from
}

// Step is one deduction. It places one digit or removes candidates, never both.
type Step struct {
	Technique Technique
	Rating    Rating

	Grid sudoku.Grid             // before the step
	Open [sudoku.MaxCells]uint16 // each cell's candidates before the step: bit d for digit d

	Cells      []sudoku.Cell  // the pattern, in reading order
	Houses     []sudoku.House // where it lies, then where it takes effect
	Candidates []Candidate    // those that the argument uses
	Links      []Link         // for chains and cycles

	Placements []Candidate
	Removals   []Candidate // not those that follow from a placement

	Sentence string   // the deduction in a solver's words, with no final stop
	Proof    []string // for chains and cycles: the links in words; a line that starts with "if" opens each branch
	Nudge    string   // where to look, without the answer or a final stop
}

// Steps lists the steps that a puzzle's rating rests on, in order. Beyond the scale they
// end where the techniques run out. The hardest is the first with the result's rating.
func Steps(ctx context.Context, puzzle, solution sudoku.Grid) ([]Step, Result, error) {
	w, err := startWalk(ctx, &puzzle, &solution, math.MaxInt)
	if err != nil {
		return nil, Result{}, err
	}
	defer w.release()
	var steps []Step
	for w.find() {
		steps = append(steps, w.describe())
		w.apply()
	}
	result, err := w.outcome()
	if err != nil {
		return nil, Result{}, err
	}
	return steps, result, nil
}

// describe turns what find found into a Step.
func (w *walk) describe() Step {
	found := &w.Found
	step := Step{Technique: w.step.Technique, Rating: w.step.Rating, Grid: sudoku.Grid{Shape: w.Shape}}
	for cell := range w.Shape.Cells() {
		step.Open[cell] = uint16(w.Open[cell]) << 1
		if !w.Empty.Has(cell) {
			step.Grid.Cells[cell] = sudoku.Digit(w.Answer[cell] + 1)
		}
		for digit := range w.Open[cell].All() {
			if found.Removals[digit].Has(cell) {
				step.Removals = append(step.Removals, candidate(cell, digit))
			} else if found.Uses(cell).Has(digit) {
				step.Candidates = append(step.Candidates, candidate(cell, digit))
			}
		}
		if found.Cells.Or(found.Helpers).Has(cell) {
			step.Cells = append(step.Cells, sudoku.Cell(cell))
		}
	}
	if found.Places {
		step.Placements = []Candidate{candidate(found.Cell, found.Digit)}
	}
	for _, houses := range []board.Houses{found.Houses, found.Covers} {
		for house := range houses.All() {
			step.Houses = append(step.Houses, w.Public(house))
		}
	}
	words := narrator{&w.Board, found, &step}
	if step.Technique.isChain() {
		chainNarrator{words, w.chains.Argument, w.chains.Explain()}.fill()
	} else {
		step.Sentence, step.Nudge = words.sentence(), words.nudge()
	}
	return step
}

func candidate(cell, digit int) Candidate {
	return Candidate{sudoku.Cell(cell), sudoku.Digit(digit + 1)}
}
