package book

import (
	"bytes"
	"fmt"
	"image"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"ninefold/internal/testenv"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

// madeBook is a book on disk.
type madeBook struct {
	Result
	dir, pdf string
	rows     []corpus.Row
}

func makeBook(t *testing.T, mix string, change func(*Design, *Selection)) madeBook {
	t.Helper()
	design, selection := DefaultDesign(2030), DefaultSelection()
	selection.Mix, selection.Seed, selection.Workers = mix, 1, 1
	if change != nil {
		change(&design, &selection)
	}
	job, err := New(design, selection)
	if err != nil {
		t.Fatal(err)
	}
	made := madeBook{dir: t.TempDir()}
	made.pdf = filepath.Join(made.dir, "book.pdf")
	writer, err := corpus.Create(made.dir, corpus.Fresh, job.Origin())
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	if made.Result, err = job.Make(t.Context(), made.dir, writer); err != nil {
		t.Fatal(err)
	}
	stored, err := corpus.Open(made.dir)
	if err != nil {
		t.Fatal(err)
	}
	for rows, err := range stored.Batches(t.Context()) {
		if err != nil {
			t.Fatal(err)
		}
		made.rows = append(made.rows, rows...)
	}
	return made
}

func TestGridsReadBackAndPointAtEachOther(t *testing.T) {
	for name, book := range map[string]struct {
		mix           string
		change        func(*Design, *Selection)
		width, height float64
	}{
		"hints":       {"easy=3,medium=4,hard=3,expert=3", func(d *Design, _ *Selection) { d.Hints = true }, 432, 648},
		"six a page":  {"easy=13", func(d *Design, _ *Selection) { d.Trim, d.PerPage, d.AnswersPerPage = "A4", 6, 12 }, 595.28, 841.89},
		"large print": {"hard=7", func(d *Design, _ *Selection) { d.Trim, d.LargePrint = "Letter", true }, 612, 792},
		"landscape":   {"easy=5", func(d *Design, _ *Selection) { d.Trim = "8.25x6" }, 594, 432},
		"loose":       {"easy=3,hard=3", func(d *Design, _ *Selection) { d.Trim, d.Binding, d.PerPage = "130x200mm", "none", 1 }, 368.5, 566.93},
		"every shape": {"4x4-easy=3,6x6-easy=2,easy=1,4x4-latin-medium=2,6x6-latin-medium=2,latin-medium=1", nil, 432, 648},
		"every layout": {"8x8-easy=1,diagonal-easy=1,windoku-easy=1,jigsaw-easy=1,killer-easy=2,12x12-easy=1,16x16-easy=1,samurai-easy=2",
			func(d *Design, _ *Selection) { d.Trim = "8.5x11" }, 612, 792},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			made := makeBook(t, book.mix, book.change)
			pages := readPages(t, made.pdf)
			if len(pages) != made.Pages {
				t.Fatalf("%d pages, but %d were reported", len(pages), made.Pages)
			}
			for i, page := range pages {
				if math.Abs(page.Width-book.width) > 0.01 || math.Abs(page.Height-book.height) > 0.01 {
					t.Fatalf("page %d is %v by %v", i+1, page.Width, page.Height)
				}
			}
			grids := readGrids(pages)
			if len(grids) != 2*len(made.rows) {
				t.Fatalf("%d grids for %d puzzles", len(grids), len(made.rows))
			}
			for i, row := range made.rows {
				puzzle, answer := grids[2*i], grids[2*i+1]
				if puzzle.number != i+1 || answer.number != i+1 || puzzle.isAnswer || !answer.isAnswer {
					t.Fatalf("puzzle %d is not there once, with its answer after it", i+1)
				}
				givens := row.Givens()
				if got := puzzle.as(t, givens.Layout()); got != givens {
					t.Errorf("puzzle %d reads %s, want %s", i+1, got, givens)
				}
				if got := answer.as(t, givens.Layout()); !got.Solves(givens) {
					t.Errorf("answer %d reads %s, which does not solve %s", i+1, got, givens)
				}
				if puzzle.pointsAt != answer.page || answer.pointsAt != puzzle.page {
					t.Errorf("puzzle %d on page %d points at %d, and its answer on page %d at %d", i+1, puzzle.page, puzzle.pointsAt, answer.page, answer.pointsAt)
				}
			}
		})
	}
}

func TestContentsAndHintsPointAtTheRightPages(t *testing.T) {
	t.Parallel()
	made := makeBook(t, "easy=9,medium=12,hard=7,expert=6", func(d *Design, _ *Selection) { d.Hints = true })
	text := readText(t, made.pdf)
	for _, part := range [][2]string{
		{"How to play", "How to play To solve"}, {"Easy Puzzles 1–9", "Chapter 1 Easy Puzzles 1–9"}, {"Medium Puzzles 10–21", "Chapter 2 Medium"},
		{"Hard Puzzles 22–28", "Chapter 3 Hard"}, {"Expert Puzzles 29–34", "Chapter 4 Expert"}, {"Hints", "Hints Each hint"}, {"Answers", "Answers The digits"},
	} {
		found := regexp.MustCompile(part[0] + ` (\d+)`).FindStringSubmatch(text[2])
		if found == nil {
			t.Fatalf("the contents lack %q: %s", part[0], text[2])
		}
		number, _ := strconv.Atoi(found[1])
		if !strings.HasPrefix(text[number-1], part[1]) {
			t.Errorf("the contents send %q to page %d, which reads %q", part[0], number, text[number-1])
		}
		if number%2 == 0 && part[0] != "How to play" {
			t.Errorf("%q opens on the left-hand page %d", part[0], number)
		}
	}
	for _, grid := range readGrids(readPages(t, made.pdf)) {
		if folio := fmt.Sprintf(` (%d Sudoku|\w+ %[1]d)$`, grid.page); !regexp.MustCompile(folio).MatchString(text[grid.page-1]) {
			t.Errorf("page %d does not end in its number: %s", grid.page, text[grid.page-1])
		}
		if grid.isAnswer {
			continue
		}
		row := made.rows[grid.number-1]
		solution, _ := row.Answer()
		needed, _ := rate.Needed(t.Context(), row.Givens(), solution)
		if want := fmt.Sprintf("%d %s", grid.number, strings.Fields(needed.Technique.Title())[0]); !strings.Contains(text[grid.hint-1], want) {
			t.Errorf("page %d lacks the hint %q", grid.hint, want)
		}
		if want := fmt.Sprintf("puzzle %d %s", grid.number, row.TechniqueGrade); !strings.Contains(strings.ToLower(text[grid.page-1]), want) {
			t.Errorf("page %d lacks the caption %q", grid.page, want)
		}
	}
}

func TestSevenPuzzlesAtFourAPage(t *testing.T) {
	t.Parallel()
	for binding, mix := range map[string]string{"paperback": "medium=7", "none": "easy=2,medium=2,hard=3"} {
		made := makeBook(t, mix, func(d *Design, _ *Selection) { d.Trim, d.PerPage, d.Binding = "8.5x11", 4, binding })
		puzzlePages, answers := map[int]bool{}, 0
		for _, grid := range readGrids(readPages(t, made.pdf)) {
			if grid.isAnswer {
				answers++
			} else {
				puzzlePages[grid.page] = true
			}
		}
		if want := map[string]int{"paperback": 24, "none": 4}[binding]; len(puzzlePages) != 2 || answers != 7 || made.Pages != want {
			t.Errorf("binding %s: %d puzzle pages and %d answers on %d pages, want 2 and 7 on %d", binding, len(puzzlePages), answers, made.Pages, want)
		}
		if slices.Contains(made.Files, "cover.pdf") != (binding == "paperback") {
			t.Errorf("binding %s: the files are %v", binding, made.Files)
		}
	}
}

func TestAnswersShadeTheGivensAndDigitsSitInTheMiddle(t *testing.T) {
	t.Parallel()
	made := makeBook(t, "easy=1", nil)
	grids := readGrids(readPages(t, made.pdf))
	puzzle, answer, givens := grids[0], grids[1], made.rows[0].Puzzle

	picture := render(t, made.pdf, 144, answer.page, answer.page)[0]
	for cell := range sudoku.Cell(81) {
		x, y := answer.left+answer.side*(float64(cell%9)+0.2)/9, answer.top+answer.side*(float64(cell/9)+0.5)/9
		if shaded := picture.GrayAt(int(2*x), int(2*y)).Y <= 230; shaded != (givens.Cells[cell] != 0) {
			t.Errorf("answer cell %d: shaded is %v, and the given is %d", cell, shaded, givens.Cells[cell])
		}
	}

	// At 4 dots a point, from the frame's ink: its middle lies half a heavy line inside.
	picture = render(t, made.pdf, 288, puzzle.page, puzzle.page)[0]
	frame := inkOf(picture, image.Rect(0, int(4*puzzle.top), picture.Rect.Dx(), int(4*(puzzle.top+puzzle.side+5))), 255)
	half := float64(frame.Dx()) / 230
	side := (float64(frame.Dx()) - 2*half) / 9
	for cell := range sudoku.Cell(81) {
		x, y := float64(frame.Min.X)+half+side*(float64(cell%9)+0.5), float64(frame.Min.Y)+half+side*(float64(cell/9)+0.5)
		ink := inkOf(picture, image.Rect(int(x-side*0.4), int(y-side*0.4), int(x+side*0.4), int(y+side*0.4)), 255)
		if ink.Empty() != (givens.Cells[cell] == 0) {
			t.Fatalf("cell %d holds the ink %v, and the given %d", cell, ink, givens.Cells[cell])
		}
		if off := math.Hypot(float64(ink.Min.X+ink.Max.X)/2-x, float64(ink.Min.Y+ink.Max.Y)/2-y); !ink.Empty() && off > 2.5 {
			t.Errorf("the %d in cell %d is %.2f pt off the middle", givens.Cells[cell], cell, off/4)
		}
	}
}

func TestUsersTextPrintsAsTyped(t *testing.T) {
	t.Parallel()
	const title, subtitle, author = "Käse & <b>Wein</b>", `(50%) \ {nb} {year} "Ωμέγα"`, "Ёжик O'Łukasz"
	made := makeBook(t, "easy=1", func(d *Design, _ *Selection) {
		d.Title, d.Subtitle, d.Author = "Ka\u0308se & <b>Wein</b>", subtitle, author
	})
	cover := readText(t, filepath.Join(made.dir, "cover.pdf"))[0]
	for _, want := range []string{title, subtitle, author} {
		if got := readText(t, made.pdf)[0]; !strings.Contains(got, want) {
			t.Errorf("the title page lacks %q: %s", want, got)
		}
		if !strings.Contains(cover, want) {
			t.Errorf("the cover lacks %q: %s", want, cover)
		}
	}
}

func TestALongTitleWrapsWhole(t *testing.T) {
	t.Parallel()
	title := strings.Repeat("The Complete Compendium of ", 8) + strings.Repeat("Donaudampfschiff", 4)
	made := makeBook(t, "easy=1", func(d *Design, _ *Selection) { d.Title, d.Trim = title, "5x8" })
	if got := readText(t, made.pdf)[0]; !strings.HasPrefix(strings.ReplaceAll(got, " ", ""), strings.ReplaceAll(title, " ", "")) {
		t.Errorf("the title page reads %q", got)
	}
	checkMargins(t, made.pdf, 0.375, 1, 8)
}

func TestOwnFontAndTheBuiltInOnesShareALine(t *testing.T) {
	t.Parallel()
	const title = "夜の数独 Volume 2"
	made := makeBook(t, "easy=1", func(d *Design, _ *Selection) { d.Title, d.Font = title, japaneseFont(t) })
	if got := readText(t, made.pdf)[0]; !strings.Contains(strings.ReplaceAll(got, " ", ""), strings.ReplaceAll(title, " ", "")) {
		t.Errorf("the title page reads %q", got)
	}
	if fonts := checkFontsEmbedded(t, made.pdf); !strings.Contains(fonts, "DroidSansFallback") || !strings.Contains(fonts, "LiberationSans-Bold") {
		t.Errorf("the fonts are %s", fonts)
	}
}

func japaneseFont(t *testing.T) string {
	path := string(poppler(t, "fc-match", "--format=%{file}", "Droid Sans Fallback"))
	if !strings.Contains(path, "DroidSansFallback") {
		testenv.Tool(t, "the font Droid Sans Fallback") // no program has that name, so this skips, or fails in CI
	}
	return path
}

func TestASeedRepeatsEveryFileOnAnyWorkers(t *testing.T) {
	t.Parallel()
	with := func(seed int64, workers int) madeBook {
		return makeBook(t, "4x4-easy=30,easy=5,hard=20", func(d *Design, s *Selection) { d.Hints, s.Seed, s.Workers = true, seed, workers })
	}
	first, again, other := with(7, 1), with(7, 3), with(8, 1)
	compared := 0
	fs.WalkDir(os.DirFS(first.dir), ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			want, _ := os.ReadFile(filepath.Join(first.dir, name))
			got, _ := os.ReadFile(filepath.Join(again.dir, name))
			if compared++; !bytes.Equal(got, want) {
				t.Errorf("%s differs", name)
			}
		}
		return nil
	})
	if compared < 7 {
		t.Errorf("only %d files were compared", compared)
	}
	if other.rows[54].Puzzle == first.rows[54].Puzzle {
		t.Error("another seed gave the same puzzle")
	}
}

func TestInputsAreTheFontFilesThatWereRead(t *testing.T) {
	folder := t.TempDir()
	regular, bold := filepath.Join(folder, "regular.ttf"), filepath.Join(folder, "bold.ttf")
	os.WriteFile(regular, goregular.TTF, 0o666)
	os.WriteFile(bold, gobold.TTF, 0o666)
	for _, font := range []string{folder, regular, regular + ", " + bold} {
		design := DefaultDesign(2027)
		design.Font = font
		job, err := New(design, DefaultSelection())
		if err != nil {
			t.Fatal(err)
		}
		if got := job.Inputs(); !slices.Equal(got, []string{regular, bold}) {
			t.Errorf("with the font %s the inputs are %q", font, got)
		}
	}
}
