package layout

import (
	"fmt"

	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/press"
)

// margin leaves room over the printers' least one for letters that overhang their measure.
const margin = press.MinMargin + 4

var hairline = page.Pen{Width: press.MinLine, Colour: page.Grey(40)}

// sheet is a planned page.
type sheet struct {
	section string // for the running head
	running bool   // it has a page number and a running head
	draw    func(*canvas)
}

// entry is a puzzle in its place in the book.
type entry struct {
	Puzzle
	chapter                  *Chapter
	number                   int
	page, hintOn, answeredOn int
}

// part is a line of the contents.
type part struct {
	name, detail string
	page         int
}

// plan is the pages of a book at one width of gutter.
type plan struct {
	*Design
	scale
	chapters []Chapter
	inside   float64

	puzzles, answers arrangement
	entries          []*entry
	sheets           []sheet
	err              error
}

// Interior lays out a book, or says what to change so that it can be printed.
func Interior(design *Design, chapters []Chapter) (*page.Document, error) {
	gutters := press.Gutters
	for {
		p := &plan{Design: design, scale: design.scale(), chapters: chapters, inside: margin}
		if design.Bound {
			p.inside = gutters[0].Inside()
		}
		if err := p.paginate(); err != nil {
			return nil, err
		}
		if len(p.sheets) > design.maxPages() {
			return nil, design.TooLong(fmt.Sprintf("these puzzles need at least %d pages", len(p.sheets)))
		}
		if !design.Bound || len(p.sheets) <= gutters[0].UpToPages {
			return p.draw()
		}
		gutters = gutters[1:] // a wider gutter may wrap text onto more pages, so count again
	}
}

func (p *plan) paginate() (err error) {
	if p.puzzles, p.answers, err = p.arrange(); err != nil {
		return err
	}
	byChapter := make([][]*entry, len(p.chapters))
	for i := range p.chapters {
		for _, puzzle := range p.chapters[i].Puzzles {
			byChapter[i] = append(byChapter[i], &entry{Puzzle: puzzle, chapter: &p.chapters[i], number: len(p.entries) + len(byChapter[i]) + 1})
		}
		p.entries = append(p.entries, byChapter[i]...)
	}
	if p.Bound {
		p.addBoundPages(byChapter)
		return p.err
	}
	p.addPuzzles("", p.entries)
	if p.Hints {
		p.addHints()
	}
	p.addAnswers()
	return p.err
}

func (p *plan) addBoundPages(byChapter [][]*entry) {
	// The contents come before the parts, so they hold the parts' pages by reference.
	howTo, hints, answers := &part{name: p.Phrases.Text("how-to-play")}, &part{name: p.Phrases.Text("hints")}, &part{name: p.Phrases.Text("answers")}
	var chapters []*part
	for i, entries := range byChapter {
		chapters = append(chapters, &part{name: p.chapterName(p.chapters[i], p.chapters), detail: p.span(entries)})
	}
	back := []*part{answers}
	if p.Hints {
		back = []*part{hints, answers}
	}

	p.add(sheet{draw: p.titlePage})
	p.add(sheet{draw: p.copyrightPage})
	p.addContents([]*part{howTo}, chapters, back)
	howTo.page = p.nextPage()
	p.addHowToPlay()
	for i, entries := range byChapter {
		chapters[i].page = p.turnToRightHand()
		p.add(sheet{draw: func(c *canvas) { p.chapterPage(c, i+1, entries) }})
		p.addPuzzles(chapters[i].name, entries)
	}
	if p.Hints {
		hints.page = p.turnToRightHand()
		p.addHints()
	}
	answers.page = p.turnToRightHand()
	p.add(sheet{draw: p.answersPage})
	p.addAnswers()

	// The last page stays blank for IngramSpark, which prints its own mark there.
	for p.nextPage() < press.MinPages || p.nextPage()%2 == 1 {
		p.add(sheet{p.Phrases.Text("notes"), true, p.notesPage})
	}
	p.add(sheet{})
}

func (p *plan) nextPage() int { return len(p.sheets) + 1 }

func (p *plan) add(next sheet) { p.sheets = append(p.sheets, next) }

func (p *plan) turnToRightHand() int {
	if p.nextPage()%2 == 0 {
		p.add(sheet{})
	}
	return p.nextPage()
}

// printable is the area within the margins of a page.
func (p *plan) printable(number int) page.Rect {
	area := page.Rect{X: margin, Y: margin, W: p.Trim.Width - margin - p.inside, H: p.Trim.Height - 2*margin}
	if number%2 == 1 {
		area.X = p.inside
	}
	return area
}

// textArea is the area of a page that its running heads leave.
func (p *plan) textArea(number int) page.Rect {
	area := p.printable(number)
	area.H -= p.small + 16
	if !p.Bound {
		head := p.headSize() + 18
		area.Y, area.H = area.Y+head, area.H-head
	}
	return area
}

func (p *plan) draw() (*page.Document, error) {
	document := p.document(p.Trim.Width, p.Trim.Height, len(p.sheets))
	document.Bound = p.Bound
	for i, sheet := range p.sheets {
		c := p.canvas(&document.Pages[i], i+1)
		if sheet.running && !p.Bound {
			p.drawHead(c, i+1, sheet.section)
		}
		if sheet.draw != nil {
			sheet.draw(c)
		}
		if sheet.running {
			p.drawFoot(c, i+1, sheet.section)
		}
		if c.err != nil {
			return nil, c.err
		}
	}
	return document, nil
}

func (d *Design) document(width, height float64, pages int) *page.Document {
	return &page.Document{Title: oneLine(d.Title), Author: oneLine(d.Author), Language: d.Language, Year: d.Year,
		Width: width, Height: height, Pages: make([]page.Page, pages)}
}

func (p *plan) canvas(on *page.Page, number int) *canvas {
	return &canvas{Page: on, area: p.textArea(number), fonts: p.Fonts, least: p.least}
}
