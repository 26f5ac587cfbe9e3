package grids

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/text"
)

// What a sheet's field may hold besides a symbol.
const (
	empty cells.Symbol = ' '
	words cells.Symbol = -1
)

var rowLabel = regexp.MustCompile(`^(?i:r|row ?)([1-9])$`)

// SheetRow looks at a row that has a field for each cell. Its kind is Words or Cells.
func SheetRow(fields [][]byte) Row {
	row := Row{Kind: Cells, fields: make([]string, len(fields)), cells: make([]cells.Symbol, len(fields))}
	var written []cells.Symbol
	var digits, wordy, letters int
	for i, field := range fields {
		field = bytes.TrimSpace(text.Fold(field))
		symbol, single := cells.Single(field)
		switch {
		case len(field) == 0:
			row.cells[i] = empty
			continue
		case !single && rowLabel.Match(field):
			symbol = 'a' + rune(field[len(field)-1]-'1')
		case !single:
			symbol, row.fields[i], wordy = words, cells.Excerpt(field), wordy+1
		case cells.Large(symbol) && symbol > ' ':
			letters++
		default:
			digits++
		}
		if symbol == cells.Blank || symbol == '0' {
			row.blanks++
		}
		if row.cells[i] = symbol; symbol != words {
			written = append(written, symbol)
		}
	}
	numberedTitle := wordy == 1 && digits == 1 && cells.Usual(row.at(slices.Index(row.cells, words)+1)) // such as "Puzzle,2"
	counts := countsUp(written) && cells.IsSize(len(written)) || len(written) > 4 && countsUp(written[1:]) && cells.IsSize(len(written)-1) && written[0] != '1'
	if wordy > digits+letters/2 || numberedTitle || counts && letters > 2 && len(written) <= 10 {
		row.Kind = Words
	}
	row.spare = len(written) == 0 || counts
	return row
}

// Digits reports whether a row is single cells, of which at least one is a digit or a written blank.
func (r *Row) Digits() bool {
	return r.Kind == Cells && !slices.Contains(r.cells, words) && slices.ContainsFunc(r.cells, cells.Usual)
}

func (r *Row) at(column int) cells.Symbol {
	if column < 0 || column >= len(r.cells) {
		return empty
	}
	return r.cells[column]
}

// extent lists the columns that hold symbols, and tells the most fields of a row and the highest digit.
func extent(rows []Row) (used []int, fields int, highest cells.Symbol) {
	for i := range rows {
		fields = max(fields, len(rows[i].cells))
		for column, symbol := range rows[i].cells {
			if at, known := slices.BinarySearch(used, column); !known && symbol != empty && symbol != words {
				used = slices.Insert(used, at, column)
			}
			if cells.Usual(symbol) {
				highest = max(highest, symbol-'0')
			}
		}
	}
	return used, fields, highest
}

// sheetFits allows for a column of labels, and for empty ones between the stacks.
func sheetFits(rows []Row, size int) bool {
	used, fields, highest := extent(rows)
	if len(used) == 0 || len(used) > size+1 || used[len(used)-1]-used[0] >= size+bandHeight(size) {
		return false
	} else if size >= 9 {
		return len(used) >= size-1 || size == 9 && (highest > 6 || fields == 9 || len(used) > 6)
	}
	return int(highest) <= size && len(used) > size-3 && (fields <= size+1 && fields != 9 || !cells.IsSize(fields) || used[0] > 1)
}

// readSheet tries each regular way to lay a grid over the columns, first so that it takes in those of its
// neighbours too. Of several ways it takes the only sound one.
func (b *block) readSheet(rows []Row) Found {
	size := len(rows)
	used, fields, _ := extent(rows)
	labelled := numbered(rows)
	var readings []Found
	for try := 0; try < 4 && len(readings) == 0; try++ {
		spacing, needed := try%2, [][]int{b.used, used}[try/2]
		for left := max(used[0]-3, 0); left <= used[0]+1; left++ {
			columns := make([]int, size)
			for i := range columns {
				columns[i] = left + i + i/(size/bandHeight(size))*spacing
			}
			missed := func(column int) bool { return !slices.Contains(columns, column) && !(labelled && column == used[0]) }
			if (b.Open || columns[size-1] < max(fields, size)) && !slices.ContainsFunc(needed, missed) {
				readings = append(readings, b.readColumns(rows, columns))
			}
		}
	}
	if len(readings) == 0 {
		return failed(rows, 0, fmt.Errorf("starts a grid of %d columns, %d are needed: put one grid below the other, with nothing beside it", used[len(used)-1]-used[0]+1, size))
	} else if len(readings) == 1 {
		return readings[0]
	} else if sound := slices.DeleteFunc(slices.Clone(readings), func(found Found) bool { return found.Err != nil || !found.Grid.Sound() }); len(sound) == 1 {
		return sound[0]
	} else if last := readings[len(readings)-1]; labelled || last.Err != nil {
		return last
	}
	return failed(rows, 0, errUnplaced)
}

func (a *Assembler) readColumns(rows []Row, columns []int) Found {
	var symbols []cells.Symbol
	for r, row := range rows {
		for _, column := range columns {
			if symbols = append(symbols, row.at(column)); row.at(column) == words {
				return failed(rows, r, fmt.Errorf("has %s in column %d, which is neither a digit nor a blank (empty, 0 or X)", row.fields[column], column+1))
			} else if column >= len(row.cells) && row.blanks > 0 && !a.Open {
				return failed(rows, r, fmt.Errorf("has %d fields, but its blanks are written, so a cell is lost", len(row.cells)))
			} else if row.at(column) == empty {
				symbols[len(symbols)-1] = cells.Blank
			}
		}
	}
	return a.finish(rows, symbols)
}
