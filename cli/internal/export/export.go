package export

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/formats"
	"ninefold/sudoku"
)

// Parquet is the one format of rows that formats.Writer does not write.
const Parquet = "parquet"

const serate = "serate"

// Export is what to take from some corpora, and in what form.
type Export struct {
	Sources   Sources
	Selection Selection
	Output    formats.Output
	Disguises int  // write so many copies instead of each puzzle; 0 for the puzzle itself
	Steps     bool // in Parquet and JSON Lines
	Seed      int64
	Workers   int
	Progress  func(rows int) // hears of every row that is read

	FirstNumber int // of the drawing of the row with id 0

	sample *sample
}

// Columns lists those of the corpus that the export has, or says why its Output has no meaning.
func (e *Export) Columns() ([]corpus.Column, error) {
	output := e.Output
	if output.Format == Parquet {
		output.Format = "jsonl" // which has the same columns and blanks
	}
	if err := output.Check(); err != nil {
		return nil, err
	}
	return output.Chosen()
}

func (e *Export) samples() bool { return e.Selection.Sample > 0 || e.Selection.PerGrade > 0 }

// limitsKinds reports whether there are puzzles that the format cannot hold.
func (e *Export) limitsKinds() bool {
	return slices.ContainsFunc(sudoku.Kinds(), func(kind sudoku.Kind) bool { return e.Output.Accepts(kind) != nil })
}

// RowsToRead is the most that Progress will hear of.
func (e *Export) RowsToRead() int64 {
	passes := int64(1)
	if e.samples() {
		passes++
	}
	if e.limitsKinds() {
		passes++
	}
	return passes * e.Sources.Rows()
}

// Plan makes sure that the sources have what is asked of them. Call it before any writing.
func (e *Export) Plan(ctx context.Context) (err error) {
	if err = e.Selection.check(e.Sources); err == nil && e.Output.Format == serate {
		err = e.Sources.require(pipeline.Nested, "--format serate")
	}
	if err == nil && e.samples() {
		e.sample, err = e.Selection.planSample(e.Selection.filter(e.Sources.batches(ctx)), e.Progress)
	}
	if err == nil && e.limitsKinds() {
		err = e.checkRows(ctx)
	}
	return err
}

// checkRows writes the chosen rows to nowhere, since no manifest tells whether the format can hold them all.
func (e *Export) checkRows(ctx context.Context) error {
	writer, err := formats.NewWriter(io.Discard, e.Output)
	if err != nil {
		return err
	}
	for b, err := range e.chosen(ctx) {
		if err != nil {
			return err
		}
		if err := writer.Write(b.rows); err != nil {
			return fmt.Errorf("%w, or leave it out with --size, --rules or --solutions", err)
		}
		e.Progress(b.read)
	}
	return nil
}

func (e *Export) chosen(ctx context.Context) batches {
	rows := e.Selection.filter(e.Sources.batches(ctx))
	if e.sample != nil {
		rows = e.sample.draw(rows, e.Seed)
	}
	return rows
}

// run makes the rows on all workers, and delivers them in order. split may be nil.
func (e *Export) run(ctx context.Context, split *Split, deliver func(*batch) error) error {
	columns, err := e.Columns()
	if err != nil {
		return err
	}
	var changing pipeline.Measures
	for _, column := range columns {
		changing |= changingColumns[column.Name]
	}
	if e.Output.Format == serate { // which prints ratings, whatever the columns
		changing |= pipeline.Technique
	}
	rows := e.chosen(ctx)
	if e.Disguises > 0 {
		rows = repeat(rows, e.Disguises)
	}
	return pipeline.InOrder(ctx, e.Workers, rows,
		func(ctx context.Context, b *batch) (_ *batch, err error) {
			if split != nil {
				split.place(b, e.Seed) // first, so that copies go where their original would
			}
			if e.Disguises > 0 {
				err = b.disguise(ctx, e.Seed, changing)
			}
			if e.Steps && err == nil {
				err = b.findSteps(ctx)
			}
			return b, err
		},
		func(b *batch) error {
			e.Progress(b.read)
			return deliver(b)
		})
}

// Count is how much was written. There are more rows than puzzles under a disguise.
type Count struct{ Puzzles, Rows int64 }

// isFirst reports whether a row is its puzzle's only one, or its first copy.
func (b *batch) isFirst(index int) bool { return b.copies == nil || b.copies[index] == 0 }

// Write writes the rows to a stream. What was read before a fault is written too.
func (e *Export) Write(ctx context.Context, out io.Writer) (count Count, err error) {
	table, err := e.newTable(out)
	if err != nil {
		return count, err
	}
	if file, ok := table.(*parquetTable); ok && e.asStored() {
		count.Rows, err = e.Sources.Rows(), file.copySource(ctx, e.Sources[0], e.Progress)
	} else {
		err = e.run(ctx, nil, func(b *batch) error {
			count.Rows += int64(len(b.rows))
			return table.write(b.rows, b.steps)
		})
	}
	count.Puzzles = count.Rows / int64(max(e.Disguises, 1))
	if err != nil && e.Output.Format == Parquet {
		return count, err // a footer would make the stream pass for whole
	}
	return count, cmp.Or(err, table.close())
}
