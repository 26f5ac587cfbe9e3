package cells

import (
	"bytes"
	"slices"

	"ninefold/sudoku"
)

// token is a stretch of a line between separators.
type token struct {
	start, end int
	cells      int // how many of its characters are digits or blanks
}

func (t token) length() int { return t.end - t.start }
func (t token) pure() bool  { return t.cells == t.length() }

var separators = func() (all [256]bool) {
	for _, char := range " \t\r\n,;:|/\\=?&#\"'`()[]{}<>" {
		all[char] = true
	}
	return all
}()

// tokenize splits a line, up to a comment that follows its puzzle.
func (p *Parser) tokenize(line []byte) {
	p.tokens = p.tokens[:0]
	seen, link := 0, false
	for i := 0; i < len(line); {
		if separators[line[i]] {
			link = link || line[i] == ':' && bytes.HasPrefix(line[i:], []byte("://"))
			if line[i] == '#' && seen >= 16 && !link {
				return
			}
			i++
			continue
		}
		next := token{start: i}
		for ; i < len(line) && !separators[line[i]]; i++ {
			next.cells += int(^values[line[i]] >> 7)
		}
		next.end = i
		seen += next.cells
		p.tokens = append(p.tokens, next)
	}
}

// span is a token, or a run of equally long ones, with as many cells as a grid.
type span struct {
	tokens []token
	cells  int
}

func (s span) start() int { return s.tokens[0].start }
func (s span) end() int   { return s.tokens[len(s.tokens)-1].end }

// findSpans lists the line's possible grids. Groups are joined only when all are
// alike, so that a number beside 80 cells never becomes the 81st.
func (p *Parser) findSpans(line []byte) {
	p.spans = p.spans[:0]
	for rest := p.tokens; len(rest) > 0; {
		length, count := rest[0].length(), 1
		if !rest[0].pure() {
			rest = rest[1:]
			continue
		}
		for SizeOf(length) == 0 && count < len(rest) && rest[count].pure() && rest[count].length() == length {
			count++
		}
		run, cells := rest[:count], count*length
		rest = rest[count:]
		switch {
		case cells == 162 && groups(81, length):
			p.spans = append(p.spans, span{run[:count/2], 81}, span{run[count/2:], 81})
		case groups(cells, length) && !p.ornament(line, span{run, cells}):
			p.spans = append(p.spans, span{run, cells})
		}
	}
}

// groups reports whether people write a grid's cells in groups of a length.
func groups(cells, length int) bool {
	switch cells {
	case 81:
		return 81%length == 0
	case 36:
		return slices.Contains([]int{1, 3, 6, 36}, length)
	case 16:
		return slices.Contains([]int{1, 2, 4, 16}, length)
	}
	return false
}

// ornament reports whether a span is only a ruled line. An empty grid has one kind of blank.
func (p *Parser) ornament(line []byte, s span) bool {
	first := line[s.start()]
	mixed := false
	for _, t := range s.tokens {
		for _, char := range line[t.start:t.end] {
			if isDigit(char) {
				return false
			}
			mixed = mixed || char != first
		}
	}
	return mixed || first != '.' && s.cells != 81 && p.Size*p.Size != s.cells
}

func (p *Parser) gridOf(line []byte, s span) (grid sudoku.Grid, err error) {
	text := line[s.start():s.end()]
	if p.Clean(text, &grid) {
		return grid, nil
	}
	if s.cells == 81 && spreadsheetNumber(text) {
		return grid, ErrRounded
	}
	var buffer [sudoku.MaxCells]sudoku.Digit
	digits := buffer[:0]
	for _, t := range s.tokens {
		for _, char := range line[t.start:t.end] {
			digits = append(digits, values[char])
		}
	}
	return p.Grid(digits)
}

// spreadsheetNumber knows two ways in which a number of 81 characters is no longer
// the puzzle: zeros after its 15th digit, or a decimal point that makes up for lost
// leading zeros.
func spreadsheetNumber(text []byte) bool {
	whole, fraction, hasPoint := bytes.Cut(text, []byte("."))
	if !allDigits(whole) || whole[0] == '0' {
		return false
	}
	if hasPoint {
		return string(fraction) == "0" || string(fraction) == "00"
	}
	kept := bytes.TrimRight(whole, "0")
	return len(kept) >= 12 && len(kept) <= 15 && len(kept)-bytes.Count(kept, []byte("0")) >= 4
}

func allDigits(text []byte) bool {
	return len(text) > 0 && !slices.ContainsFunc(text, func(char byte) bool { return !isDigit(char) })
}

// scientific reports whether text is a very large number with an exponent, such as 4.30021E+78.
func scientific(text []byte) bool {
	at := bytes.LastIndexAny(text, "Ee")
	if at < 1 {
		return false
	}
	exponent, signed := bytes.CutPrefix(text[at+1:], []byte("+"))
	mantissa := bytes.Replace(text[:at], []byte("."), nil, 1)
	return (signed || len(mantissa) < at) && allDigits(mantissa) && allDigits(exponent) &&
		len(exponent) == 2 && string(exponent) >= "25"
}
