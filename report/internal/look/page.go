// Package look gives Ninefold's documents one design, on screen and on paper. A page
// is put together from blocks, each of which escapes the text that it is given.
package look

import (
	_ "embed"
	"html/template"
	"io"
	"strings"
	"sync"
)

// CSS is the style sheet of pages, charts and grids.
//
//go:embed look.css
var CSS string

//go:embed page.html
var pageTemplate string

var templates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{"css": func() template.CSS { return template.CSS(CSS) }}
	return template.Must(template.New("").Funcs(functions).Parse(pageTemplate))
})

// Page is one self-contained HTML document.
type Page struct {
	Kicker, Title, Lead string
	Style               template.CSS // rules of the page's own
	Sections            []Section
	Footer              string
}

// Section is a part of a page, under a heading.
type Section struct {
	ID, Title string
	Blocks    []template.HTML
}

// Add appends blocks to the section.
func (s *Section) Add(blocks ...template.HTML) { s.Blocks = append(s.Blocks, blocks...) }

// Add appends those of the sections that have anything in them.
func (p *Page) Add(sections ...Section) {
	for _, section := range sections {
		for _, block := range section.Blocks {
			if block != "" {
				p.Sections = append(p.Sections, section)
				break
			}
		}
	}
}

// Write writes the page as HTML.
func (p *Page) Write(file io.Writer) error { return templates().ExecuteTemplate(file, "page", p) }

// render panics on an error, since only a mistake in page.html can cause one.
func render(name string, data any) template.HTML {
	var text strings.Builder
	if err := templates().ExecuteTemplate(&text, name, data); err != nil {
		panic(err)
	}
	return template.HTML(text.String())
}
