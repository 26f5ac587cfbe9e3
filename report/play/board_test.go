package play

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"ninefold/internal/testenv/browser"
)

func TestMoves(t *testing.T) {
	runScenarios(t, typed(t, small), map[string]scenario{
		"givens are locked and look different": func(p player) {
			p.write("r1c1", "2"+kb.Backspace)
			p.seesGrid(small)
			p.sees("#message", "A given cannot")
			p.hears(cell("r1c1"), "Row 1, column 1: 1, given")
			p.write("r1c2", "2")
			weights := browser.Eval[[]string](p.Page, `[...document.querySelectorAll("#board b")].map(digit => getComputedStyle(digit).fontWeight)`)
			if weights[0] == weights[1] {
				p.t.Error("a given and an entry differ only in colour")
			}
		},
		"a cell takes only the digits of its size": func(p player) {
			p.counts("#pad button", 4)
			p.write("r1c2", "59x")
			p.seesGrid(small)
			p.sees("#message", "digits 1 to 4")
			p.Click("#pad [data-digit='2']")
			p.Press(kb.ArrowRight + "3" + kb.ArrowUp + kb.ArrowDown + kb.End + "2" + kb.ArrowRight + kb.Home + "3")
			p.seesGrid("12343.12.1.34...")
		},
		"pencil marks, erase, undo and redo": func(p player) {
			p.write("r1c2", "n32n")
			p.hears(cell("r1c2"), "Row 1, column 2: empty, pencil marks 2 3, 2 may go here")
			p.Click(cell("r1c3"))
			browser.Run(p.Page, "Shift+3", browser.Command(input.DispatchKeyEvent, input.DispatchKeyEventParams{
				Type: kb.KeyDown, Key: "#", Code: "Digit3", Modifiers: int64(chromedp.ModifierShift)}))
			p.sees(cell("r1c3")+" small", "3")
			p.Press("3" + kb.Escape)
			p.hears(cell("r1c2"), "Row 1, column 2: empty, pencil marks 2")
			p.Click(cell("r1c3"))
			p.Click("#erase")
			p.seesGrid(small)
			p.Click("#undo")
			p.sees(cell("r1c3")+" b", "3")
			p.Press("z", chromedp.ModifierCtrl)
			p.sees(cell("r1c2")+" small", "2 3")
			p.Click("#redo")
			p.Press("y", chromedp.ModifierCtrl)
			p.seesGrid(small)
			p.counts("#redo[aria-disabled=true]", 1)
		},
		"help shows, and can be switched off": func(p player) {
			p.write("r1c2", "4")
			p.counts("#board .clash", 2)
			p.hears(cell("r1c4"), "Row 1, column 4: 4, given, clashes")
			p.sees("#message", "4 is twice in row 1, at r1c2 and r1c4")
			p.sees("#pad [data-digit='4']", "3/4")
			p.Click("#message") // deselects the cell
			p.Click("#pad [data-digit='3']")
			p.counts("#board .open", 4)
			p.hears(cell("r4c2"), "Row 4, column 2: empty, 3 may go here")

			p.Click("#open-options")
			for _, name := range []string{"clashes", "counts", "places", "hints"} {
				p.Click("[name=" + name + "]")
			}
			p.Reload()
			p.Press("3h")
			p.seesGrid("14.4..1..1.34...")
			p.counts("#board .clash, #board .open, #pad small", 0)
			p.misses("#hint-panel")
		},
		"a digit is ticked off only if none of it clashes": func(p player) {
			p.write("r2c2", "4")
			p.write("r4c2", "4")
			p.sees("#pad [data-digit='4']", "4/4")
			p.counts("#pad .complete", 0)
			p.Press(kb.Backspace)
			p.write("r3c3", "4")
			p.counts("#pad .complete", 1)
		},
		"remembered positions come back newest first": func(p player) {
			p.write("r1c2", "2r")
			p.write("r1c3", "3")
			p.Click("#remember")
			p.write("r2c1", "3")
			p.Reload()
			p.sees("#remembered", "2")
			p.Click("#go-back")
			p.seesGrid("1234..1..1.34...")
			p.Press("b")
			p.seesGrid("12.4..1..1.34...")
			p.sees("#remembered", "0")
			p.Press("bu")
			p.seesGrid("1234..1..1.34...")
		},
		"check tells unfinished from wrong": func(p player) {
			p.write("r1c2", "2c")
			p.sees("#message", "Unfinished: no mistake so far, and 9 cells to go")
			p.Press("3c")
			p.sees("#message", "Wrong: nothing clashes yet")
			p.Press("1")
			p.Click("#check")
			p.sees("#message", "Wrong: 1 is twice in row 1")
			for _, name := range []string{"r1c3", "r2c1", "r2c2", "r2c4", "r3c1", "r3c3", "r4c2", "r4c3", "r4c4"} {
				p.write(name, "2")
			}
			p.sees("#message", "Wrong")
			p.misses("#ranking")
		},
	})
}
