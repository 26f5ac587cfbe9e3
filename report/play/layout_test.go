package play

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"ninefold/internal/testenv"
	"ninefold/internal/testenv/browser"
	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

// blankIn has a layout with no givens, in which any clash can be made.
func blankIn(t *testing.T, size int, rules, regions string, cages ...sudoku.Cage) Puzzle {
	kind, err := sudoku.KindOf(size, rules)
	layout, _ := kind.Layout()
	if regions != "" {
		layout, err = kind.WithRegions(regions)
	} else if cages != nil {
		layout, err = kind.WithCages(cages)
	}
	if err != nil {
		t.Fatal(err)
	}
	givens, _ := layout.With(make([]sudoku.Digit, kind.Cells()))
	return Puzzle{Givens: givens}
}

// onScreen fails unless all of each element is in the window, with nothing over its middle.
func (p player) onScreen(when string, selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		if !browser.Eval[bool](p.Page, fmt.Sprintf(`(element => {
			const {left, top, right, bottom} = element.getBoundingClientRect();
			return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 0.5 && document.documentElement.scrollWidth <= innerWidth &&
				element.contains(document.elementFromPoint((left + right) / 2, bottom - 3))
		})(document.querySelector(%q))`, selector)) {
			p.t.Errorf("%s, %s is not on the screen", when, selector)
		}
	}
}

func TestLayouts(t *testing.T) {
	puzzles := append(everyStage(t, 1),
		blankIn(t, 6, "diagonal", ""), blankIn(t, 16, "sudoku", ""), blankIn(t, 9, "windoku", ""), blankIn(t, 9, "samurai", ""),
		blankIn(t, 4, "jigsaw", "1112 3122 3342 3444"), blankIn(t, 6, "killer", "", sudoku.Cage{Sum: 9, Cells: []int{2, 3, 9}}))
	runScenarios(t, puzzles, map[string]scenario{
		"each stage deals its layout, drawn from the book's figure": func(p player) {
			ids := browser.Eval[[]string](p.Page, `[...document.querySelector("#stage")].map(option => option.value)`)
			want := strings.Fields(`sudoku-4 sudoku-6 latin-4 latin-6 latin-9 sudoku-9-easy sudoku-9-medium sudoku-9-hard sudoku-9-expert
				diagonal-9 windoku-9 jigsaw-9 killer-9 sudoku-16 samurai-9`)
			if !slices.Equal(ids[:len(want)], want) {
				p.t.Fatalf("stages %q, want %q", ids, want)
			}
			for i, id := range want {
				givens := puzzles[i].givens()
				p.choose("#stage", id)
				p.hears("#board [role=grid]", givens.Kind().String())
				p.counts("#pad button", givens.Size())
				p.counts("#board .sums text", len(givens.Layout().Cages()))
				p.seesGrid(givens.String())
			}
			p.choose("#stage", "windoku-9")
			p.counts("#board path.shaded[d^='M1 1h1v1']", 1)
			p.Click("#open-how")
			p.sees("#how", "Fill each row, column, box and shaded window")
		},
		"clashes go by the layout's rules": func(p player) {
			for _, test := range []struct{ stage, first, second, keys, want string }{
				{"diagonal-6", "r1c6", "r6c1", "22", "2 is twice in the rising diagonal, at r1c6 and r6c1"},
				{"windoku-9", "r2c2", "r4c4", "77", "7 is twice in window 1"},
				{"jigsaw-4", "r1c3", "r2c2", "11", "1 is twice in region 1"},
				{"samurai-9", "r15c7", "r15c15", "33", "3 is twice in row 15 of the middle grid"},
				{"sudoku-16", "r1c1", "r4c4", "cc", "C is twice in box 1"},
				{"killer-6", "r1c3", "r2c4", "22", "2 is twice in the cage at r1c3"},
				{"killer-6", "r1c4", "r2c4", "35", "The cage at r1c3 adds up to 10, not 9"},
			} {
				p.choose("#stage", test.stage+"-several")
				p.write(test.first, test.keys[:1])
				p.write(test.second, test.keys[1:])
				p.sees("#message", test.want)
			}
			p.Press(kb.Backspace + "k")
			p.sees("#message", "no mistake so far")
			p.write("r1c4", "5k")
			p.sees("#message", "cannot be finished")
		},
		"keys reach letters and cross gaps": func(p player) {
			p.choose("#stage", "sudoku-16-several")
			p.Press("g", chromedp.ModifierShift)
			p.Press("n2bn")
			p.Reload()
			p.sees(cell("r1c1"), "2 B G")
			p.choose("#stage", "samurai-9-several")
			p.write("r1c9", kb.ArrowRight+"1"+kb.PageDown+"2")
			p.sees(cell("r1c13"), "1")
			p.sees(cell("r21c13"), "2")
		},
		"a killer and a jigsaw go on in a page that lacks them": func(p player) {
			for _, id := range []string{"killer-9", "jigsaw-9"} {
				p.choose("#stage", id)
				p.Press("n" + kb.End + "1" + kb.ArrowDown + "1" + kb.ArrowDown + "1n")
			}
			p.Click("#open-saves")
			file := p.Download("ninefold-saves.json", func() { p.Click("#write-file") })
			p.openOwn("", typed(p.t, small))
			for _, name := range []string{"9 × 9 killer Sudoku", "9 × 9 jigsaw Sudoku"} {
				p.Click("#open-saves")
				p.readFile(file)
				p.Click("[aria-label='Load In progress: " + name + "']")
				p.hears("#board [role=grid]", name)
				p.Press("hhhhk")
				p.sees("#message", "no mistake so far")
			}
		},
		"the page counts solutions as Go does": func(p player) {
			random := rand.New(rand.NewPCG(1, 2))
			var cases []entry
			var want []string
			for _, puzzle := range slices.Repeat(puzzles, 5) {
				layout, digits := puzzle.givens().Layout(), puzzle.givens().Digits()
				for range random.IntN(3) {
					digits[random.IntN(len(digits))] = sudoku.Digit(random.IntN(layout.Size() + 1))
				}
				givens, _ := layout.With(digits)
				solutions, err := solve.Solutions(p.t.Context(), givens, 2)
				if err != nil {
					p.t.Fatal(err)
				}
				cases, want = append(cases, newEntry(solvedPuzzle{Puzzle: Puzzle{Givens: givens}})), append(want, []string{"none", "one", "several"}[len(solutions)])
			}
			data, _ := json.Marshal(cases)
			got := browser.Eval[[]string](p.Page, `Promise.all(["data", "rules/solver", "rules/layout", "rules/grid"].map(name => import("#" + name + ".js"))).then(
				([{data}, {solve}, {layoutOf}, {gridFromText}]) => `+string(data)+`.map(({kind, own, givens}) => solve(layoutOf(data.kinds[kind], own), gridFromText(givens)).count))`)
			for i := range want {
				if got[i] != want[i] {
					p.t.Errorf("%s %s: %s, want %s", sudoku.Kinds()[cases[i].Kind], cases[i].Givens, got[i], want[i])
				}
			}
		},
		"board, pad and message fit every phone, either way up": func(p player) {
			for _, id := range []string{"sudoku-9-easy", "killer-9", "sudoku-16"} {
				p.choose("#stage", id)
				for _, size := range [][2]int64{{320, 480}, {320, 568}, {360, 640}, {375, 667}, {412, 722}, {342, 750}, {430, 932}} {
					for range 2 {
						p.TouchScreen(size[0], size[1])
						p.onScreen(fmt.Sprint(id, " at ", size), "#board", "#pad", "#message")
						if size[0] < size[1] {
							p.onScreen(fmt.Sprint(id, " at ", size), "#pencil", "#hint")
						}
						size[0], size[1] = size[1], size[0]
					}
				}
			}
		},
		"messages come where the player is looking": func(p player) {
			for _, size := range [][2]int64{{320, 480}, {568, 320}} {
				p.TouchScreen(size[0], size[1])
				p.do(`scrollTo(0, 999)`)
				p.Press("c")
				p.onScreen(fmt.Sprint("after Check at ", size), "#message")
				p.do(`scrollTo(0, 0)`)
				p.Press("h")
				p.onScreen(fmt.Sprint("with a hint at ", size), "#board", "#hint-onward")
				p.Click("#hint-close")
				p.Click("#open-editor")
				p.Press("11")
				p.onScreen(fmt.Sprint("in the editor at ", size), "#own-message")
				p.Press(kb.Escape)
			}
		},
		"a large grid grows under a finger": func(p player) {
			p.Phone()
			p.choose("#stage", "samurai-9-several")
			p.Tap(cell("r20c20"))
			p.sees("#zoom", "Zoom out")
			p.onScreen("zoomed", cell("r20c20"), "#pad")
			if width := browser.Eval[int](p.Page, `document.querySelector("#board [role=gridcell]").offsetWidth`); width < 36 {
				p.t.Errorf("a cell is %d pixels wide", width)
			}
			p.Tap("#pad [data-digit='5']")
			p.sees(cell("r20c20"), "5")
			p.Press(kb.PageUp + kb.Home)
			p.onScreen("after moving", cell("r1c1"))
		},
		"printing on its side keeps the whole grid on one sheet": func(p player) {
			pdftotext := testenv.Tool(p.t, "pdftotext")
			p.choose("#stage", "samurai-9")
			p.Click("#zoom")
			command := exec.Command(pdftotext, "-", "-")
			command.Stdin = bytes.NewReader(p.LandscapePDF())
			text, err := command.Output()
			if eights := strings.Count(p.gridOf("#board"), "8"); err != nil || bytes.Count(text, []byte("\f")) != 1 || bytes.Count(text, []byte("8")) != eights {
				p.t.Errorf("printed, with %d eights to show (%v):\n%s", eights, err, text)
			}
		},
	})
}
