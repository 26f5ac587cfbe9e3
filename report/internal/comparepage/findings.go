package comparepage

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"ninefold/internal/wording"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/report/internal/study"
)

// Findings says what a study shows, and what it cannot.
func Findings(result *study.Study) []look.Finding {
	p := newPage(result)
	findings := slices.Concat(p.barren(), p.pairs(), p.disguises(), p.biases(), p.methodEffects(),
		[]look.Finding{p.repeats(), p.yield(), p.hardness(), p.agreement(), p.speed(), p.unevenness()}, p.caveats(), []look.Finding{p.testCount()})
	return slices.DeleteFunc(findings, func(finding look.Finding) bool { return finding.Lead == "" })
}

func (p *page) barren() (findings []look.Finding) {
	for _, subject := range p.Puzzles {
		if accepted := subject.Table.Find("accepted_candidates", "share", ""); accepted != nil {
			findings = append(findings, look.Finding{Lead: called(subject) + " yields nothing.", Warning: true,
				Text: "None of " + wording.Count(accepted.N) + " candidates was accepted, so its yield is at most " + phrase.Number(accepted, *accepted.High) +
					". Relax it, or search longer with", Command: "--max-attempts"})
		}
	}
	return findings
}

var metricWords = map[string]string{"unique_candidates": "yield", "solutions": "uniqueness", "rectangle_spread": "rectangles"}

func onRectangles(test *study.Difference) bool {
	return strings.HasPrefix(test.Effect.Metric, "rectangle")
}

// pairs gives the verdict on each pair, where they are all of one group.
func (p *page) pairs() (findings []look.Finding) {
	if len(p.Groups) != 1 || len(p.fruitful) < 2 {
		return nil
	}
	for _, pair := range p.Groups[0].Pairs() {
		var metrics []string
		var largest *study.Difference
		possible := 0.0
		for _, test := range p.Differences {
			if (test.Subject != pair[0] || test.Versus != pair[1]) && (!onRectangles(test) || test.Subject != pair[0].Grids || test.Versus != pair[1].Grids) {
				continue
			}
			if test.Significant() {
				metrics = append(metrics, cmp.Or(metricWords[test.Effect.Metric], test.Effect.Metric))
			}
			if test.Effect.Statistic != "cliffs_delta" {
				continue
			}
			possible = max(possible, -*test.Effect.Low, *test.Effect.High)
			if test.Significant() && (largest == nil || math.Abs(test.Effect.Value) > math.Abs(largest.Effect.Value)) {
				largest = test
			}
		}
		finding := look.Finding{Lead: called(pair[0]) + " differs from " + called(pair[1]) + " in " + wording.List(slices.Compact(metrics)) + "."}
		if largest != nil {
			direction := "higher"
			if largest.Effect.Value < 0 {
				direction = "lower"
			}
			finding.Text = "Above all it is " + direction + " in " + largest.Effect.Metric + ", where Cliff’s δ is " + phrase.Estimate(&largest.Effect) + "."
		} else if len(metrics) == 0 {
			finding.Lead = "This sample cannot tell " + called(pair[0]) + " from " + called(pair[1]) + "."
			if possible > 0 {
				finding.Text = "No test shows a difference. The intervals leave room for a Cliff’s δ of up to " + wording.Fixed(possible, 2) + " either way."
			}
		}
		findings = append(findings, finding)
	}
	return findings
}

func (p *page) disguises() (findings []look.Finding) {
	for _, source := range where(p.Grids, inDisguise) {
		text := "All " + wording.Count(gridClasses.of(source).N) + " that were classed are equivalent."
		if control := p.Controls[source.Shape]; control != source {
			classes := gridClasses.of(control)
			text += " The control’s " + wording.Count(classes.N) + " fall into " + wording.Counted(int64(classes.Value), "class.", "classes.")
		}
		findings = append(findings, look.Finding{Lead: "The grids of " + called(source) + " are all one grid in disguise.", Text: text, Warning: true})
	}
	return findings
}

func (p *page) biases() (findings []look.Finding) {
	var alike []*study.Subject
	for _, source := range p.Grids {
		control := p.Controls[source.Shape]
		test := p.test("rectangles", source, control)
		if test != nil && test.Significant() {
			findings = append(findings, look.Finding{
				Lead: "The grids of " + called(source) + " are " + strength(test) + "biased.",
				Text: fmt.Sprintf("They have %s rectangles on average, and the control’s %s (Cliff’s δ %s, %s).",
					phrase.Value(meanRectangles.of(source)), phrase.Value(meanRectangles.of(control)), phrase.Value(&test.Effect), verdict(test)),
			})
		} else if gap := p.test("rectangle_spread", source, control); gap != nil && gap.Significant() {
			findings = append(findings, look.Finding{
				Lead: "The grids of " + called(source) + " are biased.",
				Text: "Their rectangles are spread otherwise than the control’s: the curves lie up to " + phrase.Value(&gap.Effect) + " points apart (" + verdict(gap) + ").",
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

// strength puts the customary names to a Cliff's delta.
func strength(test *study.Difference) string {
	switch size := math.Abs(test.Effect.Value); {
	case size < 0.15:
		return "slightly "
	case size > 0.47:
		return "strongly "
	}
	return ""
}

func (p *page) repeats() look.Finding {
	var counts []string
	for _, subject := range p.fruitful {
		if different := cmp.Or(puzzleClasses.of(subject), differentPuzzles.of(subject)); different.Value < float64(different.N) {
			counts = append(counts, called(subject)+" has only "+phrase.Tally(different)+" different ones in "+wording.Count(different.N))
		}
	}
	if len(counts) == 0 {
		return look.Finding{}
	}
	return look.Finding{Lead: "Some puzzles repeat:", Text: strings.Join(counts, "; ") + ".", Warning: true}
}

func (p *page) yield() look.Finding {
	var largest *study.Difference
	for _, test := range p.tests("yield") {
		if test.Significant() && (largest == nil || math.Abs(test.Effect.Value) > math.Abs(largest.Effect.Value)) {
			largest = test
		}
	}
	if largest == nil {
		return look.Finding{}
	}
	var shares []string
	for _, method := range p.Grids {
		for _, yield := range yields(method) {
			if method.Shape == largest.Subject.Shape && trialName(&yield) == trialName(&largest.Effect) {
				shares = append(shares, phrase.Value(&yield)+" for "+called(method))
			}
		}
	}
	return look.Finding{Lead: "The method changes the yield.",
		Text: "The gap is widest after " + trialName(&largest.Effect) + ", where the share with one solution is " + wording.List(shares) + "."}
}

func (p *page) speed() look.Finding {
	fastest, slowest, apart := ends(p.Grids, timePerGrid.of)
	if !apart {
		return look.Finding{}
	}
	return look.Finding{Lead: "The fastest way to fill a grid is " + called(fastest) + ".",
		Text: "It takes " + phrase.Value(timePerGrid.of(fastest)) + "; the slowest, " + called(slowest) + ", takes " + phrase.Value(timePerGrid.of(slowest)) + "."}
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
		return look.Finding{Lead: "No cell is seen to be favoured, for any digit or as a given."}
	}
	return look.Finding{Lead: "Some cells are favoured:", Text: "by " + strings.Join(found, ", and by ") + "."}
}

func (p *page) testCount() look.Finding {
	return look.Finding{Lead: fmt.Sprintf("Of %s, %s a difference.", wording.Counted(int64(len(p.Differences)), "test", "tests"), wording.Counted(p.Significant(), "shows", "show")),
		Text: "That is after correcting for their number. For the rest, this sample cannot tell."}
}
