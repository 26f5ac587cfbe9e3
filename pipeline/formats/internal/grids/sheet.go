package grids

import (
	"bytes"
	"slices"

	"ninefold/pipeline/formats/internal/cells"
)

// Edges says whether a sheet's rows end where its grids do.
type Edges int

const (
	// Written edges are those of CSV: an empty row of a grid has its separators.
	Written Edges = iota
	// Open edges are those of a workbook, which does not store empty rows at all.
	Open
)

// Sheet gathers the rows of grids that have a field for each cell.
type Sheet struct {
	Parser *cells.Parser
	Edges  Edges
	Emit   func(Found)

	short []sheetRow // whole pieces that are less than a grid, such as bands
	piece []sheetRow // the rows since the last empty line
	// The empty lines just before piece, and those between the pieces of short.
	gap, innerGap int
	aboveTitle    bool // the rows being placed end right above a title
}

// Add takes the next row of the sheet.
func (s *Sheet) Add(line int, fields [][]byte) error {
	if s.Edges == Written && len(fields) == 1 && len(bytes.TrimSpace(fields[0])) == 0 {
		s.endPiece()
		s.gap++
		return nil
	}
	switch row := parseSheetRow(line, fields); {
	case row.title():
		s.aboveTitle = len(s.piece) > 0
		s.Flush()
		s.aboveTitle = false
	case len(s.piece) == MaxRows:
		s.piece = nil
		return ErrTooManyRows
	case row.bare() && len(s.piece) >= 9 && !slices.ContainsFunc(s.piece[len(s.piece)-9:], filled):
		// More empty rows say nothing new, and a workbook may have a million.
	default:
		s.piece = append(s.piece, row)
	}
	return nil
}

func filled(row sheetRow) bool { return !row.bare() }

// Flush ends the rows so far, as a title or the end of the sheet does.
func (s *Sheet) Flush() {
	if s.Edges == Open && len(s.piece) > 0 {
		s.piece = append(s.piece, sheetRow{}, sheetRow{})
	}
	s.endPiece()
	s.endShort()
}

func (s *Sheet) endShort() {
	s.divide(s.short)
	s.short, s.innerGap = s.short[:0], 0
}

// endPiece joins the latest rows to earlier ones that are short of a grid, if they fit in.
func (s *Sheet) endPiece() {
	if len(s.piece) == 0 {
		return
	}
	if len(s.short) > 0 {
		joined := slices.Concat(s.short, s.piece)
		for len(joined) > s.needed(joined) && joined[len(joined)-1].bare() {
			joined = joined[:len(joined)-1]
		}
		if len(joined) > s.needed(joined) || s.innerGap > 0 && s.gap > s.innerGap && len(s.short)%3 == 0 && len(s.piece) > 1 {
			s.endShort()
		} else {
			s.innerGap = s.gap
		}
	}
	s.short, s.piece, s.gap = append(s.short, s.piece...), s.piece[:0], 0
	if len(s.short) >= s.needed(s.short) {
		s.endShort()
	}
}

// needed is the number of rows that make a grid, with the columns' numbers if the rows start with them.
func (s *Sheet) needed(rows []sheetRow) int {
	size := extentOf(rows).size()
	if start := rows[0].numbering(size); start > 0 || start == 0 && len(rows)%bandHeight(size) == 1 {
		return size + 1
	}
	return size
}

// divide reads the grids that show their own bounds, and hands on what lies between.
func (s *Sheet) divide(rows []sheetRow) {
	size, rest := extentOf(rows).size(), 0
	for i := 0; i < len(rows); i++ {
		grid, column, end := labelled(rows, i, size)
		if grid == nil {
			continue
		}
		before := rows[rest:i]
		for len(before) > 0 && before[len(before)-1].bare() {
			before = before[:len(before)-1]
		}
		if len(before) > 0 && before[len(before)-1].numbering(size) == column {
			before = before[:len(before)-1]
		}
		s.place(before)
		s.Emit(s.read(grid, columnsFrom(column, size, 0)))
		i, rest = end-1, end
	}
	s.place(rows[rest:])
}

// labelled finds a grid from the given row on whose rows are numbered or lettered, with
// the column of its first cells and the row after its last.
func labelled(rows []sheetRow, start, size int) (grid []sheetRow, column, end int) {
	label := slices.IndexFunc(rows[start].entries, func(e entry) bool { return e != emptyEntry })
	first := rows[start].at(label)
	if first > 1 && first != firstLabel {
		return nil, 0, 0
	}
	for end = start; end < len(rows) && len(grid) < size; end++ {
		if rows[end].bare() {
			continue
		}
		if rows[end].at(label) != first+entry(len(grid)) {
			return nil, 0, 0
		}
		grid = append(grid, rows[end])
	}
	// A first column may count up by chance, but then the grid is no wider for it.
	headed := start > 0 && rows[start-1].numbering(size) == label+1
	if len(grid) < size || first != firstLabel && !headed && extentOf(grid).span() != size+1 || extentOf(grid).span() > size+1 {
		return nil, 0, 0
	}
	return grid, label + 1, end
}
