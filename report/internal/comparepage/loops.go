package comparepage

import (
	"html/template"
	"slices"
	"strings"

	"ninefold/internal/tally"
	"ninefold/internal/wording"
	"ninefold/report/internal/chart"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/report/internal/study"
)

var loopCounts = [...]tally.Measure{tally.Loops, tally.TypicalLoops}

// loopMeasures are those of the two loop counts that any subject has.
func (p *page) loopMeasures() []tally.Measure {
	return slices.DeleteFunc(slices.Clone(loopCounts[:]), func(measure tally.Measure) bool {
		return !slices.ContainsFunc(p.withPuzzles, measured(measure).known)
	})
}

func (p *page) loopSection() look.Section {
	section := look.Section{ID: "loops", Title: "Loops"}
	if len(p.loopMeasures()) == 0 {
		return section
	}
	section.Add(look.Findings(p.loopFindings()))
	if len(p.Groups) > 1 && len(p.Controls) > 0 {
		section.Add(look.Note(controlMeans + " Each method is compared with it under the same blanking."))
	}
	for _, measure := range p.loopMeasures() {
		section.Add(look.Figures(1, p.medianLoops(measure)), look.Together(p.loopTable(measure)), p.loopTests(measure))
	}
	section.Add(look.Aside("What the loop count means.", phrase.LoopCount))
	return section
}

func (p *page) medianLoops(measure tally.Measure) look.Figure {
	unit := strings.ToLower(phrase.Title(measure))
	rows := centre(measure).rows(p.withPuzzles, withInterval)
	low, high := extent(rows)
	return p.figure("Median "+unit, "", chart.Dots("Median "+unit, chart.Full.Width, chart.LogAxis(unit, low, high), rows),
		"With 95% intervals. "+measured(measure).sizes(p.withPuzzles, "puzzles")+".")
}

func (p *page) loopTable(measure tally.Measure) template.HTML {
	table := look.Table{Title: phrase.Title(measure) + " and their grades", Head: []string{phrase.Capital(p.noun), "Puzzles", "Mean", "Median"}}
	for _, grade := range phrase.Grades {
		table.Head = append(table.Head, phrase.Capital(grade))
	}
	for _, subject := range where(p.withPuzzles, measured(measure).known) {
		mean := estimateCell(subject.Table.Find(measure.String(), "mean", ""))
		if mean.Text == phrase.Missing {
			mean.Text = "capped"
		}
		cells := []look.Cell{{Text: subject.Name}, {Text: wording.Count(measured(measure).of(subject).N)}, mean, estimateCell(centre(measure).of(subject))}
		for _, grade := range phrase.Grades {
			cells = append(cells, estimateCell(subject.Table.Find(phrase.GradeMetric(measure), "share", grade)))
		}
		table.Add(cells...)
	}
	return p.table(table.Title, table)
}

func (p *page) loopTests(measure tally.Measure) template.HTML {
	tests := slices.DeleteFunc(p.tests(measure.String()), func(test *study.Difference) bool { return !p.tabled(test.Subject, test.Versus) })
	table := look.Table{Title: "Differences in " + strings.ToLower(phrase.Title(measure)), Head: []string{"", "Ratio of geometric means", "Cliff’s δ", "Test"}}
	for _, test := range tests {
		cells := []look.Cell{pairCell(test.Subject, test.Versus), estimateCell(test.Ratio), estimateCell(&test.Effect), {Text: verdict(test), Strong: test.Significant()}}
		cells[3].Detail = pairing(test)
		table.Add(cells...)
	}
	return p.table(table.Title, table)
}
