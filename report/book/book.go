// Package book makes a puzzle book that a printer accepts as it is: it chooses the puzzles,
// lays out the pages once, and draws them as PDF and as HTML. docs/books.md describes the result.
package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"ninefold/pipeline/corpus"
	"ninefold/pipeline/stats"
	"ninefold/report"
	"ninefold/report/book/internal/choose"
	"ninefold/report/book/internal/draw"
	"ninefold/report/book/internal/grid"
	"ninefold/report/book/internal/layout"
	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/press"
)

// Job is a book whose settings have been checked.
type Job struct {
	design   *layout.Design
	symbols  grid.Symbols
	pictures bool // in the smallest grids

	selection Selection
	rules     choose.Rules
	mix       choose.Mix
	days      []day
	parts     []*part

	inputs, notices []string
}

// New refuses all that can be known to fail before any puzzle is made or read. Its errors name flags.
func New(design Design, selection Selection) (job *Job, err error) {
	job = &Job{selection: selection, pictures: design.Children && design.Symbols == ""}
	if err := job.resolveDesign(design); err != nil {
		return nil, err
	}
	if job.symbols, err = grid.ParseSymbols(design.Symbols, job.design.Fonts); err != nil {
		return nil, fmt.Errorf("--symbols: %w", err)
	}
	if err := job.resolveSelection(); err != nil {
		return nil, err
	}
	return job, job.dryRun()
}

// Inputs lists the texts, images and fonts that New has read, which the book's files must not replace.
func (j *Job) Inputs() []string { return slices.Clone(j.inputs) }

// Result tells what a Job made.
type Result struct {
	Chapters []Tally
	Pages    int
	Spine    float64  // in inches; 0 for loose pages
	Files    []string // the book's own, within its folder

	Offered int64   // puzzles in the Sources
	LeftOut []Tally // those of them that no book could take

	Notices []string // what the publisher should know before printing
}

// Make chooses the puzzles and finishes a new corpus, with the book's files in its folder, which is dir.
// Nothing shows there until all is whole. Even with an error, the Result tells what was left out.
func (j *Job) Make(ctx context.Context, dir string, writer *corpus.Writer) (result Result, err error) {
	if j.design == nil || writer == nil || writer.Manifest == nil {
		return result, errors.New("a book needs a Job from New, and a Writer from corpus.Create")
	}
	result.Notices = slices.Clone(j.notices)
	parts, err := j.choose(ctx, &result)
	if err != nil {
		return result, err
	}
	chapters, err := j.chapters(parts)
	if err == nil && j.design.Hints {
		err = j.addHints(ctx, chapters)
	}
	if err != nil {
		return result, err
	}
	book, err := layout.LayOut(j.design, chapters)
	if err != nil {
		return result, err
	}
	j.describe(&result, book, parts)
	return result, store(ctx, writer, book, parts, &result)
}

func (j *Job) describe(result *Result, book layout.Book, parts []*part) {
	result.Pages, result.Spine, result.Chapters = len(book.Interior.Pages), book.Spine/page.Inch, j.tallyLevels(parts)
	if printer := j.design.Printer; book.Cover != nil && printer.SpineUnknown && j.design.Spine == 0 {
		result.Notices = append(result.Notices, fmt.Sprintf("%s publishes no formula for the spine, so its width is an estimate: "+
			"take the true one from its cover template for %d pages, and make the book again with that --spine and the same --seed", printer.Name, result.Pages))
	}
	if image := j.design.CoverImage; image != nil && book.CoverDPI < press.MinDPI-0.5 {
		grown := func(pixels int) float64 { return float64(pixels) * press.MinDPI / book.CoverDPI }
		result.Notices = append(result.Notices, fmt.Sprintf("--cover-image prints at %.0f dpi, and printers ask for %d: use one of %.0f × %.0f pixels or more",
			book.CoverDPI, press.MinDPI, grown(image.Width), grown(image.Height)))
	}
}

// tallyLevels counts the puzzles by kind and grade, in the order of a mix.
func (j *Job) tallyLevels(parts []*part) (tallies []Tally) {
	counts := map[choose.Level]int64{}
	for _, p := range parts {
		for i := range p.rows {
			counts[j.rules.LevelOf(&p.rows[i])]++
		}
	}
	levels, name := slices.SortedFunc(maps.Keys(counts), choose.Level.Compare), choose.Level.Adjective
	if levels[0].Kind != levels[len(levels)-1].Kind {
		name = choose.Level.GradeAndKind
	}
	for _, level := range levels {
		tallies = append(tallies, Tally{name(level), counts[level]})
	}
	return tallies
}

func store(ctx context.Context, writer *corpus.Writer, book layout.Book, parts []*part, result *Result) error {
	writer.Manifest.Counts = map[string]int64{"pages": int64(result.Pages)}
	for _, tally := range result.LeftOut {
		writer.Manifest.Counts["left out: "+tally.Name] = tally.Count
	}
	for _, file := range []struct {
		name     string
		draw     func(io.Writer, *page.Document) error
		document *page.Document
	}{{"book.pdf", draw.PDF, book.Interior}, {"cover.pdf", draw.PDF, book.Cover}, {"book.html", draw.HTML, book.Interior}} {
		if file.document == nil {
			continue
		}
		if err := cmp.Or(ctx.Err(), writer.WriteFile(file.name, func(to io.Writer) error { return file.draw(to, file.document) })); err != nil {
			return err
		}
		result.Files = append(result.Files, file.name)
	}
	var summary stats.Summary
	for _, p := range parts {
		if err := writer.Write(p.rows); err != nil {
			return err
		}
		for i := range p.rows {
			summary.Add(&p.rows[i])
		}
	}
	return writer.FinishWith(func(add func(string, func(io.Writer) error) error) error {
		return report.WriteFiles(add, &summary, writer.Manifest)
	})
}
