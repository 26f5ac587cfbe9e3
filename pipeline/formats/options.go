package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ninefold/sudoku"
)

// Options settle what the content of a file leaves in doubt. The zero value reads
// Sudoku of any size in any layout.
type Options struct {
	Format string // one of InputFormats; empty means "auto"
	Column string // the puzzles' column or JSON key: a name, or a position from 1
	Size   int    // 4, 6 or 9 to reject other sizes; 0 tells the size from the cells
	Rules  string // "sudoku" or "latin"; empty means "sudoku"
}

// InputFormats lists the values of Options.Format.
func InputFormats() []string {
	return []string{"auto", "lines", "grid", "csv", "tsv", "sheet", "json", "jsonl", "opensudoku", "xlsx", "parquet"}
}

// Check reports an option that has no meaning.
func (o Options) Check() error {
	if known := InputFormats(); o.Format != "" && !slices.Contains(known, o.Format) {
		return fmt.Errorf("unknown input format %q: use one of %s", o.Format, strings.Join(known, ", "))
	}
	_, err := sudoku.ShapeOf(cmp.Or(o.Size, 9), cmp.Or(o.Rules, "sudoku"))
	return err
}
