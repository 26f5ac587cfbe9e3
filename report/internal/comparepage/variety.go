package comparepage

import (
	"html/template"
	"slices"

	"ninefold/internal/wording"
	"ninefold/report/internal/chart"
	"ninefold/report/internal/diagram"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/report/internal/study"
	"ninefold/sudoku"
)

var (
	differentGrids   = figure{"grids", "different", ""}
	gridClasses      = figure{"grid_classes", "different", ""}
	differentPuzzles = figure{"puzzles", "different", ""}
	puzzleClasses    = figure{"puzzle_classes", "different", ""}
)

// inDisguise reports whether a source has several grids, and all are equivalent.
func inDisguise(grids *study.Subject) bool {
	classes := gridClasses.of(grids)
	return classes != nil && classes.Value == 1 && len(grids.Examples) > 1
}

func (p *page) varietySection() look.Section {
	section := look.Section{ID: "variety", Title: "Variety"}
	if len(p.withPuzzles) == 0 {
		return section
	}
	section.Add(look.Paragraph("Two grids, or two puzzles, are in one class if one is the other in disguise: with its digits relabelled, or its cells moved " +
		"in a way that keeps the rules. These are counts within the samples: a larger sample repeats more."))
	if slices.ContainsFunc(p.withPuzzles, func(subject *study.Subject) bool { return !phrase.IsShape(subject.Kind) }) {
		section.Add(look.Note("Beyond plain Sudoku of 4, 6 and 9, only relabelling, turns and mirrors are detected, so there may be fewer classes than are counted."))
	}
	var figures []look.Figure
	var unrepeated []string
	for _, count := range []struct {
		name     string
		figure   figure
		subjects []*study.Subject
	}{
		{"grids", differentGrids, p.Grids}, {"classes of grids", gridClasses, p.Grids},
		{"puzzles", differentPuzzles, p.withPuzzles}, {"classes of puzzles", puzzleClasses, p.withPuzzles},
	} {
		known := where(count.subjects, count.figure.known)
		if slices.ContainsFunc(known, func(subject *study.Subject) bool {
			return count.figure.of(subject).Value < float64(count.figure.of(subject).N)
		}) {
			figures = append(figures, p.varietyFigure("Different "+count.name, count.figure, count.subjects))
		} else if len(known) > 0 {
			unrepeated = append(unrepeated, count.name)
		}
	}
	if len(unrepeated) > 0 {
		section.Add(look.Paragraph("No chart shows the " + wording.OneOf(unrepeated) + ", since no two in a sample were the same."))
	}
	section.Add(look.Figures(2, figures...))
	if first := slices.IndexFunc(p.Grids, inDisguise); first >= 0 {
		section.Add(disguised(p.Grids[first]))
	}
	return section
}

// disguised shows some grids of a source, and the one grid that they all are.
func disguised(source *study.Subject) template.HTML {
	var figures []look.Figure
	for _, grid := range source.Examples {
		empty, _ := grid.Layout().With(make([]sudoku.Digit, grid.Cells()))
		figures = append(figures, look.Figure{Body: diagram.Board{Label: "Grid " + grid.String(), Givens: empty, Filled: grid}.SVG(), Caption: "As it came"})
	}
	if grid, compact := source.Examples[0].Grid(); compact {
		form, _ := grid.Canonical()
		figures = append(figures, look.Figure{Body: diagram.Board{Label: "Grid " + form.String(), Givens: form.Puzzle()}.SVG(), Caption: "Each of them, without its disguise"})
	}
	return look.Together(look.Subheading("One grid in disguise: "+source.Name), look.Figures(4, figures...))
}

func (p *page) varietyFigure(title string, different figure, subjects []*study.Subject) look.Figure {
	var rows []chart.Row
	caption := ""
	for _, subject := range where(subjects, different.known) {
		stat := different.of(subject)
		row := chart.Row{Name: subject.Name, Value: stat.Value / float64(stat.N), Text: outOf(stat), Shade: 3}
		if stat.Low != nil {
			row.Text = "≈\u00a0" + row.Text
			caption += "Estimated for " + subject.Name + ": " + phrase.Interval(stat) + ". "
		}
		rows = append(rows, row)
	}
	if lacking := where(subjects, func(subject *study.Subject) bool { return !different.known(subject) }); len(lacking) > 0 {
		caption += "Left out, with no canonical form: " + allCalled(lacking) + "."
	}
	return p.figure(title, "", chart.Bars(title, rows), caption)
}
