package comparepage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ninefold/internal/tally"
	"ninefold/internal/tidy"
	"ninefold/internal/wording"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/report/internal/study"
)

// againstReference lists the recipes' tests of a measure against the reference of each group.
func (p *page) againstReference(measure tally.Measure) []*study.Difference {
	return slices.DeleteFunc(p.tests(measure.String()), func(test *study.Difference) bool {
		return len(p.Corpora) > 0 || !p.isReference(test.Versus)
	})
}

// under begins a sentence on a test with its group, if there are several.
func (p *page) under(test *study.Difference) string {
	for _, group := range p.Groups {
		if group.Name != "" && slices.Contains(group.Subjects, test.Subject) {
			return "with " + group.Name + ", "
		}
	}
	return ""
}

// methodEffects says what each method does to a measure, over the groups in which it was
// compared with another with the same blanking, and where its prototype is the cause.
func (p *page) methodEffects(measure tally.Measure) (findings []look.Finding) {
	if len(p.Groups) < 2 {
		return p.prototypeEffects(measure)
	}
	var open []look.Finding
	for _, versus := range p.Grids {
		var undecided []string
		var theirTests []*study.Difference
		for _, method := range p.Grids {
			tests := slices.DeleteFunc(p.againstReference(measure), func(test *study.Difference) bool {
				return test.Subject.Grids != method || test.Versus.Grids != versus
			})
			if slices.ContainsFunc(tests, (*study.Difference).Significant) {
				findings = append(findings, p.methodEffect(measure, tests))
			} else if len(tests) > 0 {
				undecided, theirTests = append(undecided, described(method)), append(theirTests, tests...)
			}
		}
		if len(undecided) > 0 {
			open = append(open, look.Finding{Text: sizes(theirTests) + ".",
				Lead: "In " + strings.ToLower(phrase.Title(measure)) + ", this sample cannot tell " + wording.OneOf(undecided) + " from " + described(versus) + ":"})
		}
	}
	return slices.Concat(findings, p.prototypeEffects(measure), open)
}

// methodEffect takes the tests of one method against another, of which one at least stands.
func (p *page) methodEffect(measure tally.Measure, tests []*study.Difference) look.Finding {
	largest := widest(tests)
	method, versus := described(largest.Subject.Grids), described(largest.Versus.Grids)
	var alike, opposed []*study.Difference
	for _, test := range tests {
		if test.Significant() && moreOrLess(test) == moreOrLess(largest) {
			alike = append(alike, test)
		} else if test.Significant() {
			opposed = append(opposed, test)
		}
	}
	lead := fmt.Sprintf("The puzzles of %s take %s than those of %s under %d of %d blankings", method, moreOrLess(largest), versus, len(alike), len(tests))
	text := sizes(alike) + ". The gap is widest " + strings.TrimSuffix(p.under(largest), ", ") + ": " + evidence(measure, largest) + "."
	if len(alike) == 1 {
		text = p.under(largest) + evidence(measure, largest) + "."
	}
	if len(opposed) > 0 {
		text += fmt.Sprintf(" Under %d they take %s: %s.", len(opposed), moreOrLess(opposed[0]), sizes(opposed))
	}
	return look.Finding{Lead: lead + ":", Text: text}
}

// sizes is the range of some tests' ratios, or else of their effects.
func sizes(tests []*study.Difference) string {
	stat, form := func(test *study.Difference) *tidy.Stat { return test.Ratio }, "%s times as many"
	if slices.ContainsFunc(tests, func(test *study.Difference) bool { return test.Ratio == nil }) {
		stat, form = func(test *study.Difference) *tidy.Stat { return &test.Effect }, "Cliff’s δ %s"
	}
	byValue := func(a, b *study.Difference) int { return cmp.Compare(stat(a).Value, stat(b).Value) }
	ends := []string{phrase.Value(stat(slices.MinFunc(tests, byValue))), phrase.Value(stat(slices.MaxFunc(tests, byValue)))}
	return fmt.Sprintf(form, strings.Join(slices.Compact(ends), " to "))
}

// ends finds the subjects with the lowest and highest stat, and is false unless their intervals lie apart.
func ends(subjects []*study.Subject, stat func(*study.Subject) *tidy.Stat) (lowest, highest *study.Subject, apart bool) {
	subjects = where(subjects, func(subject *study.Subject) bool { return stat(subject) != nil })
	if len(subjects) == 0 {
		return nil, nil, false
	}
	byValue := func(a, b *study.Subject) int { return cmp.Compare(stat(a).Value, stat(b).Value) }
	lowest, highest = slices.MinFunc(subjects, byValue), slices.MaxFunc(subjects, byValue)
	return lowest, highest, !overlap(stat(lowest), stat(highest))
}

// span needs a test to back it, since the extremes of many estimates can lie apart by chance.
func (p *page) span(measure tally.Measure) look.Finding {
	median := centre(measure)
	lowest, highest, apart := ends(p.withPuzzles, median.of)
	if !apart || !slices.ContainsFunc(p.tests(measure.String()), (*study.Difference).Significant) {
		return look.Finding{}
	}
	name := measure.String()
	if measure != tally.Effort {
		name = phrase.CountName(measure)
	}
	return look.Finding{Lead: "The median " + name + " runs from " + phrase.Value(median.of(lowest)) + " to " + phrase.Value(median.of(highest)) + ":",
		Text: "from " + called(lowest) + " to " + called(highest) + "."}
}

func (p *page) agreement() look.Finding {
	rho := func(subject *study.Subject) *tidy.Stat { return agreement(subject, tally.Loops, tally.Rating) }
	lowest, highest, _ := ends(p.withPuzzles, rho)
	if highest == nil || rho(highest).High == nil || *rho(highest).High >= 0.5 {
		return look.Finding{}
	}
	low, high := phrase.Value(rho(lowest)), phrase.Value(rho(highest))
	extent := "lies between " + low + " and " + high
	if low == high {
		extent = "is " + low
	}
	return look.Finding{Lead: "The loop count is a poor guide to the rating:", Text: "their rank correlation " + extent + "."}
}
