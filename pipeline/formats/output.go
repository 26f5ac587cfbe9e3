package formats

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
)

// Output says how a Writer prints rows. The zero value prints one puzzle a line.
type Output struct {
	Format  string   // table, lines, csv, jsonl, grid, opensudoku, fpuzzles or serate
	Columns []string // the corpus's columns to print, in order; nil for the format's own choice
	Blank   string   // the character of a puzzle's blank; empty for the format's own choice
}

var outputFormats = []string{"table", "lines", "csv", "jsonl", "grid", "opensudoku", "fpuzzles", "serate"}

// Check reports settings that have no meaning, or that would give a file which
// cannot be read back.
func (o Output) Check() error {
	switch format := cmp.Or(o.Format, "lines"); {
	case !slices.Contains(outputFormats, format):
		return fmt.Errorf("unknown format %q: use one of %s", format, strings.Join(outputFormats, ", "))
	case o.Blank != "" && (len(o.Blank) != 1 || !strings.Contains(".0_*-Xx", o.Blank)):
		return fmt.Errorf("%q cannot stand for a blank: use one of . 0 _ * - X", o.Blank)
	case format == "grid" && (o.Blank == "*" || o.Blank == "-"):
		return fmt.Errorf("in a grid, %q would be read as part of the frame: use one of . 0 _ X", o.Blank)
	case format == "opensudoku" && o.Blank != "" && o.Blank != "0":
		return fmt.Errorf("OpenSudoku's blank is always 0, not %q", o.Blank)
	case format == "fpuzzles" && o.Blank != "":
		return errors.New("f-puzzles writes no character for a blank")
	case !slices.Contains([]string{"table", "lines", "csv", "jsonl"}, format) && o.Columns != nil:
		return fmt.Errorf("the format %s holds puzzles only: use csv, jsonl or lines to choose columns", format)
	}
	_, err := o.Chosen()
	return err
}

// Chosen lists the columns that a Writer prints.
func (o Output) Chosen() ([]corpus.Column, error) {
	names := o.Columns
	switch {
	case len(names) > 0:
	case o.Format == "csv" || o.Format == "jsonl":
		return corpus.Columns(), nil
	case o.Format == "table":
		names = []string{"source", "clues", "solutions", "technique_grade", "rating", "technique",
			"effort", "loops", "loop_grade", "puzzle", "note"}
	default:
		names = []string{"puzzle"}
	}
	columns := make([]corpus.Column, len(names))
	for i, name := range names {
		var known bool
		if columns[i], known = corpus.ColumnNamed(name); !known {
			return nil, fmt.Errorf("unknown column %q: use any of %s", name, strings.Join(columnNames(corpus.Columns()), ", "))
		} else if slices.Contains(names[:i], name) {
			return nil, fmt.Errorf("the column %s is named twice", name)
		}
	}
	return columns, nil
}

// Accepts reports why the format cannot hold puzzles of a kind, if it cannot.
func (o Output) Accepts(kind sudoku.Kind) error {
	switch {
	case (o.Format == "opensudoku" || o.Format == "serate") && kind != sudoku.Kind{}:
		return fmt.Errorf("the format %s holds only %s, and no %s: choose another format", o.Format, sudoku.Sudoku9, kind)
	case o.Format == "fpuzzles" && (kind.Rules() == "latin" || kind.Side() != kind.Size()):
		return fmt.Errorf("f-puzzles has no %s: choose another format", kind)
	}
	return nil
}

func columnNames(columns []corpus.Column) (names []string) {
	for i := range columns {
		names = append(names, columns[i].Name)
	}
	return names
}
