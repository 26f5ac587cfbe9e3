package comparepage

import (
	"slices"

	"ninefold/report/internal/chart"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/report/internal/study"
)

var (
	timePerGrid   = figure{"seconds_per_grid", "geometric_mean", ""}
	timePerPuzzle = figure{"seconds_per_puzzle", "geometric_mean", ""}
	meanAttempts  = figure{"attempts", "mean", ""}
	backtracking  = figure{"grid_backtracks", "measured", ""}
)

func (p *page) costSection() look.Section {
	section := look.Section{ID: "cost", Title: "Cost"}
	if len(p.Corpora) > 0 {
		section.Add(look.Paragraph("A corpus does not record its time, so none is shown. Compare recipes to measure it."))
	} else {
		section.Add(look.Paragraph("Times are one worker’s, on the machine that made this page, and leave out the measuring. " +
			"They are the only numbers here that change from run to run."))
	}
	section.Add(look.Figures(2,
		timeFigure("Time per accepted puzzle", timePerPuzzle, p.fruitful, "puzzles"),
		look.Figure{Title: "Attempts per accepted puzzle", Body: chart.Bars("Mean attempts", lighter(meanAttempts.rows(p.fruitful))),
			Caption: "The mean number of candidates, each on a new grid. " + meanAttempts.sizes(p.fruitful, "puzzles") + "."},
		timeFigure("Time per grid", timePerGrid, p.Grids, "grids")))
	placers := where(p.Grids, backtracking.known)
	section.Add(look.Figures(2, slices.Concat(
		overlays(placers, "grid_backtracks", "Generator backtracks", "Placements undone for one grid. Only random placement undoes any."),
		overlays(placers, "grid_restarts", "Restarts", "Tries abandoned for one grid."))...))
	table := look.Table{Head: []string{"Grids of", "Mean backtracks", "Median backtracks", "Mean restarts", "With no restart"}}
	for _, subject := range placers {
		cells := []look.Cell{{Text: subject.Name}}
		for _, column := range []figure{{"grid_backtracks", "mean", ""}, {"grid_backtracks", "median", ""}, {"grid_restarts", "mean", ""}, {"grid_restarts", "share", "none"}} {
			cells = append(cells, estimateCell(column.of(subject)))
		}
		table.Add(cells...)
	}
	section.Add(table.Numbers())
	return section
}

// lighter makes bars pale enough for their whiskers to show.
func lighter(rows []chart.Row) []chart.Row {
	for i := range rows {
		rows[i].Shade = 2
	}
	return rows
}

func timeFigure(title string, time figure, subjects []*study.Subject, unit string) look.Figure {
	rows := time.rows(subjects)
	low, high := extent(rows)
	axis := chart.LogAxis("time", low, high)
	axis.Format = phrase.Duration
	return look.Figure{Title: title, Body: chart.Dots(title, axis, rows), Caption: "The geometric mean over eight batches. " + time.sizes(subjects, unit) + "."}
}
