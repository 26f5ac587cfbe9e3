package grid

import (
	"testing"

	"ninefold/pipeline"
	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/typeface"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
	"ninefold/sudoku/rate"
)

func touch(a, b page.Rect) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}

func TestNoLineOfAKillerTouchesAFigure(t *testing.T) {
	killer, _ := sudoku.KindOf(9, "killer")
	rows, err := pipeline.Sequence{Recipe: generate.Spec{Kind: killer}, Seed: 1}.Rows(t.Context(), 0, 3)
	if err != nil {
		t.Fatal(err)
	}
	for i, side := range []float64{222, 338, 520} { // the smallest at 7 pt, and a page's width at 6 × 9 and 8.5 × 11
		solution, _ := rows[i].Answer()
		var sheet page.Page
		Plain(7).At(&sheet, solution.Layout(), page.Rect{W: side, H: side}).Puzzle(solution, typeface.SansBold)
		var inks []page.Rect
		for _, shape := range sheet.Shapes {
			for at := 1; at < len(shape.Path); at++ {
				if shape.Path[at].Op == page.LineTo {
					inks = append(inks, shape.Path[at-1:at+1].Bounds().Inset(-shape.Pen.Width/2))
				}
			}
		}
		for _, text := range sheet.Texts {
			ink := text.Outline().Bounds()
			for _, other := range inks {
				if touch(ink, other) || text.Size < 7 {
					t.Fatalf("at %v pt, %q of %.1f pt at %v touches %v", side, text.Text, text.Size, ink, other)
				}
			}
			inks = append(inks, ink)
		}
	}
}

func TestCandidatesAreThoseThatTheRatingStartsFrom(t *testing.T) {
	for _, rules := range []string{"sudoku", "diagonal", "windoku", "jigsaw"} {
		kind, _ := sudoku.KindOf(9, rules)
		rows, _ := pipeline.Sequence{Recipe: generate.Spec{Kind: kind, TechniqueGrade: sudoku.Easy}, Seed: 1}.Rows(t.Context(), 0, 1)
		solution, _ := rows[0].Answer()
		steps, _, _ := rate.Deductions(t.Context(), rows[0].Givens(), solution)
		for cell, marks := range Candidates(rows[0].Givens()) {
			if marks != steps[0].Open[cell] {
				t.Errorf("%s: cell %d has %v, want %v", rules, cell, marks, steps[0].Open[cell])
			}
		}
	}
}

func TestASmallKillerAnswerHasClosedCagesAndNoSums(t *testing.T) {
	killer, _ := sudoku.KindOf(9, "killer")
	rows, err := pipeline.Sequence{Recipe: generate.Spec{Kind: killer}, Seed: 1}.Rows(t.Context(), 0, 1)
	if err != nil {
		t.Fatal(err)
	}
	solution, _ := rows[0].Answer()
	var sheet page.Page
	Plain(7).At(&sheet, solution.Layout(), page.Rect{W: 155, H: 155}).Answer(rows[0].Givens(), solution, OnGivens)
	outlines, closed := sheet.Shapes[len(sheet.Shapes)-1], 0
	var start page.Point
	for _, segment := range outlines.Path {
		if point := segment.Points()[0]; segment.Op == page.MoveTo {
			start = point
		} else if point == start {
			closed++
		}
	}
	if cages := len(solution.Layout().Cages()); outlines.Pen.Dash == 0 || closed != cages || len(sheet.Texts) != 81 {
		t.Errorf("%d closed outlines for %d cages, and %d texts", closed, cages, len(sheet.Texts))
	}
}
