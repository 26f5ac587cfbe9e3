package grids

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/sudoku"
)

// Kind is the part that a line of text can play in a drawn grid.
type Kind int

// The kinds of line.
const (
	Words Kind = iota // a title, or anything else that is no part of a grid
	Frame
	Cells
	Pencil // a row of candidates
)

// Row is a line of a drawn grid.
type Row struct {
	Kind Kind

	text    []byte
	digits  []sudoku.Digit
	blanks  int   // how many of the digits are written blanks
	bars    []int // where the frame's uprights stand
	foreign rune  // a character that belongs in no row
	line    int
	gap     int // how strongly it is parted from the row before
}

// Width is the number of cells that are written out.
func (r *Row) Width() int { return len(r.digits) }

var (
	// A label such as "A", "r1" or "Row 1" before the row, a remark after it, or a forum's tag.
	aroundRow = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\s*(?:[A-Ja-j]|(?i:r|row ?)\d)(?:[\s:]|\b)|\s(?:#|//|<-).*|\[/?(?i:code|pre|tt)\]|</?(?i:code|pre|br ?/?)>`)
	})
	afterRow = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:\|\s+|\s\s)([A-WYZa-wyz][A-Za-z][^|]*)$`) })
)

// ParseRow looks at a folded line that is not empty.
func ParseRow(line []byte) Row {
	row := scanRow(bytes.Clone(line))
	if row.foreign == 0 && row.Kind != Words || len(line) > 400 {
		return row
	}
	bare := aroundRow().ReplaceAllFunc(line, func(match []byte) []byte { return bytes.Repeat([]byte(" "), len(match)) })
	if remark := afterRow().FindSubmatchIndex(bare); remark != nil {
		bare = bare[:remark[2]]
	}
	if stripped := scanRow(bare); stripped.Kind != Words && stripped.foreign == 0 && (stripped.Width() >= 4 || len(stripped.bars) >= 2) {
		return stripped
	}
	return row
}

func scanRow(text []byte) Row {
	row := Row{text: text, digits: make([]sudoku.Digit, 0, 9)}
	foreigners, dashes, numerals := 0, 0, 0
	for i, char := range string(text) {
		switch {
		case char >= '0' && char <= '9':
			numerals++
			fallthrough
		case strings.ContainsRune("._Xx", char):
			digit, _ := cells.Of(byte(char))
			row.digits = append(row.digits, digit)
			if digit == 0 {
				row.blanks++
			}
		case char == '|' || char == '!':
			row.bars = append(row.bars, i)
		case char == '-' || char == '*':
			dashes++
		case !strings.ContainsRune(" \t+=~:,;[]{}()\"'`/\\>", char):
			if foreigners++; foreigners == 1 {
				row.foreign = char
			}
		}
	}
	if len(row.bars) > 10 { // more than nine cells need, so some are doubled to look heavy
		row.bars = slices.DeleteFunc(row.bars, func(at int) bool { return at > 0 && text[at-1] == text[at] })
	}
	switch ruled := dashes > 0 || bytes.ContainsAny(text, "=~+"); {
	case numerals == 0 && foreigners == 0 && (ruled && !starredBlanks(&row) || row.Width() > 12 || row.Width() == 0 && len(row.bars) < 2):
		row.Kind = Frame
	case row.blanks == 0 && numerals > 9 && candidates(text):
		row.Kind = Pencil
	case foreigners == 0 && (row.Width() >= 3 || len(row.bars) >= 2), foreigners <= 2 && row.Width() >= 7:
		row.Kind = Cells
	case foreigners == 1 && (row.Width() >= 3 && row.blanks > 1 || len(row.bars) >= 3):
		row.Kind = Cells
	}
	if foreigners == 0 && row.blanks == 0 && dashes > 0 && numerals > 0 && numerals+dashes == 9 {
		// No frame leaves a row this short, so these dashes are blanks after all.
		return scanRow([]byte(strings.NewReplacer("-", ".", "*", ".").Replace(string(text))))
	}
	return row
}

// starredBlanks reports whether a line without digits is an empty row between uprights of stars.
func starredBlanks(row *Row) bool {
	return cells.IsSize(row.Width()) && !bytes.ContainsAny(row.text, "-=~") && !bytes.Contains(row.text, []byte("**"))
}

// candidates reports whether a line is nine groups of digits, which solvers may have
// marked with a letter or a sign.
func candidates(text []byte) bool {
	groups := bytes.FieldsFunc(text, func(char rune) bool { return strings.ContainsRune(" \t|!:,;", char) })
	for _, group := range groups {
		var seen uint16
		for _, char := range group {
			if char >= '1' && char <= '9' {
				if seen>>(char-'0')&1 != 0 {
					return false
				}
				seen |= 1 << (char - '0')
			}
		}
		if seen == 0 || len(bytes.Trim(group, "123456789")) > 9 {
			return false
		}
	}
	return len(groups) == 9
}
