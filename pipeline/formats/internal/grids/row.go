package grids

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"ninefold/pipeline/formats/internal/cells"
)

// Kind is the part that a line can play in a grid.
type Kind int

// The kinds of line.
const (
	Words Kind = iota // a title, or anything else that is no part of a grid
	Frame
	Cells
	Pencil // a row of candidates
)

// Row is a line of a drawn grid, or a row of a sheet.
type Row struct {
	Kind     Kind
	Labelled bool // words stand beside its cells

	cells  []cells.Symbol
	blanks int      // how many of them are written blanks
	fields []string // in a sheet: the words that stand in each field
	framed string   // its text, if that has uprights

	spare    bool // it may be no row at all, but spacing, a rule, a title or the columns' numbers
	doubtful bool // it is spare unless its neighbours are like it
	foreign  bool // it may have a label or a remark
	line     int
	gap      int // how strongly it is separated from the row before
}

// Width is the number of cells that are written out.
func (r *Row) Width() int { return len(r.cells) }

func (r *Row) bars() int { return strings.Count(r.framed, "|") }

// notCells matches what labels and remarks are made of.
var notCells = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*\d+[.\d]\s|\s(?:#\s*\pL|//|<-).*|[\dXx_]*[^\PLXx][\pL\d_]*|[:=]`)
})

// ParseRow looks at a folded line that is not empty. Any label may stand before the row, and any remark after it.
func ParseRow(line []byte) Row {
	row := scanRow(line)
	if len(line) > 400 || row.Kind != Words && !row.foreign {
		return row
	}
	stretches := notCells().Split(string(line), -1)
	for i, stretch := range append(stretches, string(line[bytes.LastIndexAny(line, ":=")+1:])) {
		part := scanRow([]byte(stretch))
		width, framed := part.Width(), part.bars() >= max(row.bars(), 2)
		better := row.Kind == Words || i < len(stretches) && (framed || width > row.Width() || !row.Labelled && width >= 8)
		if len(stretch) < len(line) && (part.Kind > Frame || part.spare) && better && (framed || isNumberedWidth(width)) {
			row, row.Labelled, row.doubtful = part, true, !framed
		}
	}
	return row
}

// isRuling is true of what is part of the frame, unless it is the blank.
func isRuling(char rune) bool {
	return char == '-' || char == '*' || char == '+' || char == '=' || char == '~'
}

func isSpacer(char rune) bool {
	return char == ' ' || char == '|' || (char < '-' || char > '9' || char == '/') && strings.ContainsRune("\t:,;[]{}()\"'`/\\<>!&", char)
}

// isNumberedWidth is true of a grid's rows, and of a 9 × 9's with their numbers.
func isNumberedWidth(width int) bool { return cells.IsSize(width) || width == 10 }

func scanRow(text []byte) (row Row) {
	if end := bytes.TrimRight(text, " \t%"); bytes.HasSuffix(end, []byte(").")) || bytes.HasSuffix(end, []byte("|.")) && bytes.Count(end, []byte("|")) == 10 {
		text = end[:len(end)-1] // Prolog and LaTeX end a row with a stop
	}
	if slices.ContainsFunc(text, func(char byte) bool { return char == '|' || char == '!' || char == '&' }) {
		row.framed = strings.ReplaceAll(strings.ReplaceAll(string(text), "!", "|"), "&", "|")
	}
	fields := make([][]byte, 0, 12)
	for field := range bytes.FieldsFuncSeq(text, isSpacer) {
		fields = append(fields, field)
	}
	ruled := row.split(fields)
	var digits, foreign int
	var odd []rune // the foreign symbols, once each
	for _, symbol := range row.cells {
		if symbol == cells.Blank || symbol == '0' {
			row.blanks++
		} else if cells.Usual(symbol) || symbol < ' ' {
			digits++
		} else if foreign++; !slices.Contains(odd, symbol) {
			odd = append(odd, symbol)
		}
	}
	width, bars := row.Width(), row.bars()
	sized := cells.IsSize(width) || width == 18 || width == 21 // as in a samurai
	large := width > 10 && width <= 26 && foreign > 0 && !slices.Contains(text, '=') && inLetters(text, fields, odd, sized && row.blanks == 0)
	oddBlank := len(odd) == 1 && row.blanks == 0 && isNumberedWidth(width)
	mistyped := foreign <= 2 && width-foreign >= 7 || foreign == 1 && (width > 3 && row.blanks > 1 || bars >= 3)
	switch {
	case digits == 0 && (oddBlank && (isRuling(odd[0]) || odd[0] == '#') || foreign == 0 && (!sized && (width != 10 || row.cells[0] != '0') || ruled)): // a row's number may be 0
		row.Kind, row.spare = Frame, oddBlank || width == 0 && !ruled && bars >= 2
	case row.blanks == 0 && len(text) > 17 && (digits > 9 || slices.Min(append(row.cells, ' ')) < ' ') && candidates(text):
		row.Kind, row.cells = Pencil, row.cells[:9]
	case foreign == 1 && width < 8 && len(fields) == 1 && row.cells[0] >= 'A' && !slices.Contains(row.cells, cells.Blank): // a code, such as E40003
	case foreign == 0 && (width >= 3 || bars >= 2), oddBlank, large && (row.blanks > 1 || digits > 2 || sized), mistyped:
		row.Kind, row.spare = Cells, sized && countsUp(row.cells) || width > 16 && bytes.Count(text, []byte("_")) == width // or it is a ruled line
		number := width < 9 && bytes.Count(text, []byte(".")) < 2 && !bytes.Contains(bytes.TrimSpace(text), []byte("  "))
		row.doubtful = bars == 0 && (number || foreign > 0 && !oddBlank && row.blanks < 2)
	}
	if row.foreign = row.Kind != Pencil && (foreign > 0 && !large || width == 11); oddBlank && !large {
		row.blanks = foreign
	}
	return row
}

// split finds the cells. It reports whether there is a ruled line besides.
func (r *Row) split(fields [][]byte) (ruled bool) {
	listed := len(fields) >= 9 && !slices.ContainsFunc(fields, func(field []byte) bool { return len(field) > 1 && !cells.IsSingle(field) })
	signs := make([]byte, 0, 64) // the rulings among the cells
	r.cells = make([]cells.Symbol, 0, 12)
	for i, field := range fields {
		// A field such as 12 or None is one cell among its like, and so is the number of a long row.
		if len(field) > 1 && (listed || i == 0 && len(field) == 2 && field[0] == '1' && len(fields) > 3 && len(fields[1]) > 2 && cells.IsSingle(field)) {
			symbol, _ := cells.Single(field)
			r.cells = append(r.cells, symbol)
			continue
		}
		for _, char := range string(field) {
			if isRuling(char) {
				r.cells, signs = append(r.cells, char), append(signs, byte(char))
			} else {
				r.cells = append(r.cells, cells.Of(char))
			}
		}
	}
	// One of the rulings is the blank, if the row has no other and needs just that many.
	blank, written := rune(0), r.Width()-len(signs)
	for _, sign := range slices.Compact(slices.Clone(signs[:min(len(signs), 30)])) {
		count := bytes.Count(signs, []byte{sign})
		fills := count == len(signs) && isNumberedWidth(written+count) || written+count == 9 && written > 0 && count > 1
		if fills && !slices.Contains(r.cells, cells.Blank) && !slices.Contains(r.cells, '0') {
			blank = rune(sign)
		}
	}
	r.cells = slices.DeleteFunc(r.cells, func(symbol cells.Symbol) bool { return symbol != blank && isRuling(symbol) })
	return blank == 0 && len(signs) > r.Width()
}

// inLetters reports whether a row's symbols that are no digits may be the letters of a large grid, and perhaps its blank.
// Unlike words they are of one case and in equal groups, apart from the row's number or letter.
func inLetters(text []byte, fields [][]byte, symbols []rune, lacksBlank bool) bool {
	strange := len(slices.DeleteFunc(slices.Clone(symbols), func(symbol rune) bool { return cells.Large(symbol) || len(text) >= 25 && unicode.IsUpper(symbol) }))
	length := len(fields[len(fields)-1])
	return (strange == 0 || strange == 1 && lacksBlank) && (!bytes.ContainsFunc(text, unicode.IsUpper) || !bytes.ContainsFunc(text, unicode.IsLower)) &&
		!slices.ContainsFunc(fields[1:], func(field []byte) bool { return len(field) != length }) &&
		(len(fields[0]) == length || len(fields[0]) == 1 || fields[0][0] == '1')
}

// candidates reports whether a line is nine groups of digits, which solvers may have
// marked with a letter or a sign.
func candidates(text []byte) bool {
	groups := bytes.FieldsFunc(text, func(char rune) bool { return strings.ContainsRune(" \t|!:,;", char) })
	return len(groups) == 9 && !slices.ContainsFunc(groups, func(group []byte) bool {
		digits := slices.DeleteFunc(slices.Sorted(slices.Values(group)), func(char byte) bool { return char < '1' || char > '9' })
		return len(digits) == 0 || len(group) > len(digits)+9 || len(slices.Compact(slices.Clone(digits))) < len(digits)
	})
}
