// Package draw turns the page model into SVG, HTML and PDF.
package draw

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"math"
	"strconv"

	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/typeface"
)

// SVG writes a square page of built-in sans-serif text as a file of its own. The text stays
// editable, and names Arial and Helvetica too, whose widths are those of Liberation Sans.
func SVG(to io.Writer, square *page.Page, side float64, title string) error {
	out := svgWriter{bufio.NewWriter(to), func(font *typeface.Font) string {
		const family = `font-family="Liberation Sans, Arial, Helvetica, sans-serif"`
		if font == typeface.SansBold.BuiltIn() {
			return family + ` font-weight="bold"`
		}
		return family
	}}
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]spt" height="%[1]spt" viewBox="0 0 %[1]s %[1]s" role="img">`+"\n", number(side))
	fmt.Fprintf(out, "<title>%s</title>\n", html.EscapeString(title))
	out.marks(square)
	out.WriteString("</svg>\n")
	return out.Flush()
}

// svgWriter keeps its first error until Flush, as any bufio.Writer does.
type svgWriter struct {
	*bufio.Writer
	fontAttributes func(*typeface.Font) string
}

func (w svgWriter) marks(p *page.Page) {
	group(w, p.Fills, func(fill page.Fill) string { return `fill="` + hex(fill.Colour) + `"` },
		func(fill page.Fill) { w.rect(fill.Rect) })
	group(w, p.Lines, func(line page.Line) string { return stroke(line.Pen) }, func(line page.Line) {
		fmt.Fprintf(w, `<path d="M%s %sL%s %s"/>`, number(line.X1), number(line.Y1), number(line.X2), number(line.Y2))
	})
	group(w, p.Frames, func(frame page.Frame) string { return stroke(frame.Pen) },
		func(frame page.Frame) { w.rect(frame.Rect) })
	group(w, p.Texts, func(text page.Text) string {
		return w.fontAttributes(text.Font) + ` font-size="` + number(text.Size) + `" fill="` + hex(text.Colour) + `"`
	}, w.text)
}

// group writes marks in order, and the attributes that neighbours share only once.
func group[Mark any](w svgWriter, marks []Mark, attributes func(Mark) string, write func(Mark)) {
	for next := 0; next < len(marks); {
		shared := attributes(marks[next])
		w.WriteString("<g " + shared + ">")
		for ; next < len(marks) && attributes(marks[next]) == shared; next++ {
			write(marks[next])
		}
		w.WriteString("</g>\n")
	}
}

func (w svgWriter) rect(area page.Rect) {
	fmt.Fprintf(w, `<rect x="%s" y="%s" width="%s" height="%s"/>`, number(area.X), number(area.Y), number(area.W), number(area.H))
}

func (w svgWriter) text(text page.Text) {
	x, y := number(text.X), number(text.Y)
	w.WriteString(`<text x="` + x + `" y="` + y + `"`)
	if text.Downward {
		fmt.Fprintf(w, ` transform="rotate(90 %s %s)"`, x, y)
	}
	if text.Kerns != nil {
		w.WriteString(` dx="0`)
		for _, change := range text.Kerns[1:] {
			w.WriteString(" " + number(change*text.Size))
		}
		w.WriteString(`"`)
	}
	w.WriteString(">" + html.EscapeString(text.Text) + "</text>")
}

func stroke(pen page.Pen) string {
	return `fill="none" stroke="` + hex(pen.Colour) + `" stroke-width="` + number(pen.Width) + `"`
}

func hex(colour page.Colour) string {
	return fmt.Sprintf("#%02x%02x%02x", colour.R, colour.G, colour.B)
}

// number rounds to hundredths of a point, as the PDF does.
func number(value float64) string {
	return strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64)
}
