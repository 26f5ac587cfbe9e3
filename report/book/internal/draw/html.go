package draw

import (
	"bufio"
	"encoding/base64"
	"fmt"
	"html"
	"io"

	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/typeface"
)

// pageStyle takes the page's width and height. The layout has kerned the text already.
// In print, a page's own box is a little short of the sheet and clips nothing, so that no
// browser's rounding can spill it onto a second sheet.
const pageStyle = `
@page { size: %[1]spt %[2]spt; margin: 0 }
body { margin: 0; font-kerning: none; font-variant-ligatures: none; text-rendering: geometricPrecision }
svg { display: block }
text { white-space: pre }
@media screen {
  body { background: #d9d9d6; padding: 24px 12px; display: grid; gap: 24px 1px; justify-content: center; grid-template-columns: minmax(0, %[1]spt) }
  section { background: #fff; box-shadow: 0 1px 4px #0005; aspect-ratio: %[1]s / %[2]s; content-visibility: auto }
}
@media screen and (min-width: 800px) {
  .bound { grid-template-columns: repeat(2, minmax(0, %[1]spt)) }
  .bound section:first-child { grid-column: 2 }
}
@media print {
  section { width: calc(%[1]spt - 2pt); height: calc(%[2]spt - 2pt); contain: strict }
  section + section { break-before: page }
  svg { width: %[1]spt; height: %[2]spt }
}
`

// HTML writes a document as one offline file, with its fonts inside. It shows
// facing pages on a screen, and prints to the same pages as the PDF.
func HTML(to io.Writer, document *page.Document) (err error) {
	defer recoverFromFont(&err)
	fonts := usedFonts(document)
	out := svgWriter{bufio.NewWriter(to), func(font *typeface.Font) string { return fmt.Sprintf(`class="f%d"`, indexOf(fonts, font)) }}
	width, height := number(document.Width), number(document.Height)
	fmt.Fprintf(out, "<!doctype html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n", html.EscapeString(document.Language))
	out.WriteString(`<meta name="viewport" content="width=device-width, initial-scale=1">` + "\n")
	fmt.Fprintf(out, "<title>%s</title>\n<style>", html.EscapeString(document.Title))
	fmt.Fprintf(out, pageStyle, width, height)
	for i, font := range fonts {
		fmt.Fprintf(out, "@font-face { font-family: f%[1]d; src: url(data:font/ttf;base64,%[2]s) }\n.f%[1]d { font-family: f%[1]d, sans-serif }\n",
			i, base64.StdEncoding.EncodeToString(font.subset()))
	}
	binding := "loose"
	if document.Bound {
		binding = "bound"
	}
	fmt.Fprintf(out, "</style>\n</head>\n<body class=\"%s\">\n", binding)
	for i := range document.Pages {
		fmt.Fprintf(out, "<section id=\"page-%d\"><svg viewBox=\"0 0 %s %s\">\n", i+1, width, height)
		out.marks(&document.Pages[i])
		out.WriteString("</svg></section>\n")
	}
	out.WriteString("</body>\n</html>\n")
	return out.Flush()
}
