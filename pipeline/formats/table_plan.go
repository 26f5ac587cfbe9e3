package formats

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"ninefold/pipeline/formats/internal/rows"
)

// errNoTable says that rows show no sign of being a table of puzzles.
var errNoTable = errors.New("has no puzzle column")

// plan finds from the first rows where a table keeps what.
func (t *table) plan(sample []rows.Row) error {
	if t.header == nil && !t.findHeader(sample) {
		return errNoTable
	}
	data := t.data(sample)
	t.describeColumns(data)
	puzzles, named := t.puzzleColumns(t.columns), slices.IndexFunc(t.columns, func(c column) bool { return roleOf(c.name) == puzzleRole })
	switch chosen := chosenColumn(t.columns, t.options.Column); {
	case chosen >= 0:
		t.puzzle = columnRange{chosen, 1}
	case t.options.Column != "" && (t.header != nil || isNumber([]byte(t.options.Column))):
		return noColumn(t.options.Column, t.columns)
	case len(puzzles) > 0:
		if t.puzzle = (columnRange{puzzles[0], 1}); len(puzzles) > 1 {
			return fmt.Errorf("has puzzles in %s: choose one with --column", listColumns(t.columns, puzzles...))
		}
	case t.chooseWide(data):
	case named >= 0:
		t.puzzle = columnRange{named, 1}
	default:
		return fmt.Errorf("%w among %s: name the one that holds the puzzles with --column", errNoTable, listColumns(t.columns))
	}
	return t.chooseOthers(data)
}

func (t *table) data(sample []rows.Row) []rows.Row {
	return slices.DeleteFunc(slices.Clone(sample), func(row rows.Row) bool { return row.Line < t.start || row.Filled() == 0 || commented(&row) })
}

func commented(row *rows.Row) bool {
	first := row.Field(0)
	return len(first) > 0 && isComment(first) && (len(first) == 1 || first[1]-'0' > 9)
}

// findHeader looks among the titles above the first puzzle. It reports false if there is neither header nor puzzle.
func (t *table) findHeader(sample []rows.Row) bool {
	first, several := 0, false // whether a later title has several fields
	for first < len(sample) && (commented(&sample[first]) || !t.holdsGrid(&sample[first]) && !wideRow(&sample[first])) {
		first++
	}
	for i, row := range slices.Backward(sample[:first]) {
		// Alone in its row, "Sudoku" may be a title above the real header.
		alone := row.Filled() == 1 && several
		if slices.ContainsFunc(row.Fields, func(field []byte) bool {
			name := plainName(string(field))
			return roleOf(name) >= boardRole && !alone || name != "" && !isNumber(field) && (name == plainName(t.options.Column) || name == plainName(t.options.AnswerColumn))
		}) {
			t.header, t.start = &sample[i], row.Line+1
			return true
		}
		several = several || row.Filled() > 1
	}
	if first == len(sample) {
		return false
	}
	// Full rows right above the first puzzle are a header, or damaged records.
	for first > 0 && sample[first-1].Filled() >= max(2, sample[first].Filled()/2) && !commented(&sample[first-1]) {
		first--
	}
	if t.start = sample[first].Line; !t.holdsGrid(&sample[first]) && couldBeHeader(&sample[first]) {
		t.header, t.start = &sample[first], t.start+1
	}
	return true
}

func (t *table) holdsGrid(row *rows.Row) bool {
	return slices.ContainsFunc(row.Fields, func(field []byte) bool { return t.contentOf(field) != nothing })
}

func isNumber(field []byte) bool {
	_, err := strconv.ParseFloat(string(bytes.TrimSpace(field)), 64)
	return err == nil
}

// couldBeHeader is true of words, and of the 0, 1, 2... that pandas gives unnamed columns, in any order.
func couldBeHeader(row *rows.Row) bool {
	var numbers []int
	for column := range row.Fields {
		if number, _ := strconv.Atoi(string(row.Field(column))); isNumber(row.Field(column)) {
			numbers = append(numbers, number)
		}
	}
	count := len(numbers)
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	return count == 0 && !wideRow(row) || count > 0 && len(numbers) == count && numbers[count-1] <= count && (count > 9 || count == row.Filled())
}

// chooseOthers finds the columns of the layout, the solutions and Extra, once the puzzles' is known.
func (t *table) chooseOthers(data []rows.Row) (err error) {
	t.layout, t.keys = chooseLayout(t.columns, data), make([][]byte, len(t.columns))
	at := chosenColumn(t.columns, t.options.AnswerColumn)
	if t.options.AnswerColumn != "" && at < 0 {
		err = noColumn(t.options.AnswerColumn, t.columns)
	} else if at < 0 && t.puzzle.count == 1 {
		at = solutionColumn(t.columns, t.puzzle.first)
	}
	if at >= 0 {
		t.solution = columnRange{at, 1}
	}
	t.solved = t.solution.count > 0
	for i, c := range t.columns {
		if !t.puzzle.holds(i) && !t.solution.holds(i) && !slices.Contains(t.layout[:], i+1) {
			t.keys[i] = extraKey(c.name)
		}
	}
	return err
}

func (t *table) describeColumns(data []rows.Row) {
	var names rows.Row
	for _, row := range data {
		names.Fields = make([][]byte, max(len(names.Fields), len(row.Fields)))
	}
	if t.header != nil {
		names = *t.header
		// R writes no name above its row names.
		short := func(row rows.Row) bool {
			return len(row.Fields) != len(names.Fields)+1 || len(row.Field(len(names.Fields))) == 0
		}
		at := slices.IndexFunc(names.Fields, func(name []byte) bool { return roleOf(string(name)) >= boardRole })
		isGrid := func(column int) bool { return t.contentOf(data[0].Field(column)) != nothing }
		if at >= 0 && len(data) > 0 && !slices.ContainsFunc(data, short) && !isGrid(0) && !isGrid(at) && isGrid(at+1) {
			names.Fields = append([][]byte{nil}, names.Fields...)
		}
	}
	taken := map[string]bool{}
	for i := range names.Fields {
		name := cmp.Or(string(names.Field(i)), unnamed(i))
		if taken[name] {
			name += " (" + unnamed(i) + ")"
		}
		filled := slices.DeleteFunc(slices.Clone(data), func(row rows.Row) bool { return len(row.Field(i)) == 0 })
		t.columns, taken[name] = append(t.columns, column{name, usualContent(filled, func(row *rows.Row) content { return t.contentOf(row.Field(i)) })}), true
	}
}

// usualContent is what a column's fields hold, if at least a third hold grids at all.
func usualContent[Field any](fields []Field, contentOf func(*Field) content) content {
	var counts [fullGrid + 1]int
	for i := range fields {
		counts[contentOf(&fields[i])]++
	}
	switch grids := counts[damagedGrid] + counts[puzzleGrid] + counts[fullGrid]; {
	case grids == 0 || counts[nothing] > 2*grids:
		return nothing
	case counts[puzzleGrid] > 0 && counts[puzzleGrid]*4 >= counts[fullGrid]:
		return puzzleGrid
	case counts[fullGrid] > 0:
		return fullGrid
	}
	return damagedGrid
}
