package comparepage

import (
	"html/template"
	"math"
	"slices"
	"strings"

	"ninefold/internal/tally"
	"ninefold/internal/tidy"
	"ninefold/internal/wording"
	"ninefold/report/internal/chart"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/report/internal/study"
)

func measured(measure tally.Measure) figure { return figure{measure.String(), "measured", ""} }

// centre is a measure's centre: the mean for clues, whose median is too coarse.
func centre(measure tally.Measure) figure {
	if measure == tally.Clues {
		return figure{"clues", "mean", ""}
	}
	return figure{measure.String(), "median", ""}
}

func (p *page) difficultySection() look.Section {
	section := look.Section{ID: "difficulty", Title: "Difficulty"}
	if len(p.withPuzzles) == 0 {
		return section
	}
	section.Add(look.Paragraph("The rating is a puzzle’s hardest step, on the scale of Sudoku Explainer 1.2.1, and effort is how long a person "+
		"will search. Each curve shows the share of puzzles at or below a value, so a curve further to the right has higher values."),
		look.Figures(1, p.gradeMatrix()))
	for _, group := range p.Groups {
		var heading template.HTML
		if group.Name != "" {
			heading = look.Subheading("With " + group.Name)
		}
		for some := range slices.Chunk(group.Subjects, chart.MostSeries) {
			if curves := p.curves(some, group.Name); len(curves) > 0 {
				section.Add(look.Together(heading, look.Figures(3, append(curves, look.Figure{Title: "Key", Body: chart.Legend(namesOf(some))})...)))
				heading = ""
			}
		}
		section.Add(heading, p.centreTable(group), p.effectTable(group))
	}
	section.Add(look.Figures(1, p.agreementMatrix()))
	return section
}

// curves leaves out a measure that is constant within each subject, which the table tells better.
func (p *page) curves(subjects []*study.Subject, group string) (figures []look.Figure) {
	for measure := range tally.DifficultyCount {
		if !varies(subjects, measure.String()) {
			continue
		}
		var notes []string
		for _, subject := range subjects {
			if !measured(measure).known(subject) {
				notes = append(notes, "Not measured in "+subject.Name+".")
			} else if capped := subject.Table.Find(measure.String(), "capped", ""); capped != nil {
				cause := " capped in "
				if measure == tally.Rating || measure == tally.Effort {
					cause = " beyond the scale in "
				}
				notes = append(notes, phrase.Value(capped)+cause+subject.Name+", so its curve stops short.")
			}
		}
		title := phrase.Title(measure)
		lines := chart.Overlay(namesOf(subjects), tablesOf(subjects), measure.String(), strings.ToLower(title))
		figures = append(figures, p.figure(title, group, lines.Draw(chart.Third), strings.Join(notes, " ")))
	}
	return figures
}

// measuresWhere lists the measures, up to attempts, that are to be kept.
func measuresWhere(keep func(tally.Measure) bool) (measures []tally.Measure) {
	for measure := range tally.Attempts + 1 {
		if keep(measure) {
			measures = append(measures, measure)
		}
	}
	return measures
}

func (p *page) centreTable(group study.Group) template.HTML {
	measures := measuresWhere(func(measure tally.Measure) bool {
		return measure < tally.DifficultyCount && slices.ContainsFunc(group.Subjects, measured(measure).known)
	})
	table := look.Table{Head: []string{""}}
	for _, measure := range measures {
		table.Head = append(table.Head, phrase.Capital(centre(measure).statistic)+" "+strings.ToLower(phrase.Title(measure)))
	}
	for _, subject := range group.Subjects {
		cells := []look.Cell{{Text: subject.Name, Detail: wording.Counted(subject.Rows(), "puzzle", "puzzles")}}
		for _, measure := range measures {
			stat := centre(measure).of(subject)
			cell := estimateCell(stat)
			if stat == nil && measured(measure).known(subject) {
				cell.Text = "capped"
			} else if stat != nil && stat.N != subject.Rows() {
				cell.Detail += "\nof " + wording.Count(stat.N)
			}
			cells = append(cells, cell)
		}
		table.Add(cells...)
	}
	return p.table(titled("Difficulty", group.Name), table)
}

func (p *page) effectTable(group study.Group) template.HTML {
	measures := measuresWhere(func(measure tally.Measure) bool {
		return slices.ContainsFunc(group.Pairs(), func(pair [2]*study.Subject) bool { return p.test(measure.String(), pair[0], pair[1]) != nil })
	})
	if len(measures) == 0 {
		return ""
	}
	table := look.Table{Head: []string{"Cliff’s δ, in bold where significant"}}
	for _, measure := range measures {
		table.Head = append(table.Head, phrase.Title(measure))
	}
	for _, pair := range group.Pairs() {
		if !p.tabled(pair[0], pair[1]) {
			continue
		}
		cells := []look.Cell{pairCell(pair[0], pair[1])}
		for _, measure := range measures {
			test := p.test(measure.String(), pair[0], pair[1])
			cells = append(cells, testCell(test))
			if test != nil && test.Pairing.Pairs > 0 {
				cells[0].Detail = "paired with " + pair[1].Name
			}
		}
		table.Add(cells...)
	}
	return p.table(titled("Differences in difficulty", group.Name), table)
}

// matrixOf has a row for each subject that has any of the stats, and its sample size in the first column.
func matrixOf(title string, subjects []*study.Subject, columns []string, stat func(*study.Subject, int) *tidy.Stat) chart.Drawing {
	matrix := chart.Matrix{Label: title, Width: chart.Full.Width, Columns: append([]string{"puzzles"}, columns...), Numbers: statHead("name", "column")}
	for _, subject := range subjects {
		entries, size := []chart.Entry{{}}, int64(math.MaxInt64)
		for column := range columns {
			found := stat(subject, column)
			entry := chart.Entry{Text: phrase.Value(found), Detail: phrase.Interval(found)}
			if found != nil {
				entry.Darkness, size = math.Abs(found.Value), min(size, found.N)
				matrix.Numbers = append(matrix.Numbers, statRow(found, subject.Name, columns[column]))
			}
			entries = append(entries, entry)
		}
		if size < math.MaxInt64 {
			entries[0].Text = wording.Count(size)
			matrix.Rows, matrix.Entries = append(matrix.Rows, subject.Name), append(matrix.Entries, entries)
		}
	}
	return matrix.Draw()
}

func (p *page) gradeMatrix() look.Figure {
	const title = "Technique grades"
	return p.figure(title, "", matrixOf(title, p.withPuzzles, phrase.Grades, func(subject *study.Subject, grade int) *tidy.Stat {
		return subject.Table.Find("technique_grade", "share", phrase.Grades[grade])
	}), "")
}

func agreement(subject *study.Subject, first, second tally.Measure) *tidy.Stat {
	return subject.Table.FindIn("agreement", "spearman", first.String(), second.String())
}

func (p *page) agreementMatrix() look.Figure {
	const title = "How well the measures agree"
	pairs := [][2]tally.Measure{
		{tally.Rating, tally.Effort}, {tally.Loops, tally.Rating}, {tally.Loops, tally.Effort},
		{tally.Clues, tally.Rating}, {tally.Clues, tally.Effort}, {tally.Clues, tally.Loops}, {tally.TypicalLoops, tally.Effort},
	}
	pairs = slices.DeleteFunc(pairs, func(pair [2]tally.Measure) bool {
		return !slices.ContainsFunc(p.withPuzzles, func(subject *study.Subject) bool { return agreement(subject, pair[0], pair[1]) != nil })
	})
	short := strings.NewReplacer("typical_loops", "typical")
	var columns []string
	for _, pair := range pairs {
		columns = append(columns, short.Replace(pair[0].String()+", "+pair[1].String()))
	}
	return p.figure(title, "", matrixOf(title, p.withPuzzles, columns, func(subject *study.Subject, pair int) *tidy.Stat {
		return agreement(subject, pairs[pair][0], pairs[pair][1])
	}), "Spearman’s rank correlation: 1 if two measures put the puzzles in the same order, 0 if they are unrelated, −1 if they are opposed. "+
		"A dash means that a measure is missing or never varies.")
}
