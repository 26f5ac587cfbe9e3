package layout

import (
	"unicode/utf8"

	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/picture"
	"ninefold/report/book/internal/press"
	"ninefold/report/book/internal/prose"
	"ninefold/report/book/internal/typeface"
)

// ownListings names the publisher's pages by their opening headings. The contents leave out one that has none.
func ownListings(pages [][]prose.Block) (listings []*listing) {
	for _, blocks := range pages {
		if listings = append(listings, &listing{}); blocks[0].Heading > 0 {
			listings[len(listings)-1].name = blocks[0].Plain()
		}
	}
	return listings
}

func (p *plan) addOwnPages(pages [][]prose.Block, listings []*listing) {
	for i, blocks := range pages {
		listings[i].page = p.nextPage()
		f := p.newFlow(listings[i].name)
		if p.Bound && isDedication(blocks) {
			f.dedication(blocks)
			continue
		} else if blocks[0].Heading > 0 && p.Bound {
			f.title("")
			blocks = blocks[1:]
		} else if !p.Bound {
			f.section = "" // a loose page has no titles, so the heading stays in the text
		}
		f.prose(blocks)
	}
}

// isDedication tells whether a page is only a few words in plain paragraphs.
func isDedication(blocks []prose.Block) bool {
	length := 0
	for _, block := range blocks {
		if block.Heading+block.Depth > 0 || block.Image != nil {
			return false
		}
		length += utf8.RuneCountInString(block.Plain())
	}
	return length <= longestEpigraph
}

// dedication stands centred, at the height of a chapter's name.
func (f *flow) dedication(blocks []prose.Block) {
	f.need(0)
	f.skip(f.ruler.area.H * 0.27)
	for _, block := range blocks {
		f.lines(block.Spans, f.bodyStyle().aligned(centre), 0, "")
		f.skip(f.body * 0.7)
	}
}

// prose sets a publisher's text.
func (f *flow) prose(blocks []prose.Block) {
	for i, block := range blocks {
		indent := float64(block.Depth) * f.body * 1.7
		switch {
		case block.Image != nil:
			f.image(block.Image, indent)
		case block.Heading > 0:
			f.need(f.heightWithHeadings(blocks[i:]))
			f.subheading(block.Spans, headingScale(block))
		default:
			f.lines(block.Spans, f.bodyStyle(), indent, block.Marker)
		}
		if block.Depth > 0 && i+1 < len(blocks) && blocks[i+1].Depth > 0 {
			f.skip(f.body * 0.25)
		} else if block.Heading == 0 {
			f.skip(f.body * 0.7)
		}
	}
}

func headingScale(heading prose.Block) float64 {
	return [...]float64{1.6, 1.3, 1.05}[min(heading.Heading, 3)-1]
}

// heightWithHeadings is what the opening headings need so as not to end a page: room for an image after them, or some lines.
func (f *flow) heightWithHeadings(blocks []prose.Block) (height float64) {
	for ; len(blocks) > 0 && blocks[0].Heading > 0; blocks = blocks[1:] {
		s := style{typeface.SansBold, f.body * headingScale(blocks[0]), page.Black, left}
		height += f.body*1.1 + s.leading()*float64(len(f.Fonts.Wrap(s.face, blocks[0].Plain(), f.measure/s.size)))
	}
	if len(blocks) > 0 && blocks[0].Image != nil {
		_, down := f.imageSize(blocks[0].Image, 0)
		return min(height+f.body*0.4+down, f.ruler.area.H)
	}
	return min(height+f.body*5, f.ruler.area.H)
}

// subheading keeps some lines of what follows on its page.
func (f *flow) subheading(spans []typeface.Span, scale float64) {
	if f.used > 0 {
		f.skip(f.body * 0.7)
	}
	f.need(f.body * (1.4*scale + 5))
	f.lines(spans, style{typeface.SansBold, f.body * scale, page.Black, left}, 0, "")
	f.skip(f.body * 0.4)
}

// imageSize is never so large that the image would print blurred.
func (f *flow) imageSize(image *picture.Image, indent float64) (width, height float64) {
	across, down := float64(image.Width), float64(image.Height)
	pixel := min(page.Inch/press.MinDPI, (f.measure-indent)/across, f.ruler.area.H*0.72/down)
	return across * pixel, down * pixel
}

func (f *flow) image(image *picture.Image, indent float64) {
	width, height := f.imageSize(image, indent)
	f.skip(f.body * 0.4)
	f.strip(height, func(c *canvas, area page.Rect) {
		at := page.Rect{X: area.X + indent + (area.W-indent-width)/2, Y: area.Y, W: width, H: area.H}
		c.Pictures = append(c.Pictures, page.Picture{Image: image, Rect: at, Clip: at})
	})
	f.skip(f.body * 0.5)
}
