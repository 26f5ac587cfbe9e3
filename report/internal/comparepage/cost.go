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
	text := "Times are one worker’s, on the machine that made this page, and leave out the measuring. They are the only numbers here that change from run to run."
	if len(p.Corpora) > 0 {
		text = "A corpus does not record its time, so none is shown. Compare recipes to measure it."
	}
	placers := where(p.Grids, backtracking.known)
	figures := slices.Concat(
		[]look.Figure{
			p.timeFigure("Time per accepted puzzle", timePerPuzzle, p.withPuzzles, "puzzles"),
			p.bars(meanAttempts, "Attempts per accepted puzzle", p.withPuzzles, phrase.Value,
				"The mean number of candidates, each on a new grid. "+meanAttempts.sizes(p.withPuzzles, "puzzles")+"."),
		},
		p.overlays(placers, "grid_backtracks", "Generator backtracks", "Placements undone for one grid. They are counted for random placement alone."),
		p.overlays(placers, "grid_restarts", "Restarts", "Tries abandoned for one grid."),
		[]look.Figure{p.timeFigure("Time per grid", timePerGrid, p.Grids, "grids")})
	for _, subject := range placers {
		figures = append(figures, p.backtrackTable(subject))
	}
	if charts := look.Figures(2, figures...); charts != "" {
		section.Add(look.Paragraph(text), charts)
	}
	return section
}

func (p *page) backtrackTable(subject *study.Subject) look.Figure {
	table := look.Table{Head: []string{"For one grid", "Estimate", "95% interval"}}
	for _, row := range []struct {
		name string
		figure
	}{
		{"Mean backtracks", figure{"grid_backtracks", "mean", ""}},
		{"Median backtracks", figure{"grid_backtracks", "median", ""}},
		{"Mean restarts", figure{"grid_restarts", "mean", ""}},
		{"Needs no restart", figure{"grid_restarts", "share", "none"}},
	} {
		table.Add(look.Cell{Text: row.name}, look.Cell{Text: phrase.Value(row.of(subject))}, look.Cell{Text: phrase.Interval(row.of(subject))})
	}
	title := "Backtracking in " + subject.Name
	return look.Figure{Title: title, Body: p.table(title, table)}
}

func (p *page) timeFigure(title string, time figure, subjects []*study.Subject, unit string) look.Figure {
	rows := time.rows(subjects, phrase.Value)
	if len(rows) < 2 {
		return look.Figure{}
	}
	low, high := extent(rows)
	axis := chart.LogAxis("time", low, high)
	axis.Format = phrase.Duration
	return p.figure(title, "", chart.Dots(title, chart.Half.Width, axis, rows), "The geometric mean over eight batches. "+time.sizes(subjects, unit)+".")
}
