package formats

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/jsontree"
	"ninefold/pipeline/formats/internal/rows"
	"ninefold/pipeline/formats/internal/text"
)

// soloSave matches the size and the description in a game that Solo has saved.
var soloSave = regexp.MustCompile(`(?s)^SAVEFILE.*?\bCPARAMS *:\d+:(\w+).*?\bDESC *:\d+(:[\w,]+)`)

// text tells the layout of text from its start, unless the user has named it, and reads it.
func (s *scan) text(lines *text.Lines) error {
	head := lines.Ahead()
	if len(bytes.TrimSpace(head)) == 0 && lines.Buffered() < text.Lookahead {
		return cmp.Or(lines.Err, errors.New("is empty: there is no puzzle in it"))
	}
	format, cell, separator := cmp.Or(s.options.Format, jsonFormat(head)), "", byte(0)
	if format == "" {
		cell = cellElement(head)
	}
	if format == "" && cell == "" && !isColumn(head) || format == "csv" || format == "tsv" || format == "sheet" {
		separator = s.findSeparator(head)
	}
	switch save := soloSave.FindSubmatch(head); {
	case format == "json":
		return s.jsonDocument(lines)
	case format == "jsonl":
		return s.jsonLines(lines)
	case separator != 0:
		return s.rows(rows.Delimited(lines, separator), &table{scan: s})
	case format == "opensudoku":
		return s.markup(lines, gameElement)
	case cell != "":
		return s.markup(lines, cell)
	case save != nil:
		return s.prose(text.LinesOf(slices.Concat(save[1:]...)))
	}
	return s.prose(lines)
}

// jsonFormat is "json" or "jsonl" if a file starts like one, or else empty.
func jsonFormat(head []byte) string {
	for opensWithRemark(head) {
		_, head, _ = bytes.Cut(head, []byte("\n"))
	}
	lines, records, firstValid := 0, 0, false
	for line := range bytes.Lines(head) {
		if line = bytes.TrimSpace(line); len(line) > 0 && !isComment(line) && lines < 100 {
			valid, commas := (line[0] == '{' || line[0] == '[' || bytes.Count(line, []byte(`\n`)) > 2) && json.Valid(line), bytes.Count(line, []byte(","))
			if lines, firstValid = lines+1, firstValid || lines == 0 && valid; valid && (line[0] == '{' || commas >= 12 || len(line) > 12*(commas+1)) {
				records++ // since it is more than one row of a grid
			}
		}
	}
	start := append(bytes.Join(bytes.Fields(head[:min(len(head), 500)]), nil), ' ')
	keyed := bytes.HasPrefix(bytes.TrimLeft(start, "["), []byte(`{"`))
	if (start[0] == '[' || start[0] == '{') && (!firstValid || lines == 1) {
		err := checkJSON(head)
		if _, malformed := errors.AsType[*jsontree.SyntaxError](err); !malformed || errors.Is(err, jsontree.ErrCutOff) {
			return "json"
		}
	}
	if records > 0 && (records*3 > lines*2 || records*2 >= lines && !keyed || start[0] == '{' && (firstValid || records*2 >= lines)) {
		return "jsonl"
	} else if keyed {
		return "json"
	}
	return ""
}

// opensWithRemark reports whether text starts with a comment or a Markdown fence.
func opensWithRemark(text []byte) bool {
	return bytes.HasPrefix(text, []byte("//")) || bytes.HasPrefix(text, []byte("```"))
}

// findSeparator gives that of a sheet or a table, or 0 if text is neither and the user has not said that it is.
func (s *scan) findSeparator(head []byte) (best byte) {
	separators, bestFit := ",;\t|", 0
	if first, _, _ := bytes.Cut(head, []byte("\n")); s.options.Format == "tsv" {
		separators = "\t"
	} else if s.options.Column+s.options.AnswerColumn != "" || bytes.Count(first, []byte(" ")) > 80 && s.contentOf(first) == damagedGrid {
		separators += " " // a number may stand before 81 cells
	}
	for _, separator := range []byte(separators) {
		count, fit := bytes.Count(head, []byte{separator}), 0
		if count > 0 {
			fit = s.tableFit(head, separator) * 2 * text.Lookahead
		}
		if s.options.Format != "" {
			fit += count + 1
		}
		if fit > bestFit {
			best, bestFit = separator, fit
		}
	}
	return best
}

// tableFit is 0 if text is no table or sheet with a separator, and higher the surer it is that it is one.
func (s *scan) tableFit(head []byte, separator byte) int {
	sample, _ := rows.Sample(rows.Delimited(text.LinesOf(head), separator))
	if separator != '|' && separator != ' ' && isSheet(sample) {
		return 4
	}
	t := table{scan: s}
	err := t.plan(sample)
	if len(t.columns) < 2 || errors.Is(err, errNoTable) && t.header == nil {
		return 0
	}
	var data, split, whole int
	for _, row := range t.data(sample) {
		if len(row.Fields) == 1 && isCaption(row.Field(0)) {
			continue
		}
		data, split = data+1, split+min(len(row.Fields)-1, 1)
		var found cells.Found
		if separator == ',' && s.search(bytes.Join(row.Fields, []byte{separator}), &found) == nil && found.Stated && found.Puzzle.Kind().Rules() != "sudoku" {
			continue // its commas belong to its walls or cages
		} else if t.puzzle.count > 1 || slices.ContainsFunc(row.Fields, s.onlyAGrid) && len(row.Fields) > 1 {
			whole++
		}
	}
	numbered := isNumber([]byte(s.options.Column))
	named := t.header != nil && (roleOf(t.columns[t.puzzle.first].name) >= boardRole || chosenColumn(t.columns, s.options.Column) >= 0 && !numbered)
	switch {
	case separator == '|' && (t.header == nil || len(t.header.Field(0)) == 0): // a frame, or Markdown
	case separator == ' ' && (err != nil || !named && t.puzzle.count == 1 && !numbered && !isNumber([]byte(s.options.AnswerColumn))):
	case named && split*2 >= data && (whole > 0 || t.header.Filled() > 1):
		return 2 + min(whole, 1)
	case whole > 0 && whole*3 >= data*2 && split*10 >= data*9:
		return 1
	}
	return 0
}

// onlyAGrid reports whether a field is a puzzle, whole or damaged, with nothing around it.
func (s *scan) onlyAGrid(field []byte) bool {
	var found cells.Found
	if err := s.search(field, &found); err != nil {
		return err != cells.ErrNoPuzzle && !bytes.ContainsAny(bytes.TrimSpace(field), " ,;\t")
	}
	return len(found.After) == 0 && !found.HasSolution && (len(found.Before) < 2 && !bytes.ContainsAny(found.Before, "0123456789") || bytes.HasPrefix(found.Before, []byte("http")))
}
