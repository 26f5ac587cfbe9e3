package cells

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"ninefold/sudoku"
)

// ErrNoPuzzle says that a line holds nothing like a whole puzzle, not even a damaged one.
var ErrNoPuzzle = errors.New("holds no puzzle")

// Found is what a line holds.
type Found struct {
	Puzzle      sudoku.Grid
	Solution    sudoku.Grid
	HasSolution bool
	// SolutionErr is what is wrong with something in the solution's place.
	SolutionErr error
	// Before and After are the rest of the line. They point into it.
	Before, After []byte
}

// Line finds the one puzzle of a line, among numbers, ratings and its solution. The
// line must have been folded.
func (p *Parser) Line(line []byte, found *Found) (err error) {
	*found = Found{}
	if isList(line) {
		found.Puzzle, err = p.List(line)
		return err
	}
	p.tokenize(line)
	p.findSpans(line)
	p.keepLikelySpans(line)
	switch len(p.spans) {
	case 0:
		if id := findSoloID(line); id != nil {
			found.Puzzle, err = p.solo(id)
			return err
		}
		return p.diagnose(line)
	case 1:
		return p.readOne(line, found)
	case 2:
		return p.readPair(line, found)
	}
	return errSeveral(len(p.spans))
}

func errSeveral(count int) error {
	return fmt.Errorf("holds %d puzzles: put each on its own line, or choose one with --column", count)
}

// keepLikelySpans drops small spans that are only a number, or a piece of a 9 × 9.
func (p *Parser) keepLikelySpans(line []byte) {
	largest, total := 0, 0
	for _, t := range p.tokens {
		if t.cells*5 >= t.length()*4 {
			total += t.cells
		}
	}
	p.spans = slices.DeleteFunc(p.spans, func(s span) bool {
		if s.cells < 81 {
			if _, err := p.gridOf(line, s); err != nil {
				return true
			}
		}
		largest = max(largest, s.cells)
		return false
	})
	p.spans = slices.DeleteFunc(p.spans, func(s span) bool { return s.cells < largest })
	if others := total - largest*len(p.spans); largest < 81 && others >= max(20, largest+2) {
		p.spans = p.spans[:0]
	}
}

func (p *Parser) readOne(line []byte, found *Found) (err error) {
	only := p.spans[0]
	if found.Puzzle, err = p.gridOf(line, only); err != nil {
		return err
	}
	end := len(line)
	for _, t := range p.tokens {
		if t.length() < 5 || t.start >= only.start() && t.end <= only.end() {
			continue
		}
		text := line[t.start:t.end]
		broken := t.cells*5 >= t.length()*4 && t.cells*6 > only.cells*5 || scientific(text)
		shorter := t.pure() && t.cells >= 13 && (!allDigits(text) || t.cells > 20)
		switch {
		case (broken || shorter) && found.Puzzle.Full():
			return p.fault(text) // the full grid is the answer to a damaged puzzle
		case broken && t.start > only.start():
			found.SolutionErr, end = p.fault(text), min(end, t.start)
		}
	}
	found.Before, found.After = trimmed(line[:only.start()]), trimmed(line[only.end():end])
	return nil
}

func (p *Parser) readPair(line []byte, found *Found) (err error) {
	first, second := p.spans[0], p.spans[1]
	if found.Puzzle, err = p.gridOf(line, first); err != nil {
		return err
	}
	found.Solution, found.SolutionErr = p.gridOf(line, second)
	if found.HasSolution = found.SolutionErr == nil; found.HasSolution {
		if found.Puzzle.Clues() > found.Solution.Clues() {
			found.Puzzle, found.Solution = found.Solution, found.Puzzle
		}
		if !NearlyFull(&found.Solution) {
			return errSeveral(2)
		}
	} else if found.Puzzle.Full() {
		return found.SolutionErr
	}
	found.Before = trimmed(line[:first.start()])
	found.After = trimmed(line[first.end():second.start()])
	if last := trimmed(line[second.end():]); len(last) > 0 {
		found.After = bytes.TrimSpace(slices.Concat(found.After, []byte(" "), last))
	}
	return nil
}

// NearlyFull reports whether a grid is a solution, perhaps a damaged one, more
// likely than a puzzle.
func NearlyFull(grid *sudoku.Grid) bool { return grid.Clues()*10 >= grid.Shape.Cells()*9 }

func trimmed(text []byte) []byte {
	const punctuation = " \t,;:|#\"'`"
	return bytes.Trim(text, punctuation)
}

// diagnose tells a damaged puzzle from a title or a row of a grid, and names the damage.
func (p *Parser) diagnose(line []byte) error {
	var longest token
	cells, others, singles := 0, 0, 0
	for _, t := range p.tokens {
		if scientific(line[t.start:t.end]) {
			return ErrRounded
		}
		if t.cells > longest.cells {
			longest = t
		}
		if t.length() == 1 {
			singles++
		}
		cells += t.cells
		others += t.length() - t.cells
	}
	text := line[longest.start:longest.end]
	switch {
	case !slices.ContainsFunc(line, isDigit) && (longest.cells < 60 || bytes.Count(text, []byte(".")) < len(text)):
		return ErrNoPuzzle
	case bytes.Count(line, []byte("?")) >= 20:
		return p.fault(line)
	case len(p.tokens) == 81 && others == 0 && singles < 70:
		return ErrPencil
	case longest.cells >= 20 && longest.cells*10 >= longest.length()*9 && longest.cells*3 > cells,
		longest.length() >= 75 && longest.cells*2 > longest.length() && !allHex(text):
		if longest.cells < 70 && SizeOf(cells) == 9 {
			break
		}
		return p.fault(text)
	case cells < 30 || cells < others*2:
		return ErrNoPuzzle
	}
	if others > 0 {
		return p.fault(bytes.Map(dropSeparator, line))
	}
	if SizeOf(cells) != 0 {
		return fmt.Errorf("has %d cells in uneven groups, so some may belong to something else: write them as one run", cells)
	}
	return p.countError(cells, "")
}

func allHex(text []byte) bool {
	return !bytes.ContainsFunc(text, func(char rune) bool { return !unicode.Is(unicode.ASCII_Hex_Digit, char) })
}

func dropSeparator(char rune) rune {
	if char < utf8.RuneSelf && separators[char] {
		return -1
	}
	return char
}

// Fault says why text that ought to be a puzzle, but in which Line finds none, is not.
func (p *Parser) Fault(text []byte) error {
	text = bytes.TrimSpace(text)
	squeezed, cells := bytes.Map(dropSeparator, text), 0
	for _, char := range squeezed {
		cells += int(^values[char] >> 7)
	}
	if cells*2 <= len(squeezed) {
		return fmt.Errorf("holds no puzzle, but %s", Excerpt(text))
	}
	return p.fault(squeezed)
}

// fault says why one run of characters is no puzzle.
func (p *Parser) fault(text []byte) error {
	if scientific(text) || len(text) > 60 && spreadsheetNumber(text) {
		return ErrRounded
	}
	digits := make([]sudoku.Digit, len(text))
	for i, char := range text {
		if digits[i] = values[char]; digits[i] == notCell {
			foreign, _ := utf8.DecodeRune(text[i:])
			return fmt.Errorf("has %q as cell %d, which is neither a digit nor a blank (. 0 _ * - X)", foreign, i+1)
		}
	}
	switch {
	case len(text) == 729:
		return ErrPencil
	case len(text) >= 60 && len(text) < 81 && allDigits(text) && text[0] != '0' && bytes.Contains(text, []byte("0")):
		return p.countError(len(text), ": if a spreadsheet dropped leading zeros, import the column as text")
	}
	if _, err := p.Grid(digits); err != nil {
		return err
	}
	return fmt.Errorf("has %d cells among others, so it is unclear which are the puzzle", len(text))
}
