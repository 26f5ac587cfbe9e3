// Package comparepage lays out a comparison. It takes every number from the study's
// tables, so that each is in stats.parquet too.
package comparepage

import (
	"fmt"
	"slices"
	"strings"

	"ninefold/internal/tidy"
	"ninefold/internal/version"
	"ninefold/internal/wording"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/report/internal/study"
)

type page struct {
	*study.Study
	withPuzzles []*study.Subject // the recipes or corpora that have puzzles, in their groups' order
	noun        string           // what one of them is

	files     []File
	fileNames study.FileNames
}

func newPage(result *study.Study) *page {
	p := &page{Study: result, noun: "recipe"}
	if len(result.Corpora) > 0 {
		p.noun = "corpus"
	}
	for _, group := range result.Groups {
		p.withPuzzles = append(p.withPuzzles, group.Subjects...)
	}
	return p
}

// Page lays a study out, and gives each of its charts and tables as files too.
func Page(result *study.Study) (*look.Page, []File) {
	p := newPage(result)
	document := &look.Page{
		Kicker: "Ninefold comparison",
		Title:  wording.Counted(int64(len(p.Puzzles)), "recipe", "recipes") + " compared",
		Lead:   fmt.Sprintf("%s for each · seed %d", wording.Counted(p.Count, "puzzle", "puzzles"), p.Seed),
		Footer: "Made by Ninefold " + version.String() + ". Every number on this page is in stats.parquet, beside it, and every chart and table in figures/.",
	}
	if len(p.Corpora) > 0 {
		document.Title = fmt.Sprint(len(p.Corpora), " corpora compared")
		if document.Lead = listOf(p.Puzzles); len(p.Controls) > 0 {
			document.Lead += fmt.Sprintf(" · with a control of %s, seed %d", wording.Counted(p.Count, "uniform grid", "uniform grids"), p.Seed)
		}
	}
	if len(p.withPuzzles) > 0 && !slices.ContainsFunc(p.withPuzzles, mixed) && !vary(p.withPuzzles, func(subject *study.Subject) string { return subject.Kind.String() }) {
		document.Lead = phrase.Capital(p.withPuzzles[0].Kind.String()) + " · " + document.Lead
	}
	loops, findings := p.loopSection(), look.Section{ID: "findings", Title: "Findings"}
	if len(loops.Blocks) > 0 {
		findings.Title = "Other findings"
	}
	terms := "A rectangle is four cells whose two digits could swap. Effort is how long a person will search. " +
		"Cliff’s δ is the size of a difference, from −1 (always lower) through 0 to 1 (always higher)."
	if len(p.Controls) > 0 {
		terms = controlMeans + " " + terms
	}
	findings.Add(look.Findings(p.otherFindings()), look.Note(terms))
	document.Add(loops, findings, p.purposeSection(), p.difficultySection(), p.costSection(), p.yieldSection(),
		p.varietySection(), p.biasSection(), p.methodSection())
	return document, p.files
}

const controlMeans = "The control is the method uniform, under which every grid is exactly as likely."

func namesOf(subjects []*study.Subject) (names []string) {
	for _, subject := range subjects {
		names = append(names, subject.Name)
	}
	return names
}

// called is a subject's name inside a sentence: in quotes, unless it is a method's.
func called(subject *study.Subject) string {
	if subject.Method {
		return subject.Name
	}
	return "“" + subject.Name + "”"
}

// described is called, but says which prototype a method shuffles, and calls the control that.
func described(subject *study.Subject) string {
	switch {
	case subject.Name == "permutation" && subject.Prototype == study.DefaultPrototype:
		return "permutation with its default prototype"
	case subject.Name == "permutation (ordinary)":
		return "permutation with an ordinary grid"
	case subject.Name == "uniform" && subject.Method:
		return "the control"
	}
	return called(subject)
}

func allCalled(subjects []*study.Subject) string {
	var names []string
	for _, subject := range subjects {
		names = append(names, called(subject))
	}
	return wording.List(names)
}

func listOf(subjects []*study.Subject) string { return wording.List(namesOf(subjects)) }

func tablesOf(subjects []*study.Subject) (tables []tidy.Table) {
	for _, subject := range subjects {
		tables = append(tables, subject.Table)
	}
	return tables
}

func where(subjects []*study.Subject, keep func(*study.Subject) bool) []*study.Subject {
	return slices.DeleteFunc(slices.Clone(subjects), func(subject *study.Subject) bool { return !keep(subject) })
}

// figure picks one row from each subject's table.
type figure struct{ metric, statistic, category string }

func (f figure) of(subject *study.Subject) *tidy.Stat {
	return subject.Table.Find(f.metric, f.statistic, f.category)
}

func (f figure) known(subject *study.Subject) bool { return f.of(subject) != nil }

func estimateCell(stat *tidy.Stat) look.Cell {
	return look.Cell{Text: phrase.Value(stat), Detail: phrase.Interval(stat)}
}

func (p *page) methodSection() look.Section {
	section := look.Section{ID: "method", Title: "Method and sources"}
	section.Add(
		look.Paragraph("Small print under a number, and a whisker in a chart, is its 95% confidence interval: Wilson’s for a share, "+
			"one that allows for a long tail for a mean, and one from ranks for a median. Each holds for itself alone, so an interval may miss zero where the "+
			"test, which is corrected, cannot tell. Measures are compared by the "+
			"Mann–Whitney test, whose effect is Cliff’s δ: the chance that a puzzle of the first has the higher value, less the chance that it has "+
			"the lower. Below 0.15 either way it is commonly called negligible, and above 0.47 large. Shares are compared by the z-test, "+
			"the curves of rectangles by the Kolmogorov–Smirnov test, and the heat maps with evenness by the binomial test. "+
			"Where rows are paired, because one method drew them from one seed or they share their grids, measures and shares are compared by paired tests."),
		look.Paragraph(fmt.Sprintf("The p-values are corrected by Holm’s method for all %s on this page, so the chance that even one "+
			"difference is called real when it is not is at most 5%%. “Cannot tell” does not mean alike: the interval shows how large a "+
			"difference may remain. Capped loop counts and puzzles beyond the rating scale rank highest, and are never averaged.",
			wording.Counted(int64(len(p.Differences)), "test", "tests"))))
	if p.Command != "" {
		section.Add(look.Together(look.Paragraph("This command gives the same numbers again, but for the timings:"), look.Command(p.Command)))
	}
	sources := look.Table{Words: true, Head: []string{phrase.Capital(p.noun), "Source"}}
	for _, subject := range p.Puzzles {
		source := subject.Manifest.Command()
		if files := subject.Manifest.Sources; source == "" {
			source = "made by ninefold " + subject.Manifest.MadeBy
			if len(files) > 0 {
				source += " from " + strings.Join(files[:min(len(files), 10)], ", ")
			}
			if len(files) > 10 {
				source += " and others"
			}
		}
		sources.Add(look.Cell{Text: subject.Name}, look.Cell{Detail: source})
	}
	section.Add(p.table("Sources", sources))
	return section
}
