package comparepage

import (
	"cmp"
	"math"
	"slices"

	"ninefold/internal/wording"
	"ninefold/report/internal/chart"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/report/internal/study"
)

var meanRectangles = figure{"rectangles", "mean", ""}

// darkness shades a share: white at half the even one, and darkest at twice it.
func darkness(share, even float64) float64 {
	if share == 0 {
		return 0
	}
	return (share/even - 0.5) / 1.5
}

// shadeKey explains a cell map in its own file, where the page's words are missing.
func shadeKey(meaning string) []chart.Entry {
	return []chart.Entry{
		{Text: meaning, Gap: true},
		{Text: "half the even share, or less", Darkness: darkness(0.5, 1)},
		{Text: "the even share", Darkness: darkness(1, 1)},
		{Text: "twice that, or more", Darkness: darkness(2, 1)},
	}
}

func (p *page) biasSection() look.Section {
	section := look.Section{ID: "bias", Title: "Bias against the control"}
	text := "A rectangle is four cells that hold two digits crosswise and could swap them. Each one needs a given, so rectangles shape the puzzles that a grid can make. "
	if len(p.Controls) > 0 {
		text += controlMeans
	} else {
		section.Title, text = "Bias", text+"No method is known to draw these grids uniformly, so there is no control."
	}
	if len(p.Corpora) > 0 {
		text += " A corpus’s grids are its solutions: they carry any bias of its blanking as well as of its method."
	}
	section.Add(look.Paragraph(text))
	section.Add(look.Figures(2, append(p.overlays(p.Grids, "rectangles", "Rectangles", "In one grid."),
		p.bars(meanRectangles, "Mean rectangles per grid", p.Grids, withInterval, meanRectangles.sizes(p.Grids, "grids")+"."))...),
		p.testTable("rectangles", "Differences in rectangles", "Cliff’s δ"),
		p.testTable("rectangle_spread", "The widest gap between the curves of rectangles", "Percentage points"))

	var digits, givens []look.Figure
	for _, subject := range p.Grids {
		if subject.Kind.Cells()*subject.Kind.Size() <= mostPatches {
			digits = append(digits, p.digitMap(subject))
		}
	}
	across := 4
	if slices.ContainsFunc(p.withPuzzles, func(subject *study.Subject) bool { return subject.Kind.Side() > 9 }) {
		across = 2
	}
	for _, subject := range slices.SortedStableFunc(slices.Values(p.withPuzzles), func(a, b *study.Subject) int {
		return cmp.Compare(slices.Index(p.Grids, a.Grids), slices.Index(p.Grids, b.Grids))
	}) {
		if p.test("givens_by_cell", subject, nil) != nil {
			givens = append(givens, p.givenMap(subject, map[int]chart.Size{2: chart.Half, 4: chart.Quarter}[across].Width))
		}
	}
	if len(digits) > 0 {
		section.Add(look.Subheading("Digits by cell"), look.Paragraph("Each cell has a patch for every digit, in reading order: white where the digit "+
			"comes half as often as its even share, darkest where twice as often. Where all are equally likely, only noise is left."), look.Figures(3, digits...))
	}
	if len(givens) > 0 {
		section.Add(look.Subheading("Givens by cell"), look.Paragraph("The percentage of puzzles in which each cell is given, shaded in the same way."), look.Figures(across, givens...))
	}
	return section
}

func (p *page) evenness(metric string, subject *study.Subject, unit string) string {
	test := p.test(metric, subject, nil)
	text := wording.Count(test.Effect.N) + " " + unit + ". Furthest from even: " + phrase.Value(&test.Effect) + " points (" + phrase.Interval(&test.Effect) + "). "
	if test.Significant() {
		return text + "Uneven, " + verdict(test) + "."
	}
	return text + "Cannot tell it from even."
}

// mostPatches is as many as a map of digits can show.
const mostPatches = 9 * 9 * 9

func (p *page) digitMap(subject *study.Subject) look.Figure {
	size := subject.Kind.Size()
	down := int(math.Sqrt(float64(size)))
	across := size / down
	matrix := chart.Matrix{Label: "Digits by cell in " + subject.Name, Width: chart.Third.Width, BoxRows: down, BoxColumns: across, Numbers: statHead("cell", "digit"),
		Key: shadeKey("Each cell has a patch for every digit, in reading order.")}
	for range size * down {
		matrix.Entries = append(matrix.Entries, make([]chart.Entry, size*across))
	}
	for i, share := range subject.Table.Select("digits_by_cell", "share") {
		cell, digit := i/size, i%size
		matrix.Entries[cell/size*down+digit/across][cell%size*across+digit%across].Darkness = darkness(share.Value, 1/float64(size))
		matrix.Numbers = append(matrix.Numbers, statRow(&share, share.Category, share.Subcategory))
	}
	return p.cellMap("Digits by cell", subject, matrix, p.evenness("digits_by_cell", subject, "grids"))
}

func (p *page) givenMap(subject *study.Subject, width float64) look.Figure {
	kind := subject.Kind
	matrix := chart.Matrix{Label: "Givens by cell in " + subject.Name, Width: width, Numbers: statHead("cell"),
		Key: shadeKey("Percentage of puzzles that give the cell.")}
	if len(kind.Subgrids()) == 0 {
		matrix.BoxRows, matrix.BoxColumns = kind.Box()
	}
	for range kind.Side() {
		matrix.Entries = append(matrix.Entries, slices.Repeat([]chart.Entry{{Gap: true}}, kind.Side()))
	}
	cells, even := subject.Table.Select("givens_by_cell", "share"), 0.0
	for _, share := range cells {
		even += share.Value / float64(len(cells))
	}
	for cell, share := range cells {
		row, column := kind.Position(cell)
		matrix.Entries[row][column] = chart.Entry{Text: wording.Fixed(100*share.Value, 0), Darkness: darkness(share.Value, even),
			Tip: share.Category + ": " + phrase.Estimate(&share)}
		matrix.Numbers = append(matrix.Numbers, statRow(&share, share.Category))
	}
	return p.cellMap("Givens by cell", subject, matrix, p.evenness("givens_by_cell", subject, "puzzles"))
}

// cellMap stands under a heading with its title, so the page calls it by its subject alone.
func (p *page) cellMap(title string, subject *study.Subject, matrix chart.Matrix, caption string) look.Figure {
	figure := p.figure(title, subject.Name, matrix.Draw(), caption)
	figure.Title = subject.Name
	return figure
}
