package book

import (
	"slices"

	"ninefold/pipeline/corpus"
	"ninefold/report/book/internal/layout"
	"ninefold/report/internal/geometry"
	"ninefold/sudoku"
)

// dryRun lays out the book with empty grids and the shortest hints, to refuse early what cannot be printed.
func (j *Job) dryRun() error {
	if err := j.checkLength(j.generatedCount()); err != nil {
		return err
	}
	var parts []*part
	for _, planned := range j.parts {
		p := new(*planned)
		for _, order := range p.orders {
			row := emptyRow(order.Recipe.PuzzleKind(), max(order.Recipe.TechniqueGrade, order.Recipe.LoopGrade, order.Recipe.TypicalLoopGrade, sudoku.Easy))
			p.rows = append(p.rows, slices.Repeat([]corpus.Row{row}, order.Count)...)
		}
		if p.caption = ""; p.rows != nil {
			parts = append(parts, p)
		}
	}
	if j.days != nil {
		parts = j.months(parts)
	} else if parts == nil { // the smallest grid stands in for those of files: what fails with it fails with any
		row := emptyRow(sudoku.Sudoku4.Kind(), sudoku.Easy)
		parts = []*part{{rows: []corpus.Row{row}}}
	}
	chapters, err := j.chapters(parts)
	if err == nil {
		_, err = layout.LayOut(j.design, chapters)
	}
	return err
}

func emptyRow(kind sudoku.Kind, grade sudoku.Grade) (row corpus.Row) {
	empty, _ := geometry.AnyLayout(kind).With(make([]sudoku.Digit, kind.Cells())) // blanks suit any layout
	row.SetGivens(empty)
	row.SetAnswer(empty)
	row.TechniqueGrade, row.LoopGrade, row.TypicalLoopGrade = grade, grade, grade
	return row
}
