package formats

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"ninefold/internal/textfile"
	"ninefold/pipeline/formats/internal/grids"
	"ninefold/pipeline/formats/internal/rows"
	"ninefold/pipeline/formats/internal/text"
	"ninefold/pipeline/formats/internal/unpack"
)

// file tells what a file is from its first bytes, and reads it.
func (s *scan) file(source io.Reader) error {
	content, err := unpack.Open(source)
	if err != nil {
		return err
	}
	head, _ := content.Peek(1024)
	kind, asked := mimetype.Detect(head), s.options.Format
	extension := strings.TrimPrefix(kind.Extension(), ".")
	switch {
	case extension == "parquet" && (asked == "" || asked == "parquet"):
		return content.Whole(s.parquet)
	case (extension == "zip" || extension == "xlsx") && (asked == "" || asked == "xlsx" || asked == "sheet"):
		return content.Whole(s.workbook)
	case slices.Contains([]string{"parquet", "zip", "xlsx"}, extension) || len(head) > 0 && (asked == "xlsx" || asked == "parquet"):
		return fmt.Errorf("is not in the format %s: leave out --input-format, and it is told from the content", asked)
	}
	decoder, _ := textfile.NewReader(content, s.options.Encoding) // the options have been checked
	lines := text.NewLines(decoder)
	if text.IsBinary(lines.Ahead()) || extension == "pdf" || extension == "rtf" { // its first bytes alone prove nothing: text may start like anything
		return fmt.Errorf("is a %s file (%s), not a puzzle file: unpack it, or save the puzzles as text, CSV, xlsx or Parquet", cmp.Or(strings.ToUpper(extension), "binary"), kind)
	}
	if err = s.text(lines); decoder.Warning() != "" {
		s.warnings = append(s.warnings, decoder.Warning())
	}
	return err
}

func (s *scan) parquet(source io.ReaderAt, size int64) error {
	file, err := rows.OpenParquet(source, size)
	if err != nil {
		return err
	}
	s.origin = &origin{s.origin.name, "row"}
	return s.rows(file.Next, &table{scan: s, header: &file.Header})
}

// workbook reads every sheet that holds puzzles, and passes over covers and notes.
func (s *scan) workbook(source io.ReaderAt, size int64) error {
	var fault error
	file := s.origin.name
	err := rows.EachSheet(source, size, func(name string, only bool, sheet rows.Source) {
		if s.origin = (&origin{file, "row"}); !only {
			s.origin.name += "[" + name + "]"
		}
		if err := s.rows(sheet, &table{scan: s, open: true}); errors.Is(err, errNoTable) {
			s.warnings = append(s.warnings, fmt.Sprintf("no puzzle was found in its sheet %q", name))
		} else if err != nil {
			fault = cmp.Or(fault, fmt.Errorf("its sheet %q %w", name, err))
		}
	})
	if fault = cmp.Or(fault, err); fault == nil && s.total == 0 && !s.tabular {
		return errors.New("is a workbook with neither a puzzle column nor a grid in any sheet: --column names the puzzles' column")
	}
	return fault
}

// rows reads a table with a puzzle in each row, or a sheet with a cell in each field, as the first rows show.
func (s *scan) rows(source rows.Source, t *table) error {
	sample, each := rows.Sample(source)
	if len(sample) == 0 {
		s.tabular = s.tabular || t.header != nil
		return each(nil)
	}
	err := t.plan(sample)
	drawn := slices.DeleteFunc(slices.Clone(sample), func(row rows.Row) bool {
		text := grids.ParseRow(rowText(&row))
		return !wideRow(&row) && (row.Filled() != 1 || text.Kind != grids.Cells || text.Width() < 9)
	})
	if s.options.Format == "sheet" || (s.options.Column == "" || err != nil) && isSheet(sample) || errors.Is(err, errNoTable) && len(drawn) >= 6 {
		p := s.newPage()
		p.grids.Open = t.open
		err = each(p.sheetRow)
		p.grids.Flush()
	} else if err == nil {
		s.tabular = true
		err = each(t.read)
	}
	return err
}

// sheetRow reads grids that have a field for each cell. A row with one long field is a line of text.
func (p *proseReader) sheetRow(row *rows.Row) {
	if !p.grids.Open && len(row.Fields) == 1 && row.Filled() == 0 {
		p.line(row.Line, nil)
		return
	} else if cellRow := grids.SheetRow(row.Fields); cellRow.Kind != grids.Words {
		p.grids.Add(row.Line, cellRow)
		return
	}
	line := rowText(row)
	if grids.ParseRow(line).Kind != grids.Frame {
		p.grids.Title()
	}
	if row.Filled() == 1 || p.contentOf(line) >= puzzleGrid {
		p.line(row.Line, line)
	}
}

func rowText(row *rows.Row) []byte {
	return text.Fold(bytes.TrimSpace(bytes.Join(row.Fields, []byte(" "))))
}

// isSheet reports whether rows are mostly those of grids, with a field for each cell.
func isSheet(sample []rows.Row) bool {
	cellRows, others := 0, 0
	for _, row := range sample {
		if cellRow := grids.SheetRow(row.Fields); !wideRow(&row) && cellRow.Digits() && len(row.Fields) >= 2 {
			cellRows++
		} else if row.Filled() > 2 {
			others++
		}
	}
	return cellRows >= 3 && cellRows > others
}
