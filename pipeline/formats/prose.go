package formats

import (
	"bytes"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/grids"
	"ninefold/pipeline/formats/internal/text"
	"ninefold/sudoku"
)

// textStyle is what a file's start says about the lines in it that are no whole puzzles.
type textStyle struct {
	drawings bool // they may be rows of grids
	chatty   bool // they may be remarks, as in a forum's post; else they are bad records
}

// surveyText tells a list of puzzles from a page with grids or words on it.
func surveyText(head []byte, parser *cells.Parser) textStyle {
	var puzzles, rows, remarks, titles int
	var found cells.Found
	for lines := text.LinesOf(head); puzzles < 100; {
		line, more := lines.Next()
		if !more {
			break
		}
		if line = bytes.TrimSpace(text.Fold(line)); len(line) == 0 || isComment(line) {
			continue
		}
		if parser.Line(line, &found) == nil {
			puzzles++
		} else if kind := grids.ParseRow(line).Kind; kind == grids.Cells && len(line) < 60 || kind == grids.Pencil {
			rows++
		} else if kind == grids.Words && !isCaption(line) {
			if remarks++; puzzles == 0 {
				titles++
			}
		}
	}
	drawings := rows >= 4 || puzzles == 0 && rows > 1
	return textStyle{drawings, drawings || titles > 0 && remarks >= puzzles}
}

// proseReader reads text that has puzzles on single lines, drawn grids, or both.
type proseReader struct {
	*scan
	style   textStyle
	drawing grids.Drawing

	heading  bool // words here would be a title: no puzzle stands right above
	sections bool // the file has a [Puzzle] section
	skipping bool // inside another section, such as a game's [State]

	label []byte // what stood before the last puzzle that had a line to itself
}

var beforeKey, afterKey = []byte(`"before":`), []byte(`"after":`)

func (s *scan) newProseReader(style textStyle) *proseReader {
	return &proseReader{scan: s, style: style, heading: true, drawing: grids.Drawing{Parser: &s.parser, Emit: s.addSquare}}
}

func (s *scan) prose(lines *text.Lines, style textStyle) error {
	p := s.newProseReader(style)
	var grid sudoku.Grid
	for {
		if !p.skipping && s.parser.Clean(lines.Peek(sudoku.MaxCells), &grid) {
			lines.Take(sudoku.MaxCells)
			if style.drawings {
				p.drawing.Flush()
			}
			s.addBare(lines.Number(), &grid)
			p.heading = false
		} else if line, more := lines.Next(); !more {
			p.drawing.Flush()
			return lines.Err()
		} else if err := p.line(lines.Number(), text.Fold(line)); err != nil {
			return err
		}
	}
}

func (p *proseReader) line(number int, line []byte) error {
	trimmed := bytes.TrimSpace(line)
	if name, isSection := sectionName(trimmed); isSection {
		p.drawing.Flush()
		p.sections = p.sections || name == "puzzle"
		p.answerFollows, p.heading = name == "solution", true
		p.skipping = (p.sections || name == "state") && name != "puzzle" && name != "solution"
		return nil
	}
	if p.skipping || len(trimmed) == 0 || isComment(trimmed) {
		p.drawing.Skip()
		p.heading = p.heading || len(trimmed) == 0
		return nil
	}
	var found cells.Found
	err := p.parser.Line(trimmed, &found)
	if err == nil && (found.Puzzle.Shape.Size() == 9 && found.Puzzle.Clues() > 0 || !p.style.drawings) {
		p.addLine(number, &found)
		return nil
	}
	row := grids.ParseRow(line)
	partOfGrid := row.Kind == grids.Pencil || row.Kind == grids.Frame && (err == cells.ErrNoPuzzle || !bytes.HasPrefix(trimmed, []byte("....")))
	switch {
	case p.style.drawings && (partOfGrid || row.Kind == grids.Cells && (err == cells.ErrNoPuzzle && !isDate(trimmed) || p.drawing.Unfinished() && err != nil)):
		return p.drawing.Add(number, row)
	case err == nil:
		p.addLine(number, &found)
	case row.Kind == grids.Pencil:
		p.rejectLine(number, cells.ErrPencil)
	case err != cells.ErrNoPuzzle:
		p.rejectLine(number, err)
	default:
		p.words(number, trimmed, &row)
	}
	return nil
}

func (p *proseReader) addLine(number int, found *cells.Found) {
	p.drawing.Flush()
	p.heading, p.label = false, append(p.label[:0], found.Before...)
	if len(found.Before) > 0 {
		p.answerFollows = p.answerFollows || announcesAnswer(found.Before)
		p.addExtra(beforeKey, found.Before)
	}
	if len(found.After) > 0 {
		p.addExtra(afterKey, found.After)
	}
	extra := p.takeExtra()
	if record := p.addFound(number, found); record != nil {
		record.Extra = extra
	}
}

func (p *proseReader) rejectLine(number int, fault error) {
	p.drawing.Flush()
	p.heading = false
	p.reject(number, fault)
}

// words passes over a title or a remark. In a plain list, what is neither stands in
// a puzzle's place and is rejected, so that the output stays in line with the input.
func (p *proseReader) words(number int, line []byte, row *grids.Row) {
	p.drawing.Flush()
	cellsOnly := row.Kind == grids.Cells && (row.Width() >= 9 || bytes.ContainsAny(line[:len(line)-1], "._"))
	switch {
	case row.Kind == grids.Frame && bytes.Count(line, []byte(".")) < len(line):
	case !p.style.drawings && labelledLike(line, p.label):
		_, rest, _ := bytes.Cut(line, []byte(":"))
		p.rejectLine(number, p.parser.Fault(rest))
	case isCaption(line):
		p.answerFollows = announcesAnswer(line)
		p.heading = p.heading && roleOf(string(line)) != puzzleRole // under a column's name, all is data
	case cellsOnly || isSheetError(line) || isGarbledPuzzle(line) && row.Kind != grids.Frame || !p.style.chatty && !p.heading:
		p.rejectLine(number, p.parser.Fault(line))
	}
}
