package formats

import (
	"fmt"
	"regexp"
	"slices"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/rows"
)

// A wide table has a puzzle in each row, and a column for each cell.

// wideRow reports whether a row is mostly single cells, and more than a sheet's row has.
func wideRow(row *rows.Row) bool {
	singles, written, last := 0, 0, 0
	for column := range row.Fields {
		symbol, single := cells.Single(row.Field(column))
		if single && len(row.Fields) < 30 && column > 0 && column < 16 && (symbol > '4' || symbol < ' ') {
			return false // it is no 4 × 4, but the row of a large grid
		} else if single {
			if singles++; len(row.Field(column)) > 0 {
				written, last = written+1, column
			}
		}
	}
	return singles >= 15 && singles*5 >= len(row.Fields)*4 && written >= 3 && (last > 11 || len(row.Fields) >= 81)
}

// chooseWide looks for runs of columns that are a grid long: by names that differ only
// in their numbers, or else by holding single cells.
func (t *table) chooseWide(data []rows.Row) bool {
	if !slices.ContainsFunc(data, func(row rows.Row) bool { return wideRow(&row) }) {
		return false
	}
	byName, byContent := make([]string, len(t.columns)), make([]string, len(t.columns))
	for i, c := range t.columns {
		t.order = append(t.order, i)
		if others := slices.DeleteFunc(slices.Clone(data), func(row rows.Row) bool { return cells.IsSingle(row.Field(i)) }); len(others)*2 <= len(data) {
			byName[i], byContent[i] = cellNumbers.ReplaceAllString(c.name, "")+"#", "cell"
		}
	}
	grids := t.gridRuns(byName, data)
	if len(grids) == 0 {
		grids = t.gridRuns(byContent, data)
	}
	if len(grids) == 0 || len(grids) > 2 {
		return false
	} else if roleOf(t.columns[grids[0].first].name) == solutionRole {
		slices.Reverse(grids)
	}
	t.puzzle, t.solution = grids[0], append(grids, columnRange{})[1]
	return true
}

// cellNumbers matches what differs between "c0" and "c80", "r1c1" and "r9c9", or "A1" and "I9".
var cellNumbers = regexp.MustCompile(`^[A-I]\d$|\d`)

var numbering = regexp.MustCompile(`^(?:[A-I]\d|\D*(\d+)\D*|[Rr]\D*(\d+)\D+(\d+)|.*)$`)

// placeOf grows with a cell's place. It is 0 for a name that leaves open whether rows or columns come first.
func placeOf(name string) int {
	var row, column int
	fmt.Sscan(numbering.ReplaceAllString(name, "$1 $2 $3"), &row, &column)
	return row*100 + column
}

// gridRuns finds one or two grids in each run of like columns. A run may have a few more, such as a
// number or what follows a last separator. Then the grid lies where it gives the soundest puzzles.
func (t *table) gridRuns(kinds []string, data []rows.Row) (grids []columnRange) {
	for start, end := 0, 0; start < len(kinds); start = end {
		for end < len(kinds) && kinds[end] == kinds[start] {
			end++
		}
		if kinds[start] != "" && kinds[start] != "cell" { // a program may have sorted their names as text
			slices.SortStableFunc(t.order[start:end], func(a, b int) int { return placeOf(t.columns[a].name) - placeOf(t.columns[b].name) })
		}
		for spare := 0; spare <= 3 && kinds[start] != ""; spare++ {
			length, count, scores := end-start-spare, 1, make([]int, spare+1)
			if length == 162 {
				length, count = 81, 2
			}
			for offset := 0; offset <= spare && cells.SizeOf(length) != 0; offset++ {
				for _, row := range data[:min(len(data), 20)] {
					if err := t.grid(&row, columnRange{start + offset, length}, &t.found); err == nil && t.found.Puzzle.Sound() {
						scores[offset] += 3
					} else if err == nil && !t.found.Puzzle.Clashes() && (spare < 2 || t.header != nil) {
						scores[offset]++
					}
				}
			}
			best := slices.Index(scores, slices.Max(scores))
			sure := scores[best] > 0 || t.header != nil || end-start == len(kinds) || data[0].Literal != nil // or else a neighbour may have taken a cell
			for i := 0; i < count && sure && cells.SizeOf(length) != 0 && !slices.Contains(scores[best+1:], scores[best]); i++ {
				grids = append(grids, columnRange{start + best + i*length, length})
			}
		}
	}
	return grids
}
