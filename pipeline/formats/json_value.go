package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/fpuzzles"
	"ninefold/pipeline/formats/internal/jsontree"
	"ninefold/pipeline/formats/internal/rows"
)

// addValue reads a value that ought to be one puzzle.
func (j *jsonReader) addValue(node *jsontree.Node) {
	var found cells.Found
	j.withoutColumns()
	if err := j.value(gridText(nil, node), &found); err != nil {
		j.reject(node.Line, err)
		return
	}
	for _, key := range fpuzzles.Details {
		if detail := node.Member(key); detail != nil {
			j.extra = detail.Append(append(j.extra, extraKey(key)...))
		}
	}
	j.addFound(node.Line, &found)
}

// rowOf has a field for each of a value's members. It is good until the next call.
func (j *jsonReader) rowOf(node *jsontree.Node, grids ...int) *rows.Row {
	count := len(node.Children)
	j.row.Line, j.row.Fields, j.row.Literal = node.Line, slices.Grow(j.row.Fields[:0], count)[:count], j.row.Literal[:0]
	for i := range node.Children {
		member, field := &node.Children[i], &j.row.Fields[i]
		if j.row.Literal = append(j.row.Literal, member.Kind != jsontree.String); member.Kind < jsontree.Array || slices.Contains(grids, i) {
			*field = gridText((*field)[:0], member)
		} else {
			*field = member.Append((*field)[:0])
		}
	}
	return &j.row
}

// gridText adds a string's text, or else a list in which each object that is a cell is its digit, and each string a row.
func gridText(text []byte, node *jsontree.Node) []byte {
	if node.Kind < jsontree.Array {
		return append(text, node.Text...)
	} else if node.Kind == jsontree.Object || len(node.Children) == 0 {
		return node.Append(text)
	}
	items := inPlace(node.Children)
	for i := range items {
		item := cellOf(&items[i])
		text = append(text, "[,"[min(i, 1)])
		if symbol, single := cells.Single([]byte(item.Text)); single && item.Kind < jsontree.Array {
			text = append(text, cells.Spell(symbol)...)
		} else if item.Kind == jsontree.String {
			fields := strings.Split(strings.ReplaceAll(item.Text, ";", ","), ",")
			if strings.Count(item.Text, "|") == 8 {
				fields = strings.Split(item.Text, "|")
			}
			text = fmt.Appendf(text, "['%s']", strings.Join(fields, "','")) // so that empty ones count
		} else {
			text = gridText(text, item)
		}
	}
	return append(text, ']')
}

var blankCell = jsontree.Node{Text: "null"}

// inPlace lays out cells that tell their row and column, and so may come in any order or without the blanks.
func inPlace(items []jsontree.Node) []jsontree.Node {
	size, first, places := max(cells.SizeOf(len(items)), 9), 1, [][2]int(nil)
	for i := range items {
		var place [2]int
		row, column := items[i].Member("row"), cmp.Or(items[i].Member("col"), items[i].Member("column"))
		if row == nil || column == nil || len(items) < 17 {
			return items
		} else if _, err := fmt.Sscan(row.Text+" "+column.Text, &place[0], &place[1]); err != nil {
			return items
		}
		places, first = append(places, place), min(first, place[0], place[1])
	}
	grid := slices.Repeat([]jsontree.Node{blankCell}, size*size)
	for i, place := range places {
		row, column := place[0]-first, place[1]-first
		if first < 0 || max(row, column) >= size || grid[row*size+column].Kind == jsontree.Object {
			return items[:1] // which is no grid
		}
		grid[row*size+column] = items[i]
	}
	return grid
}

// cellOf is the digit of an object that is a cell, where that is a given. Any other value is itself.
func cellOf(node *jsontree.Node) *jsontree.Node {
	digit := node
	if node.Kind == jsontree.Object && len(node.Children) == 0 {
		return &blankCell
	}
	for i := 0; i < len(node.Children) && node.Kind == jsontree.Object; i++ {
		member := &node.Children[i]
		switch key := strings.TrimLeft(strings.TrimPrefix(strings.ToLower(member.Key), "is"), "_"); {
		case member.Text == "false" && slices.Contains([]string{"given", "fixed", "initial", "original", "readonly", "locked", "clue", "prefilled"}, key),
			member.Text == "true" && key == "editable":
			return &blankCell
		case member.Kind < jsontree.Array && len(member.Text) < 5 && (len(node.Children) == 1 || slices.Contains([]string{"value", "val", "v", "digit", "number", "num"}, key)):
			digit = member
		}
	}
	return digit
}

// content is what a value holds as a whole, and not in its members.
func (j *jsonReader) content(node *jsontree.Node) content {
	held, _ := j.contents(node)
	return held
}

// contents also reports a list that can be no grid, nor a part of one, as when it has puzzles inside.
func (j *jsonReader) contents(node *jsontree.Node) (held content, other bool) {
	if node.Kind < jsontree.Array {
		return j.contentOf([]byte(node.Text)), false
	} else if node.Member("size") != nil && node.Member("grid") != nil && !node.Partial && fpuzzles.Matches(node.Append(nil)) {
		return puzzleGrid, false
	} else if node.Kind == jsontree.Object || node.Partial || node.Len == 0 || node.Len > 800 || cellOf(&node.Children[0]).Kind == jsontree.Object {
		return nothing, node.Kind == jsontree.Array && node.Len > 0
	}
	var puzzles, numbers int
	for i := range node.Children {
		item := &node.Children[i]
		if held, other := j.contents(item); other || held >= puzzleGrid || held == damagedGrid && len(gridText(nil, item)) > 80 {
			puzzles++
		} else if item.Kind == jsontree.Literal && !cells.IsSingle([]byte(item.Text)) {
			numbers++
		}
	}
	if puzzles > 0 && (node.Len != 16 || puzzles > 8) || numbers*5 > node.Len { // some rows of a 16 × 16 may pass for a 4 × 4
		return nothing, true
	} else if held = j.contentOf(gridText(nil, node)); held == damagedGrid && node.Len <= 45 && (node.Children[0].Kind == jsontree.Literal || node.Len < 3) {
		return nothing, false // some other list of small numbers
	}
	return held, false
}

// isWide reports whether a value is an object with a key for each cell.
func (j *jsonReader) isWide(node *jsontree.Node) bool {
	return node.Kind == jsontree.Object && len(node.Children) >= 16 && len(node.Children) < 800 && node.Children[8].Kind < jsontree.Array && wideRow(j.rowOf(node))
}

// holdsPuzzle reports whether a value is a puzzle or has one somewhere inside.
func (j *jsonReader) holdsPuzzle(node jsontree.Node) bool {
	return j.isWide(&node) || j.content(&node) != nothing || slices.ContainsFunc(node.Children, func(member jsontree.Node) bool {
		return roleOf(member.Key) == puzzleRole && member.Kind == jsontree.String || j.holdsPuzzle(member)
	})
}
