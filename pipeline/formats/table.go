package formats

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/rows"
)

// table makes a record of each row.
type table struct {
	*scan
	open bool // a row may end before its last column

	header           *rows.Row // nil if there is none
	start            int       // the line of the first row of data
	columns          []column
	puzzle, solution columnRange
	order            []int // of the columns that hold a cell each
	solved           bool  // the file has a place for solutions
	layout           layoutColumns
	keys             [][]byte // of Extra, by column; nil for those that make up the puzzle

	found, answer cells.Found
}

// columnRange is one column that holds whole grids, or a column for each cell.
type columnRange struct{ first, count int }

func (r columnRange) holds(column int) bool { return column >= r.first && column < r.first+r.count }

func (t *table) read(row *rows.Row) {
	if row.Line < t.start {
		return
	} else if t.layout != (layoutColumns{}) {
		t.parser.State(t.layout.stated(row))
		defer t.parser.State(cells.Stated{})
	}
	if err := t.readPuzzle(row, &t.found); err == nil {
		t.addRow(row, &t.found)
	} else if !t.negligible(row) {
		t.reject(row.Line, err)
	}
}

// grid reads what stands in some columns.
func (t *table) grid(row *rows.Row, place columnRange, found *cells.Found) (err error) {
	if place.count == 1 {
		return t.value(row.Field(place.first), found)
	}
	symbols := make([]cells.Symbol, 0, 81)
	for _, column := range t.order[place.first:][:place.count] {
		symbol, single := cells.Single(row.Field(column))
		if symbols = append(symbols, symbol); !single {
			return fmt.Errorf("has %s under %q, which is neither a digit nor a blank", cells.Excerpt(row.Field(column)), t.columns[column].name)
		}
	}
	*found = cells.Found{Stated: true}
	found.Puzzle, err = t.parser.Grid(symbols)
	return err
}

func (t *table) readPuzzle(row *rows.Row, found *cells.Found) error {
	width, at, field, wide := len(t.columns), t.puzzle.first, row.Field(t.puzzle.first), t.puzzle.count > 1
	ragged := len(row.Fields) < width && !t.open || len(row.Fields) > width && (&rows.Row{Fields: row.Fields[width:]}).Filled() > 0
	switch err := t.grid(row, t.puzzle, found); {
	case wide && row.Filled() < 4 && err == nil && found.Puzzle.Clues() == 0:
		return errors.New("has no puzzle: its fields are empty")
	case wide && ragged:
		return fmt.Errorf("has %d fields, %d are needed", len(row.Fields), width)
	case !wide && len(field) > 0 && field[0] == '#' && isComment(field):
		return t.parser.Fault(field)
	case err != nil:
		return err
	// Tables pass through spreadsheets, so here even a few digits before the zeros are
	// suspect, unless they clash or are just a full first row.
	case len(field) == 81 && field[0] != '0' && len(bytes.TrimRight(field, "0")) <= 15 && found.Puzzle.Clues() > 1 &&
		!found.Puzzle.Clashes() && (found.Puzzle.Clues() < 9 || field[9] != '0'):
		return cells.ErrRounded
	case ragged && found.Puzzle.Full() && slices.ContainsFunc(row.Fields, func(field []byte) bool { return t.contentOf(field) == puzzleGrid }):
		return fmt.Errorf("has %d fields, not %d, so its solution stands in the puzzle's column", len(row.Fields), width)
	case at > 0 && found.Puzzle.Full() && t.options.Column == "" && t.columns[at].name == unnamed(at) && cells.IsPiece(row.Field(at-1)):
		return t.parser.Fault(row.Field(at - 1)) // the full grid is only its solution
	}
	return nil
}

// negligible is true of rows that hold no record: empty ones, comments, a header
// repeated where files were joined, and a program's closing remark.
func (t *table) negligible(row *rows.Row) bool {
	first, at := row.Field(0), t.puzzle.first
	repeated := t.header != nil && t.puzzle.count == 1 && len(t.header.Field(at)) > 0 && plainName(string(row.Field(at))) == plainName(string(t.header.Field(at)))
	note := commented(row) && t.contentOf(row.Field(at)) == nothing || at == 0 && bytes.HasPrefix(first, []byte("#")) && isComment(first)
	remark := len(row.Fields) == 1 && len(t.columns) > 1 && !t.open && isCaption(first) && t.contentOf(first) == nothing
	return row.Literal == nil && (row.Filled() == 0 || repeated || note || remark) // Parquet and JSON have only data
}

func (t *table) addRow(row *rows.Row, found *cells.Found) {
	for i, field := range row.Fields {
		switch {
		case i >= len(t.keys) && len(row.Field(i)) > 0:
			t.addExtra(extraKey(unnamed(i)), row.Field(i))
		case i >= len(t.keys) || t.keys[i] == nil:
		case row.Literal != nil && row.Literal[i]:
			t.extra = append(append(t.extra, t.keys[i]...), field...)
		case row.Literal != nil:
			t.addExtra(t.keys[i], field)
		case len(row.Field(i)) > 0 || t.columns[i].name != unnamed(i):
			t.addExtra(t.keys[i], row.Field(i))
		}
	}
	if place := t.solution; place.count > 1 || place.count == 1 && !saysNone(row.Field(place.first)) {
		found.SolutionErr = t.grid(row, place, &t.answer)
		found.Solution, found.HasSolution = t.answer.Puzzle, found.SolutionErr == nil && (place.count == 1 || t.answer.Puzzle.Clues() > 0)
	}
	if len(t.columns) > 1 || !t.tabular || !t.takeAsAnswer(found) { // a row with columns of its own is nobody's answer
		t.addSolved(row.Line, found).SolutionEmpty = t.solved && !found.HasSolution && found.SolutionErr == nil
	}
}

// saysNone reports whether a solution's field says that there is none.
func saysNone(field []byte) bool {
	symbol, single := cells.Single(field)
	return single && (symbol == cells.Blank || symbol == '0') || bytes.EqualFold(field, []byte("n/a")) || string(field) == "[]"
}
