package chart

import (
	"fmt"
	"html/template"
	"strconv"

	"ninefold/report/internal/look"
)

// Drawing is a finished chart, with the numbers that it shows. The zero value shows nothing.
type Drawing struct {
	Label   string     // for screen readers
	Series  []string   // the names of its lines, if it has any
	Key     []Entry    // what its shades mean, if it has any; a Gap is a line of text alone
	Numbers [][]string // a table, with a row of headings first

	size   Size
	shapes string
}

// Empty reports whether there is nothing to show.
func (d Drawing) Empty() bool { return d.shapes == "" }

// Inline is the chart for a page, which styles it and gives it a title and a legend.
func (d Drawing) Inline() template.HTML {
	if d.Empty() {
		return ""
	}
	return template.HTML(fmt.Sprintf(`<svg class="chart" role="img" aria-label="%s" viewBox="0 0 %g %g">%s</svg>`,
		template.HTMLEscapeString(d.Label), d.size.Width, d.size.Height, d.shapes))
}

// File is the chart as an SVG document that needs nothing else: with its title, its legend and its styles.
func (d Drawing) File(title string) string {
	const margin, linePitch = 16, 17
	var head canvas
	head.text("strong start", 0, 6, title)
	width, top := max(d.size.Width, 1.1*textWidth(title)), float64(linePitch+6)
	for series, name := range d.Series {
		fmt.Fprintf(&head, `<g class="series-%d">`, series)
		head.line("line", 0, top+4, 30, top+4)
		head.WriteString("</g>")
		head.text("start", 36, top+4, name)
		width, top = max(width, 36+textWidth(name)), top+linePitch
	}
	for _, entry := range d.Key {
		indent := 0.0
		if !entry.Gap {
			indent = 36
			head.entry(Entry{Darkness: entry.Darkness}, "", 0, top-3, Size{30, 14})
		}
		head.text("start", indent, top+4, entry.Text)
		width, top = max(width, indent+textWidth(entry.Text)), top+linePitch
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f">
<title>%s</title>
<style>
%s</style>
<rect width="100%%" height="100%%" fill="#fff"/>
<g class="chart" transform="translate(%d %[5]d)">%s<g transform="translate(0 %g)">%s</g></g>
</svg>
`, width+2*margin, top+d.size.Height+2*margin, template.HTMLEscapeString(title), look.ChartCSS(), margin, head.String(), top+4, d.shapes)
}

// Number is a value as the table of numbers holds it: for programs, and empty if it is nil.
func Number(value *float64) string {
	if value == nil {
		return ""
	}
	return strconv.FormatFloat(*value, 'g', 12, 64)
}
