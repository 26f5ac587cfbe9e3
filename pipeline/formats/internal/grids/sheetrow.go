package grids

import (
	"bytes"
	"slices"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/text"
	"ninefold/sudoku"
)

// entry is what a field of a sheet holds. Values up to 9 are cells.
type entry uint8

const (
	emptyEntry  entry = 10 + iota
	brokenEntry       // short, but no cell
	wordsEntry
	firstLabel // "A" or "r1"; the following labels come after it
)

// sheetRow is a row of a sheet, sorted into entries.
type sheetRow struct {
	line    int // 0 for a row imagined past the end of a workbook's sheet
	entries []entry
	broken  map[int]string // the text of the entries that are no cells
}

func parseSheetRow(line int, fields [][]byte) sheetRow {
	row := sheetRow{line: line, entries: make([]entry, len(fields))}
	for i, field := range fields {
		field = bytes.TrimSpace(text.Fold(field))
		if row.entries[i] = entryOf(field); row.entries[i] > emptyEntry {
			if row.broken == nil {
				row.broken = map[int]string{}
			}
			row.broken[i] = cells.Excerpt(field)
		}
	}
	return row
}

func entryOf(field []byte) entry {
	if len(field) == 0 {
		return emptyEntry
	}
	if digit, single := cells.Single(field); single {
		return entry(digit)
	}
	lower := bytes.ToLower(field)
	number := bytes.TrimSpace(bytes.TrimPrefix(bytes.TrimPrefix(lower, []byte("r")), []byte("ow")))
	switch {
	case len(lower) == 1 && lower[0] >= 'a' && lower[0] <= 'j':
		return firstLabel + entry(min(lower[0]-'a', 8)) // some skip I for J
	case lower[0] == 'r' && len(number) == 1 && number[0] >= '1' && number[0] <= '9':
		return firstLabel + entry(number[0]-'1')
	case len(field) <= 2, len(field) <= 9 && len(bytes.Trim(field, "123456789")) == 0:
		return brokenEntry
	}
	return wordsEntry
}

func (r *sheetRow) at(column int) entry {
	if column < 0 || column >= len(r.entries) {
		return emptyEntry
	}
	return r.entries[column]
}

// bare reports whether the row has nothing but separators.
func (r *sheetRow) bare() bool {
	return !slices.ContainsFunc(r.entries, func(e entry) bool { return e != emptyEntry })
}

// title reports whether the row is words or column names, and so no part of a grid.
func (r *sheetRow) title() bool {
	var digits, broken, words, labels int
	for _, e := range r.entries {
		switch {
		case e < emptyEntry:
			digits++
		case e == brokenEntry:
			broken++
		case e == wordsEntry:
			words++
		case e >= firstLabel:
			labels++
		}
	}
	word := slices.Index(r.entries, wordsEntry)
	numbered := words == 1 && digits == 1 && r.at(word+1) < emptyEntry // such as "Puzzle,2"
	return words > digits || numbered || labels > 2 || digits == 0 && broken > 0 && (broken == 1 || broken > 3)
}

// numbering is the column at which a row counts from 1 or 0 across a grid, with nothing after it, or -1.
func (r *sheetRow) numbering(size int) int {
	last := len(r.entries) - 1
	for last >= 0 && r.entries[last] == emptyEntry {
		last--
	}
	start := last - size + 1
	if start < 0 || slices.ContainsFunc(r.entries[:start], func(e entry) bool { return e < emptyEntry && e != 0 }) {
		return -1
	}
	digits := make([]sudoku.Digit, size)
	for i := range digits {
		digits[i] = sudoku.Digit(r.entries[start+i])
	}
	if !countsUp(digits, 1) && !countsUp(digits, 0) {
		return -1
	}
	return start
}

// SheetRow reports whether fields are a row of single cells with at least one digit.
func SheetRow(fields [][]byte) bool {
	row := parseSheetRow(0, fields)
	return !row.title() && !slices.Contains(row.entries, wordsEntry) &&
		slices.ContainsFunc(row.entries, func(e entry) bool { return e < emptyEntry }) &&
		len(row.broken) <= 1
}

// extent is the part of a sheet's rows that holds cells.
type extent struct {
	first, last int // columns
	fields      int // in the longest row
	highest     entry
}

func extentOf(rows []sheetRow) extent {
	e := extent{first: -1}
	for _, row := range rows {
		e.fields = max(e.fields, len(row.entries))
		for column, held := range row.entries {
			if held == emptyEntry || held == wordsEntry {
				continue
			}
			if e.first < 0 || column < e.first {
				e.first = column
			}
			e.last = max(e.last, column)
			if held < emptyEntry {
				e.highest = max(e.highest, held)
			}
		}
	}
	return e
}

func (e extent) span() int { return e.last - e.first + 1 }

// size is the smallest grid that has room for the cells, beside a column of labels.
func (e extent) size() int {
	for _, size := range []int{4, 6} {
		if e.first >= 0 && e.span() <= size+1 && int(e.highest) <= size && (e.fields <= size+1 || !cells.IsSize(e.fields) || e.first > 1) {
			return size
		}
	}
	return 9
}
