package grids

import (
	"errors"
	"fmt"
	"slices"

	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

// In a sheet, an empty row or column may be blanks or may be spacing. So each regular
// way to lay grids over the rows is tried. If the sheet's edges do not single one out,
// only the one that gives sound puzzles is taken.

// reading is one way to lay grids over a sheet's rows.
type reading struct {
	grids []Found
	exact bool // the grids take up the very rows and columns that were written
	snug  bool // digits touch the top and the bottom of every grid
}

func (s *Sheet) place(rows []sheetRow) {
	first := slices.IndexFunc(rows, filled)
	if first < 0 {
		return
	}
	area := extentOf(rows)
	size, line := area.size(), rows[first].line
	choices := s.columnChoices(rows, area, size)
	if len(choices) == 0 {
		s.Emit(failed(line, line, fmt.Errorf("starts a grid of %d columns, %d are needed: put one grid below the other, with nothing beside it",
			area.span(), size)))
		return
	}
	readings := s.readings(rows, first, size, choices)
	if chosen := choose(readings); chosen != nil {
		// Titles usually have spacing above them, which must not stand in for a lost row.
		if only := &chosen.grids[0]; s.aboveTitle && len(rows) == size && rows[size-1].bare() && only.Err == nil && solve.One(only.Grid).Count != 1 {
			*only = failed(line, line, fmt.Errorf("starts a grid of %d rows and an empty one, which may be spacing: add the lost row, or write 0 in the blanks", size-1))
		}
		for _, grid := range chosen.grids {
			s.Emit(grid)
		}
		return
	}
	if s.placeRuns(rows, size) {
		return
	}
	count := len(rows) - first
	for rows[first+count-1].bare() && (count > size || rows[first+count-1].line == 0) {
		count--
	}
	err := rowCountError(count, size)
	if len(readings) > 0 {
		err = errors.New("starts a grid with an empty row or column at its edge, so it is unclear where it lies: write 0 in its blanks")
	}
	s.Emit(failed(line, line, err))
}

func choose(readings []reading) *reading {
	if len(readings) == 1 && (readings[0].exact || readings[0].snug) {
		return &readings[0]
	}
	var sound []*reading
	for i := range readings {
		unsound := func(found Found) bool { return found.Err != nil || solve.One(found.Grid).Count != 1 }
		if !slices.ContainsFunc(readings[i].grids, unsound) {
			sound = append(sound, &readings[i])
		}
	}
	if len(sound) == 1 {
		return sound[0]
	}
	if exact := slices.IndexFunc(readings, func(r reading) bool { return r.exact }); exact >= 0 {
		return &readings[exact]
	}
	return nil
}

// placeRuns reads grids that are spaced unevenly or have a damaged one among them, by
// the runs of rows that are just one grid long. It reports whether there was any.
func (s *Sheet) placeRuns(rows []sheetRow, size int) bool {
	// Empty rows are spacing here, so one at the edge of what is left proves nothing.
	openEnded := func(rows []sheetRow) []sheetRow { return append(slices.Clip(rows), sheetRow{}) }
	rest := 0
	for start, end := 0, 0; start < len(rows); start = end + 1 {
		for end = start; end < len(rows) && filled(rows[end]); {
			end++
		}
		headed := end-start == size+1 && rows[start].numbering(size) >= 0
		if end-start != size && !headed || end-start == len(rows) {
			continue
		}
		s.place(openEnded(rows[rest:start]))
		s.place(rows[start:end])
		rest = end
	}
	if rest > 0 {
		s.place(openEnded(rows[rest:]))
	}
	return rest > 0
}

// columnsFrom lists a grid's columns, with some empty ones between its stacks.
func columnsFrom(first, size, spacing int) []int {
	columns := make([]int, size)
	for i := range columns {
		columns[i] = first + i + i/(size/bandHeight(size))*spacing
	}
	return columns
}

func (s *Sheet) columnChoices(rows []sheetRow, area extent, size int) (choices [][]int) {
	if s.Edges == Written && area.fields <= size {
		return [][]int{columnsFrom(0, size, 0)}
	}
	for first := max(area.last-size+1, 0); first <= area.first; first++ {
		choices = append(choices, columnsFrom(first, size, 0))
	}
	spread := columnsFrom(area.first, size, 1)
	if area.span() <= size || area.last > spread[size-1] {
		return choices
	}
	for _, row := range rows {
		for column := area.first; column <= area.last; column++ {
			if row.at(column) != emptyEntry && !slices.Contains(spread, column) {
				return choices
			}
		}
	}
	return append(choices, spread)
}

func (s *Sheet) readings(rows []sheetRow, first, size int, choices [][]int) (readings []reading) {
	for _, layout := range layouts(first) {
		grids := layout.apply(rows, size)
		if grids == nil {
			continue
		}
		for _, columns := range choices {
			next := reading{snug: true, exact: rows[len(rows)-1].line > 0 && len(choices) == 1 && layout.exact(len(rows), len(grids), size)}
			for _, grid := range grids {
				next.grids = append(next.grids, s.read(grid, columns))
				next.snug = next.snug && filled(grid[0]) && filled(grid[size-1])
			}
			same := slices.IndexFunc(readings, func(other reading) bool {
				return slices.EqualFunc(other.grids, next.grids, func(a, b Found) bool { return a.Grid == b.Grid && a.Line == b.Line })
			})
			if same < 0 {
				readings = append(readings, next)
			} else if next.exact {
				readings[same].exact = true
			}
		}
	}
	return readings
}

// layout is a regular way to lay grids down a sheet.
type layout struct {
	start    int // the first row
	headers  int // how many grids, from the first, have their columns' numbers above them
	bandGap  int // empty rows between bands
	gridsGap int // and between grids
}

func layouts(firstFilled int) (all []layout) {
	for start := max(firstFilled-3, 0); start <= firstFilled; start++ {
		for _, headers := range []int{0, 1, MaxRows} {
			for gaps := range 8 {
				all = append(all, layout{start, headers, gaps / 4, gaps % 4})
			}
		}
	}
	return all
}

func (l layout) exact(rows, grids, size int) bool {
	return l.start == 0 && l.bandGap == 0 && rows == grids*size+min(l.headers, grids)
}

// apply returns each grid's rows, or nil if the layout leaves a filled row out or a grid empty.
func (l layout) apply(rows []sheetRow, size int) (grids [][]sheetRow) {
	at := l.start
	skip := func(count int) bool {
		gap := rows[min(at, len(rows)):min(at+count, len(rows))]
		at += count
		return !slices.ContainsFunc(gap, filled)
	}
	for at < len(rows) && slices.ContainsFunc(rows[at:], filled) {
		if len(grids) < l.headers {
			if rows[at].numbering(size) < 0 {
				return nil
			}
			at++
		}
		grid := make([]sheetRow, size)
		for i := range grid {
			if i > 0 && i%bandHeight(size) == 0 && !skip(l.bandGap) || at >= len(rows) {
				return nil
			}
			grid[i] = rows[at]
			at++
		}
		if !slices.ContainsFunc(grid, filled) || !skip(l.gridsGap) {
			return nil
		}
		grids = append(grids, grid)
	}
	return grids
}

func (s *Sheet) read(rows []sheetRow, columns []int) Found {
	digits := make([]sudoku.Digit, 0, sudoku.MaxCells)
	for _, row := range rows {
		for _, column := range columns {
			held := row.at(column)
			if held > emptyEntry {
				return failed(rows[0].line, row.line, fmt.Errorf("has %s in column %d, which is neither a digit nor a blank (empty, 0 or X)",
					row.broken[column], column+1))
			}
			digits = append(digits, sudoku.Digit(held%emptyEntry))
		}
	}
	return finish(s.Parser, rows[0].line, digits)
}
