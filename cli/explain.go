package cli

import (
	"context"
	"errors"
	"slices"
	"sync"

	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/report/explain"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

var errNoPuzzle = errors.New("the input holds no puzzle")

type explainFlags struct {
	input   inputFlags
	format  string
	nested  bool
	edges   sudoku.Edges
	workers int
}

func explainCommand() *command {
	flags := explainFlags{format: "text", edges: rate.DefaultEdges()}
	return &command{
		name:     "explain",
		operands: "PUZZLE...",
		summary:  "Show the steps that a person would take",
		description: `Prints each step in words, then the hardest step and the rating. For a puzzle with several
solutions it shows where two of them differ, and for one with none, the clash if there is one.

PUZZLE is typed out, or is a file that holds one puzzle, or - for standard input. With --format jsonl
there may be any number of files, corpora and puzzles, and every line has its puzzle's id.

The very hardest puzzles are beyond the scale unless you add --nested, which can take seconds.`,
		examples: []string{
			"ninefold explain 020008090000490500093100800000082000000500168000610207008000013906001080051800000",
			"ninefold explain puzzle.txt --format html > steps.html",
			"ninefold explain puzzles.txt --format jsonl > steps.jsonl",
			"ninefold explain puzzle.txt --nested",
			"sed -n 7p puzzles.txt | ninefold explain -",
		},
		options: slices.Concat([]*option{
			choiceOption(&flags.format, "format", "print this `FORMAT`: text, jsonl for data, or html for a page with diagrams", "text", "jsonl", "html"),
			switchOption(&flags.nested, "nested", "also use nested chains, rated 9.5 and up, and show their inner chains"),
			techniqueEdgesOption(&flags.edges),
			workersOption(&flags.workers),
		}, flags.input.options()),
		run: func(call *invocation) error {
			if len(call.operands) == 0 {
				return usageErrorf("explain needs a PUZZLE")
			}
			explain := flags.explainOne
			if flags.format == "jsonl" {
				explain = flags.explainAll
			}
			err := explain(call)
			if err == errNoPuzzle && call.rejected > 0 {
				return errReported
			}
			return err
		},
	}
}

func (f *explainFlags) explainOne(call *invocation) error {
	const advice = "type it out, pipe it to `ninefold explain -`, or use --format jsonl, which takes any number"
	if len(call.operands) > 1 {
		return usageErrorf("explain takes one PUZZLE, but was given %d: only --format jsonl takes more", len(call.operands))
	}
	rows, err := call.firstRows(&f.input, 2)
	switch {
	case err != nil:
		return err
	case len(rows) > 1:
		return usageErrorf("%s holds more than one puzzle, but explain takes one: %s", call.operands[0], advice)
	case len(rows) == 0:
		return errNoPuzzle
	}
	of := explain.OfPuzzle
	if f.nested {
		of = explain.Nested
	}
	explanation, err := of(call.ctx, rows[0].Givens(), f.edges)
	if err != nil {
		return err
	}
	if f.format == "html" {
		return explanation.WriteHTML(call.stdout)
	}
	return explanation.WriteText(call.stdout)
}

// explainedAtOnce is the puzzles in one job. Each makes some tens of kilobytes.
const explainedAtOnce = 4

func (f *explainFlags) explainAll(call *invocation) error {
	input, err := call.input(call.operands, &f.input, f.workers)
	if err != nil {
		return err
	}
	defer call.showProgress("Explaining", input)()
	appendLines, atOnce := explain.AppendJSONL, explainedAtOnce
	if f.nested { // one puzzle can make megabytes
		appendLines, atOnce = explain.AppendNestedJSONL, 1
	}
	buffers := sync.Pool{New: func() any { return new([]byte) }}
	work := func(ctx context.Context, rows []corpus.Row) (text *[]byte, err error) {
		text = buffers.Get().(*[]byte)
		*text, err = appendLines(ctx, (*text)[:0], rows, f.edges)
		return text, err
	}
	write := func(text *[]byte) error {
		defer buffers.Put(text)
		_, err := call.stdout.Write(*text)
		return err
	}
	var notice latinNotice
	puzzles := 0
	err = input.Rows(call.ctx, 0, pipeline.DefaultGrading(), func(rows []corpus.Row) error {
		notice.see(rows)
		puzzles += len(rows)
		jobs := func(yield func([]corpus.Row, error) bool) {
			slices.Chunk(rows, atOnce)(func(job []corpus.Row) bool { return yield(job, nil) })
		}
		return pipeline.InOrder(call.ctx, f.workers, jobs, work, write)
	})
	if notice.give(call); err == nil && puzzles == 0 {
		return errNoPuzzle
	}
	return err
}
