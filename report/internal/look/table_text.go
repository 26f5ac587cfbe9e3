package look

import (
	"fmt"
	"strings"
)

// escaped is the headings and then the rows, with each text on one line and fit for a markup.
func (t *Table) escaped(escape *strings.Replacer, strong string) [][]Cell {
	oneLine := func(text string) string { return escape.Replace(strings.Join(strings.FieldsFunc(text, isBreak), "; ")) }
	rows := make([][]Cell, 1+len(t.Rows))
	for _, heading := range t.Head {
		rows[0] = append(rows[0], Cell{Text: oneLine(heading)})
	}
	for i, row := range t.Rows {
		for _, cell := range row {
			if cell.Text, cell.Detail = oneLine(cell.Text), oneLine(cell.Detail); cell.Strong {
				cell.Text = fmt.Sprintf(strong, cell.Text)
			}
			rows[1+i] = append(rows[1+i], cell)
		}
	}
	return rows
}

// bracketed is each cell's text, with its small print after it.
func bracketed(row []Cell) (texts []string) {
	for _, cell := range row {
		if cell.Text != "" && cell.Detail != "" {
			cell.Detail = " (" + cell.Detail + ")"
		}
		texts = append(texts, cell.Text+cell.Detail)
	}
	return texts
}

func isBreak(char rune) bool { return char == '\n' || char == '\r' }

var markdownEscapes = strings.NewReplacer(`\`, `\\`, "|", `\|`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "]", `\]`,
	"~", `\~`, "$", `\$`, "<", "&lt;", ">", "&gt;", "&", "&amp;")

// Markdown is the table in GitHub's dialect, under a title.
func (t *Table) Markdown(title string) string {
	var text strings.Builder
	column := "|--:"
	if t.Words {
		column = "|---"
	}
	text.WriteString("**" + markdownEscapes.Replace(title) + "**\n\n")
	for i, row := range t.escaped(markdownEscapes, "**%s**") {
		text.WriteString("| " + strings.Join(bracketed(row), " | ") + " |\n")
		if i == 0 {
			text.WriteString("|---" + strings.Repeat(column, len(row)-1) + "|\n")
		}
	}
	return text.String()
}
