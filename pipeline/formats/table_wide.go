package formats

import (
	"fmt"
	"slices"
	"strings"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/rows"
	"ninefold/sudoku"
)

// A wide table has a puzzle in each row, and a column for each cell.

// wideRow reports whether a row is mostly single cells, and more than a sheet's row has.
func wideRow(row *rows.Row) bool {
	singles, written, last := 0, 0, 0
	for column := range row.Fields {
		if _, single := cells.Single(row.Field(column)); single {
			singles++
			if len(row.Field(column)) > 0 {
				written, last = written+1, column
			}
		}
	}
	return singles >= 15 && singles*5 >= len(row.Fields)*4 && written >= 3 && (last > 11 || len(row.Fields) >= 81)
}

// chooseWide looks for runs of columns that are a grid long: by names that differ only
// in their numbers, or else by holding single cells.
func (plan *tablePlan) chooseWide(data []rows.Row) bool {
	if !slices.ContainsFunc(data, func(row rows.Row) bool { return wideRow(&row) }) {
		return false
	}
	var byName, byContent []string
	for i, c := range plan.columns {
		singles, written := 0, 0
		for _, row := range data {
			if _, single := cells.Single(row.Field(i)); single {
				singles++
				written += len(row.Field(i))
			}
		}
		byName, byContent = append(byName, ""), append(byContent, "")
		if singles*2 >= len(data) {
			byName[i], byContent[i] = namePattern(c.name), "cell"
		}
		if written == 0 && i == len(plan.columns)-1 && i > 0 && cells.SizeOf(i) != 0 {
			byContent[i] = "" // a separator ends each row
		}
	}
	grids := gridRuns(byName)
	if len(grids) == 0 {
		grids = gridRuns(byContent)
	}
	if len(grids) == 0 || len(grids) > 2 {
		return false
	}
	if len(grids) == 2 {
		if roleOf(plan.columns[grids[0].first].name) == solutionRole {
			slices.Reverse(grids)
		}
		plan.solution = grids[1]
	}
	plan.puzzle = grids[0]
	return true
}

// namePattern is the same for "c0" and "c80", for "r1c1" and "r9c9", and for "A1" and "I9".
func namePattern(name string) string {
	letters := strings.Map(func(char rune) rune {
		if char >= '0' && char <= '9' {
			return -1
		}
		return char
	}, name)
	if len(letters) == 1 && len(name) == 2 && strings.ContainsAny(letters, "ABCDEFGHI") {
		return "lettered"
	}
	return letters + "#"
}

func gridRuns(kinds []string) (grids []columnRange) {
	for start, end := 0, 0; start < len(kinds); start = end {
		for end < len(kinds) && kinds[end] == kinds[start] {
			end++
		}
		if length := end - start; kinds[start] != "" && cells.SizeOf(length) != 0 {
			grids = append(grids, columnRange{start, length})
		} else if kinds[start] != "" && length == 162 {
			grids = append(grids, columnRange{start, 81}, columnRange{start + 81, 81})
		}
	}
	return grids
}

func (s *scan) wideGrid(row *rows.Row, plan *tablePlan, place columnRange) (sudoku.Grid, error) {
	var buffer [sudoku.MaxCells]sudoku.Digit
	digits := buffer[:place.count]
	for i := range digits {
		var single bool
		if digits[i], single = cells.Single(row.Field(place.first + i)); !single {
			return sudoku.Grid{}, fmt.Errorf("has %s under %q, which is neither a digit nor a blank",
				cells.Excerpt(row.Field(place.first+i)), plan.columns[place.first+i].name)
		}
	}
	return s.parser.Grid(digits)
}
