package play

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"ninefold/internal/testenv/browser"
	"ninefold/sudoku/rate"
	"ninefold/sudoku/solve"
)

func TestHints(t *testing.T) {
	runScenarios(t, append(typed(t, needsChains), everyStage(t, 4)...), map[string]scenario{
		"they stay true when shuffled, and whatever is filled in": func(p player) {
			script, err := os.ReadFile("testdata/check-hints.js")
			if err != nil {
				p.t.Fatal(err)
			}
			result := browser.Eval[struct {
				Faults []string       `json:"faults"`
				Claims map[string]int `json:"claims"`
			}](p.Page, string(script))
			for _, fault := range result.Faults {
				p.t.Error(fault)
			}
			p.t.Logf("claims tested: %v", result.Claims)
			for kind, count := range result.Claims {
				if count == 0 {
					p.t.Errorf("no %s was tested: have the sentences changed?", kind)
				}
			}
		},
		"a mistake comes first, and a removal leads on to a digit": func(p player) {
			p.choose("#stage", "sudoku-9-expert")
			p.write("r1c1", "4h")
			p.sees("#hint-words", "The 4 in r1c1 is a mistake")
			p.Click("#hint-onward")
			p.Click("#hint")
			p.sees("#hint-words", "r1c3 is the only place for 5 in box 1.")
			p.counts(cell("r1c3")+".target", 1)
			p.do(`for (let press = 0; press < 99 && !document.querySelector("#board s"); press++) document.querySelector("#hint").click()`)
			p.sees("#hint-title", "(step 1 of")
			p.sees("#hint-words", "cannot be")
			before := p.gridOf("#board")
			p.Click("#hint-onward")
			p.sees("#hint-title", "(step 2 of")
			p.Click("#hint-earlier")
			p.Click("#hint-close")
			p.seesGrid(before)
			p.counts("#board small", 0)
		},
		"a puzzle without steps gets singles, and then a cell": func(p player) {
			p.Click("#open-editor")
			p.paste(strings.NewReplacer("1", "2", "2", "1").Replace(needsChains))
			p.Click("#own-play")
			p.Click("#hint")
			p.sees("#hint-words", "is the only place for")
			p.do(`for (let press = 0; press < 99 && document.querySelector("#hint-title").textContent.includes("single"); press++) document.querySelector("#hint").click()`)
			p.sees("#hint-title", "Revealed")
			p.Press("hc")
			p.sees("#message", "no mistake so far")
		},
	})
}

// The page relabels every numeral that is not part of a cell, a house or a technique's type.
func TestOtherNumeralsInStepsAreDigits(t *testing.T) {
	named := regexp.MustCompile(`r\dc\d|(type|row|column|box)( \d|e?s \d(, \d)*( (and|or) \d)?)`)
	for _, puzzle := range append(typed(t, needsChains), everyStage(t, 30)...) {
		steps, _, err := rate.Steps(t.Context(), puzzle.Grid, solve.One(puzzle.Grid).Solution)
		if err != nil {
			t.Fatal(err)
		}
		for _, step := range steps {
			var digits uint16
			for _, cell := range step.Cells {
				digits |= step.Open[cell]
			}
			for _, candidate := range append(step.Removals, step.Placements...) {
				digits |= 1 << candidate.Digit
			}
			words := step.Sentence + " " + strings.Join(step.Proof, " ")
			for _, char := range named.ReplaceAllString(words, "") {
				if char == '#' || char >= '0' && char <= '9' && digits>>(char-'0')&1 == 0 {
					t.Fatalf("%c is no digit of the step %q", char, words)
				}
			}
		}
	}
}
