package comparepage

import (
	"html/template"
	"slices"
	"strconv"

	"ninefold/internal/tidy"
	"ninefold/internal/wording"
	"ninefold/report/internal/chart"
	"ninefold/report/internal/look"
	"ninefold/report/internal/study"
)

var (
	uniqueCandidates = figure{"unique_candidates", "share", ""}
	uniquePuzzles    = figure{"solutions", "share", "1"}
)

func yields(method *study.Subject) tidy.Table { return method.Table.Select("yield", "share") }

func trialName(yield *tidy.Stat) string {
	switch yield.Category {
	case "random":
		return yield.Subcategory + " random blanks"
	case "lines":
		rounds, _ := strconv.ParseInt(yield.Subcategory, 10, 64)
		return wording.Counted(rounds, "round", "rounds") + " of lines"
	}
	return "the default mask"
}

// methodsByKind lists the methods whose yield was measured, as many at a time as a chart can show.
func (p *page) methodsByKind() (sets [][]*study.Subject) {
	for _, control := range p.Grids {
		if p.Controls[control.Kind] == control && len(yields(control)) > 0 {
			methods := where(p.Grids, func(method *study.Subject) bool { return method.Kind == control.Kind && len(yields(method)) > 0 })
			sets = slices.AppendSeq(sets, slices.Chunk(methods, chart.MostSeries))
		}
	}
	return sets
}

func (p *page) yieldSection() look.Section {
	section := look.Section{ID: "yield", Title: "Yield"}
	var figures []look.Figure
	var tables template.HTML
	for _, methods := range p.methodsByKind() {
		figures = append(figures,
			p.yieldCurve(methods, "random", "Unique after random blanks", "blanks"),
			p.yieldCurve(methods, "lines", "Unique after rounds of lines", "rounds"),
			p.bars(figure{"yield", "share", "mask"}, "Unique under the default mask", methods, outOf, methods[0].Kind.String()+"."))
		tables += p.yieldTables(methods)
	}
	figures = append(figures, p.bars(uniqueCandidates, "Unique candidates, by "+p.noun, p.withPuzzles, outOf, ""))
	if slices.ContainsFunc(p.withPuzzles, func(subject *study.Subject) bool {
		return uniquePuzzles.of(subject).Value < 1 || !uniqueCandidates.known(subject)
	}) {
		figures = append(figures, p.bars(uniquePuzzles, "Puzzles with one solution, by "+p.noun, p.withPuzzles, outOf, ""))
	}
	results := look.Figures(2, figures...) + tables +
		p.testTable("unique_candidates", "Differences in the share of unique candidates", "Percentage points") +
		p.testTable("solutions", "Differences in the share of unique puzzles", "Percentage points")
	if results == "" {
		return section
	}
	section.Add(look.Paragraph("Blanking without looking can leave several solutions, and such a candidate is dropped. The yield is the share that has exactly one."), results)
	if len(p.Corpora) > 0 {
		section.Add(look.Note("Only a generated corpus records its candidates. The curves of yield against blanks need recipes."))
	}
	return section
}

func (p *page) yieldCurve(methods []*study.Subject, blanking, title, unit string) look.Figure {
	lines := chart.Lines{Label: title, Names: namesOf(methods), Y: chart.Axis{Title: "unique", Max: 1, Format: chart.Percent}}
	for _, method := range methods {
		var points []chart.Point
		for _, yield := range yields(method) {
			if amount, _ := strconv.ParseFloat(yield.Subcategory, 64); yield.Category == blanking {
				points = append(points, chart.Point{X: amount, Y: yield.Value, Low: yield.Low, High: yield.High})
			}
		}
		first, last := points[0].X, points[len(points)-1].X
		lines.X = chart.Axis{Title: unit, Min: first - (last-first)/25, Max: last + (last-first)/25, Whole: true}
		lines.Series = append(lines.Series, points)
	}
	return p.keyed(title, "", lines.Draw(chart.Half), methods[0].Kind.String()+", "+wording.Count(yields(methods[0])[0].N)+" candidates at each point.")
}

// yieldTests lists a method's differences from the control, by the names of the trials.
func (p *page) yieldTests(method *study.Subject) map[string]*study.Difference {
	tests := map[string]*study.Difference{}
	for _, test := range p.tests("yield") {
		if test.Subject == method {
			tests[trialName(&test.Effect)] = test
		}
	}
	return tests
}

func (p *page) yieldTables(methods []*study.Subject) template.HTML {
	others := where(methods, func(method *study.Subject) bool { return method != p.Controls[method.Kind] })
	shares := look.Table{Title: "Share with one solution", Head: append([]string{"After"}, namesOf(methods)...)}
	differences := look.Table{Title: "That share less the control’s, in percentage points", Head: append([]string{"After"}, namesOf(others)...)}
	for i, yield := range yields(methods[0]) {
		name := look.Cell{Text: trialName(&yield)}
		estimates, tests := []look.Cell{name}, []look.Cell{name}
		for _, method := range methods {
			estimates = append(estimates, estimateCell(&yields(method)[i]))
		}
		for _, method := range others {
			tests = append(tests, testCell(p.yieldTests(method)[name.Text]))
		}
		if shares.Add(estimates...); len(others) > 0 {
			differences.Add(tests...)
		}
	}
	return look.Together(p.table("Yield", shares)) + p.table("Differences in yield", differences)
}
