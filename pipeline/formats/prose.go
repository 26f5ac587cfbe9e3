package formats

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/grids"
	"ninefold/pipeline/formats/internal/text"
)

// longestRow is that of a 25 × 25 with its number.
const longestRow = 26

// proseReader reads text that has puzzles on single lines, drawn grids, or both.
type proseReader struct {
	*scan
	grids grids.Assembler

	// What the file's start says about the lines in it that are no whole puzzles:
	drawings bool // they may be rows of grids
	large    bool // and so may lines of 16 cells
	column   bool // they may be a cell each
	chatty   bool // they may be remarks, as in a forum's post; else they are bad records

	heading  bool // words here would be a title: no puzzle stands right above
	sections bool // the file has a [Puzzle] section
	skipping bool // inside another section, such as a game's [State]
	statedAt int  // one more than the total when a line of its own stated the layout, or 0

	found cells.Found
	label []byte // what stood before the last puzzle that had a line to itself

	alike, alikeLength, alikeLine int // a run of short lines of words that are equally long: their count, length and last line
}

var beforeKey, afterKey = extraKey("before"), extraKey("after")

// newPage reads drawings among words.
func (s *scan) newPage() *proseReader {
	s.withoutColumns()
	return &proseReader{scan: s, drawings: true, chatty: true, heading: true, grids: grids.Assembler{Parser: &s.parser, Emit: s.addSquare}}
}

// survey tells a list of puzzles from a page with grids or words on it.
func (p *proseReader) survey(head []byte) {
	var puzzles, rows, longRows, remarks, titles int
	for line := range bytes.Lines(head) {
		if puzzles == 100 {
			break
		} else if line = bytes.TrimSpace(text.Fold(line)); len(line) == 0 || isComment(line) {
			continue
		}
		if found := &p.found; p.parser.Line(line, found) == nil && (found.Stated || found.Puzzle.Clues() > 0 || found.Puzzle.Kind().Size() > 4) {
			puzzles++
		} else if row := grids.ParseRow(line); row.Kind >= grids.Cells && row.Width() <= longestRow {
			rows, longRows = rows+1, longRows+row.Width()/16
		} else if row.Kind == grids.Words && !isCaption(line) {
			remarks, titles = remarks+1, titles+1-min(puzzles, 1)
		}
	}
	told := p.options.Format == ""
	p.drawings, p.large = p.options.Format == "grid" || told && (rows >= 4 || puzzles == 0 && rows > 1), longRows >= 4 && longRows*2 > puzzles
	p.column = told && isColumn(head)
	p.chatty = p.drawings || p.column || told && titles > 0 && remarks >= puzzles
}

func (s *scan) prose(lines *text.Lines) error {
	p := s.newPage()
	p.survey(lines.Ahead())
	for written := bytes.Contains(lines.Ahead(), []byte("\n0")) || bytes.Contains(lines.Ahead(), []byte("\n.")); ; {
		line, more := lines.Next()
		if !more {
			p.grids.Flush()
			return lines.Err
		}
		number := lines.Number
		if p.line(number, text.Fold(p.joined(line, lines, written))); len(line) == 81 && !p.drawings && !p.skipping {
			p.cleanLines(lines)
		}
	}
}

// cleanLines is a fast way through the usual lines, which are a 9 × 9 and nothing else. It reads them straight into the batch.
func (p *proseReader) cleanLines(lines *text.Lines) {
	all, _ := lines.Peek(lines.Buffered())
	rest := all
	for ; len(rest) > 81 && rest[81] == '\n' && p.count < len(p.batch); rest = rest[82:] {
		record := &p.batch[p.count]
		if *record = (Record{}); !p.parser.Clean(rest[:81], &record.Puzzle) {
			break
		} else if lines.Number, p.heading = lines.Number+1, false; !record.Puzzle.Full() || !p.takeAsAnswer(&cells.Found{Puzzle: record.grid()}) {
			p.keep(lines.Number)
		}
	}
	lines.Discard(len(all) - len(rest))
}

// isColumn reports whether text has one cell on each line, apart from a few titles.
func isColumn(head []byte) bool {
	score := 0
	for line := range bytes.Lines(head) {
		if line = bytes.TrimRight(line, ",; \n"); !cells.IsSingle(line) {
			score -= 12
		} else if len(line) > 0 && len(line) < 5 {
			score++
		}
	}
	return score > 3
}

var listStart, listRest = regexp.MustCompile(`^[^\[]*\[+(?:[\s,']*\d\d?\b\.?){13,}[\s,']*$`), regexp.MustCompile(`^[\d\s,.']+\]`)

// joined takes in the lines over which a puzzle goes on: a long list as NumPy prints it, or a cell
// a line. There an empty line is a blank, unless blanks are written.
func (p *proseReader) joined(line []byte, lines *text.Lines, written bool) []byte {
	isCell := func(line []byte) bool {
		return cells.IsSingle(bytes.TrimRight(line, ",; \n")) && (len(bytes.TrimSpace(line)) > 0 || !written)
	}
	if size := cmp.Or(p.options.Size, 9); p.column && isCell(line) {
		list, count := fmt.Appendf(nil, "['%s'", bytes.TrimRight(line, ",; ")), 1
		for next := range bytes.Lines(lines.Ahead()) {
			if !isCell(next) || count == 25*size*size {
				break
			}
			count++
		}
		if !written || count%(size*size) == 0 { // or else no one can tell where a grid ends
			count = min(count, size*size)
		}
		for range count - 1 {
			next, _ := lines.Next()
			list = fmt.Appendf(list, ",'%s'", bytes.TrimRight(next, ",; "))
		}
		if line = nil; len(bytes.Trim(list, "[', ")) > 0 {
			line = append(list, ']')
		}
	} else if bytes.IndexByte(line, '[') >= 0 && listStart.Match(line) {
		for line = bytes.Clone(line); !bytes.Contains(line, []byte("]")) && listRest.Match(lines.Ahead()) && len(line) < 4000; {
			next, _ := lines.Next()
			line = append(append(line, ' '), next...)
		}
	}
	return line
}

func (p *proseReader) line(number int, line []byte) {
	trimmed := bytes.TrimSpace(line)
	switch {
	case len(trimmed) < 20 && bytes.HasPrefix(trimmed, []byte("[")) && section.Match(trimmed):
		name := string(bytes.ToLower(trimmed[1 : len(trimmed)-1]))
		p.grids.Flush()
		p.sections = p.sections || name == "puzzle"
		p.answerFollows, p.heading = name == "solution", true
		p.skipping = (p.sections || name == "state") && name != "puzzle" && name != "solution"
	case len(trimmed) == 0:
		p.grids.Skip()
		if p.heading = true; p.statedAt > 0 && p.total >= p.statedAt { // the puzzles that the layout was stated for are over
			p.parser.State(cells.Stated{})
			p.statedAt = 0
		}
	case p.skipping || isComment(trimmed):
		p.grids.Skip()
	case trimmed[0] == 'r' && len(cells.Settings.Find(trimmed)) == len(trimmed):
		p.grids.Flush()
		_, stated, _ := cells.CutSettings(trimmed)
		p.parser.State(stated)
		p.statedAt = p.total + 1
	default:
		p.content(number, line, trimmed)
	}
}

// content reads a line that may be a puzzle, a part of a drawing, or words.
func (p *proseReader) content(number int, line, trimmed []byte) {
	var row grids.Row
	found, err := &p.found, cells.ErrNoPuzzle
	short := p.drawings && len(trimmed) < 36 && !slices.ContainsFunc(trimmed, func(char byte) bool { return (char|0x20)-'a' < 26 })
	if short {
		row = grids.ParseRow(line)
	}
	if row.Kind == grids.Words || row.Width() >= 16 { // or else it is too short for a puzzle
		err = p.parser.Line(trimmed, found)
	}
	if !short && (err != nil || p.drawings && !found.Stated && (found.Puzzle.Kind().Size() == 4 || found.Puzzle.Clues() == 0)) {
		row = grids.ParseRow(line)
	}
	isRow := row.Kind == grids.Cells && row.Width() <= longestRow && !isDate(trimmed) &&
		(err == cells.ErrNoPuzzle || err != nil && !row.Labelled || err == nil && (p.large || p.grids.Awaits(&row)))
	isFrame := row.Kind == grids.Frame && (err == cells.ErrNoPuzzle || !bytes.HasPrefix(trimmed, []byte("....")))
	if p.drawings && (isRow || isFrame || row.Kind == grids.Pencil) {
		p.grids.Add(number, row)
		return
	}
	if p.grids.Flush(); err == nil {
		p.addLine(number, found)
	} else if row.Kind == grids.Pencil {
		err = cells.ErrPencil
	} else if err == cells.ErrNoPuzzle {
		err = p.words(number, trimmed, &row)
	}
	if err != nil {
		p.heading = false
		p.reject(number, err)
	}
}

func (p *proseReader) addLine(number int, found *cells.Found) {
	p.heading, p.label = false, append(p.label[:0], found.Before...)
	if len(found.Before) > 0 {
		p.answerFollows = p.answerFollows || announcesAnswer(found.Before)
		p.addExtra(beforeKey, found.Before)
	}
	if len(found.After) > 0 {
		p.addExtra(afterKey, found.After)
	}
	p.addFound(number, found)
}
