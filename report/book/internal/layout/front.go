package layout

import (
	"cmp"
	"strconv"

	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/phrase"
	"ninefold/report/book/internal/typeface"
)

func (p *plan) titlePage(c *canvas) {
	fit := func(text string, s style, measure, height float64) passage {
		if single, _ := c.shrunk(text, s, measure); single.size > s.size*0.7 {
			s.size = max(p.least, single.size-0.01) // a little smaller is better than a second line
		}
		return c.fit(text, s, measure, height)
	}
	title := fit(p.Title, style{typeface.SansBold, p.display * 1.2, page.Black, centre}, c.area.W*0.9, c.area.H*0.36)
	subtitle := fit(cmp.Or(p.Subtitle, p.facts(p.chapters)), style{typeface.SerifItalic, p.body * 1.4, page.Black, centre}, c.area.W, c.area.H*0.16)
	y := c.place(title, c.area.X, c.area.Y+c.area.H*0.26-title.height()/2, c.area.W)
	y = c.place(subtitle, c.area.X, y+c.area.H*0.03, c.area.W)
	side := min(p.display*1.5, c.area.H*0.12)
	c.emblem(c.area.X+(c.area.W-side)/2, max(y+c.area.H*0.05, c.area.Y+c.area.H*0.5), side, page.Black, page.Grey(20))
	c.block(p.Author, style{typeface.Serif, p.body * 1.4, page.Black, centre}, c.band(c.area.Y+c.area.H*0.84, 0.16))
}

// emblem is the book's ornament: a box of nine cells, with its diagonal picked out.
func (c *canvas) emblem(x, y, side float64, strong, faint page.Colour) {
	cell := side * 0.29
	pitch := (side - cell) / 2
	for row, strongColumn := range []int{2, 1, 0} {
		for column := range 3 {
			colour := faint
			if column == strongColumn {
				colour = strong
			}
			c.Fill(page.Rect{X: x + pitch*float64(column), Y: y + pitch*float64(row), W: cell, H: cell}, colour)
		}
	}
}

func (p *plan) copyrightPage(c *canvas) {
	notice := typeface.Clean(p.Phrases.Fill("copyright", phrase.Values{"year": p.Year, "author": oneLine(p.Author)}))
	text := joined("\n\n", joined("\n", oneLine(p.Title), notice), p.Phrases.Text("rights"), p.Phrases.Text("colophon"))
	s := style{typeface.Serif, p.small, page.Black, left}
	measure := min(c.area.W, 30*p.small)
	imprint := c.fit(text, s, measure, c.area.H)
	c.place(imprint, c.area.X, c.area.Bottom()-imprint.height(), measure)
}

func (p *plan) addContents(groups ...[]*part) {
	f := p.newFlow(p.Phrases.Text("contents"))
	f.title()
	name := style{typeface.Serif, p.body * 1.1, page.Black, left}
	for _, group := range groups {
		nameWidth := 0.0
		for _, line := range group {
			nameWidth = max(nameWidth, f.ruler.width(oneLine(line.name), name))
		}
		for _, line := range group {
			f.strip(p.body*2.1, func(c *canvas, area page.Rect) { p.contentsLine(c, line, name, nameWidth, area) })
		}
		f.skip(p.body)
	}
}

func (p *plan) contentsLine(c *canvas, line *part, name style, nameWidth float64, area page.Rect) {
	baseline, gap := area.Y+p.body*1.2, p.body*0.7
	detail := style{typeface.SerifItalic, p.body, p.quietInk(), left}
	end := area.Right() - 2.2*p.body
	x := area.X + c.line(line.name, name, area.X, baseline, end-area.X) + gap
	if column := area.X + nameWidth + 2*gap; line.detail != "" && column+c.width(line.detail, detail) <= end {
		x = column + c.line(line.detail, detail, column, baseline, end-column) + gap
	}
	if x < end {
		c.Line(x, baseline, end, baseline, page.Pen{Width: hairline.Width, Colour: page.Grey(20)})
	}
	c.line(strconv.Itoa(line.page), name.aligned(right), area.X, baseline, area.W)
}

func (p *plan) chapterPage(c *canvas, number int, entries []*entry) {
	chapter := entries[0].chapter
	name, level := p.level(chapter.Grade), ""
	if len(shapesOf(p.chapters)) > 1 {
		name, level = p.shapeName(chapter.Shape), name
	}
	y := p.opening(c, p.Phrases.Fill("chapter", phrase.Values{"number": number}), name)
	if level != "" {
		y = c.block(level, style{typeface.Sans, p.heading * 0.8, page.Black, centre}, c.band(y, 0.08)) + c.area.H*0.03
	}
	pip := p.body * 0.9
	c.pips(chapter.Grade, c.area.X+(c.area.W-pipsWidth(pip))/2, y+pip, pip, page.Black)
	y = c.block(p.span(entries), style{typeface.Serif, p.body * 1.1, page.Black, centre}, c.band(y+pip+c.area.H*0.05, 0.08))
	p.epigraph(c, p.Phrases.Text("about-"+chapter.Grade.String()), y+c.area.H*0.025)
}

func (p *plan) answersPage(c *canvas) {
	y := p.opening(c, "", p.Phrases.Text("answers"))
	side := min(p.body*2.6, c.area.H*0.1)
	c.emblem(c.area.X+(c.area.W-side)/2, y, side, page.Black, page.Grey(20))
	p.epigraph(c, p.Phrases.Text("about-answers"), y+side+c.area.H*0.05)
}

// opening sets the name of a part, and returns where the rest of its page may begin.
func (p *plan) opening(c *canvas, above, name string) float64 {
	y := c.area.Y + c.area.H*0.27
	c.line(above, style{typeface.SerifItalic, p.body * 1.2, p.quietInk(), centre}, c.area.X, y-p.body*1.4, c.area.W)
	return c.block(name, style{typeface.SansBold, p.display, page.Black, centre}, c.band(y, 0.2)) + c.area.H*0.03
}

func (p *plan) epigraph(c *canvas, text string, top float64) {
	area := c.band(top, 1)
	measure := min(area.W, 22*p.body)
	area.X, area.W = area.X+(area.W-measure)/2, measure
	c.block(text, style{typeface.SerifItalic, p.body, p.quietInk(), centre}, area)
}

// notesPage fills a page that only the binding needs.
func (p *plan) notesPage(c *canvas) {
	y := c.area.Y + p.body*1.2
	c.line(p.Phrases.Text("notes"), style{typeface.SansBold, p.body * 1.2, page.Black, left}, c.area.X, y, c.area.W)
	for y += p.body * 3; y < c.area.Bottom(); y += p.body * 2.3 {
		c.Line(c.area.X, y, c.area.Right(), y, page.Pen{Width: hairline.Width, Colour: page.Grey(25)})
	}
}
