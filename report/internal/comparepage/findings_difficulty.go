package comparepage

import (
	"cmp"
	"fmt"
	"slices"

	"ninefold/internal/tally"
	"ninefold/internal/tidy"
	"ninefold/internal/wording"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/report/internal/study"
)

// methodEffects says what each method does to the effort, where its recipes were
// held against the control's with the same blanking.
func (p *page) methodEffects() (findings []look.Finding) {
	if len(p.Groups) < 2 {
		return nil
	}
	for _, method := range p.Grids {
		var easier, harder, open int64
		lowest, highest := 1.0, -1.0
		for _, test := range p.tests("effort") {
			if test.Subject.Grids != method || method.Uniform || !test.Versus.Uniform {
				continue
			}
			lowest, highest = min(lowest, test.Effect.Value), max(highest, test.Effect.Value)
			switch {
			case !test.Significant():
				open++
			case test.Effect.Value < 0:
				easier++
			default:
				harder++
			}
		}
		finding := look.Finding{Text: "Cliff’s δ of the effort runs from " + wording.Fixed(lowest, 2) + " to " + wording.Fixed(highest, 2) + "."}
		blankings := " blankings."
		if open > 0 {
			blankings = " blankings; for the rest this sample cannot tell."
		}
		switch all := easier + harder + open; {
		case all == 0:
			continue
		case all == open:
			finding.Lead = "This sample cannot tell whether " + called(method) + " makes easier or harder puzzles than the control."
		case harder == 0:
			finding.Lead = fmt.Sprintf("The puzzles of %s are easier than the control’s under %d of %d%s", called(method), easier, all, blankings)
		case easier == 0:
			finding.Lead = fmt.Sprintf("The puzzles of %s are harder than the control’s under %d of %d%s", called(method), harder, all, blankings)
		default:
			finding.Lead = "The puzzles of " + called(method) + " are easier than the control’s under some blankings, and harder under others."
		}
		findings = append(findings, finding)
	}
	return findings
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

// hardness needs a test to back it, since the extremes of many estimates can lie apart by chance.
func (p *page) hardness() look.Finding {
	effort := typical(tally.Effort)
	easiest, hardest, apart := ends(p.fruitful, effort.of)
	if !apart || !slices.ContainsFunc(p.tests("effort"), (*study.Difference).Significant) {
		return look.Finding{}
	}
	return look.Finding{Lead: "The median effort runs from " + phrase.Value(effort.of(easiest)) + " to " + phrase.Value(effort.of(hardest)) + ":",
		Text: "from " + called(easiest) + " to " + called(hardest) + "."}
}

func (p *page) agreement() look.Finding {
	rho := func(subject *study.Subject) *tidy.Stat { return agreement(subject, tally.Loops, tally.Rating) }
	lowest, highest, _ := ends(p.fruitful, rho)
	if highest == nil || rho(highest).High == nil || *rho(highest).High >= 0.5 {
		return look.Finding{}
	}
	return look.Finding{Lead: "The loop count is a poor guide to the rating.",
		Text: "Their rank correlation lies between " + phrase.Value(rho(lowest)) + " and " + phrase.Value(rho(highest)) + "."}
}
