package formats

import (
	"errors"
	"slices"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/jsontree"
)

// jsonValue reads a value that ought to be one puzzle.
func (s *scan) jsonValue(node *jsontree.Node, found *cells.Found) (err error) {
	switch {
	case node.Kind == jsontree.Object:
		return errors.New("has an object where a puzzle belongs: give a string, or an array of cells or of rows")
	case node.Kind == jsontree.Array:
		*found = cells.Found{}
		found.Puzzle, err = s.parser.List(node.Append(nil))
		return err
	case node.Kind == jsontree.Literal && node.Text == "null":
		return errEmptyValue
	}
	return s.value([]byte(node.Text), found)
}

func (s *scan) jsonContent(node *jsontree.Node) content {
	if node.Kind < jsontree.Array {
		return s.contentOf([]byte(node.Text))
	}
	count := cellCount(node)
	if count < 12 {
		return nothing
	}
	var found cells.Found
	switch err := s.jsonValue(node, &found); {
	case err == nil && cells.NearlyFull(&found.Puzzle):
		return fullGrid
	case err == nil:
		return puzzleGrid
	case count > 45 || node.Children[0].Kind == jsontree.Array && len(node.Children) >= 3:
		return damagedGrid
	}
	return nothing // some other list of small numbers
}

// cellCount is how many cells an array has if it is shaped like one grid, and 0 if it
// is a list of grids or of something else.
func cellCount(node *jsontree.Node) int {
	if node.Kind != jsontree.Array || node.Partial || len(node.Children) == 0 {
		return 0
	}
	count, others := 0, 0
	var tally func(item *jsontree.Node, depth int)
	tally = func(item *jsontree.Node, depth int) {
		_, single := cells.Single([]byte(item.Text))
		switch {
		case item.Kind < jsontree.Array && single:
			count++
		case item.Kind == jsontree.String && depth == 1 && len(node.Children) <= 12 && isRowOfCells(item.Text):
			count += len(item.Text)
		case item.Kind == jsontree.Array && len(item.Children) <= 12 && (depth == 1 || depth == 2 && ofCandidates(node)):
			for i := range item.Children {
				tally(&item.Children[i], depth+1)
			}
		case item.Kind < jsontree.Array && len(item.Text) < 10:
			others++
		default:
			others += 1000
		}
	}
	for i := range node.Children {
		tally(&node.Children[i], 1)
	}
	if others*4 > count {
		return 0
	}
	return count
}

func isRowOfCells(text string) bool {
	count := 0
	for _, char := range []byte(text) {
		if _, isCell := cells.Of(char); isCell {
			count++
		} else if char != ' ' && char != '|' && char != ',' {
			return false
		}
	}
	return count >= 3 && count <= 12
}

// ofCandidates reports whether nine rows of nine lists are the candidates of one grid,
// and not nine grids.
func ofCandidates(node *jsontree.Node) bool {
	first := node.Children[0].Children
	short := func(cell jsontree.Node) bool { return len(cell.Children) < 4 }
	return len(node.Children) == 9 && len(first) == 9 && slices.ContainsFunc(first, short)
}

// holdsPuzzle reports whether a value is a puzzle or has one somewhere inside.
func (s *scan) holdsPuzzle(node jsontree.Node) bool {
	if node.Kind == jsontree.Object && slices.ContainsFunc(node.Children, func(member jsontree.Node) bool {
		return roleOf(member.Key) == puzzleRole && member.Kind == jsontree.String
	}) {
		return true
	}
	return s.jsonContent(&node) != nothing || slices.ContainsFunc(node.Children, s.holdsPuzzle)
}
