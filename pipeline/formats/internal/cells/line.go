package cells

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// ErrNoPuzzle says that a line holds nothing like a whole puzzle, not even a damaged one.
var ErrNoPuzzle = errors.New("holds no puzzle")

// Found is what a line holds.
type Found struct {
	Puzzle, Solution Grid
	HasSolution      bool
	SolutionErr      error  // what is wrong with something in the solution's place
	Stated           bool   // the line itself names the puzzle's layout, or shows its rows
	Before, After    []byte // the rest of the line, into which they point
}

// Line finds the one puzzle of a line, among numbers, ratings, its solution and the words
// that state its layout. The line must have been folded.
func (p *Parser) Line(line []byte, found *Found) error {
	line, stated, isStated := CutSettings(line)
	if isStated {
		defer p.State(p.stated)
		p.State(stated)
	}
	*found = Found{Stated: isStated}
	if len(line) > 81 && len(line) < 130 && line[81] <= ' ' && bytes.IndexByte(line[81:], '+') < 0 && p.Clean(line[:81], &found.Puzzle.Compact) && !found.Puzzle.Full() {
		found.After = trimmed(line[81:]) // the usual rating or remark, which is too short to be a solution
		return nil
	}
	err := p.usualLine(line, found)
	// A full grid may be the answer to a puzzle that is spelt in another way.
	if len(line) >= 64 && (err != nil || found.Puzzle.Full()) {
		var other Found
		if otherErr := p.usualLine(respelt(line), &other); otherErr != ErrNoPuzzle && (otherErr != nil || other.Puzzle.Kind().Size() >= 8) {
			*found, err = other, otherErr
		}
	}
	found.Stated = found.Stated || isStated || p.stated.Size+len(p.stated.Regions)+len(p.stated.Cages) != 0
	return err
}

func (p *Parser) usualLine(line []byte, found *Found) (err error) {
	*found = Found{}
	p.tokenize(line)
	p.findSpans(line)
	p.keepLikelySpans(line)
	if len(p.spans) == 0 || p.spans[0].cells > 81 {
		if found.Puzzle, err = p.gameID(line); err != ErrNoPuzzle {
			found.Stated = true
			return err
		}
	}
	if len(p.spans) == 0 {
		err = p.diagnose(line)
	} else if err = p.gridOf(line, p.spans[0], &found.Puzzle); err == nil {
		err = p.addRest(line, found)
	}
	if at := slices.IndexFunc(p.tokens, func(t token) bool { return t.list > 0 }); at >= 0 && err != ErrNoPuzzle && (len(p.spans) == 0 || p.spans[0].tokens[0].list > 0) {
		found.Stated = len(p.tokens) > 3 && line[p.tokens[at].list-1] == ']' // a list that is closed was not cut short
		return cmp.Or(checkRows(line, p.tokens[at:]), err)
	}
	return err
}

// keepLikelySpans drops small spans that are only a number, or a piece of a 9 × 9.
func (p *Parser) keepLikelySpans(line []byte) {
	largest := 0
	p.spans = slices.DeleteFunc(p.spans, func(s span) bool {
		if s.cells < 81 {
			if err := p.gridOf(line, s, new(Grid)); err != nil && err != ErrRounded {
				return true
			}
		}
		largest = max(largest, s.cells)
		return false
	})
	p.spans = slices.DeleteFunc(p.spans, func(s span) bool { return s.cells < largest })
	if largest > 0 && largest < 81 && p.otherCells() >= max(20, min(largest, 40)+2) {
		p.spans = p.spans[:0]
	}
}

// otherCells counts those outside the spans.
func (p *Parser) otherCells() (count int) {
	for _, t := range p.tokens {
		if IsSingle(t.text) && (t.mostlyCells() || t.list > 0) {
			count++
		} else if t.mostlyCells() {
			count += t.cells
		}
	}
	return count - len(p.spans)*p.spans[0].cells
}

// addRest looks beside the first grid for a second, whole or damaged. The fuller one is the solution.
func (p *Parser) addRest(line []byte, found *Found) error {
	first, start, end := p.spans[0], len(line), len(line) // of the second
	if len(first.tokens) == len(p.tokens) && first.tokens[0].list > 0 {
		return nil // its brackets are no remark
	} else if len(p.spans) > 1 {
		start, end = p.spans[1].start(), p.spans[1].end()
		found.SolutionErr = p.gridOf(line, p.spans[1], &found.Solution)
		if found.HasSolution = found.SolutionErr == nil; found.HasSolution && found.Puzzle.Clues() > found.Solution.Clues() {
			found.Puzzle, found.Solution = found.Solution, found.Puzzle
		}
	}
	full := found.Puzzle.Full() // so it may be the answer to a damaged puzzle
	for i := 0; i < len(p.tokens) && start == end; i++ {
		t := &p.tokens[i]
		if len(t.text) < 5 || t.start >= first.start() && t.start < first.end() {
			continue
		}
		broken := (t.mostlyCells() || first.cells > 81) && len(t.text)*6 > first.cells*5 || scientific(t.text)
		if broken && (full || t.start > first.start()) || full && t.cells == len(t.text) && (t.cells > 20 || IsPiece(t.text)) {
			found.SolutionErr, start = p.fault(t.text), t.start
		}
	}
	switch {
	case len(p.spans) > 2 || found.HasSolution && !found.Solution.NearlyFull():
		return fmt.Errorf("holds %d puzzles: put each on its own line, or choose one with --column", len(p.spans))
	case full && found.SolutionErr != nil:
		return found.SolutionErr
	case full && (p.otherCells() >= 30 || IsPiece(trimmed(line[:first.start()])) || first.tokens[0].list > 0 && p.otherCells() >= 9):
		return p.countError(p.otherCells(), "")
	case len(first.tokens) > 1 && p.leftOver(first) && found.Puzzle.Clashes():
		return ErrShifted
	}
	found.Before, found.After = trimmed(line[:first.start()]), trimmed(line[first.end():start])
	if last := trimmed(line[end:]); len(last) > 0 {
		found.After = bytes.TrimSpace(slices.Concat(found.After, []byte(" "), last))
	}
	return nil
}

// leftOver reports whether a shorter group of cells follows those of a span.
func (p *Parser) leftOver(s span) bool {
	at := slices.IndexFunc(p.tokens, func(t token) bool { return t.start >= s.end() })
	return at >= 0 && p.tokens[at].width(plain) > 0 && p.tokens[at].cells < len(s.tokens[0].text)
}

// trimmed takes off what only separates a remark from the cells.
func trimmed(text []byte) []byte { return bytes.Trim(text, " \t,;:|#\"'`") }

var placedDigit, word = regexp.MustCompile(`\+[1-9]`), regexp.MustCompile(`[^\s,;:|"'\[\]]+`)

// respelt puts dots for the digits that a player has entered, which HoDoKu writes after a plus, or else
// for a line's most frequent symbol, where that stands among digits alone. It is nil if there are neither.
func respelt(line []byte) []byte {
	if len(line) > 81 && (bytes.Count(line, []byte(".")) >= 5 || bytes.Count(line, []byte("0")) >= 9) && placedDigit.Match(line) {
		return placedDigit.ReplaceAll(line, []byte("."))
	}
	counts, blank, digits := map[rune]int{}, rune(0), 0
	for _, char := range string(line[:min(len(line), 2000)]) {
		if char >= '1' && char <= '9' {
			digits++
		} else if !strings.ContainsRune(" \t,;|\"'", char) {
			if counts[char]++; counts[char] > counts[blank] {
				blank = char
			}
		}
	}
	if counts[blank] < 20 || digits < 8 || Usual(Of(blank)) {
		return nil
	}
	return word.ReplaceAllFunc(line, func(text []byte) []byte {
		if bytes.ContainsFunc(text, func(char rune) bool {
			return char != blank && (char < '1' || char > '9') && (len(text) < 144 || !Large(char))
		}) {
			return text
		}
		return bytes.ReplaceAll(text, []byte(string(blank)), []byte("."))
	})
}
