// Package layout decides where every mark of a book and its cover goes.
//
// It first plans the pages, which fixes their numbers, and only then draws them,
// so that any page can point at any other.
package layout

import (
	"cmp"
	"fmt"

	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/phrase"
	"ninefold/report/book/internal/press"
	"ninefold/report/book/internal/typeface"
	"ninefold/sudoku"
)

// Design is every choice that shapes the pages. Its text is clean, and checked against its fonts.
type Design struct {
	Title, Subtitle, Author string
	Language                string
	Year                    int

	Trim  press.Trim
	Paper press.Paper
	Bound bool // with front matter, chapter pages, a gutter and a cover

	PerPage        int // 0 for the usual number, or fewer where that does not fit
	AnswersPerPage int // likewise
	LargePrint     bool
	Hints          bool

	CoverColour page.Colour
	Fonts       typeface.Family
	Phrases     phrase.Set
}

// Chapter is the puzzles of one shape and grade, at least one. Chapters go from small shapes to large.
type Chapter struct {
	Shape   sudoku.Shape
	Grade   sudoku.Grade
	Puzzles []Puzzle
}

// Puzzle is one puzzle, with its hint in the book's words.
type Puzzle struct {
	Givens, Solution sudoku.Grid
	Technique        Technique
	Nudge            string
}

// Technique is an entry of the glossary, which goes by rising Rank.
type Technique struct {
	Rank        int
	Name, About string
}

// mostLoosePages bounds the memory that unbound pages take.
const mostLoosePages = 1000

func (d *Design) maxPages() int {
	if !d.Bound {
		return mostLoosePages
	}
	return d.Trim.MaxPages(d.Paper)
}

// MostPuzzles is more than a book of the design can hold, since it counts only puzzles' and answers' pages.
func (d *Design) MostPuzzles() int {
	puzzles, answers := cmp.Or(d.PerPage, usualPerPage), cmp.Or(d.AnswersPerPage, usualAnswersPerPage)
	return d.maxPages() * puzzles * answers / (puzzles + answers)
}

// TooLong is the refusal of a book with too many pages, after the words that say why it has them.
func (d *Design) TooLong(why string) error {
	kind := fmt.Sprintf("a %s book on %s paper", d.Trim.Name, d.Paper)
	if !d.Bound {
		kind = "a file of loose pages"
	}
	return fmt.Errorf("%s, but %s takes at most %d pages: ask for fewer with --mix or --count, or raise --per-page or --answers-per-page",
		why, kind, d.maxPages())
}

// scale is the type sizes of a book, in points.
type scale struct{ least, small, body, heading, display float64 }

func (d *Design) scale() scale {
	side := min(d.Trim.Width, d.Trim.Height*0.8) / page.Inch
	switch {
	case d.LargePrint:
		return scale{press.MinLargeText, press.MinLargeText, 18, 30, 46}
	case side < 5.4:
		return scale{press.MinText, 7.5, 10, 18, 28}
	case side < 6.9:
		return scale{press.MinText, 8.5, 11, 21, 34}
	}
	return scale{press.MinText, 9.5, 13, 26, 44}
}

func (d *Design) level(grade sudoku.Grade) string { return d.Phrases.Text(grade.String()) }

func (d *Design) shapeName(shape sudoku.Shape) string {
	return d.Phrases.Fill(shape.Rules(), phrase.Values{"size": shape.Size()})
}

// chapterName tells the shape only in a book that has several.
func (d *Design) chapterName(chapter Chapter, all []Chapter) string {
	if len(shapesOf(all)) == 1 {
		return d.level(chapter.Grade)
	}
	return d.Phrases.Fill("shape-and-level", phrase.Values{"shape": d.shapeName(chapter.Shape), "level": d.level(chapter.Grade)})
}

// shapesOf lists the shapes of chapters, which keep those of a shape together.
func shapesOf(chapters []Chapter) (shapes []sudoku.Shape) {
	for i, chapter := range chapters {
		if i == 0 || chapter.Shape != chapters[i-1].Shape {
			shapes = append(shapes, chapter.Shape)
		}
	}
	return shapes
}

func largestShape(chapters []Chapter) sudoku.Shape { return chapters[len(chapters)-1].Shape }

// facts is the line that tells a buyer what is inside.
func (d *Design) facts(chapters []Chapter) string {
	count, lowest, highest := 0, sudoku.Expert, sudoku.Easy
	for _, chapter := range chapters {
		count, lowest, highest = count+len(chapter.Puzzles), min(lowest, chapter.Grade), max(highest, chapter.Grade)
	}
	var puzzles, large string
	if count > 1 {
		puzzles = d.Phrases.Fill("cover-count", phrase.Values{"count": count})
	}
	levels := d.level(lowest)
	if highest > lowest {
		levels = d.Phrases.Fill("cover-levels", phrase.Values{"first": levels, "last": d.level(highest)})
	}
	if d.LargePrint {
		large = d.Phrases.Text("cover-large-print")
	}
	return joined(" · ", puzzles, levels, large)
}
