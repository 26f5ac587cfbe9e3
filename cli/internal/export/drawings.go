package export

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"time"

	"ninefold/internal/output"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/report/book"
)

// drawing is a row with what follows "puzzle-" and "answer-" in the names of its files.
type drawing struct {
	row  *corpus.Row
	name string
}

// Draw drafts a file for each puzzle, and for the answer of each that has just one. The caller commits them.
func (e *Export) Draw(ctx context.Context, drawer *book.Drawer, folder *output.Folder) (count int64, err error) {
	setAsideUnrecorded(folder, unrecordedDrawings)
	extension := Extension(e.Output.Format)
	err = pipeline.InOrder(ctx, e.Workers, e.drawings(ctx),
		func(_ context.Context, d drawing) (done struct{}, err error) {
			err = folder.WriteFile("puzzle-"+d.name+extension, func(file io.Writer) error { return drawer.WritePuzzle(file, d.row) })
			if err == nil && d.row.Solutions == 1 && d.row.Solution.Valid {
				err = folder.WriteFile("answer-"+d.name+extension, func(file io.Writer) error { return drawer.WriteAnswer(file, d.row) })
			}
			return done, err
		},
		func(struct{}) error {
			count++
			return nil
		})
	return count, err
}

// drawings names each row by its date, or else by its number as in a book: its id plus FirstNumber.
// A second puzzle of one day has both.
func (e *Export) drawings(ctx context.Context) iter.Seq2[drawing, error] {
	return func(yield func(drawing, error) bool) {
		taken := map[string]bool{}
		for b, err := range e.chosen(ctx) {
			if err != nil {
				yield(drawing{}, err)
				return
			}
			for i := range b.rows {
				row := &b.rows[i]
				name := fmt.Sprintf("%05d", row.ID+int64(cmp.Or(e.FirstNumber, 1)))
				if _, err := time.Parse(time.DateOnly, row.Date); err == nil && taken[row.Date] {
					name = row.Date + "-" + name
				} else if err == nil {
					name, taken[row.Date] = row.Date, true
				}
				if !yield(drawing{row, name}, nil) {
					return
				}
			}
			e.Progress(b.read)
		}
	}
}
