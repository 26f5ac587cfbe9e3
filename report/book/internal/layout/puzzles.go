package layout

import (
	"slices"
	"strconv"

	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/phrase"
	"ninefold/report/book/internal/press"
	"ninefold/report/book/internal/typeface"
	"ninefold/sudoku"
)

func (p *plan) addPuzzles(section string, entries []*entry) {
	for onPage := range slices.Chunk(entries, p.puzzles.count) {
		for _, puzzle := range onPage {
			puzzle.page = p.nextPage()
		}
		p.add(sheet{section, true, func(c *canvas) {
			for n, puzzle := range onPage {
				p.drawPuzzle(c, puzzle, p.puzzles.square(n, c.area, puzzle.Givens.Shape, largestPuzzleCell))
			}
		}})
	}
}

func (p *plan) drawPuzzle(c *canvas, puzzle *entry, square page.Rect) {
	face := typeface.Sans
	if p.LargePrint {
		face = typeface.SansBold
	}
	p.grid(c, puzzle.Givens.Shape, square).puzzle(puzzle.Givens, face, p.least)

	baseline, level, pointers := square.Y-6, p.level(puzzle.chapter.Grade), p.pointers(puzzle.hintOn, puzzle.answeredOn)
	levelWidth := min(p.levelWidth(c, level), square.W*0.7)
	if p.puzzles.below == 0 {
		x := square.X + p.drawNumber(c, puzzle, p.body, square.X, baseline, square.W) + p.body
		p.drawLevel(c, puzzle.chapter.Grade, x, baseline, levelWidth)
		c.line(pointers, p.pointerStyle(), x+levelWidth, baseline, square.Right()-x-levelWidth)
		return
	}
	p.drawNumber(c, puzzle, p.body, square.X, baseline, square.W-levelWidth-p.small)
	p.drawLevel(c, puzzle.chapter.Grade, square.Right()-levelWidth, baseline, levelWidth)
	if _, fits := c.shrunk(pointers, p.pointerStyle(), square.W); !fits {
		pointers = p.pointers(0, puzzle.answeredOn) // the hint is still easy to find by its number
	}
	c.line(pointers, p.pointerStyle(), square.X, square.Bottom()+4+capHeight*p.small, square.W)
}

// captionWidth is the most that a puzzle's number, level and pointers can take on one line.
func (p *plan) captionWidth() (width float64) {
	ruler, count := p.canvas(nil, 1), 0
	for _, chapter := range p.chapters {
		width, count = max(width, p.levelWidth(ruler, p.level(chapter.Grade))), count+len(chapter.Puzzles)
	}
	hintOn, answeredOn := 0, p.maxPages()
	if p.Hints {
		hintOn = answeredOn
	}
	number := p.Phrases.Fill("puzzle", phrase.Values{"number": count})
	return width + ruler.width(number, style{face: typeface.SansBold, size: p.body}) + 2*p.body + ruler.width(p.pointers(hintOn, answeredOn), p.pointerStyle())
}

// pointers names the pages of a puzzle's hint, unless that is 0, and of its answer.
func (p *plan) pointers(hintOn, answeredOn int) string {
	answer := p.Phrases.Fill("answer-on", phrase.Values{"page": answeredOn})
	if hintOn == 0 {
		return answer
	}
	return joined(" · ", p.Phrases.Fill("hint-on", phrase.Values{"page": hintOn}), answer)
}

func (p *plan) pointerStyle() style { return style{typeface.SerifItalic, p.small, p.quietInk(), right} }

func (p *plan) levelStyle() (name style, pip float64) {
	return style{typeface.Sans, p.small, page.Black, left}, p.small * 0.62
}

func (p *plan) levelWidth(c *canvas, level string) float64 {
	name, pip := p.levelStyle()
	return c.width(level, name) + pip + pipsWidth(pip)
}

func (p *plan) drawLevel(c *canvas, grade sudoku.Grade, x, baseline, width float64) {
	name, pip := p.levelStyle()
	c.line(p.level(grade), name, x, baseline, width-pip-pipsWidth(pip))
	c.pips(grade, x+width-pipsWidth(pip), baseline-p.small*0.04, pip, page.Black)
}

// drawNumber falls back on the bare number over a narrow grid.
func (p *plan) drawNumber(c *canvas, puzzle *entry, size, x, baseline, measure float64) (width float64) {
	s := style{typeface.SansBold, size, page.Black, left}
	text := p.Phrases.Fill("puzzle", phrase.Values{"number": puzzle.number})
	if c.width(text, s) > measure {
		text = strconv.Itoa(puzzle.number)
	}
	return c.line(text, s, x, baseline, measure)
}

// quietInk is for what should not draw the eye. Large print keeps full contrast.
func (p *plan) quietInk() page.Colour {
	if p.LargePrint {
		return page.Black
	}
	return softInk
}

func (p *plan) grid(c *canvas, shape sudoku.Shape, square page.Rect) grid {
	g := newGrid(c.Page, shape, square.X, square.Y, square.W)
	if p.LargePrint {
		g.rules = page.Black
	}
	return g
}

func (p *plan) addAnswers() {
	for onPage := range slices.Chunk(p.entries, p.answers.count) {
		for _, puzzle := range onPage {
			puzzle.answeredOn = p.nextPage()
		}
		p.add(sheet{p.Phrases.Text("answers"), true, func(c *canvas) {
			for n, puzzle := range onPage {
				p.drawAnswer(c, puzzle, p.answers.square(n, c.area, puzzle.Givens.Shape, largestAnswerCell))
			}
		}})
	}
}

func (p *plan) drawAnswer(c *canvas, puzzle *entry, square page.Rect) {
	baseline := square.Y - 4
	taken := c.line(p.Phrases.Fill("puzzle-on", phrase.Values{"page": puzzle.page}), p.pointerStyle(), square.X+square.W*0.35, baseline, square.W*0.65)
	p.drawNumber(c, puzzle, p.small, square.X, baseline, square.W-taken-p.small/2)
	p.grid(c, puzzle.Givens.Shape, square).answer(puzzle.Givens, puzzle.Solution, p.least)
}

const pipPitch = 1.4

func pipsWidth(side float64) float64 { return side * (1 + pipPitch*float64(sudoku.Expert-sudoku.Easy)) }

// pips shows a grade as so many filled squares of four, standing on a baseline.
func (c *canvas) pips(grade sudoku.Grade, x, baseline, side float64, colour page.Colour) {
	for pip := sudoku.Easy; pip <= sudoku.Expert; pip++ {
		square := page.Rect{X: x + side*pipPitch*float64(pip-sudoku.Easy), Y: baseline - side, W: side, H: side}
		if pip <= grade {
			c.Fill(square, colour)
		} else {
			c.Frame(square, page.Pen{Width: press.MinLine, Colour: colour})
		}
	}
}

// span names the puzzles of a chapter by their numbers.
func (p *plan) span(entries []*entry) string {
	if len(entries) == 1 {
		return p.Phrases.Fill("puzzle", phrase.Values{"number": entries[0].number})
	}
	return p.Phrases.Fill("puzzles", phrase.Values{"first": entries[0].number, "last": entries[len(entries)-1].number})
}
