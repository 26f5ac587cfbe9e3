package look

import (
	"bytes"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"gonum.org/v1/gonum/floats"
)

var latexEscapes = strings.NewReplacer(`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "_", `\_`, "%", `\%`,
	"~", `\textasciitilde{}`, "^", `\textasciicircum{}`, "<", "$<$", ">", "$>$", "|", "$|$", "[", "{[}", "]", "{]}", "*", "{*}", "--", "-{}-", `"`, `{\ttfamily\char34}`,
	"≥", `$\geq$`, "≈", `$\approx$`, "−", "$-$", "×", `$\times$`, "δ", `$\delta$`, "µ", `$\mu$`, "–", "--", "’", "'", "“", "``", "”", "''", "\u00a0", "~")

// LaTeX is the table as a tabular that needs no package, with its title as a comment. Its
// text wraps, so that it is never wider than the line. Small print stands under its number, as on the page.
func (t *Table) LaTeX(title string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%% %s\n{\\footnotesize\\setlength{\\tabcolsep}{2pt}%%\n\\begin{tabular}{", strings.Join(strings.FieldsFunc(title, isBreak), " "))
	for _, share := range t.columnShares() {
		fmt.Fprintf(&text, `p{\dimexpr%.3f\linewidth-4pt}`, math.Floor(1000*share)/1000)
	}
	text.WriteString("}\n\\hline\n")
	for i, row := range t.escaped(latexEscapes, `\textbf{%s}`) {
		var cells []string
		for column, cell := range row {
			cells = append(cells, latexCell(cell, column == 0 || t.Words))
		}
		text.WriteString(strings.Join(cells, " & ") + ` \tabularnewline` + "\n")
		if i == 0 {
			text.WriteString("\\hline\n")
		}
	}
	return text.String() + "\\hline\n\\end{tabular}}\n"
}

func latexCell(cell Cell, alignLeft bool) string {
	align := `\raggedleft `
	if alignLeft {
		align = `\raggedright `
	}
	if cell.Detail != "" {
		cell.Text += `\par\scriptsize ` + strings.ReplaceAll(cell.Detail, "; ", `\par `)
	}
	return align + inPieces(cell.Text, `\allowbreak{}`)
}

// longWord matches a grid or mask in a recipe, which is wider than any column.
var longWord = regexp.MustCompile(`[.0-9A-G]{30,}`)

// inPieces puts a separator into each long word, after every nine characters.
func inPieces(text, separator string) string {
	return longWord.ReplaceAllStringFunc(text, func(word string) string {
		return string(bytes.Join(slices.Collect(slices.Chunk([]byte(word), 9)), []byte(separator)))
	})
}

// lineLength is about how many characters of \footnotesize fill a line of the class article, which is among the narrowest.
const lineLength = 84

// columnShares divides the line as a browser does: each column gets room for its longest word, and
// what is left goes to those whose lines are longest. The shares add up to 1 at most.
func (t *Table) columnShares() (shares []float64) {
	words, lines := make([]float64, len(t.Head)), make([]float64, len(t.Head))
	for _, row := range t.escaped(strings.NewReplacer(), "%s") {
		for column, cell := range row {
			length := func(text string) float64 { return float64(utf8.RuneCountInString(text) + 2) } // with its margins
			for _, line := range append(strings.Split(cell.Detail, "; "), cell.Text) {
				lines[column] = max(lines[column], length(line))
				for word := range strings.SplitSeq(inPieces(line, " "), " ") {
					words[column] = max(words[column], length(word))
				}
			}
		}
	}
	least, most := floats.Sum(words), floats.Sum(lines)
	stretch := min(max((lineLength-least)/max(most-least, 1), 0), 1)
	for column := range words {
		shares = append(shares, (words[column]+stretch*(lines[column]-words[column]))/max(least, lineLength))
	}
	return shares
}
