package cells

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// token is a stretch of a line between separators.
type token struct {
	text           []byte
	start          int
	list           int // where the list in brackets ends that it stands in, or 0
	cells, letters int // how many of its characters are digits or blanks, and how many only a large grid has
}

func (t *token) end() int          { return t.start + len(t.text) }
func (t *token) mostlyCells() bool { return t.cells*5 >= len(t.text)*4 }

const separators = " \t\r\n,;:|/\\=?&#\"'`()[]{}<>"

// The classes of bytes. Those of a token are added up at once.
const (
	cellClass = 1 << (iota * 24)
	letterClass
	separatorClass
)

var classes = func() (all [256]uint64) {
	for char := range rune(128) {
		switch {
		case Usual(Of(char)):
			all[char] = cellClass
		case char|0x20 >= 'a' && char|0x20 <= 'y':
			all[char] = letterClass
		case strings.ContainsRune(separators, char):
			all[char] = separatorClass
		}
	}
	return all
}()

// tokenize splits a line, up to a comment that follows its puzzle. In a list, an empty string is a blank.
func (p *Parser) tokenize(line []byte) {
	p.tokens = p.tokens[:0]
	for i, seen, list := 0, 0, 0; i < len(line); i++ {
		start, sum := i, uint64(0)
		for ; i < len(line) && classes[line[i]] != separatorClass; i++ {
			sum += classes[line[i]]
		}
		if seen += int(sum % letterClass); i > start {
			p.tokens = append(p.tokens, token{line[start:i], start, list, int(sum % letterClass), int(sum / letterClass)})
		} else if list > 0 && (line[i] == '"' || line[i] == '\'') && emptyString.Match(line[i:min(i+6, list)]) {
			p.tokens = append(p.tokens, token{[]byte("."), start, list, 1, 0})
		}
		switch {
		case i >= len(line) || line[i] == '#' && seen >= 16 && !bytes.Contains(line[:min(i, 400)], []byte("://")):
			return
		case i+1 == list:
			list = 0
		case line[i] == '[' && list == 0:
			list = listEnd(line, i)
		}
	}
}

var emptyString, brackets = regexp.MustCompile(`^(?:" *"|' *')[,\]]`), [256]int{'[': 1, ']': -1}

// listEnd is 0 if the brackets hold no more than a row, and the line's end if they are not closed.
func listEnd(line []byte, start int) int {
	end := start + 1
	for depth := 1; depth > 0 && end < len(line); end++ {
		depth += brackets[line[end]]
	}
	if end-start < 29 {
		return 0
	}
	return end
}

// spelling is a way to count the cells in a token.
type spelling int

const (
	listed   spelling = iota // 12, 5.0 and null are one cell each
	lettered                 // letters are cells, as in a large grid
	plain
)

// width is the number of cells in a token, or 0 if it is a word.
func (t *token) width(how spelling) int {
	if how == listed && (len(t.text) == 1 || IsSingle(t.text)) {
		return 1
	} else if t.cells == len(t.text) || how == lettered && t.cells+t.letters == len(t.text) {
		return len(t.text)
	}
	return 0
}

// span is a token, or a run of equally wide ones, with as many cells as a grid.
type span struct {
	tokens []token
	cells  int
}

func (s span) start() int { return s.tokens[0].start }
func (s span) end() int   { return s.tokens[len(s.tokens)-1].end() }

// findSpans lists the line's possible grids, in the spelling that accounts for most of it.
func (p *Parser) findSpans(line []byte) {
	p.spans = p.spans[:0]
	most := 0
	for how, possible := range [...]bool{listed: len(p.tokens) >= 16, lettered: len(line) >= 144, plain: len(p.tokens) < 200} {
		earlier, covered := len(p.spans), 0
		for at := 0; possible && at < len(p.tokens) && most < len(line)-4; {
			run, apart := p.runAt(at, spelling(how))
			if at += len(run.tokens); apart && p.addSpans(line, run, spelling(how)) {
				covered += run.end() - run.start()
			}
		}
		if covered > most {
			p.spans, most = slices.Delete(p.spans, 0, earlier), covered
		} else {
			p.spans = p.spans[:earlier]
		}
	}
}

// runAt joins groups only when all are alike, so that a number beside 80 cells never becomes the 81st.
// The run is not apart if it is only a piece of its list, or if an id or a rating may have joined it.
func (p *Parser) runAt(at int, how spelling) (run span, apart bool) {
	width, list, end, long := p.tokens[at].width(how), p.tokens[at].list, at, 0
	joins := width <= 27 && (width != 16 || how == lettered)
	for ; end == at || joins && end < len(p.tokens) && p.tokens[end].width(how) == width && p.tokens[end].list == list; end++ {
		long += min(len(p.tokens[end].text)-width, 1)
	}
	piece := at > 0 && p.tokens[at-1].list == list || end < len(p.tokens) && p.tokens[end].list == list
	return span{p.tokens[at:end], (end - at) * width}, list > 0 && (!piece || end-at <= 3) || list == 0 && (long == 0 || long > 2)
}

// addSpans adds a run if it is one grid or two, in groups of a length that people write.
func (p *Parser) addSpans(line []byte, run span, how spelling) bool {
	count, width := len(run.tokens), run.cells/len(run.tokens)
	isGrid := func(cells int) bool {
		size := SizeOf(cells)
		return size != 0 && (how != lettered || cells > 81) && (width == cells || size%width == 0 || cells == 81 && width == 27)
	}
	if run.cells >= 16 && isGrid(run.cells) && !p.ornament(line[run.start():run.end()], run.cells) {
		p.spans = append(p.spans, run)
	} else if count%2 == 0 && run.cells >= 162 && isGrid(run.cells/2) {
		p.spans = append(p.spans, span{run.tokens[:count/2], run.cells / 2}, span{run.tokens[count/2:], run.cells / 2})
	} else {
		return false
	}
	return true
}

// ornament reports whether text is only a ruled line. An empty grid has one kind of blank.
func (p *Parser) ornament(text []byte, cells int) bool {
	if slices.ContainsFunc(text, func(char byte) bool { return isDigit(char) || classes[char] == letterClass }) {
		return false
	}
	return bytes.Count(text, text[:1]) < cells || text[0] != '.' && cells != 81 && !p.stated.beside && p.size*p.size != cells
}

func (p *Parser) gridOf(line []byte, s span, grid *Grid) (err error) {
	text := line[s.start():s.end()]
	if p.Clean(text, &grid.Compact) {
		return nil
	} else if s.cells >= 64 && rounded(text) {
		return ErrRounded
	}
	symbols := make([]Symbol, 0, 81)
	for _, t := range s.tokens {
		if len(s.tokens) == s.cells {
			symbol, _ := Single(t.text)
			symbols = append(symbols, symbol)
		} else {
			symbols = append(symbols, []rune(string(t.text))...)
		}
	}
	*grid, err = p.Grid(symbols)
	return err
}
