package formats

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/grids"
)

// The words that programs and people put between puzzles.

// comment also matches the ruled lines of a table in LaTeX.
var comment = regexp.MustCompile(`^(?:[#%]|//|; |(?:\\(?:\w*line|\w+rule) *)+$)`)

// signRow matches a row or a whole puzzle whose blanks, or whose frame, are written as the sign of a comment.
var signRow = regexp.MustCompile(`^(?:[ |]*[1-9#%/]){9,}[ |]*(?:$|[,;\t])|^#(?:[ |#]*[\d._]){9}[ |#]*#$`)

func isComment(line []byte) bool {
	return strings.IndexByte(`#%/;\`, line[0]) >= 0 && comment.Match(line) && !sheetError.Match(line) && !signRow.Match(line)
}

// sheetError matches what a spreadsheet leaves in place of a value. It only looks like a comment.
var sheetError = regexp.MustCompile(`^#(?:(?:VALUE|REF|NUM|DIV/0|NULL|SPILL|ERROR)!|N/A|NAME\?)$`)

// isGarbledPuzzle is true of one word that is about as long as a puzzle, which no title is.
func isGarbledPuzzle(line []byte) bool {
	return len(line) >= 78 && len(line) <= 84 && utf8.RuneCount(line) == len(line) && !bytes.ContainsAny(line, " \t,;:/\\=")
}

var caption = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)` + strings.Join([]string{
		`^(?:(?:puzzles?|quizzes|question|grid|sudoku|game|board|level|set|no|nr|solutions?|answers?|very|easy|simple|medium|intermediate|hard|expert)\b[\s#.:\d()-]*)+$`,
		`^(?:\d+\. )?\pL[^:]*:(?:\s|$)`, // "Number of Givens: 27", or "Hard ones:"
		`^[;!*>/-]+ ?\pL\pL`,            // a comment in any language
		"^(?:```|~~~|\\[/?code\\]|</?pre>|sep=)",
		// QQWing's sentences
		`^(?:the solution to the puzzle is|there (?:are|is) \w+ solutions? to|puzzle (?:has no solution|is not possible)|no solve instructions|history was not recorded|mark .*\(row)`,
		`^\d+ puzzles? (?:generated|solved) in`,
		`^(?:\d+\. )?(?:round: \d|(?:mark|remove|roll) )`,
	}, "|"))
})

var date = regexp.MustCompile(`^(?:(?:19|20)\d\d[-/]\d\d?[-/]\d\d?|\d\d?[-/]\d\d?[-/](?:19|20)\d\d|\d\d\.\d\d\.(?:19|20)\d\d)(?:[ T]\d\d:\d\d(?::\d\d)?)?$`)

func isCaption(line []byte) bool { return len(line) < 400 && caption().Match(line) || isDate(line) }

func isDate(line []byte) bool {
	return len(line) >= 8 && len(line) < 20 && !bytes.Contains(line, []byte("..")) && date.Match(line)
}

// labelledLike is true of "Puzzle 4: to come" after a puzzle that was labelled "Puzzle 3".
func labelledLike(line, earlier []byte) bool {
	label, rest, _ := bytes.Cut(line, []byte(":"))
	const numbering = "0123456789#. "
	name := bytes.TrimRight(label, numbering)
	return len(name) > 0 && len(rest) > 0 && !announcesAnswer(name) && !bytes.Equal(label, earlier) &&
		bytes.Equal(name, bytes.TrimRight(earlier, numbering))
}

// announcesAnswer is true of "Solution:", but not of the heading of a book's answers.
func announcesAnswer(line []byte) bool {
	word := bytes.TrimRight(line, ": =")
	return bytes.EqualFold(word, []byte("solution")) || bytes.EqualFold(word, []byte("answer"))
}

// section matches a heading of SadMan's .sdk files.
var section = regexp.MustCompile(`^(?i)\[(puzzle|solution|state|pencilmarks|candidates|colou?rs|options)\]$`)

// words passes over a title or a remark. In a plain list, what is neither stands in
// a puzzle's place and is rejected, so that the output stays in line with the input.
func (p *proseReader) words(number int, line []byte, row *grids.Row) error {
	cellsOnly := row.Kind == grids.Cells && (row.Width() == 9 || !row.Labelled && (row.Width() > 9 || bytes.ContainsAny(line[:len(line)-1], "._")))
	switch {
	case row.Kind == grids.Frame && bytes.Count(line, []byte(".")) < len(line):
	case !p.drawings && labelledLike(line, p.label):
		_, rest, _ := bytes.Cut(line, []byte(":"))
		return p.parser.Fault(rest)
	case isCaption(line):
		p.answerFollows = announcesAnswer(line)
		p.heading = p.heading && roleOf(string(line)) != puzzleRole // under a column's name, all is data
	case cellsOnly || sheetError.Match(line) || isGarbledPuzzle(line) && row.Kind != grids.Frame || !p.chatty && !p.heading:
		return p.parser.Fault(line)
	default:
		length := utf8.RuneCount(bytes.Join(bytes.Fields(line), nil))
		if length != p.alikeLength || number > p.alikeLine+2 {
			p.alike = 0
		}
		if p.alike, p.alikeLength, p.alikeLine = p.alike+1, length, number; p.alike%9 == 0 && length >= 9 && length < 30 {
			return fmt.Errorf("ends nine lines that look like a grid, but %s is not a row of digits and one kind of blank", cells.Excerpt(line))
		}
	}
	return nil
}
