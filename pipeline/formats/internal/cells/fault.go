package cells

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"unicode"
)

// diagnose tells a damaged puzzle from a title or a row of a grid, and names the damage.
func (p *Parser) diagnose(line []byte) error {
	var longest token
	cells, others, singles, word := 0, 0, 0, -1
	for i, t := range p.tokens {
		if scientific(t.text) {
			return ErrRounded
		} else if t.cells > longest.cells {
			longest = t
		}
		cells, others = cells+t.cells, others+len(t.text)-t.cells
		inList := len(p.tokens) >= 13 && t.list == p.tokens[8].list && (t.list > 0 || len(p.tokens) >= 30)
		if inList && IsSingle(t.text) {
			singles++
		} else if inList {
			word = i
		}
	}
	text, length := longest.text, len(longest.text)
	hash := length < 75 || len(bytes.Trim(text, "0123456789abcdefABCDEF")) == 0
	switch {
	case !slices.ContainsFunc(line, isDigit) && (longest.cells < 60 || bytes.Count(text, []byte(".")) < length):
		return ErrNoPuzzle
	case singles*10 > len(p.tokens)*9 && word >= 0 && SizeOf(len(p.tokens)) != 0:
		return fmt.Errorf("has %s as cell %d, which is neither a digit nor a blank", Excerpt(p.tokens[word].text), word+1)
	case singles*10 > len(p.tokens)*9 && SizeOf(singles) == 0:
		return p.countError(singles, "")
	case len(p.tokens) == 81 && others == 0 && cells > 90:
		return ErrPencil
	case longest.cells >= 20 && longest.cells*10 >= length*9 && longest.cells*3 > cells && (longest.cells >= 70 || SizeOf(cells) != 9),
		!hash && (longest.cells*2 > length || longest.cells*3 > length && !bytes.ContainsAny(text, "qrstuvwyz")):
		return p.fault(text)
	case cells < 30 || cells < others*2:
		return ErrNoPuzzle
	case others == 0 && SizeOf(cells) != 0:
		return fmt.Errorf("has %d cells in uneven groups, so some may belong to something else: write them as one run", cells)
	case others == 0:
		return p.countError(cells, "")
	}
	return p.fault(squeezed(line))
}

// checkRows refuses a list of rows that is not square, since a cell on the wrong row leaves the count right.
func checkRows(line []byte, tokens []token) error {
	widths, count := []int{1}, 1
	for ; count < len(tokens) && tokens[count].list == tokens[0].list; count++ {
		if bytes.IndexByte(line[tokens[count-1].end():tokens[count].start], ']') >= 0 {
			widths = append(widths, 0)
		}
		widths[len(widths)-1]++
	}
	rows, uneven := len(widths), slices.IndexFunc(widths, func(width int) bool { return width != len(widths) })
	switch {
	case rows == 1 || uneven < 0 || count < 2*rows && rows < 81 || count == samuraiCells:
		return nil
	case rows > 27:
		return ErrPencil
	case slices.Min(widths) == slices.Max(widths):
		return fmt.Errorf("has %d rows of %d cells, but a grid is square", rows, widths[0])
	}
	return fmt.Errorf("has %d rows, but %d cells in row %d", rows, widths[uneven], uneven+1)
}

// squeezed is text without its separators.
func squeezed(text []byte) []byte {
	return slices.DeleteFunc(bytes.Clone(text), func(char byte) bool { return classes[char] == separatorClass })
}

// Fault says why text that ought to be a puzzle, but in which Line finds none, is not.
func (p *Parser) Fault(text []byte) error {
	if len(cellsOf(text))*2 > len(squeezed(text)) {
		return p.fault(squeezed(text))
	}
	return fmt.Errorf("holds no puzzle, but %s", Excerpt(bytes.TrimSpace(text)))
}

// IsPiece reports whether text ends in the start of a puzzle: a row's worth of cells, most of them one blank.
// A number may be an id, and what stands before a colon is a label.
func IsPiece(text []byte) bool {
	cells := cellsOf(text[bytes.LastIndexByte(text, ':')+1:])
	return len(cells) >= 9 && !allDigits(text) && slices.ContainsFunc([]byte(".0_*-Xx"), func(blank byte) bool { return bytes.Count(cells, []byte{blank})*2 > len(cells) })
}

func cellsOf(text []byte) []byte {
	return slices.DeleteFunc(bytes.Clone(text), func(char byte) bool { return classes[char] != cellClass })
}

// fault says why one run of characters is no puzzle.
func (p *Parser) fault(text []byte) error {
	symbols := bytes.Runes(text)
	odd := slices.IndexFunc(symbols, func(symbol Symbol) bool { return !Usual(Of(symbol)) && (len(text) < 100 || !unicode.IsLetter(symbol)) })
	switch {
	case scientific(text) || len(text) > 60 && rounded(text):
		return ErrRounded
	case odd >= 0:
		return &SymbolError{odd, symbols[odd]}
	case len(text) == 729:
		return ErrPencil
	case len(text) >= 60 && len(text) < 81 && allDigits(text) && text[0] != '0' && bytes.Contains(text, []byte("0")):
		return p.countError(len(text), ": if a spreadsheet dropped leading zeros, import the column as text")
	}
	_, err := p.Grid(symbols)
	return cmp.Or(err, fmt.Errorf("has %d cells among others, so it is unclear which are the puzzle", len(text)))
}

// rounded knows two ways in which a number of 81 characters is no longer the puzzle: zeros
// after its 15th digit, or a decimal point that makes up for lost leading zeros.
func rounded(text []byte) bool {
	whole, fraction, hasPoint := bytes.Cut(text, []byte("."))
	kept := bytes.TrimRight(whole, "0")
	cut := !hasPoint && len(kept) >= 12 && len(kept) <= 15 && len(kept)-bytes.Count(kept, []byte("0")) >= 4
	return allDigits(whole) && whole[0] != '0' && (cut || string(fraction) == "0" || string(fraction) == "00")
}

func allDigits(text []byte) bool {
	return len(text) > 0 && !slices.ContainsFunc(text, func(char byte) bool { return !isDigit(char) })
}

var hugeNumber = regexp.MustCompile(`^(?:\d+[Ee]\+|(?:\d+\.\d*|\.\d+)[Ee]\+?)(?:2[5-9]|[3-9]\d)$`)

// scientific reports whether text is a very large number with an exponent, such as 4.30021E+78.
func scientific(text []byte) bool {
	return len(text) >= 5 && (text[len(text)-3] == '+' || text[len(text)-3]|0x20 == 'e') && hugeNumber.Match(text)
}
