package cells

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"ninefold/sudoku"
)

// soloID matches a game id of Simon Tatham's Solo: the boxes' height and width (or a
// jigsaw's size), settings, and either a description or a random seed.
var soloID = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[\s#=/"',;])(\d\d?x\d\d?|\d\d?j)([a-z0-9]*)(:|%3[Aa]|#|%23)([a-z0-9_]*[0-9][a-z0-9_]*|[a-z]*[pz][a-z]?\b)`)
})

func findSoloID(line []byte) [][]byte {
	if !bytes.ContainsAny(line, "xj") || !bytes.ContainsAny(line, ":%#") {
		return nil
	}
	return soloID().FindSubmatch(line)
}

func (p *Parser) solo(id [][]byte) (sudoku.Grid, error) {
	boxes, settings, mark, description := string(id[1]), id[2], string(id[3]), id[4]
	// The difficulty "dx" does not exist, so an x is always the diagonal rule.
	if bytes.ContainsAny(settings, "xjk") || boxes[len(boxes)-1] == 'j' {
		return sudoku.Grid{}, errors.New("is a Solo id with other rules (diagonals, jigsaw or killer), which Ninefold does not know")
	}
	if mark == "#" || mark == "%23" {
		return sudoku.Grid{}, errors.New("is a random seed of Solo's, which holds no cells: copy the game id")
	}
	size := map[string]int{"3x3": 9, "2x3": 6, "2x2": 4}[boxes]
	if size == 0 {
		return sudoku.Grid{}, fmt.Errorf("is a Solo id with boxes of %s, but only 3x3, 2x3 and 2x2 can be read", boxes)
	}
	var digits []sudoku.Digit
	for i := 0; i < len(description); i++ {
		switch char := description[i]; {
		case char == '_':
		case !isDigit(char): // a run of blanks
			digits = append(digits, slices.Repeat([]sudoku.Digit{0}, int(char-'a')+1)...)
		case char == '0' || i+1 < len(description) && isDigit(description[i+1]):
			return sudoku.Grid{}, errors.New("is a Solo id with a number that is no digit, at character " + strconv.Itoa(i+1))
		default:
			digits = append(digits, values[char])
		}
	}
	if len(digits) != size*size {
		return sudoku.Grid{}, &CountError{len(digits), fmt.Sprintf("has %d cells, %d are needed", len(digits), size*size)}
	}
	return p.Grid(digits)
}
