package formats

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/jsontree"
	"ninefold/pipeline/formats/internal/rows"
	"ninefold/pipeline/formats/internal/text"
)

// jsonReader finds puzzles anywhere in JSON. An object that has one is read as the row of a table.
type jsonReader struct {
	*scan
	last   *table // of the latest record, if any other with its keys may be read alike
	row    rows.Row
	solved bool // some record had a key for its solution
}

func (s *scan) jsonDocument(lines *text.Lines) error {
	for more := true; more && opensWithRemark(lines.Ahead()); {
		_, more = lines.Next()
	}
	j := jsonReader{scan: s}
	err := jsontree.Each(lines, lines.Number+1, func(root *jsontree.Node) {
		named := slices.ContainsFunc(root.Children, func(member jsontree.Node) bool { return roleOf(member.Key) == puzzleRole })
		j.readRoot(root, !root.Partial && (named || root.Kind == jsontree.Array && cells.IsPiece(gridText(nil, root)) && !j.holdsPuzzle(*root)))
	})
	if syntax, ok := errors.AsType[*jsontree.SyntaxError](err); ok {
		return &recordError{s.origin, syntax.Line, err}
	}
	return err
}

func (s *scan) jsonLines(lines *text.Lines) error {
	j := jsonReader{scan: s}
	for line, more := lines.Next(); more; line, more = lines.Next() {
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
		if len(line) == 0 || isComment(line) || line[0] != '{' && line[0] != '[' && isCaption(line) {
			continue
		}
		err := checkJSON(line)
		if err == nil {
			err = jsontree.Each(bytes.NewReader(line), lines.Number, func(root *jsontree.Node) { j.readRoot(root, true) })
		}
		if err != nil {
			s.reject(lines.Number, err)
		}
	}
	return lines.Err
}

func checkJSON(text []byte) error {
	if json.Valid(text) {
		return nil
	}
	return jsontree.Each(bytes.NewReader(text), 1, func(*jsontree.Node) {})
}

// readRoot reads a value that stands in no other. A full grid after a rejected puzzle on its line is rejected with it.
func (j *jsonReader) readRoot(root *jsontree.Node, due bool) {
	j.answerFollows = j.count > 0 && j.batch[j.count-1].Err != nil && j.batch[j.count-1].line == root.Line
	j.read(root, due)
}

// read adds the puzzles that lie anywhere in a value. Where a puzzle is due,
// as in a list of them, it makes at least one record, if only a rejected one.
func (j *jsonReader) read(node *jsontree.Node, due bool) {
	if due && j.addLikeLast(node) {
		return
	} else if due && node.Kind < jsontree.Array || j.content(node) != nothing {
		j.addValue(node)
		return
	}
	before, answered, object, columns := j.total, j.answered, node.Kind == jsontree.Object, j.members(node)
	chosen := j.puzzleColumns(columns)
	if index := chosenColumn(columns, j.options.Column); index >= 0 && (columns[index].content != nothing || !isNumber([]byte(j.options.Column))) {
		chosen = []int{index}
	} else if object && j.options.Column != "" {
		chosen = nil
	}
	switch {
	case object && j.byColumns(node, columns, chosen):
	case len(chosen) == 1 && (object && j.isRecord(node, columns, chosen[0]) || !object && due): // such as [id, puzzle, solution]
		j.addRecord(node, columns, chosen[0])
	case len(chosen) > 1 && object && due:
		j.reject(node.Line, fmt.Errorf("has puzzles under %s: choose one with --column", listColumns(columns, chosen...)))
	case len(chosen) == 0 && j.isWide(node) && j.addRecord(node, columns, -1):
	default:
		j.readInside(node, chosen)
	}
	switch named := slices.IndexFunc(columns, func(c column) bool { return roleOf(c.name) >= boardRole }); {
	case !due || j.total > before || node.Partial || j.answered != answered:
	case object && j.options.Column != "":
		j.reject(node.Line, fmt.Errorf("has no key %q", j.options.Column))
	case named >= 0:
		j.addValue(&node.Children[named]) // to say what is wrong with it
	case object:
		j.reject(node.Line, fmt.Errorf("has no puzzle under any of its keys, which are %s", listColumns(columns)))
	default:
		j.addValue(node)
	}
}

// readInside reads the items of a list of puzzles, or an object's members but for solutions and the like.
func (j *jsonReader) readInside(node *jsontree.Node, chosen []int) {
	list := node.Kind == jsontree.Array && slices.ContainsFunc(node.Children, func(item jsontree.Node) bool {
		return item.Kind != jsontree.Literal && roleOf(node.Key) == puzzleRole && !node.Partial || j.holdsPuzzle(item)
	})
	for i, child := range node.All() {
		member := node.Kind == jsontree.Object && (roleOf(child.Key) >= noRole || slices.Equal(chosen, []int{i}))
		list = list || node.Kind == jsontree.Array && i >= len(node.Children) && j.holdsPuzzle(*child)
		if list || member && (j.options.Column == "" || j.content(child) == nothing) {
			j.read(child, list)
		}
	}
}

// isRecord tells an object that is one puzzle with its details from one that wraps lists.
func (j *jsonReader) isRecord(node *jsontree.Node, columns []column, puzzle int) bool {
	named := j.options.Column != "" || roleOf(columns[puzzle].name) > noRole
	for i, c := range columns {
		if (i == puzzle || !named && roleOf(c.name) >= noRole) && c.content == nothing && j.holdsPuzzle(node.Children[i]) {
			return false
		}
	}
	return !node.Partial
}

// byColumns reads {"puzzle": [...], "solution": [...]}, and the same with numbered
// keys as pandas writes it, where the columns may have any names. It reports whether the object is of that form.
func (j *jsonReader) byColumns(node *jsontree.Node, columns []column, chosen []int) bool {
	if len(chosen) > 0 && columns[chosen[0]].content >= puzzleGrid {
		return false
	}
	lists := make([]column, len(columns))
	for i, list := range node.Children {
		numbered := list.Kind == jsontree.Object && list.Len > 0 && isNumber([]byte(list.Children[0].Key))
		if lists[i].name = list.Key; numbered || list.Kind == jsontree.Array && (roleOf(list.Key) > noRole || j.options.Column != "") {
			lists[i].content = usualContent(list.Children, j.content)
		}
	}
	if j.options.Column == "" {
		chosen = j.puzzleColumns(lists)
	}
	leftOut := func(other jsontree.Node) bool { // it holds puzzles too, but is no column
		return other.Len != node.Children[chosen[0]].Len && roleOf(other.Key) >= noRole && j.options.Column == "" && j.holdsPuzzle(other)
	}
	if len(chosen) != 1 || lists[chosen[0]].content == nothing || slices.ContainsFunc(node.Children, leftOut) {
		return false
	}
	index, puzzles := chosen[0], &node.Children[chosen[0]]
	row := jsontree.Node{Kind: jsontree.Object}
	for number, puzzle := range puzzles.All() {
		at := 0
		row.Line, row.Children = puzzle.Line, row.Children[:0]
		for i := range node.Children {
			item, list := puzzle, &node.Children[i]
			if i == index {
				at = len(row.Children)
			} else if item = nil; list.Len == puzzles.Len {
				item = list.Child(number)
			}
			if item != nil && item.Key == puzzle.Key {
				row.Children = append(row.Children, *item)
				row.Children[len(row.Children)-1].Key = list.Key
			}
		}
		if !j.addLikeLast(&row) {
			j.addRecord(&row, j.members(&row), at)
		}
	}
	return true
}

func (j *jsonReader) members(node *jsontree.Node) (columns []column) {
	for i := range node.Children {
		if child := &node.Children[i]; node.Kind == jsontree.Object {
			columns = append(columns, column{child.Key, j.content(child)})
		} else if node.Len <= 40 { // or else it is too long to be a row of a table
			columns = append(columns, column{unnamed(i), j.content(child)})
		}
	}
	return columns
}

// addRecord reads a value as a row, whose puzzle is in one column or else has one for each cell.
func (j *jsonReader) addRecord(node *jsontree.Node, columns []column, puzzle int) bool {
	t, sample := &table{scan: j.scan, columns: columns, puzzle: columnRange{puzzle, 1}, open: true}, []rows.Row{*j.rowOf(node, -1, -1)}
	if puzzle < 0 && !t.chooseWide(sample) {
		return false
	} else if err := t.chooseOthers(sample); err != nil && !j.solved {
		panic(ending{err})
	}
	j.solved = j.solved || t.solved
	t.solved, j.last = j.solved, t
	t.read(j.rowOf(node, t.puzzle.first, t.solution.first))
	if puzzle >= 0 && (roleOf(columns[puzzle].name) < puzzleRole || columns[puzzle].content == nothing) {
		j.last = nil
	}
	return true
}

func (j *jsonReader) addLikeLast(node *jsontree.Node) bool {
	alike := j.last != nil && slices.EqualFunc(node.Children, j.last.columns, func(member jsontree.Node, c column) bool { return member.Key == c.name })
	if alike {
		j.last.read(j.rowOf(node, j.last.puzzle.first, j.last.solution.first))
	}
	return alike
}
