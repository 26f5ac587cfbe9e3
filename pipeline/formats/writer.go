package formats

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"ninefold/pipeline/corpus"
	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/fpuzzles"
	"ninefold/sudoku"
)

const (
	flushSize    = 64 << 10 // how much text a Writer gathers for one write
	measuredRows = 1000     // how many rows a table holds back to choose its columns' widths
)

// Writer prints rows in one of the output formats.
type Writer struct {
	out     io.Writer
	output  Output
	columns []corpus.Column
	between []string // what stands before each column, and after the last
	blank   byte
	plain   bool // the format has no quotes

	text    []byte // printed but not yet written
	scratch []byte
	rows    int64
	widths  []int      // of a table's columns. Past the first rows, a longer value widens one from there on
	held    [][]string // the table's rows that are not printed yet

	firstKind           sudoku.Kind
	mixed, otherLayouts bool // some row so far has another kind; or no compact form
}

// NewWriter starts printing to out. Nothing is complete until Close.
func NewWriter(out io.Writer, output Output) (*Writer, error) {
	if err := output.Check(); err != nil {
		return nil, err
	}
	columns, _ := output.Chosen()
	w := &Writer{out: out, output: output, columns: columns, blank: (output.Blank + ".")[0], plain: output.Format != "csv" && output.Format != "jsonl"}
	line := "%" + strings.Repeat("\t%", len(columns)-1) + "\n" // with % for each value
	switch output.Format {
	case "jsonl":
		line = `{"` + strings.Join(columnNames(columns), `":%,"`) + "\":%}\n"
	case "csv":
		w.text, line = []byte(strings.Join(columnNames(columns), ",")+"\n"), strings.ReplaceAll(line, "\t", ",")
	case "opensudoku":
		w.text, w.blank = []byte("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Ninefold</name>\n"), '0'
	case "table":
		w.held, w.widths = [][]string{columnNames(columns)}, make([]int, len(columns))
	}
	w.between = strings.Split(line, "%")
	return w, nil
}

// Write prints rows, and keeps nothing of the slice.
func (w *Writer) Write(rows []corpus.Row) (err error) {
	if len(rows) > 0 && w.out == nil {
		return errors.New("the Writer is not open")
	} else if len(rows) > 0 && w.rows == 0 {
		w.firstKind = rows[0].Kind()
	}
	for i := range rows {
		w.otherLayouts, w.mixed = w.otherLayouts || !rows[i].Compact(), w.mixed || rows[i].Kind() != w.firstKind
	}
	for i := 0; i < len(rows) && err == nil; i++ {
		if err = w.print(&rows[i]); err != nil {
			*w = Writer{} // so that Close does not end the file as if it were whole
		} else if w.rows++; len(w.text) >= flushSize {
			err = w.flush()
		}
	}
	return err
}

func (w *Writer) print(row *corpus.Row) error {
	if err := w.output.Accepts(row.Kind()); err != nil {
		return fmt.Errorf("puzzle %d: %w", row.ID, err)
	}
	switch w.output.Format {
	case "fpuzzles":
		solution, _ := row.Answer()
		if row.Solutions != 1 { // a player's answer is checked against it
			solution = sudoku.Puzzle{}
		}
		w.text = append(fpuzzles.Append(w.text, fmt.Sprint("Puzzle ", row.ID+1), row.Givens(), solution), '\n')
	case "serate":
		if !row.Rating.Valid || !row.Pearl.Valid || !row.Diamond.Valid {
			return fmt.Errorf("puzzle %d has no pearl and diamond: grade it with --measure nested", row.ID)
		}
		w.text = fmt.Appendf(w.appendPuzzle(w.text, row), " ED=%.1f/%.1f/%.1f\n", row.Rating.Value, row.Pearl.Value, row.Diamond.Value)
	case "opensudoku":
		w.text = append(w.appendPuzzle(append(w.text, `  <game data="`...), row), "\"/>\n"...)
	case "table":
		w.printTableRow(row)
	case "grid":
		w.printGrid(row)
	default:
		w.printFields(row)
	}
	return nil
}

// Close prints what is still held back and ends the format. It leaves out open.
func (w *Writer) Close() error {
	if w.output.Format == "opensudoku" {
		w.text = append(w.text, "</opensudoku>\n"...)
	} else if w.rows > 0 { // a table's header alone would only hide the messages above it
		w.printHeld()
	}
	return w.flush()
}

func (w *Writer) flush() (err error) {
	if len(w.text) > 0 {
		_, err = w.out.Write(w.text)
	}
	w.text = w.text[:0]
	return err
}

func (w *Writer) appendPuzzle(text []byte, row *corpus.Row) []byte {
	start := len(text)
	if row.Compact() {
		text = row.Puzzle.Append(text)
	} else {
		text = row.Givens().Append(text)
	}
	for i := start; w.blank != '.' && i < len(text); i++ {
		if text[i] == '.' {
			text[i] = w.blank
		}
	}
	return text
}

// needsSettings reports whether a row's cells alone would be read as another puzzle, or leave their alphabet
// open. Among the six Shapes alone it is false, since programs rely on their bare lines.
func (w *Writer) needsSettings(row *corpus.Row) bool {
	if row.Compact() {
		return w.otherLayouts && row.Puzzle.Shape != sudoku.Sudoku9
	}
	givens := row.Givens()
	lacksHighest := givens.Size() > 9 && !slices.Contains(givens.Digits(), sudoku.Digit(givens.Size()))
	return givens.Rules() != "sudoku" && givens.Rules() != "samurai" || givens.Size() < 9 && w.mixed || lacksHighest
}

func (w *Writer) printGrid(row *corpus.Row) {
	if w.rows > 0 {
		w.text = append(w.text, '\n')
	}
	if w.needsSettings(row) {
		w.text = append(cells.AppendSettings(w.text, row.Givens().Layout()), '\n')
	}
	w.scratch = w.appendPuzzle(w.scratch[:0], row)
	kind, column := row.Kind(), 0
	for cell, symbol := range w.scratch {
		_, next := kind.Position(cell)
		if next < column {
			w.text, column = append(w.text, '\n'), 0
		}
		w.text, column = append(append(w.text, strings.Repeat(" ", next-column)...), symbol), next+1
	}
	w.text = append(w.text, '\n')
}
