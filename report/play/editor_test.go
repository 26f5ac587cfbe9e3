package play

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"ninefold/internal/testenv"
	"ninefold/internal/testenv/browser"
	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

func (p player) paste(text string) {
	p.t.Helper()
	p.do(fmt.Sprintf(`const clipboardData = new DataTransfer(); clipboardData.setData("text", %q);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}))`, text))
}

// hopeless has no clash and no solution: 1, 2 and 3 have only two cells of box 9 between them.
// A plain search fills the rest of the grid in every way before it sees that.
const hopeless = "......1.." + "......2.." + "......3.." + "........." + "........." + "........." + "123......" + "........4" + ".......5."

func TestOwnPuzzle(t *testing.T) {
	runScenarios(t, typed(t, singlesOnly), map[string]scenario{
		"typed, solved and played": func(p player) {
			p.Click("#open-editor")
			p.choose("#own-size", "4")
			p.Press("19.04")
			p.sees("#own-message", "Several solutions, from 2 givens")
			p.Press(small[4:])
			p.sees("#own-message", "One solution")
			p.Click("#own-solve")
			if got := p.gridOf("#own-board"); got != "1234341221434321" {
				p.t.Errorf("solved as %s", got)
			}
			p.Click("#own-play")
			p.Reload()
			p.seesGrid(small)
			p.finish()
			p.sees("#result", "not ranked")
		},
		"pasted": func(p player) {
			p.Click("#open-editor")
			for text, want := range map[string]string{
				needsChains: "One solution",
				"1 _ | _ 4\r\n_ _ | 1 _\r\n----+----\r\n_ 1 | _ 3\r\n4 _ | _ _\r\n": "One solution, from 6 givens",
				"1\t\t\t4\n\t\t1\t\n\t1\t\t3\n4\t\t\t\n":                            "One solution, from 6 givens",
				"11" + small[2:]:                                                    "No solution: 1 is twice in row 1",
				hopeless:                                                            "No solution: nothing clashes",
				"5" + strings.Repeat(".", 80):                                       "Several solutions",
				"7" + small[1:]:                                                     "takes the digits 1 to 4, not 7",
				small[1:]:                                                           "this text has 15",
				markup:                                                              "“<” is neither a digit nor a blank",
			} {
				p.paste(text)
				p.sees("#own-message", want)
			}
			p.choose("#own-text", "123.234.341.412.")
			p.counts("#own-play[aria-disabled=true]", 1)
			p.choose("#own-rules", "latin")
			p.sees("#own-message", "One solution")
		},
		"from a fresh grid": func(p player) {
			p.Click("#open-editor")
			for _, blanks := range []int{81, 70, 0, 40} {
				p.choose("#own-blanks", fmt.Sprint(blanks))
				p.Click("#own-fresh button")
				grid := testenv.Grid(p.t, p.gridOf("#own-board"))
				if count := solve.One(grid).Count; grid.Clues() != 81-blanks || count != 1+blanks/65 {
					p.t.Errorf("for %d blanks: %s, with %d solutions", blanks, grid, count)
				}
			}
			p.Click("#own-board .given")
			p.Press(kb.Backspace)
			p.sees("#own-message", "from 40 givens")
		},
		"the page counts solutions as Go does": func(p player) {
			random := rand.New(rand.NewPCG(1, 2))
			var cases [][]any
			var want []string
			for _, puzzle := range everyStage(p.t, 20) {
				grid, shape := puzzle.Grid, puzzle.Grid.Shape
				for range random.IntN(3) {
					grid.Cells[random.IntN(shape.Cells())] = sudoku.Digit(random.IntN(shape.Size() + 1))
				}
				cases = append(cases, []any{shape.Size(), shape.Rules(), grid.String()})
				want = append(want, []string{"none", "one", "several"}[solve.One(grid).Count])
			}
			data, _ := json.Marshal(cases)
			got := browser.Eval[[]string](p.Page, `Promise.all(["solver", "shape", "grid"].map(name => import("#rules/" + name + ".js"))).then(
				([{solve}, {shapeOf}, {gridFromText}]) => `+string(data)+`.map(([size, rules, text]) => solve(shapeOf(size, rules), gridFromText(text)).count))`)
			for i := range want {
				if got[i] != want[i] {
					p.t.Errorf("%v: %s, want %s", cases[i], got[i], want[i])
				}
			}
		},
	})
}
