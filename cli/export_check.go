package cli

import (
	"ninefold/cli/internal/export"
	"ninefold/internal/wording"
)

// check settles the format, and names the flags that contradict each other.
func (f *exportFlags) check(call *invocation) error {
	if !call.given("format") && export.ExtensionOf(f.out) == export.Extension(export.Parquet) {
		f.Output.Format, f.typed = export.Parquet, append(f.typed, "--format", export.Parquet)
	}
	format := f.Output.Format
	forRows, forDrawings := givenAmong(call, "split", "columns", "blank", "disguise"), givenAmong(call, "width", "caption", "first-number", "font")
	if f.Steps {
		forRows = append(forRows, "--steps")
	}
	switch pickers := givenAmong(call, "limit", "sample", "per-grade"); {
	case len(call.operands) == 0:
		return usageErrorf("export needs a DIR: the folder of a corpus")
	case len(pickers) > 1:
		return usageErrorf("%s each say how many puzzles to take: give one of them", wording.List(pickers))
	case f.draws() && forRows != nil:
		return usageErrorf("--format %s draws grids: leave out %s", format, wording.List(forRows))
	case !f.draws() && forDrawings != nil:
		return usageErrorf("only drawings take %s: add --format %s", wording.List(forDrawings), wording.OneOf(drawingFormats))
	case f.draws() && f.out == "":
		return usageErrorf("--format %s writes a file for each puzzle: add --out DIR", format)
	case f.splits() && f.out == "":
		return usageErrorf("--split writes a file for each split: add --out DIR")
	case !f.splits() && call.given("split-by"):
		return usageErrorf("--split-by says what a split keeps together: add --split, or leave out --split-by")
	case call.given("seed") && givenAmong(call, "split", "sample", "per-grade", "disguise") == nil:
		return usageErrorf("--seed chooses among samples, splits and disguises: add --sample, --per-grade, --split or --disguise, or leave out --seed")
	case f.force && f.out == "":
		return usageErrorf("--force applies to --out: add --out PATH, or leave out --force")
	case f.Steps && format != export.Parquet && format != "jsonl":
		return usageErrorf("--steps is a nested column, which --format %s cannot hold: use parquet or jsonl", format)
	case format == export.Parquet && f.prints() && isTerminal(call.stdout.writer):
		return usageErrorf("--format parquet is not text: add --out FILE")
	case f.draws():
		return nil
	}
	_, err := f.Columns()
	if err == nil && format == export.Parquet {
		err = f.split.CheckCardNames()
	}
	return usageError(err)
}

// givenAmong lists those of some options that are set, as flags.
func givenAmong(call *invocation, names ...string) (flags []string) {
	for _, name := range names {
		if call.given(name) {
			flags = append(flags, "--"+name)
		}
	}
	return flags
}
