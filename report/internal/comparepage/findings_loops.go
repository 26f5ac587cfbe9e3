package comparepage

import (
	"math"
	"slices"
	"strings"

	"ninefold/internal/tally"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/report/internal/study"
)

// loopFindings says whose puzzles take more loops, by how much, and how sure that is.
func (p *page) loopFindings() (findings []look.Finding) {
	for _, measure := range p.loopMeasures() {
		for _, test := range p.tests(measure.String()) {
			if len(p.Groups) == 1 && (len(p.withPuzzles) <= 3 || test.Versus == p.Groups[0].Reference()) {
				findings = append(findings, loopsOfPair(measure, test))
			}
		}
		findings = append(findings, p.methodEffects(measure)...)
		if len(p.withPuzzles) > 2 {
			findings = append(findings, p.span(measure))
		}
	}
	return nonEmpty(findings)
}

func loopsOfPair(measure tally.Measure, test *study.Difference) look.Finding {
	lead := called(test.Subject) + " takes " + moreOrLess(test) + " than " + called(test.Versus) + ":"
	if !test.Significant() {
		lead = "This sample cannot tell whether " + called(test.Subject) + " or " + called(test.Versus) + " takes more " + strings.ToLower(phrase.Title(measure)) + ":"
	}
	return look.Finding{Lead: lead, Text: evidence(measure, test) + "."}
}

// evidence is the two centres, the size of their difference with its interval, and how sure it is.
func evidence(measure tally.Measure, test *study.Difference) string {
	parts := []string{centres(measure, test), "Cliff’s δ " + phrase.Estimate(&test.Effect)}
	if test.Ratio != nil {
		parts[1] = phrase.Value(test.Ratio) + " times as many by geometric mean" + strings.TrimPrefix(phrase.Estimate(test.Ratio), phrase.Value(test.Ratio))
	}
	if test.Pairing.Pairs > 0 {
		parts = append(parts, pairing(test))
	}
	if test.Significant() {
		parts = append(parts, verdict(test))
	}
	return strings.Join(parts, "; ")
}

// prototypeEffects names the prototype as the cause of a difference from the reference, where an
// ordinary grid in its place is shown to undo half of that difference or more.
func (p *page) prototypeEffects(measure tally.Measure) (findings []look.Finding) {
	for _, method := range p.Grids {
		if method.Prototype != study.DefaultPrototype && method.Prototype != study.OwnPrototype {
			continue
		}
		test := widest(slices.DeleteFunc(p.againstReference(measure), func(test *study.Difference) bool {
			return test.Subject.Grids != method || test.Versus.Prototype != study.NoPrototype
		}))
		if test == nil || !test.Significant() {
			continue
		}
		for _, other := range p.againstReference(measure) {
			if other.Versus != test.Versus || other.Subject.Prototype != study.OrdinaryPrototype || !alikeButForTheGrid(test.Subject, other.Subject) {
				continue
			}
			direct := p.between(measure.String(), test.Subject, other.Subject)
			if direct != nil && direct.Significant() && other.Effect.Value*math.Copysign(1, test.Effect.Value) < math.Abs(test.Effect.Value)/2 {
				findings = append(findings, p.prototypeFinding(measure, test, other.Subject))
			}
		}
	}
	return findings
}

func alikeButForTheGrid(a, b *study.Subject) bool {
	for _, setting := range slices.Concat(a.Manifest.Recipe, b.Manifest.Recipe) {
		if setting.Name != "prototype" && a.Manifest.Recipe.Get(setting.Name) != b.Manifest.Recipe.Get(setting.Name) {
			return false
		}
	}
	return true
}

func (p *page) prototypeFinding(measure tally.Measure, test *study.Difference, ordinary *study.Subject) look.Finding {
	value := func(subject *study.Subject) string { return phrase.Value(centre(measure).of(subject)) }
	rectangles := func(subject *study.Subject) string {
		return phrase.Value(subject.Grids.Table.Find("rectangles", "median", ""))
	}
	prototype := "the default prototype"
	if test.Subject.Prototype == study.OwnPrototype {
		prototype = "the prototype of " + called(test.Subject)
	}
	text := p.under(test) + "the median is " + value(test.Subject) + " with that prototype, " + value(ordinary) +
		" with an ordinary grid in its place, and " + value(test.Versus) + " for " + described(test.Versus.Grids) + "."
	if measure != tally.Effort || len(p.loopMeasures()) == 0 { // once is enough
		text += " Shuffling keeps a grid’s structure, and that prototype has " + rectangles(test.Subject) + " rectangles, against a median of " + rectangles(test.Versus) + " for " + described(test.Versus.Grids) + "."
	}
	return look.Finding{Lead: "That permutation takes " + moreOrLess(test) + " is due to " + prototype + ", not to the method:", Text: text}
}
