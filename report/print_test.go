package report

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/internal/testenv/browser"
	"ninefold/pipeline"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

// markCorners sets the paper, and writes a word in two opposite corners of every figure.
const markCorners = `(() => {
	document.head.insertAdjacentHTML("beforeend", "<style>@page { size: %s } figure { position: relative }</style>");
	const figures = document.querySelectorAll("figure:not(:has(figure))");
	figures.forEach((figure, i) => figure.insertAdjacentHTML("beforeend",
		"<tt style='position: absolute; font-size: 3pt; top: 0; left: 0'>[top" + i + "]</tt>" +
		"<tt style='position: absolute; font-size: 3pt; bottom: 0; right: 0'>[end" + i + "]</tt>"));
	return figures.length;
})()`

// strayLabels lists the charts' texts that reach well outside their own chart.
const strayLabels = `[...document.querySelectorAll(".chart text")].filter(text => {
	const label = text.getBoundingClientRect(), chart = text.closest("svg").getBoundingClientRect();
	return label.width > 0 && (label.left < chart.left - 14 || label.right > chart.right + 14);
}).map(text => text.textContent)`

func TestPagesFitScreenAndPaper(t *testing.T) {
	pdftotext := testenv.Tool(t, "pdftotext")
	chromium := browser.Start(t)
	rows, manifest := generated(t, generate.Spec{}, pipeline.AllMeasures, 200)
	faults, audit := faulty(t)
	for name, path := range map[string]string{
		"run": written(t, rows, manifest), "audit": written(t, faults, audit), "comparison": compared(t, everyRecipe(sudoku.Sudoku6, 20)),
	} {
		t.Run(name, func(t *testing.T) {
			page := chromium.Open(t, path)
			if stray := browser.Eval[[]string](page, strayLabels); len(stray) > 0 {
				t.Errorf("labels leave their charts: %q", stray)
			}
			for _, paper := range []string{"A4", "letter"} {
				page.Reload()
				figures := browser.Eval[int](page, fmt.Sprintf(markCorners, paper))
				command := exec.Command(pdftotext, "-raw", "-", "-")
				command.Stdin = bytes.NewReader(page.PDF())
				text, err := command.Output()
				if err != nil || figures < 8 {
					t.Fatalf("%d figures; pdftotext: %v", figures, err)
				}
				sheets := strings.Split(string(text), "\f")
				sheetOf := func(corner string, figure int) int {
					return slices.IndexFunc(sheets, func(sheet string) bool { return strings.Contains(sheet, fmt.Sprint("[", corner, figure, "]")) })
				}
				for figure := range figures {
					if top, end := sheetOf("top", figure), sheetOf("end", figure); top < 0 || top != end {
						t.Errorf("on %s, figure %d runs from sheet %d to sheet %d", paper, figure, top, end)
					}
				}
			}
			page.Phone()
			if width := browser.Eval[int](page, "document.documentElement.scrollWidth"); width > 390 {
				t.Errorf("on a phone the page is %d wide", width)
			}
		})
	}
}
