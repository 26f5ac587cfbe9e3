package play

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"ninefold/internal/testenv"
	"ninefold/sudoku/solve"
)

func TestGames(t *testing.T) {
	runScenarios(t, typed(t, small, otherSmall, twoWays), map[string]scenario{
		"times are ranked by name, for each stage": func(p player) {
			for _, run := range []struct {
				name    string
				seconds int
			}{{"Slow", 3725}, {markup, 65}} {
				p.wait(run.seconds)
				p.finish()
				p.sees("#ranking", "Solved!")
				p.choose("#player", run.name)
				p.Press(kb.Enter)
				p.misses("#record")
				p.Click("#ranking-next")
			}
			p.Reload()
			p.Click("#open-ranking")
			p.sees("#times", "1 "+markup+" 1:05 0 2 Slow 1:02:05 0")
			p.counts("#injected", 0)
			p.choose("#ranking-stage", "sudoku-4-several")
			p.sees("#no-times", "No times yet")
		},
		"a pause stops the clock and hides the board": func(p player) {
			p.Click(cell("r1c2"))
			p.wait(7)
			p.Click("#pause")
			p.wait(100)
			p.Press("2h")
			p.Reload()
			p.misses(cell("r1c1"))
			p.sees("#time", "0:07")
			p.Click("#resume")
			p.seesGrid(small)
			p.wait(3)
			p.WaitFor(`document.querySelector("#time").textContent === "0:10"`)
			p.Press("p")
			p.do("delete performance.now") // back to the real clock
			p.Press("p")
			p.WaitFor(`document.querySelector("#time").textContent > "0:10"`)
		},
		"the clock stands still under a dialog": func(p player) {
			p.wait(7)
			for _, name := range dialogs {
				p.Click("#open-" + name)
				p.wait(100)
				p.Press(kb.Escape)
			}
			p.wait(2)
			p.Reload()
			p.sees("#time", "0:09")
		},
		"a double press on the winning digit keeps the time": func(p player) {
			p.wait(61)
			p.DoubleClick("#pad [data-digit='" + p.allButLast() + "']")
			p.sees("#times", "1 Anonymous 1:01 0")
			p.Reload()
			p.Click("#open-ranking")
			p.sees("#times", "1 Anonymous 1:01 0")
		},
		"a name counts as it is typed, and replaces the last one": func(p player) {
			for _, name := range []string{"Ada", "Bo"} {
				p.wait(5)
				p.finish()
				p.Press(name)
				p.Click("#ranking-next")
			}
			p.Click("#open-ranking")
			p.sees("#times", "1 Ada 0:05 0 2 Bo 0:05 0")
		},
		"a hint counts once, and stays with its puzzle, which takes one place": func(p player) {
			p.Press("h" + kb.Escape + "h" + kb.Escape)
			p.Reload()
			p.Press("hhu" + "h" + kb.Escape)
			for _, standing := range []string{"with 1 hint. That is number 1 of the best times.", "with 1 hint. You had solved this puzzle before"} {
				p.Click("#go-to")
				p.Press("1" + kb.Enter)
				p.finish()
				p.sees("#result", standing)
				p.counts("#times tr", 1)
				p.Press(kb.Escape)
			}
		},
		"no way back to the answer wins": func(p player) {
			p.Click("#answer")
			p.Click("#ask-yes")
			p.Press("r")
			for _, button := range []string{"#undo", "#redo", "#undo", "#go-back", "#check"} {
				p.Click(button)
				p.misses("#ranking")
			}
			p.write("r1c2", "2")
			p.misses("#ranking")
			p.sees("#message", "This is the answer")
		},
		"any valid completion wins": func(p player) {
			p.choose("#stage", "sudoku-4-several")
			for _, first := range []string{"2", "4"} {
				p.write("r3c1", first+"c")
				p.sees("#message", "Unfinished")
				p.finish()
				p.sees("#ranking", "Solved!")
				p.Press(kb.Escape)
				p.Click("#again")
				p.seesGrid(twoWays)
			}
		},
		"a game whose answer was shown is never ranked": func(p player) {
			p.Click("#open-saves")
			p.Press("before" + kb.Enter + kb.Escape)
			p.Click("#answer")
			p.Click("#ask-yes")
			p.seesGrid("1234341221434321")
			p.misses("#ranking")
			for _, back := range [][]string{{"#undo"}, {"#again"}, {"#open-saves", "#save-list .load"}} {
				for _, button := range back {
					p.Click(button)
				}
				p.Reload()
				p.finish()
				p.sees("#result", "not ranked")
				p.misses("#record")
				p.Press(kb.Escape)
			}
		},
		"leaving work behind asks first, and each stage keeps its game": func(p player) {
			p.write("r1c2", "2")
			p.choose("#stage", "sudoku-4-several")
			p.choose("#stage", "sudoku-4")
			for _, button := range []string{"#next", "#again"} {
				p.Click(button)
				p.Click("#ask-no")
				p.seesGrid("12.4..1..1.34...")
			}
			p.Click("#again")
			p.Click("#ask-yes")
			p.seesGrid(small)
		},
		"a stage that has run out goes on shuffled": func(p player) {
			p.Click("#next")
			p.seesGrid(otherSmall)
			p.Click("#next")
			p.sees("#caption", "Puzzle 1 of 2, shuffled")
			original, shuffled := testenv.Grid(p.t, small), testenv.Grid(p.t, p.gridOf("#board"))
			want, _ := original.Canonical()
			if got, _ := shuffled.Canonical(); got != want || shuffled == original {
				p.t.Errorf("%s is not %s in disguise", shuffled, original)
			}
			p.Click("#go-to")
			p.Press("2" + kb.Enter)
			p.seesGrid(otherSmall)
		},
	})
}

func TestEveryShape(t *testing.T) {
	runScenarios(t, everyShape(t, 1), map[string]scenario{
		"after choosing a stage the keys play": func(p player) {
			p.do(`document.querySelector("#stage").focus()`)
			p.choose("#stage", "latin-4")
			p.counts("#board :focus", 1)
			p.do(`document.querySelector("#stage").focus()`) // as after choosing the same stage again
			p.Press(kb.ArrowDown + "9")
			p.counts(cell("r2c1")+"[aria-selected=true]", 1)
			p.hears("#board [role=grid]", "4 × 4 Latin square")
		},
		"a Latin square is judged without boxes": func(p player) {
			p.choose("#stage", "latin-6")
			p.hintToTheEnd()
			p.sees("#result", "with 20 hints")
			asSudoku := testenv.Grid(p.t, p.gridOf("#board"))
			if _, clashes := asSudoku.Conflict(); !clashes {
				p.t.Error("the square keeps the box rule too, so it shows nothing")
			}
		},
		"a whole 9 × 9 game by keyboard alone": func(p player) {
			for presses := 0; p.Count("[role=gridcell]:focus") == 0; presses++ {
				if presses > 5 {
					p.t.Fatal("Tab does not reach the board")
				}
				p.Press(kb.Tab)
			}
			puzzle := testenv.Grid(p.t, p.gridOf("#board"))
			var keys string
			for place, digit := range solve.One(puzzle).Solution.Cells {
				if puzzle.Cells[place] == 0 {
					keys += fmt.Sprint(digit)
				}
				if keys += kb.ArrowRight; place%9 == 8 {
					keys += kb.Home + kb.ArrowDown
				}
			}
			p.Press(strings.TrimRight(keys, kb.ArrowRight+kb.ArrowDown+kb.Home))
			p.sees("#result", "without a hint")
			p.choose("#player", "Ada")
			p.Press(kb.Enter)
			p.sees("#times", "1 Ada")
			p.Press(kb.Enter)
			p.sees("#caption", "shuffled")
		},
	})
}
