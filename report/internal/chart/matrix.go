package chart

import (
	"fmt"
)

// Entry is one square of a Matrix.
type Entry struct {
	Text, Detail string
	Tip          string  // shown under the pointer
	Darkness     float64 // from 0 to 1
	Marked       bool    // in bold
	Gap          bool    // no square at all
}

// Matrix is a heat map: a table whose entries are shaded by their values.
type Matrix struct {
	Label                 string
	Width                 float64
	RowTitle, ColumnTitle string
	Rows, Columns         []string // their names; without them the matrix is square
	Entries               [][]Entry
	Numbers               [][]string // as in Drawing
	Key                   []Entry    // as in Drawing
	BoxRows, BoxColumns   int        // heavier lines after every so many, if not 0
}

// Draw draws the matrix, or nothing if it has no entries.
func (m Matrix) Draw() Drawing {
	if len(m.Entries) == 0 {
		return Drawing{}
	}
	left, top := 1.0, 1.0
	for _, name := range m.Rows {
		left, top = max(left, min(textWidth(name), widestLabels)+8, textWidth(m.RowTitle)+4), 18
	}
	if m.ColumnTitle != "" {
		top += 16
	}
	width := (m.Width - 1 - left) / float64(len(m.Entries[0]))
	height, textClass := (m.Width-2)/float64(len(m.Entries)), "small middle"
	if m.Rows != nil {
		height, textClass = min(width, 32), "middle"
	}
	var c canvas
	if m.ColumnTitle != "" {
		c.text("quiet middle", (left+m.Width)/2, 6, m.ColumnTitle)
		c.text("quiet end", left-6, top-10, m.RowTitle)
	}
	for column, name := range m.Columns {
		c.text("small middle", left+(float64(column)+0.5)*width, top-10, name)
	}
	for row, name := range m.Rows {
		c.text("end", left-6, top+(float64(row)+0.5)*height, shorten(name, widestLabels))
	}
	for row, entries := range m.Entries {
		for column, entry := range entries {
			if !entry.Gap {
				c.entry(entry, textClass, left+float64(column)*width, top+float64(row)*height, Size{width, height})
			}
		}
	}
	bottom := top + float64(len(m.Entries))*height
	for row := 0; m.BoxRows > 0 && row <= len(m.Entries); row += m.BoxRows {
		c.line("whisker", left, top+float64(row)*height, m.Width-1, top+float64(row)*height)
	}
	for column := 0; m.BoxColumns > 0 && column <= len(m.Entries[0]); column += m.BoxColumns {
		c.line("whisker", left+float64(column)*width, top, left+float64(column)*width, bottom)
	}
	drawing := c.drawing(m.Label, Size{m.Width, bottom + 1}, m.Numbers)
	drawing.Key = m.Key
	return drawing
}

func (c *canvas) entry(entry Entry, class string, x, y float64, size Size) {
	darkness := min(max(entry.Darkness, 0), 1)
	fmt.Fprintf(c, `<g opacity="%.2f">`, 0.04+0.96*darkness)
	c.rect("shade-4", x+0.5, y+0.5, size.Width-1, size.Height-1, entry.Tip)
	c.WriteString("</g>")
	if darkness > 0.55 {
		class += " inverse"
	}
	x, y = x+size.Width/2, y+size.Height/2
	if entry.Detail != "" {
		c.text(class+" small", x, y+7, entry.Detail)
		y -= 7
	}
	if entry.Marked {
		class += " strong"
	}
	if entry.Text != "" {
		c.text(class, x, y, entry.Text)
	}
}
