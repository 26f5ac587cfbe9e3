package comparepage

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"ninefold/internal/tally"
	"ninefold/internal/tidy"
	"ninefold/internal/wording"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/report/internal/study"
)

// Findings says what a study shows, and what it cannot. Those on loops come first.
func Findings(result *study.Study) []look.Finding {
	p := newPage(result)
	return slices.Concat(p.loopFindings(), p.otherFindings())
}

func (p *page) otherFindings() []look.Finding {
	var span look.Finding
	if len(p.withPuzzles) > 2 {
		span = p.span(tally.Effort)
	}
	return nonEmpty(slices.Concat(p.withoutYield(), p.pairs(), p.methodEffects(tally.Effort),
		[]look.Finding{span, p.agreement(), p.disguises(), p.repeats()}, p.biases(),
		[]look.Finding{p.yield(), p.speed(), p.unevenness()}, p.caveats(), []look.Finding{p.testCount()}))
}

// nonEmpty leaves out the findings that have nothing to say.
func nonEmpty(findings []look.Finding) []look.Finding {
	return slices.DeleteFunc(findings, func(finding look.Finding) bool { return finding.Lead == "" })
}

func (p *page) withoutYield() (findings []look.Finding) {
	for _, subject := range p.Puzzles {
		if accepted := subject.Table.Find("accepted_candidates", "share", ""); accepted != nil {
			findings = append(findings, look.Finding{Lead: called(subject) + " yields nothing.", Warning: true,
				Text: "None of " + wording.Count(accepted.N) + " candidates was accepted, so its yield is at most " + phrase.Number(accepted, *accepted.High) +
					". Relax it, or search longer with", Command: "--max-attempts"})
		}
	}
	return findings
}

func (p *page) disguises() look.Finding {
	sources := where(p.Grids, func(source *study.Subject) bool { return inDisguise(source) || source.Prototype != study.NoPrototype })
	if len(sources) == 0 {
		return look.Finding{}
	}
	finding := look.Finding{Lead: "The grids of " + called(sources[0]) + " are all one grid in disguise.", Warning: true}
	if len(sources) > 1 {
		finding.Lead += " So are those of " + allCalled(sources[1:]) + "."
	}
	if control := p.Controls[sources[0].Kind]; control != nil && gridClasses.known(control) && !inDisguise(control) {
		classes := gridClasses.of(control)
		finding.Text = "The control’s " + wording.Count(classes.N) + " fall into " + classCount(classes) + "."
	}
	return finding
}

func (p *page) biases() (findings []look.Finding) {
	var alike []*study.Subject
	for _, source := range p.Grids {
		control := p.Controls[source.Kind]
		test := p.test("rectangles", source, control)
		if test != nil && test.Significant() {
			findings = append(findings, look.Finding{
				Lead: "The grids of " + described(source) + " are " + strength(test) + "biased:",
				Text: fmt.Sprintf("they have %s rectangles on average, and the control’s %s (Cliff’s δ %s, %s).",
					phrase.Value(meanRectangles.of(source)), phrase.Value(meanRectangles.of(control)), phrase.Value(&test.Effect), verdict(test)),
			})
		} else if gap := p.test("rectangle_spread", source, control); gap != nil && gap.Significant() {
			findings = append(findings, look.Finding{
				Lead: "The grids of " + described(source) + " are biased:",
				Text: "their rectangles are spread differently from the control’s, and the curves lie up to " + phrase.Value(&gap.Effect) + " points apart (" + verdict(gap) + ").",
			})
		} else if gap != nil {
			alike = append(alike, source)
		}
	}
	if len(alike) > 0 {
		findings = append(findings, look.Finding{Lead: "This sample cannot tell the grids of " + allCalled(alike) + " from the control’s by their rectangles."})
	}
	return findings
}

// The customary bounds of a negligible Cliff's delta, and of a large one.
const negligible, large = 0.15, 0.47

func strength(test *study.Difference) string {
	switch size := math.Abs(test.Effect.Value); {
	case size < negligible:
		return "slightly "
	case size > large:
		return "strongly "
	}
	return ""
}

func (p *page) repeats() look.Finding {
	var counts []string
	for _, subject := range p.withPuzzles {
		classes, different := puzzleClasses.of(subject), differentPuzzles.of(subject)
		switch {
		case classes != nil && classes.Value < float64(classes.N):
			counts = append(counts, "the "+wording.Count(classes.N)+" of "+called(subject)+" fall into "+classCount(classes))
		case different.Value < float64(different.N):
			counts = append(counts, "of the "+wording.Count(different.N)+" of "+called(subject)+", "+phrase.Tally(different)+" differ")
		}
	}
	if len(counts) == 0 {
		return look.Finding{}
	}
	return look.Finding{Lead: "Some puzzles repeat, exactly or in disguise:", Text: strings.Join(counts, "; ") + ".", Warning: true}
}

func classCount(classes *tidy.Stat) string {
	if classes.Value == 1 {
		return "1 class"
	}
	return phrase.Tally(classes) + " classes"
}

func (p *page) yield() look.Finding {
	largest := widest(p.tests("yield"))
	if largest == nil || !largest.Significant() {
		return look.Finding{}
	}
	var shares []string
	for _, method := range p.Grids {
		for _, yield := range yields(method) {
			if method.Kind == largest.Subject.Kind && trialName(&yield) == trialName(&largest.Effect) {
				shares = append(shares, phrase.Value(&yield)+" for "+described(method))
			}
		}
	}
	cause := "The method"
	if largest.Subject.Prototype != study.NoPrototype || largest.Versus.Prototype != study.NoPrototype {
		cause = "The prototype of permutation" // shuffling a grid leaves its yield as it is
	}
	return look.Finding{Lead: cause + " changes the yield:",
		Text: "the gap is widest after " + trialName(&largest.Effect) + ", where the share with one solution is " + wording.List(shares) + "."}
}

func (p *page) speed() look.Finding {
	fastest, slowest, apart := ends(p.Grids, timePerGrid.of)
	if !apart {
		return look.Finding{}
	}
	return look.Finding{Lead: "The fastest way to fill a grid is " + called(fastest) + ":",
		Text: "it takes " + phrase.Value(timePerGrid.of(fastest)) + "; the slowest, " + called(slowest) + ", takes " + phrase.Value(timePerGrid.of(slowest)) + "."}
}

func (p *page) unevenness() look.Finding {
	var found []string
	for _, kind := range []string{"digits", "givens"} {
		var uneven []*study.Subject
		for _, test := range p.tests(kind + "_by_cell") {
			if test.Significant() {
				uneven = append(uneven, test.Subject)
			}
		}
		if len(uneven) > 0 {
			found = append(found, "the "+kind+" in "+allCalled(uneven))
		}
	}
	if len(found) == 0 {
		return look.Finding{Lead: "No test shows that a cell is favoured, for any digit or as a given."}
	}
	return look.Finding{Lead: "Some cells are favoured:", Text: "by " + strings.Join(found, ", and by ") + "."}
}

func (p *page) testCount() look.Finding {
	return look.Finding{Lead: fmt.Sprintf("Of %s, %s a difference.", wording.Counted(int64(len(p.Differences)), "test", "tests"), wording.Counted(p.Significant(), "shows", "show")),
		Text: "That is after correcting for their number. For the rest, this sample cannot tell."}
}
