package comparepage

import (
	"math"
	"strings"

	"ninefold/internal/tally"
	"ninefold/internal/tidy"
	"ninefold/internal/wording"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/report/internal/study"
)

// directions has the words for less of a metric, and for more.
var directions = map[string][2]string{
	"clues":             {"fewer clues", "more clues"},
	"loops":             {"fewer loops", "more loops"},
	"typical_loops":     {"fewer typical loops", "more typical loops"},
	"rating":            {"lower ratings", "higher ratings"},
	"effort":            {"less effort", "more effort"},
	"attempts":          {"fewer attempts", "more attempts"},
	"rectangles":        {"fewer rectangles", "more rectangles"},
	"unique_candidates": {"a lower yield", "a higher yield"},
	"solutions":         {"fewer puzzles with one solution", "more puzzles with one solution"},
}

func moreOrLess(test *study.Difference) string {
	if test.Effect.Value < 0 {
		return directions[test.Effect.Metric][0]
	}
	return directions[test.Effect.Metric][1]
}

// pairs gives the verdict on each pair, where they are all of one group; of more than three
// subjects, on each against the reference. Loops have findings of their own.
func (p *page) pairs() (findings []look.Finding) {
	if len(p.Groups) != 1 || len(p.withPuzzles) < 2 {
		return nil
	}
	for _, pair := range p.Groups[0].Pairs() {
		if len(p.withPuzzles) > 3 && pair[1] != p.Groups[0].Reference() {
			continue
		}
		var differences []string
		possible, differs := 0.0, false
		for _, test := range p.Differences {
			ofGrids := strings.HasPrefix(test.Effect.Metric, "rectangle") && test.Subject == pair[0].Grids && test.Versus == pair[1].Grids
			toldAsBias := ofGrids && test.Versus == p.Controls[test.Versus.Kind]
			if toldAsBias || !ofGrids && (test.Subject != pair[0] || test.Versus != pair[1]) {
				continue
			}
			if differs = differs || test.Significant(); test.Effect.Statistic == "cliffs_delta" {
				possible = max(possible, -*test.Effect.Low, *test.Effect.High)
			}
			if text := p.difference(test); text != "" {
				differences = append(differences, text)
			}
		}
		undecided := look.Finding{Lead: "This sample cannot tell " + called(pair[0]) + " from " + called(pair[1]) + "."}
		if len(p.Corpora) == 0 && pair[0].Grids != pair[1].Grids { // which have findings of their own
			undecided.Lead = "This sample cannot tell the puzzles of " + called(pair[0]) + " from those of " + called(pair[1]) + "."
		}
		if possible > 0 {
			undecided.Text = "No test shows a difference. The intervals leave room for a Cliff’s δ of up to " + wording.Fixed(possible, 2) + " either way."
		}
		if len(differences) > 0 {
			findings = append(findings, look.Finding{Lead: "Against " + called(pair[1]) + ", " + called(pair[0]) + " has", Text: wording.List(differences) + "."})
		} else if !differs {
			findings = append(findings, undecided)
		}
	}
	return findings
}

// difference gives the direction and size of a difference that stands, as in "fewer clues (mean 35.00 against 36.00)".
func (p *page) difference(test *study.Difference) string {
	metric := test.Effect.Metric
	switch {
	case !test.Significant() || strings.HasSuffix(metric, "loops") || metric == "backtracks":
		return ""
	case metric == "rectangle_spread":
		if shift := p.test("rectangles", test.Subject, test.Versus); shift != nil && shift.Significant() {
			return ""
		}
		return "another spread of rectangles (the curves lie up to " + phrase.Value(&test.Effect) + " points apart)"
	case test.Effect.Statistic == "share_difference":
		return moreOrLess(test) + " (" + sideBySide(figure{metric, "share", test.Effect.Category}.of, test) + ")"
	}
	parts := []string{"mean " + sideBySide(figure{metric, "mean", ""}.of, test), "Cliff’s δ " + phrase.Value(&test.Effect)}
	if test.Pairing.Pairs > 0 && math.Abs(test.Effect.Value) < negligible { // the pairs show why so small a difference stands
		parts = append(parts, pairing(test))
	}
	if metric == "effort" || !(figure{metric, "mean", ""}).known(test.Subject) || !(figure{metric, "mean", ""}).known(test.Versus) {
		parts[0] = "median " + sideBySide(figure{metric, "median", ""}.of, test)
	}
	return moreOrLess(test) + " (" + strings.Join(parts, "; ") + ")"
}

func sideBySide(stat func(*study.Subject) *tidy.Stat, test *study.Difference) string {
	return phrase.Value(stat(test.Subject)) + " against " + phrase.Value(stat(test.Versus))
}

// centres is as in "median 6,430 against 32,100".
func centres(measure tally.Measure, test *study.Difference) string {
	return centre(measure).statistic + " " + sideBySide(centre(measure).of, test)
}
