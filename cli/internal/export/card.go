package export

import (
	"cmp"
	_ "embed"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"text/template"

	"ninefold/cli/internal/class"
	"ninefold/internal/quote"
	"ninefold/internal/version"
	"ninefold/internal/wording"
)

// CardFile is the data set card of a Parquet split, from which Hugging Face's datasets learns the splits.
const CardFile = "README.md"

// CheckCardNames refuses a part that datasets would refuse.
func (s *Split) CheckCardNames() error {
	for _, name := range s.Names {
		if strings.Contains(name, "-") || strings.EqualFold(name, "all") {
			return fmt.Errorf("the name %s is one that Hugging Face's datasets refuses for a split: use letters, digits and _, and not the word all", name)
		}
	}
	return nil
}

//go:embed card.md.tmpl
var cardText string

type cardColumn struct{ Name, Type, Meaning string }

// WriteCard describes a split. flags are those that decided its content, as they were typed.
func (e *Export) WriteCard(out io.Writer, split *Split, result *SplitResult, flags []string) error {
	card := struct {
		*Export
		Version, Recipe    string
		Total              Count
		Parts              []Part
		Solutions          int64
		Graded, BySolution bool
		Columns            []cardColumn
	}{Export: e, Version: version.String(), Recipe: e.recipe(flags), Solutions: result.Solutions, BySolution: split.By == class.Solution}
	for _, part := range result.Parts {
		if part.Rows > 0 {
			card.Parts = append(card.Parts, part)
			card.Total = Count{card.Total.Puzzles + part.Puzzles, card.Total.Rows + part.Rows}
			card.Graded = card.Graded || part.Grades[0] < part.Rows
		}
	}
	columns, err := e.Columns()
	if err != nil {
		return err
	}
	for _, column := range columns {
		card.Columns = append(card.Columns, cardColumn{column.Name, string(column.Type), meanings[column.Name]})
	}
	cardTemplate := template.Must(template.New(CardFile).Funcs(template.FuncMap{"count": wording.Count}).Parse(cardText))
	return cardTemplate.Execute(out, card)
}

// recipe is the commands that make the data set, indented so that any name in them stays code.
// It leaves out the folders that the corpora lay in.
func (e *Export) recipe(flags []string) string {
	var lines []string
	export := "ninefold export"
	for _, source := range e.Sources {
		dir, _ := filepath.Abs(source.Dir)
		name := quote.Shell(filepath.Base(dir))
		export += " " + name
		if manifest := source.Manifest; manifest.Generated() {
			lines = append(lines, strings.TrimSuffix(manifest.Command(), "out")+name)
		} else {
			var files []string
			for _, file := range manifest.Sources {
				files = append(files, filepath.Base(file))
			}
			lines = append(lines, fmt.Sprintf("# %s: %s, made by ninefold %s from %s", name,
				wording.Counted(manifest.Rows, "puzzle", "puzzles"), manifest.MadeBy, cmp.Or(wording.List(files), "puzzles of its own")))
		}
	}
	for _, flag := range flags {
		export += " " + quote.Shell(flag)
	}
	return "    " + strings.NewReplacer("\n", "\n    ", "\r", " ").Replace(strings.Join(append(lines, export+" --out data"), "\n"))
}

var meanings = map[string]string{
	"id":                   "The puzzle's number. Disguised copies share it",
	"puzzle":               "A character for each cell in reading order: a blank, 1 to 9, then A for 10 up to G",
	"solution":             "The solved grid, written in the same way",
	"size":                 "The number of digits",
	"rules":                "sudoku, or the name of a variant",
	"clues":                "The number of givens",
	"solutions":            "0, 1, or 2 for two or more",
	"method":               "How the generator filled the grid",
	"blanking":             "How it chose the blanks",
	"attempts":             "The candidates that it tried for this puzzle",
	"ambiguous_attempts":   "How many of the `attempts` had several solutions",
	"generator_backtracks": "The digits that it took back while filling",
	"loops":                "The calls that a plain backtracker makes",
	"backtracks":           "The digits that the backtracker takes back",
	"loops_capped":         "Whether `loops` is only a lower bound",
	"loop_grade":           "easy, medium, hard or expert, by `loops`",
	"rating":               "The hardest step, on the scale of Sudoku Explainer; null beyond the scale",
	"technique":            "The name of that step",
	"technique_grade":      "easy, medium, hard or expert, by `rating`: how hard it is for a person",
	"effort":               "How long a person searches for the steps, in points",
	"canonical":            "Equal for puzzles that are one puzzle in disguise",
	"source":               "The file and line, or the corpus and id, that the puzzle came from",
	"note":                 "What an audit found, in words",
	"findings":             "The codes of what `note` says, joined by commas",
	"extra":                "The other columns of the puzzle's file, as JSON",
	"regions":              "A jigsaw's region for each cell",
	"cages":                "A killer's cages as JSON, with cells counted from 0",
	"typical_loops":        "The geometric mean of `loops` over a fixed set of disguises",
	"typical_loop_grade":   "easy, medium, hard or expert, by `typical_loops`",
	"typical_loops_capped": "Whether `typical_loops` is only a lower bound",
	"date":                 "The day of a daily puzzle",
	"pearl":                "The highest rating up to the first digit that is placed",
	"diamond":              "The rating of the first step",
	"minimal":              "Whether no given can go",
	"answer_right":         "Whether a scored answer solved the puzzle",
	"answer_cells":         "How many blank cells that answer had right",
}
