package formats

import (
	"bytes"
	"fmt"
	"unicode"
	"unicode/utf8"

	"ninefold/internal/quote"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/formats/internal/cells"
)

// value is a column's text, good until the next call, or false for null.
func (w *Writer) value(column *corpus.Column, row *corpus.Row) (text []byte, present bool) {
	if column.Name == "puzzle" {
		w.scratch = w.appendPuzzle(w.scratch[:0], row)
		if w.plain && len(w.output.Columns) == 0 && w.needsSettings(row) {
			w.scratch = cells.AppendSettings(append(w.scratch, ' '), row.Givens().Layout())
		}
		return w.scratch, true
	}
	if w.scratch, present = column.Append(w.scratch[:0], row); w.plain && imported(column) {
		return bytes.Map(printable, w.scratch), present
	}
	return w.scratch, present
}

// imported reports whether a column may hold text from somebody's file. All other
// values are free of quotes, separators and control characters.
func imported(column *corpus.Column) bool {
	return column.Name == "source" || column.Name == "note" || column.Name == "extra"
}

// printable keeps imported text on its line, and out of the terminal's control.
func printable(char rune) rune {
	if unicode.IsControl(char) {
		return ' '
	}
	return char
}

func (w *Writer) printFields(row *corpus.Row) {
	inJSON := w.output.Format == "jsonl"
	for i := range w.columns {
		column := &w.columns[i]
		w.text = append(w.text, w.between[i]...)
		switch value, present := w.value(column, row); {
		case inJSON && !present:
			w.text = append(w.text, "null"...)
		case inJSON && imported(column):
			w.text = quote.AppendJSON(w.text, value)
		case inJSON && column.Type == corpus.String && column.Name != "cages": // which is JSON already
			w.text = append(append(append(w.text, '"'), value...), '"')
		case w.plain && imported(column):
			w.text = append(w.text, quote.Formula(value)...)
		case !w.plain && !present && len(w.columns) == 1:
			w.text = append(w.text, `""`...) // readers skip an empty line
		case !w.plain && !inJSON && (imported(column) || column.Name == "cages" || column.Name == "findings" || w.blank == '-' && column.Name == "puzzle"):
			w.text = quote.AppendCSV(w.text, quote.Formula(value))
		default:
			w.text = append(w.text, value...)
		}
	}
	w.text = append(w.text, w.between[len(w.columns)]...)
}

func (w *Writer) printTableRow(row *corpus.Row) {
	values := make([]string, len(w.columns))
	for i := range w.columns {
		value, _ := w.value(&w.columns[i], row)
		values[i] = string(value)
		w.widths[i] = max(w.widths[i], len(w.columns[i].Name), utf8.RuneCount(value))
	}
	if w.held = append(w.held, values); w.rows+1 >= measuredRows {
		w.printHeld()
	}
}

func (w *Writer) printHeld() {
	for _, values := range w.held {
		for i, value := range values {
			width := w.widths[i]
			if w.columns[i].Type == corpus.String {
				width = -width
			}
			if value == "" && i < len(values)-1 {
				value = "-"
			}
			w.text = fmt.Appendf(w.text, "%*s  ", width, value)
		}
		w.text = append(bytes.TrimRight(w.text, " "), '\n')
	}
	w.held = w.held[:0]
}
