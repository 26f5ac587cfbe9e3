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
	*Puzzle
	chapter                  *Chapter
	number                   int
	page, hintOn, answeredOn int
}

// listing is a line of the contents.
type listing struct {
	name, detail string
	page         int
}

// plan is the pages of a book at one width of gutter.
type plan struct {
	*contents
	scale
	inside float64

	entries   []*entry
	byChapter [][]*entry
	sheets    []sheet
	err       error
}

func (c *contents) interior() (*page.Document, error) {
	for gutters := c.Printer.Gutters; ; gutters = gutters[1:] { // a wider gutter may wrap text onto more pages, so count again
		p := &plan{contents: c, scale: c.scale(), inside: margin}
		if p.number(); c.Bound {
			p.inside = gutters[0].Inside
			p.addBoundPages()
		} else {
			p.addLoosePages()
		}
		if p.err != nil {
			return nil, p.err
		}
		if len(p.sheets) > c.maxPages() {
			return nil, c.TooLong(fmt.Sprintf("these puzzles need at least %d pages", len(p.sheets)))
		}
		if !c.Bound || len(p.sheets) <= gutters[0].UpToPages {
			return p.draw()
		}
	}
}

func (p *plan) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *plan) number() {
	for i := range p.chapters {
		chapter, first := &p.chapters[i], len(p.entries)
		for j := range chapter.Puzzles {
			p.entries = append(p.entries, &entry{Puzzle: &chapter.Puzzles[j], chapter: chapter, number: max(p.FirstNumber, 1) + len(p.entries)})
		}
		p.byChapter = append(p.byChapter, p.entries[first:])
	}
}

// addLoosePages lets chapters share pages, unless they have something of their own to say.
func (p *plan) addLoosePages() {
	p.addOwnPages(p.Front, ownListings(p.Front))
	var waiting []*entry
	for i, entries := range p.byChapter {
		chapter := &p.chapters[i]
		if chapter.Title == "" && chapter.Text == nil && chapter.Lesson == nil {
			waiting = append(waiting, entries...)
			continue
		}
		p.addPuzzles("", waiting)
		waiting = nil
		if chapter.Text != nil || chapter.Lesson != nil {
			p.addChapterText(i)
		}
		p.addPuzzles(chapter.Title, entries)
	}
	p.addPuzzles("", waiting)
	if p.Hints {
		p.addHints()
	}
	p.addAnswers()
	p.addOwnPages(p.Back, ownListings(p.Back))
}

func (p *plan) addBoundPages() {
	// The contents come before the parts, so they hold the parts' pages by reference.
	howTo, hints, answers := &listing{name: p.Phrases.Text("how-to-play")}, &listing{}, &listing{name: p.Phrases.Text("answers")}
	front, back := ownListings(p.Front), ownListings(p.Back)
	var chapters []*listing
	for i, entries := range p.byChapter {
		chapters = append(chapters, &listing{name: p.chapterName(&p.chapters[i]), detail: p.span(entries)})
	}
	if p.Hints {
		hints.name = p.Phrases.Text("hints")
	}

	p.add(sheet{draw: p.titlePage})
	p.add(sheet{draw: p.copyrightPage})
	p.addContents(append(front, howTo), chapters, append([]*listing{hints, answers}, back...))
	p.addOwnPages(p.Front, front)
	howTo.page = p.nextPage()
	p.addHowToPlay()
	for i, entries := range p.byChapter {
		chapters[i].page = p.openChapter(i)
		p.addPuzzles(chapters[i].name, entries)
	}
	if p.Hints {
		hints.page = p.turnToRightHand()
		p.addHints()
	}
	answers.page = p.turnToRightHand()
	p.add(sheet{draw: p.answersPage})
	p.addAnswers()
	p.addOwnPages(p.Back, back)

	// The last page stays blank, since IngramSpark prints its own mark there.
	for p.nextPage() < p.Printer.MinPages || p.nextPage()%2 == 1 {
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

func (p *plan) canvas(on *page.Page, number int) *canvas {
	return &canvas{Page: on, area: p.textArea(number), fonts: p.Fonts, least: p.least, forChildren: p.Children}
}

// ruler is for measuring before any page exists.
func (p *plan) ruler() *canvas { return p.canvas(&page.Page{}, 1) }
