package cli

import (
	"errors"
	"path/filepath"
	"slices"

	"ninefold/cli/internal/intake"
	"ninefold/internal/wording"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/report/book"
)

func bookCommand() *command {
	flags := newBookFlags()
	return &command{
		name:     "book",
		operands: "[FILE...]",
		summary:  "Make a puzzle book that a printer accepts as it is",
		description: `Writes book.pdf and cover.pdf to upload, book.html with the same pages, and the book's puzzles
as a corpus with its report. Without FILE it generates the puzzles; otherwise it chooses among those given.
Every puzzle has one solution, and no two are equivalent. Chapters go by grade, and rise in effort.

A config may list the book's own [[chapter]] and [[page]] tables, and its [phrases] table replaces any fixed phrase.

` + fileOperandHelp,
		examples: []string{
			"ninefold book --out book",
			`ninefold book --mix easy=60,medium=60,hard=40,expert=20 --trim 6x9 --title "Evening Sudoku" --out book`,
			"ninefold book --config large-print --exclude volume-1 --out volume-2",
			"ninefold book --mix 16x16-medium=10,diagonal-easy=20,jigsaw-hard=20 --trim 8.5x11 --out variety",
			"ninefold book --daily 2027-01-01 --language de --printer lulu --out year",
			"ninefold book puzzles.txt --config handouts --out class",
		},
		options: flags.options(),
		tables:  []string{"phrases", "chapter", "page"},
		run:     flags.run,
	}
}

func (f *bookFlags) run(call *invocation) error {
	if err := f.complete(call); err != nil {
		return err
	}
	if f.printPhrases {
		return usageError(f.design.WritePhrases(call.stdout))
	} else if f.out == "" {
		return usageErrorf("book needs --out DIR")
	}
	if err := f.connectFiles(call); err != nil {
		return err
	}
	f.selection.Progress = func(total int) func(int) {
		call.stderr.startProgress("Generating", "puzzles", int64(total))
		return call.stderr.advance
	}
	job, err := book.New(f.design, f.selection)
	if err != nil {
		return usageError(err)
	}
	writer, err := call.createCorpus(f.out, f.force, slices.Concat(call.operands, f.exclude, f.chapterFiles, job.Inputs()), job.Origin())
	if err != nil {
		return err
	}
	defer writer.Close()
	for _, input := range f.inputs {
		input.RecordIn(writer.Manifest)
	}
	result, err := job.Make(call.ctx, f.out, writer)
	call.stderr.endProgress()
	if len(result.LeftOut) > 0 {
		call.say("Left out, of %s read: %s.", counted(result.Offered, "puzzle"), listTallies(result.LeftOut))
	}
	if err == nil {
		f.sayResult(call, result)
		for _, notice := range result.Notices {
			call.warn("%s", notice)
		}
	}
	return err
}

// connectFiles makes sources of --exclude and FILE.
func (f *bookFlags) connectFiles(call *invocation) (err error) {
	if len(f.exclude) > 0 {
		anySize := f.input
		anySize.Size = 0
		input, err := call.input(f.exclude, &anySize, f.selection.Workers)
		if err != nil {
			return err
		}
		f.selection.Exclude = func(deliver func([]corpus.Row) error) error {
			if err := f.read(call, "Reading --exclude", input, deliver); err != nil || call.rejected == 0 {
				return err
			}
			return errors.New("--exclude could not be read in full, so the book might repeat a puzzle: fix what is named above")
		}
	}
	if len(call.operands) > 0 {
		f.selection.From, err = f.source(call, call.operands, f.input)
	}
	return err
}

func (f *bookFlags) source(call *invocation, names []string, flags inputFlags) (book.Source, error) {
	input, err := call.input(names, &flags, f.selection.Workers)
	f.inputs = append(f.inputs, input)
	return func(deliver func([]corpus.Row) error) error {
		var notice latinNotice
		defer notice.give(call)
		return f.read(call, "Choosing", input, func(rows []corpus.Row) error {
			notice.see(rows)
			return deliver(rows)
		})
	}, err
}

func (f *bookFlags) read(call *invocation, label string, input *intake.Input, deliver func([]corpus.Row) error) error {
	defer call.showProgress(label, input)()
	return input.Rows(call.ctx, pipeline.Canonical, f.selection.Grading, deliver)
}

func listTallies(tallies []book.Tally) string {
	var parts []string
	for _, tally := range tallies {
		parts = append(parts, tally.String())
	}
	return wording.List(parts)
}

func (f *bookFlags) sayResult(call *invocation, result book.Result) {
	var total int64
	for _, chapter := range result.Chapters {
		total += chapter.Count
	}
	puzzles := counted(total, "puzzle")
	if result.Offered > total && len(call.operands) > 0 {
		puzzles += " of the " + wording.Count(result.Offered)
	}
	call.say("%s on %d pages of %s: %s.", puzzles, result.Pages, f.design.Trim, listTallies(result.Chapters))
	var paths []string
	for _, name := range result.Files {
		paths = append(paths, filepath.Join(f.out, name))
	}
	call.say("Wrote %s, with the puzzles' corpus and report beside them.", wording.List(paths))
	if result.Spine > 0 {
		call.say("Order it on %s paper, in black and white, without bleed: the cover's spine is %.3f in.", f.design.Paper, result.Spine)
	}
	if !call.given("seed") {
		call.say("Add --seed %d to make this book again.", f.selection.Seed)
	}
}
