package formats

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ninefold/internal/wording"
	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/rows"
	"ninefold/pipeline/formats/internal/text"
)

// role is what the name of a column or a JSON key says about it. Of several that hold
// puzzles, the one with the highest role is taken.
type role int

const (
	keyRole role = iota // a grid, but neither the puzzle nor its solution
	solutionRole
	noRole
	boardRole
	puzzleRole
)

func plainName(name string) string {
	return strings.ToLower(strings.Trim(string(text.Fold([]byte(name))), " \t#:*'\""))
}

func roleOf(name string) role {
	name, _, _ = strings.Cut(plainName(name), " (column ") // a repeated name is still that name
	if strings.HasPrefix(name, "cages.") {
		return keyRole
	}
	name = name[strings.LastIndexByte(name, '.')+1:]
	switch name {
	case "puzzle", "puzzles", "quiz", "quizzes", "question", "questions", "sudoku", "sudokus":
		return puzzleRole
	case "board", "boards", "grid", "grids", "givens", "clues", "mission", "problem", "input", "unsolved", "initial_board":
		return boardRole
	case "canonical", "minlex", "mask", "pattern", "state", "extra", "note", "regions", "cages":
		return keyRole
	case "solved", "target", "output", "solved_board":
		return solutionRole
	}
	if strings.Contains(name, "solution") || strings.Contains(name, "answer") {
		return solutionRole
	}
	return noRole
}

// column is a table's column or an object's member, with what it mostly holds.
type column struct {
	name    string
	content content
}

func unnamed(position int) string { return "column " + strconv.Itoa(position+1) }

// chosenColumn finds what --column names, or returns -1. A name goes before a position.
func chosenColumn(columns []column, choice string) int {
	if choice == "" {
		return -1
	} else if exact := slices.IndexFunc(columns, func(c column) bool { return c.name == choice }); exact >= 0 {
		return exact
	} else if alike := slices.IndexFunc(columns, func(c column) bool { return plainName(c.name) == plainName(choice) }); alike >= 0 {
		return alike
	} else if position, err := strconv.Atoi(choice); err == nil && position >= 1 && position <= len(columns) {
		return position - 1
	}
	return -1
}

// puzzleColumns lists the columns that have the best claim to hold the puzzles.
func (s *scan) puzzleColumns(columns []column) (best []int) {
	highest, answers := 0, chosenColumn(columns, s.options.AnswerColumn)
	for i, c := range columns {
		role := roleOf(c.name)
		claim := 3*int(role) + [...]int{fullGrid: 0, damagedGrid: 1, puzzleGrid: 2}[c.content]
		if c.content == nothing || role < noRole || i == answers {
			continue
		} else if role > noRole { // under a telling name, any content will do
			claim = 3 * int(role)
		}
		if claim > highest {
			best, highest = best[:0], claim
		}
		if claim == highest {
			best = append(best, i)
		}
	}
	// Beside a column called "puzzle", full grids are its solutions however bad it is.
	if named := slices.IndexFunc(columns, func(c column) bool { return roleOf(c.name) == puzzleRole }); named >= 0 && highest == 3*int(noRole) &&
		slices.ContainsFunc(columns, func(c column) bool { return c.name != columns[named].name && c.content == fullGrid }) {
		return []int{named}
	}
	return best
}

// solutionColumn finds the puzzles' solutions by name, or else as the only full grids. It may be -1.
func solutionColumn(columns []column, puzzle int) int {
	var full []int
	for i, c := range columns {
		role := roleOf(c.name)
		if i != puzzle && role == solutionRole && c.content != nothing {
			return i
		} else if i != puzzle && role != keyRole && c.content == fullGrid {
			full = append(full, i)
		}
	}
	if len(full) == 1 && columns[puzzle].content != fullGrid {
		return full[0]
	}
	return slices.IndexFunc(columns, func(c column) bool {
		return (plainName(c.name) == "solution" || plainName(c.name) == "answer") && c.name != columns[puzzle].name
	})
}

func listColumns(columns []column, which ...int) string {
	const most = 12
	var names []string
	for i, c := range columns {
		if which == nil || slices.Contains(which, i) {
			names = append(names, fmt.Sprintf("%.40q", c.name))
		}
	}
	if len(names) > most {
		names = append(names[:most], fmt.Sprintf("%d more", len(names)-most))
	}
	return wording.List(names)
}

func noColumn(name string, columns []column) error {
	return fmt.Errorf("has no column %q: its columns are %s", name, listColumns(columns))
}

// withoutColumns ends a file that has none, if one was asked for.
func (s *scan) withoutColumns() {
	if s.options.AnswerColumn != "" {
		panic(ending{fmt.Errorf("has no columns, so none is %q", s.options.AnswerColumn)})
	}
}

// layoutKeys name the columns that state a puzzle's layout. Parquet keeps cages in the last two.
var layoutKeys = [...]string{"size", "rules", "regions", "cages", "cages.sum", "cages.cells"}

// layoutColumns has the column of each key, counted from 1, or 0.
type layoutColumns [len(layoutKeys)]int

// chooseLayout leaves out a column that holds something else, such as a size of "large".
func chooseLayout(columns []column, data []rows.Row) (layout layoutColumns) {
	for i, key := range layoutKeys {
		at := slices.IndexFunc(columns, func(c column) bool { return plainName(c.name) == key })
		filled := slices.ContainsFunc(data, func(row rows.Row) bool { return len(row.Field(at)) > 0 })
		if !filled || slices.ContainsFunc(data, func(row rows.Row) bool {
			field := row.Field(at)
			return key == "size" && statedSize(field) != 0 || key == "rules" || key != "size" && (len(field) >= 16 || bytes.ContainsAny(field, "[:+"))
		}) {
			layout[i] = at + 1
		}
	}
	return layout
}

func (l *layoutColumns) stated(row *rows.Row) cells.Stated {
	field := func(key int) []byte { return row.Field(l[key] - 1) }
	stated := cells.Stated{Size: statedSize(field(0)), Rules: cells.RulesOf(field(1)), Regions: field(2), Cages: slices.Clip(field(3))}
	lists := bytes.Trim(field(5), "[]")
	for sum := range bytes.FieldsFuncSeq(field(4), func(char rune) bool { return char == '[' || char == ',' || char == ']' }) {
		var cage []byte
		cage, lists, _ = bytes.Cut(lists, []byte("],["))
		stated.Cages = fmt.Appendf(stated.Cages, "%s:%s/", sum, cage)
	}
	return stated
}

// statedSize is 0 for a field that is no grid's size: some files count cells, or a box's rows.
func statedSize(field []byte) int {
	if size, _ := strconv.Atoi(string(bytes.TrimSuffix(field, []byte(".0")))); size >= 4 && size <= 25 {
		return size
	}
	return 0
}
