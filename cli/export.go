package cli

import (
	"cmp"
	"math"
	"slices"

	"ninefold/cli/internal/class"
	"ninefold/cli/internal/export"
	"ninefold/internal/wording"
	"ninefold/report/book"
)

type exportFlags struct {
	export.Export
	split   export.Split
	splitBy class.By
	drawing book.Drawing
	out     string
	force   bool

	typed []string // the flags that decide what is written, for a data set's card
}

// maxDisguises is far more than any training takes, and keeps counts of rows from overflowing.
const maxDisguises = 1_000_000

var drawingFormats = []string{"svg", "pdf", "png"}

func exportCommand() *command {
	flags := exportFlags{splitBy: class.Puzzle}
	flags.Output.Format = "lines"
	return &command{
		name:     "export",
		operands: "DIR...",
		summary:  "Write a corpus's puzzles as text, drawings or a data set",
		description: `Several corpora are read as one, and the ids of each continue from those of the one before. The formats are:

  lines                one puzzle a line
  csv, jsonl, parquet  every column
  grid                 a line for each row of the grid
  opensudoku           the XML of the OpenSudoku app
  fpuzzles             the JSON of f-puzzles and SudokuPad
  serate               Sudoku Explainer's rating, pearl and diamond
  table                aligned columns, for reading
  svg, pdf, png        a drawing of each puzzle and of each answer, in --out

--split writes a file for each split into --out or, for parquet, a folder that Hugging Face's datasets loads.
A puzzle's split follows from its equivalence class and --seed alone. So no disguised copy of a test puzzle is
left in training, and the sizes are near their shares but not exact. Different puzzles may still share a
solution: --split-by solution keeps those together too.`,
		examples: []string{
			"ninefold export corpus --technique-grade hard,expert --limit 100",
			"ninefold export corpus --format csv --columns puzzle,solution,rating --blank 0 --out set.csv",
			"ninefold export corpus --sample 1000 --out sample.parquet",
			"ninefold export a b --format parquet --per-grade 10000 --split train=0.9,test=0.1 --split-by solution --disguise 8 --steps --out set",
			"ninefold export daily --format pdf --width 80mm --caption '{date}: {technique_grade}' --out drawings",
		},
		options: flags.options(),
		run: func(call *invocation) (err error) {
			if err := flags.check(call); err != nil {
				return err
			}
			if flags.Sources, err = export.Open(expandPatterns(call.operands)); err != nil {
				return err
			}
			flags.FirstNumber = cmp.Or(flags.FirstNumber, flags.Sources.FirstNumber())
			flags.drawing.FirstNumber = flags.FirstNumber
			flags.Progress, flags.split.By = call.stderr.advance, flags.splitBy
			if !flags.prints() || !isTerminal(call.stdout.writer) {
				call.stderr.startProgress("Exporting", "puzzles", flags.RowsToRead())
				defer call.stderr.endProgress()
			}
			switch {
			case flags.draws():
				return flags.writeDrawings(call)
			case flags.splits():
				return flags.writeSplit(call)
			}
			return flags.writeFile(call)
		},
	}
}

func (f *exportFlags) draws() bool  { return slices.Contains(drawingFormats, f.Output.Format) }
func (f *exportFlags) splits() bool { return f.split.Names != nil }
func (f *exportFlags) prints() bool { return f.out == "" || f.out == "-" }

func (f *exportFlags) options() []*option {
	formats := append([]string{"lines", "csv", "jsonl", export.Parquet, "grid", "opensudoku", "fpuzzles", "serate", "table"}, drawingFormats...)
	content := slices.Concat([]*option{
		choiceOption(&f.Output.Format, "format", "write this `FORMAT`: "+wording.OneOf(formats), formats...).withDefault("lines, or parquet if --out ends in .parquet"),
		columnsOption(&f.Output.Columns),
		choiceOption(&f.Output.Blank, "blank", "write a blank as this `CHARACTER`: . 0 _ * - or X", ".", "0", "_", "*", "-", "X", "x").withDefault("."),
	}, selectionOptions(&f.Selection), under("Data sets",
		countOption(&f.Selection.Sample, "sample", "draw `N` of the puzzles that pass the filters, at random"),
		countOption(&f.Selection.PerGrade, "per-grade", "draw `N` of each grade for people, or of each that --technique-grade names"),
		valueOption(&f.split, "split", "divide the puzzles by these `SHARES`, such as train=0.9,test=0.1", export.ParseSplit),
		byOption(&f.splitBy, "split-by", "`WHAT`: keep rows together if this is equivalent: puzzle or solution"),
		numberOption(&f.Disguises, "disguise", "write `N` equivalent copies instead of each puzzle, under its id", 1, maxDisguises),
		switchOption(&f.Steps, "steps", "add each puzzle's solving steps as a nested column of parquet or jsonl"),
		numberOption(&f.Seed, "seed", "`NUMBER`: another seed gives another sample, split and disguises", 0, math.MaxInt64).withDefault("0"),
	))
	for _, option := range content {
		f.record(option)
	}
	return slices.Concat([]*option{
		outOption(&f.out, "write to `PATH`: a file, or a folder for --split and drawings").withDefault("standard output"),
		forceOption(&f.force),
		workersOption(&f.Workers),
	}, content, under("Drawings",
		textOption(&f.drawing.Width, "width", "the `WIDTH` of each grid, such as 80mm, 3in or 1200px").withDefault("4in, or more for a large grid"),
		textOption(&f.drawing.Caption, "caption", "put this `TEXT` under each grid; {number} and any {column} are filled in"),
		firstNumberOption(&f.FirstNumber).withDefault("as in their book, or 1"),
		textOption(&f.drawing.Font, "font", "set the captions in this TrueType `FAMILY`, named as for book"),
	))
}

// record adds each use of an option to typed.
func (f *exportFlags) record(o *option) {
	parse := o.parse
	o.parse = func(text string) error {
		switch {
		case !o.isSwitch:
			f.typed = append(f.typed, "--"+o.name, text)
		case text == "true":
			f.typed = append(f.typed, "--"+o.name)
		default:
			f.typed = append(f.typed, "--"+o.name+"="+text)
		}
		return parse(text)
	}
}
