// Package book makes a puzzle book that a printer accepts as it is: it chooses the puzzles,
// lays out the pages once, and draws them as PDF and as HTML. docs/books.md describes the result.
package book

import (
	"bytes"
	"context"
	"io"
	"path/filepath"
	"slices"

	"ninefold/internal/wording"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/stats"
	"ninefold/report"
	"ninefold/report/book/internal/choose"
	"ninefold/report/book/internal/draw"
	"ninefold/report/book/internal/layout"
	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/phrase"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

// Job is a book whose settings have been checked.
type Job struct {
	design    *layout.Design
	selection Selection
	mix       choose.Mix
}

// New refuses all that can be known to fail before any puzzle is made or read. Its errors name flags.
func New(design Design, selection Selection) (job *Job, err error) {
	job = &Job{selection: selection}
	if job.mix, err = selection.resolveMix(); err != nil {
		return nil, err
	}
	phrases := phrase.All()
	if selection.GradeBy != pipeline.Technique || selection.Grading.TechniqueEdges != rate.DefaultEdges() {
		withoutGradeNotes(phrases)
	}
	if job.design, err = design.resolve(phrases); err != nil {
		return nil, err
	}
	return job, job.rehearse()
}

// withoutGradeNotes drops the chapters' promises about techniques, which hold only for the usual grades.
func withoutGradeNotes(phrases []phrase.Phrase) {
	for i := range phrases {
		for grade := sudoku.Easy; grade <= sudoku.Expert; grade++ {
			if phrases[i].Key == "about-"+grade.String() {
				phrases[i].Text = ""
			}
		}
	}
}

// rehearse lays out the book with empty grids and the shortest hints.
func (j *Job) rehearse() error {
	mix := j.mix
	if mix == nil {
		mix = choose.Mix{{Kind: choose.Kind{Shape: smallestShape, Grade: sudoku.Easy}, Count: 1}}
	}
	if mix.Total() > j.design.MostPuzzles() {
		return j.design.TooLong("there are " + wording.Count(int64(mix.Total())) + " puzzles to print")
	}
	var chapters []layout.Chapter
	for _, share := range mix {
		chapter := layout.Chapter{Shape: share.Shape, Grade: share.Grade}
		for range share.Count {
			chapter.Puzzles = append(chapter.Puzzles, layout.Puzzle{Givens: sudoku.Grid{Shape: share.Shape}, Nudge: "."})
		}
		chapters = append(chapters, chapter)
	}
	_, _, err := layOut(j.design, chapters)
	return err
}

// layOut returns no cover for loose pages.
func layOut(design *layout.Design, chapters []layout.Chapter) (interior, cover *page.Document, err error) {
	if interior, err = layout.Interior(design, chapters); err == nil && design.Bound {
		cover, err = layout.Cover(design, chapters, len(interior.Pages))
	}
	return interior, cover, err
}

// Result tells what a Job made.
type Result struct {
	Chapters []Tally
	Pages    int
	Spine    float64  // in inches; 0 for loose pages
	Files    []string // the book's own, within its folder

	Offered int64   // puzzles in the Source
	LeftOut []Tally // those of them that no book could take
}

// Origin describes the book's corpus.
func (j *Job) Origin() corpus.Origin { return j.selection.origin(j.mix) }

// Make chooses the puzzles and fills the folder of a new corpus. It writes nothing
// until every file is drawn. Even with an error, the Result tells what was left out.
func (j *Job) Make(ctx context.Context, dir string, writer *corpus.Writer) (result Result, err error) {
	rows, err := j.choose(ctx, &result)
	if err != nil {
		return result, err
	}
	if !slices.ContainsFunc(rows, func(row corpus.Row) bool { return !row.Puzzle.Shape.Latin() }) {
		j.design.Phrases = j.design.Phrases.WithoutBoxes()
	}
	chapters, err := j.chapters(ctx, rows)
	if err != nil {
		return result, err
	}
	files, pages, err := drawFiles(j.design, chapters)
	if err != nil {
		return result, err
	}
	if err := ctx.Err(); err != nil {
		return result, err
	}
	if result.Pages = pages; j.design.Bound {
		result.Spine = j.design.Paper.Spine(pages) / page.Inch
	}
	result.Chapters = tallyChapters(chapters)
	for _, file := range files {
		result.Files = append(result.Files, file.name)
	}
	writer.Manifest.Files, writer.Manifest.Counts = result.Files, map[string]int64{"pages": int64(pages)}
	for _, tally := range result.LeftOut {
		writer.Manifest.Counts["left out: "+tally.Name] = tally.Count
	}
	return result, store(dir, writer, rows, files)
}

func tallyChapters(chapters []layout.Chapter) (tallies []Tally) {
	name := choose.Kind.Adjective
	if chapters[0].Shape != chapters[len(chapters)-1].Shape {
		name = choose.Kind.GradeAndShape
	}
	for _, chapter := range chapters {
		tallies = append(tallies, Tally{name(choose.Kind{Shape: chapter.Shape, Grade: chapter.Grade}), int64(len(chapter.Puzzles))})
	}
	return tallies
}

// chapters groups rows that are in the book's order.
func (j *Job) chapters(ctx context.Context, rows []corpus.Row) (chapters []layout.Chapter, err error) {
	puzzles := func(yield func(*corpus.Row, error) bool) {
		for i := 0; i < len(rows) && yield(&rows[i], nil); i++ {
		}
	}
	rules, next := j.selection.rules(), 0
	err = pipeline.InOrder(ctx, j.selection.Workers, puzzles, func(ctx context.Context, row *corpus.Row) (puzzle layout.Puzzle, err error) {
		if puzzle = (layout.Puzzle{Givens: row.Puzzle, Solution: row.Solution.Value}); j.design.Hints {
			err = addHint(ctx, &puzzle, j.design.Phrases)
		}
		return puzzle, err
	}, func(puzzle layout.Puzzle) error {
		if kind := rules.KindOf(&rows[next]); next == 0 || kind != rules.KindOf(&rows[next-1]) {
			chapters = append(chapters, layout.Chapter{Shape: kind.Shape, Grade: kind.Grade})
		}
		last := &chapters[len(chapters)-1]
		last.Puzzles, next = append(last.Puzzles, puzzle), next+1
		return nil
	})
	return chapters, err
}

type file struct {
	name    string
	content []byte
}

func drawFiles(design *layout.Design, chapters []layout.Chapter) (files []file, pages int, err error) {
	interior, cover, err := layOut(design, chapters)
	add := func(name string, write func(io.Writer, *page.Document) error, document *page.Document) {
		if err == nil && document != nil {
			var content bytes.Buffer
			err = write(&content, document)
			files = append(files, file{name, content.Bytes()})
		}
	}
	add("book.pdf", draw.PDF, interior)
	add("cover.pdf", draw.PDF, cover)
	add("book.html", draw.HTML, interior)
	if err != nil {
		return nil, 0, err
	}
	return files, len(interior.Pages), nil
}

// store finishes the corpus first, so that its manifest names the other files even if one of them fails.
func store(dir string, writer *corpus.Writer, rows []corpus.Row, files []file) error {
	if err := writer.Write(rows); err != nil {
		return err
	}
	if err := writer.Finish(); err != nil {
		return err
	}
	for _, file := range files {
		err := corpus.WriteFile(filepath.Join(dir, file.name), func(to io.Writer) error {
			_, err := to.Write(file.content)
			return err
		})
		if err != nil {
			return err
		}
	}
	var summary stats.Summary
	for i := range rows {
		summary.Add(&rows[i])
	}
	return report.Write(dir, &summary, writer.Manifest)
}
