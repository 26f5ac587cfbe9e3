package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"ninefold/cli/internal/intake"
	"ninefold/internal/wording"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/formats"
)

// fileOperandHelp is a paragraph for the description of a command that takes FILE.
const fileOperandHelp = `FILE is a puzzle file in any common format, a corpus folder, - for standard input,
or a puzzle typed out. A record that cannot be read is named and skipped, and the exit code is then 1.`

// inputFlags say how to read FILE arguments. The zero value tells all from the content.
type inputFlags struct{ formats.Options }

// options are the fileOptions, --size and --rules.
func (f *inputFlags) options() []*option {
	return append(f.fileOptions(), under("Reading",
		sizeOption(&f.Size, "accept only grids of `N` × N cells").withDefault("any"),
		rulesOption(&f.Rules, "the `RULES` of puzzles whose files state none").withDefault("sudoku"))...)
}

// fileOptions suit a command with a --size and --rules of its own.
func (f *inputFlags) fileOptions() []*option {
	names := formats.InputFormats()
	return under("Reading",
		choiceOption(&f.Format, "input-format", "read files as this `FORMAT`: "+wording.OneOf(names), names...).withDefault("auto"),
		textOption(&f.Column, "column", "`NAME`: the puzzles' column or JSON key, by name or by position from 1"),
		valueOption(&f.Alphabet, "alphabet", "`SYMBOLS`: how large grids write their digits: 1-G, 0-F or A-P", func(text string) (string, error) {
			return strings.ToUpper(text), formats.Options{Alphabet: strings.ToUpper(text)}.Check()
		}).withDefault("auto").completing(formats.Alphabets()...),
		textOption(&f.Encoding, "encoding", "`NAME`: the encoding of text that is not Unicode, such as windows-1251"),
	)
}

// input makes one stream of FILE arguments. What it rejects is named, and makes the exit code 1.
func (call *invocation) input(names []string, flags *inputFlags, workers int) (*intake.Input, error) {
	if len(names) == 0 {
		return nil, usageErrorf("%s needs a FILE: a puzzle file, a corpus folder, - for standard input, or a puzzle typed out", call.command.name)
	}
	if err := flags.Check(); err != nil {
		return nil, usageError(err)
	}
	return &intake.Input{
		Names: expandPatterns(names), Stdin: call.stdin, Options: flags.Options, Workers: workers,
		Reject:   func(_ string, problem error) { call.reject(problem) },
		Warn:     func(warning string) { call.warn("%s", warning) },
		Progress: call.stderr.advance,
	}, nil
}

// errEnough stops the reading of an input that may be far longer than is needed.
var errEnough = errors.New("enough puzzles were read")

// firstRows reads up to so many puzzles, and measures nothing.
func (call *invocation) firstRows(flags *inputFlags, limit int) (first []corpus.Row, err error) {
	input, err := call.input(call.operands, flags, 1)
	if err != nil {
		return nil, err
	}
	err = input.Rows(call.ctx, 0, pipeline.DefaultGrading(), func(rows []corpus.Row) error {
		first = append(first, rows[:min(len(rows), limit-len(first))]...)
		if len(first) == limit {
			return errEnough
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		err = nil
	}
	var notice latinNotice
	notice.see(first)
	notice.give(call)
	return first, err
}

// expandPatterns turns *.txt into its files, which Windows shells leave to the program.
func expandPatterns(names []string) (expanded []string) {
	for _, name := range names {
		var files []string
		if _, err := os.Stat(name); err != nil && !formats.LooksTyped(name) {
			files, _ = filepath.Glob(name) // what matches nothing is reported as missing
		}
		if files == nil {
			files = []string{name}
		}
		expanded = append(expanded, files...)
	}
	return expanded
}

// countAfter is how long a run lasts before its input is worth a second reading.
const countAfter = 300 * time.Millisecond

// showProgress starts a bar for an input. Its length is found meanwhile, where it can be.
func (call *invocation) showProgress(label string, input *intake.Input) (end func()) {
	if !call.stderr.terminal || slices.Contains(input.Names, "-") && isTerminal(call.stdin) {
		return func() {}
	}
	call.stderr.startProgress(label, "puzzles", 0)
	ctx, cancel := context.WithCancel(call.ctx)
	counter := time.AfterFunc(countAfter, func() {
		if total, known := input.Count(ctx); known {
			call.stderr.setTotal(total)
		}
	})
	return func() {
		counter.Stop()
		cancel()
		call.stderr.endProgress()
	}
}
