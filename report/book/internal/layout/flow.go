package layout

import (
	"fmt"
	"strings"

	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/typeface"
)

// longestMeasure is the widest that running text gets, in ems.
const longestMeasure = 36

// flow sets strips below one another, on as many new pages as they need.
type flow struct {
	*plan
	section string
	ruler   *canvas // for measuring before any page exists
	measure float64
	used    float64
	strips  *[]func(*canvas) // those of the open page
}

func (p *plan) newFlow(section string) *flow {
	ruler := p.canvas(&page.Page{}, 1)
	return &flow{plan: p, section: section, ruler: ruler, measure: min(ruler.area.W, longestMeasure*p.body)}
}

// need turns the page unless a height still fits on it.
func (f *flow) need(height float64) {
	if height > f.ruler.area.H && f.err == nil {
		f.err = fmt.Errorf("a part of %q is taller than a page of %s: use a larger --trim, or shorter phrases", f.section, f.Trim.Name)
	}
	if f.strips != nil && f.used+height <= f.ruler.area.H {
		return
	}
	strips := new([]func(*canvas))
	f.strips, f.used = strips, 0
	f.add(sheet{f.section, true, func(c *canvas) {
		for _, draw := range *strips {
			draw(c)
		}
	}})
}

// strip adds something that stays on one page, and returns that page's number.
func (f *flow) strip(height float64, draw func(c *canvas, area page.Rect)) int {
	f.need(height)
	top := f.used
	*f.strips = append(*f.strips, func(c *canvas) {
		draw(c, page.Rect{X: c.area.X + (c.area.W-f.measure)/2, Y: c.area.Y + top, W: f.measure, H: height})
	})
	f.used += height
	return len(f.sheets)
}

// skip leaves a space, which vanishes at the end of a page.
func (f *flow) skip(height float64) { f.used += height }

// title opens the section. A loose page has the section in its head already.
func (f *flow) title() {
	if !f.Bound {
		return
	}
	sink := f.ruler.area.H * 0.03
	f.strip(sink+f.heading*1.5+f.body*1.4, func(c *canvas, area page.Rect) {
		baseline := area.Y + sink + capHeight*f.heading
		c.line(f.section, style{typeface.SansBold, f.heading, page.Black, left}, area.X, baseline, area.W)
		c.Line(area.X, baseline+f.heading*0.6, area.Right(), baseline+f.heading*0.6, hairline)
	})
}

// wrap leaves no short word alone on the last line.
func (f *flow) wrap(text string, s style, measure float64) passage {
	if last := strings.LastIndexByte(text, ' '); last > 0 && len(text)-last <= 8 {
		text = text[:last] + typeface.NoBreakSpace + text[last+1:]
	}
	return passage{f.Fonts.Wrap(s.face, text, measure/s.size), s}
}

func (f *flow) bodyStyle() style { return style{typeface.Serif, f.body, page.Black, left} }

// paragraph leaves no single line at the foot or the head of a page.
func (f *flow) paragraph(text string) {
	wrapped := f.wrap(text, f.bodyStyle(), f.measure)
	for i, line := range wrapped.lines {
		if remaining := len(wrapped.lines) - i; i == 0 && remaining <= 3 {
			f.need(float64(remaining) * wrapped.leading())
		} else if i == 0 || remaining == 2 {
			f.need(2 * wrapped.leading())
		}
		f.strip(wrapped.leading(), func(c *canvas, area page.Rect) {
			c.line(line, wrapped.style, area.X, area.Y+f.body*0.9, area.W)
		})
	}
	if text != "" {
		f.skip(f.body * 0.7)
	}
}
