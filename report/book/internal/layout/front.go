package layout

import (
	"cmp"
	"slices"
	"strconv"

	"ninefold/report/book/internal/grid"
	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/phrase"
	"ninefold/report/book/internal/typeface"
	"ninefold/sudoku"
)

func (p *plan) titlePage(c *canvas) {
	fit := func(text string, s style, measure, height float64) passage {
		if single, _ := c.shrunk(text, s, measure); single.size > s.size*0.7 {
			s.size = max(p.least, single.size-0.01) // a little smaller is better than a second line
		}
		return c.fit(text, s, measure, height)
	}
	title := fit(p.Title, style{typeface.SansBold, p.display * 1.2, page.Black, centre}, c.area.W*0.9, c.area.H*0.36)
	subtitle := fit(cmp.Or(p.Subtitle, p.facts()), style{typeface.SerifItalic, p.body * 1.4, page.Black, centre}, c.area.W, c.area.H*0.16)
	y := c.place(title, c.area.X, c.area.Y+c.area.H*0.26-title.height()/2, c.area.W)
	y = c.place(subtitle, c.area.X, y+c.area.H*0.03, c.area.W)
	if p.Volume != 0 {
		y = c.block(p.volume(), style{typeface.SansBold, p.body * 1.4, page.Black, centre}, c.band(y+c.area.H*0.03, 0.07))
	}
	c.emblem(c.area.Centre().X, max(y+c.area.H*0.05, c.area.Y+c.area.H*0.5), min(p.display*1.5, c.area.H*0.12), page.Black, page.Grey(20))
	c.block(p.Author, style{typeface.Serif, p.body * 1.4, page.Black, centre}, c.band(c.area.Y+c.area.H*0.84, 0.16))
}

// emblem is the book's ornament: a box of nine cells with its diagonal picked out, or a row of pictures. It returns its bottom.
func (c *canvas) emblem(middle, y, side float64, strong, faint page.Colour) float64 {
	if c.forChildren {
		pictures := grid.Style{Symbols: grid.Shapes, Ink: strong}
		for i, digit := range []sudoku.Digit{6, 8, star, 5, 3} {
			pictures.Symbol(c.Page, page.Point{X: middle + side*0.8*float64(i-2), Y: y + side/2}, digit, typeface.SansBold, side*0.6)
		}
		return y + side
	}
	x, cell := middle-side/2, side*0.29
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
	return y + side
}

func (p *plan) copyrightPage(c *canvas) {
	notice := typeface.Clean(p.Phrases.Fill("copyright", phrase.Values{"year": p.Year, "author": oneLine(p.Author)}))
	number := ""
	if p.ISBN.Text != "" {
		number = p.Phrases.Fill("isbn", phrase.Values{"isbn": p.ISBN.Text})
	}
	text := joined("\n\n", joined("\n", oneLine(joined(" · ", p.Title, p.volume())), notice), p.Phrases.Text("rights"), p.Phrases.Text("colophon"), number)
	s := style{typeface.Serif, p.small, page.Black, left}
	measure := min(c.area.W, 30*p.small)
	imprint := c.fitRagged(text, s, measure, c.area.H)
	c.place(imprint, c.area.X, c.area.Bottom()-imprint.height(), measure)
}

func (p *plan) addContents(groups ...[]*listing) {
	f := p.newFlow(p.Phrases.Text("contents"))
	f.title("")
	name := style{typeface.Serif, p.body * 1.1, page.Black, left}
	lines := float64(len(slices.Concat(groups...)))
	pitch := min(p.body*2.1, max(p.body*1.6, (f.ruler.area.H-f.used-3*p.body)/lines)) // closer, to keep to one page
	for _, group := range groups {
		group = slices.DeleteFunc(slices.Clone(group), func(line *listing) bool { return line.name == "" })
		nameWidth := 0.0
		for _, line := range group {
			nameWidth = max(nameWidth, f.ruler.width(oneLine(line.name), name))
		}
		for _, line := range group {
			f.strip(pitch, func(c *canvas, area page.Rect) { p.contentsLine(c, line, name, nameWidth, area) })
		}
		f.skip(p.body)
	}
}

func (p *plan) contentsLine(c *canvas, line *listing, name style, nameWidth float64, area page.Rect) {
	baseline, gap := area.Y+p.body*1.2, p.body*0.7
	detail := style{typeface.SerifItalic, p.body, p.quietInk(), left}
	end := area.Right() - 2.2*p.body
	x := area.X + c.line(c.shortened(line.name, name, end-area.X), name, area.X, baseline, end-area.X) + gap
	if column := area.X + nameWidth + 2*gap; line.detail != "" && column+c.width(line.detail, detail) <= end {
		x = column + c.line(line.detail, detail, column, baseline, end-column) + gap
	}
	if x < end {
		c.Line(x, baseline, end, baseline, page.Pen{Width: hairline.Width, Colour: page.Grey(20)})
	}
	c.line(strconv.Itoa(line.page), name.aligned(right), area.X, baseline, area.W)
}

func (p *plan) answersPage(c *canvas) {
	y := p.opening(c, "", p.Phrases.Text("answers"))
	y = c.emblem(c.area.Centre().X, y, min(p.body*2.6, c.area.H*0.1), page.Black, page.Grey(20))
	if slices.ContainsFunc(p.entries, func(puzzle *entry) bool { return puzzle.Givens.Clues() > 0 }) {
		p.epigraph(c, p.Phrases.Text("about-answers"), y+c.area.H*0.05)
	}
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
	c.centred(text, style{typeface.SerifItalic, p.body, p.quietInk(), centre}, area)
}

// notesPage fills a page that only the binding needs.
func (p *plan) notesPage(c *canvas) {
	y := c.area.Y + p.body*1.2
	c.line(p.Phrases.Text("notes"), style{typeface.SansBold, p.body * 1.2, page.Black, left}, c.area.X, y, c.area.W)
	for y += p.body * 3; y < c.area.Bottom(); y += p.body * 2.3 {
		c.Line(c.area.X, y, c.area.Right(), y, page.Pen{Width: hairline.Width, Colour: page.Grey(25)})
	}
}
