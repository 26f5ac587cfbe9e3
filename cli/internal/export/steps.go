package export

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"ninefold/pipeline/corpus"
	"ninefold/sudoku/rate"
)

// step is what replaying a deduction takes.
type step struct {
	technique            rate.Technique
	rating               rate.Rating // none beyond the scale
	placements, removals []rate.Mark
}

// findSteps finds the steps of each row that has one solution.
func (b *batch) findSteps(ctx context.Context) error {
	b.steps = make([][]step, len(b.rows))
	var f stepFinder
	for i := range b.rows {
		if row := &b.rows[i]; row.Solutions == 1 && row.Solution.Valid {
			if err := f.find(ctx, row); err != nil {
				return fmt.Errorf("the steps of puzzle %d: %w", row.ID, err)
			}
			b.steps[i] = append([]step{}, f.steps...)
		}
	}
	return nil
}

type stepFinder struct {
	steps []step      // of the last puzzle
	marks []rate.Mark // room for the steps' lists, which would else take an allocation each
}

func (f *stepFinder) keep(marks []rate.Mark) []rate.Mark {
	if len(marks) > cap(f.marks)-len(f.marks) {
		f.marks = make([]rate.Mark, 0, max(len(marks), 1024))
	}
	f.marks = append(f.marks, marks...)
	return slices.Clip(f.marks[len(f.marks)-len(marks):])
}

// find always ends at the solution: where the techniques run out, a last step places all that is left.
func (f *stepFinder) find(ctx context.Context, row *corpus.Row) error {
	puzzle := row.Givens()
	solution, _ := row.Answer()
	filled := puzzle.Digits()
	f.steps = f.steps[:0]
	_, err := rate.EachDeduction(ctx, puzzle, solution, func(d *rate.Deduction) {
		f.steps = append(f.steps, step{d.Technique, d.Rating, f.keep(d.Placements), f.keep(d.Removals)})
		for _, placed := range d.Placements {
			filled[placed.Cell] = placed.Digit
		}
	})
	var rest []rate.Mark
	for cell, digit := range filled {
		if digit == 0 {
			rest = append(rest, rate.Mark{Cell: cell, Digit: solution.At(cell)})
		}
	}
	if rest != nil {
		f.steps = append(f.steps, step{technique: rate.BeyondScale, placements: rest})
	}
	return err
}

func (s *step) rated() bool { return s.technique != rate.BeyondScale }

func appendStepsJSON(text []byte, steps []step) []byte {
	if steps == nil {
		return append(text, "null"...)
	}
	return appendList(text, steps, func(text []byte, s *step) []byte {
		text = append(append(append(text, `{"technique":"`...), s.technique.String()...), `","rating":`...)
		if s.rated() {
			text = append(strconv.AppendInt(text, int64(s.rating/10), 10), '.', '0'+byte(s.rating%10))
		} else {
			text = append(text, "null"...)
		}
		text = appendList(append(text, `,"placements":`...), s.placements, appendMarkJSON)
		return append(appendList(append(text, `,"removals":`...), s.removals, appendMarkJSON), '}')
	})
}

func appendMarkJSON(text []byte, mark *rate.Mark) []byte {
	text = strconv.AppendInt(append(text, `{"cell":`...), int64(mark.Cell), 10)
	return append(strconv.AppendInt(append(text, `,"digit":`...), int64(mark.Digit), 10), '}')
}

func appendList[T any](text []byte, items []T, appendItem func([]byte, *T) []byte) []byte {
	text = append(text, '[')
	for i := range items {
		if i > 0 {
			text = append(text, ',')
		}
		text = appendItem(text, &items[i])
	}
	return append(text, ']')
}
