package book

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/report/book/internal/draw"
	"ninefold/report/book/internal/layout"
	"ninefold/report/book/internal/phrase"
	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

// These tests hold the files to the printers' figures, written out here a second time.

// checkMargins renders at a dot to the point, and returns the narrowest inside margin in inches.
func checkMargins(t *testing.T, path string, gutter float64, first, last int) float64 {
	t.Helper()
	narrowest := math.Inf(1)
	for i, picture := range render(t, path, 72, first, last) {
		ink := inkOf(picture, picture.Rect, 255)
		if ink.Empty() {
			continue
		}
		inside, outside := ink.Min.X, picture.Rect.Dx()-ink.Max.X
		if (first+i)%2 == 0 {
			inside, outside = outside, inside
		}
		if float64(inside) < max(gutter, 0.5)*72 || min(outside, ink.Min.Y, picture.Rect.Dy()-ink.Max.Y) < 36 {
			t.Errorf("page %d of %v has ink in a margin: %v", first+i, picture.Rect.Max, ink)
		}
		narrowest = min(narrowest, float64(inside)/72)
	}
	return narrowest
}

// sameChapter repeats one puzzle, since only the number of pages matters.
func sameChapter(count int) []layout.Chapter {
	solution, _ := solve.First(sudoku.Grid{})
	puzzle := layout.Puzzle{Givens: solution, Solution: solution, Technique: layout.Technique{Name: "X-wing"}, Nudge: "With about 40 cells left, look at the 5s in row 2 and row 7."}
	for cell := range puzzle.Givens.Cells {
		if cell%8 > 2 {
			puzzle.Givens.Cells[cell] = 0
		}
	}
	return []layout.Chapter{{Grade: sudoku.Hard, Puzzles: slices.Repeat([]layout.Puzzle{puzzle}, count)}}
}

func resolved(t testing.TB, change func(*Design)) *layout.Design {
	t.Helper()
	design := DefaultDesign(2030)
	change(&design)
	result, err := design.resolve(phrase.All())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestMarginsOnBothSidesOfEachGutterThreshold(t *testing.T) {
	testenv.Tool(t, "pdftoppm")
	design := resolved(t, func(d *Design) { d.Trim, d.PerPage, d.AnswersPerPage = "5x8", 1, 1 })
	for _, book := range []struct {
		pages  int
		gutter float64
	}{{24, 0.375}, {150, 0.375}, {152, 0.5}, {300, 0.5}, {302, 0.625}, {500, 0.625}, {502, 0.75}, {700, 0.75}, {702, 0.875}, {828, 0.875}} {
		t.Run(fmt.Sprint(book.pages), func(t *testing.T) {
			t.Parallel()
			// Five pages come before the puzzles, and two or three between and after them and their answers.
			var file bytes.Buffer
			for count := book.pages/2 - 4; file.Len() == 0; count-- {
				document, err := layout.Interior(design, sameChapter(count))
				if err == nil && len(document.Pages) <= book.pages {
					if err := draw.PDF(&file, document); err != nil {
						t.Fatal(err)
					}
				} else if count < book.pages/2-6 {
					t.Fatalf("no book of %d pages: %v", book.pages, err)
				}
			}
			path := filepath.Join(t.TempDir(), "book.pdf")
			os.WriteFile(path, file.Bytes(), 0o666)
			if got := countPages(t, path); got != book.pages {
				t.Fatalf("%d pages", got)
			}
			inside := min(checkMargins(t, path, book.gutter, 1, 7), checkMargins(t, path, book.gutter, book.pages-4, book.pages))
			if want := max(book.gutter+0.25, 0.7); math.Abs(inside-want) > 0.03 {
				t.Errorf("the inside margin is %.3f in, want %.3f", inside, want)
			}
			if last := render(t, path, 20, book.pages, book.pages)[0]; !inkOf(last, last.Rect, 255).Empty() {
				t.Error("the last page is not blank")
			}
		})
	}
}

func checkFontsEmbedded(t *testing.T, path string) string {
	t.Helper()
	fonts := strings.Split(strings.TrimSpace(string(poppler(t, "pdffonts", path))), "\n")[2:]
	for _, font := range fonts {
		if columns := strings.Fields(font); columns[len(columns)-5] != "yes" {
			t.Errorf("not embedded: %s", font)
		}
	}
	if len(fonts) < 2 {
		t.Errorf("the fonts are %q", fonts)
	}
	return strings.Join(fonts, "\n")
}

func TestInteriorKeepsThePrintersLimits(t *testing.T) {
	t.Parallel()
	for leastText, change := range map[float64]func(*Design, *Selection){
		7:  func(d *Design, _ *Selection) { d.Trim, d.Hints = "5x8", true },
		16: func(d *Design, _ *Selection) { d.Trim, d.Hints, d.LargePrint = "8x10", true, true },
	} {
		made := makeBook(t, "easy=2,expert=2", change)
		file, _ := os.ReadFile(made.pdf)
		for _, banned := range []string{"/DeviceRGB", "/DeviceCMYK", "/Annots", "/Outlines", "/Helvetica"} {
			if bytes.Contains(file, []byte(banned)) {
				t.Errorf("the interior has %s", banned)
			}
		}
		words, seen := drawingOperators(t, made.pdf), map[string]int{}
		for i := 1; i < len(words); i++ {
			value, _ := strconv.ParseFloat(words[i-1], 64)
			seen[words[i]]++
			switch words[i] {
			case "rg", "RG", "k", "K", "cs", "CS", "gs":
				t.Fatalf("the interior uses the operator %s, and not DeviceGray alone", words[i])
			case "g", "G":
				if value > 0.9 && value < 1 {
					t.Errorf("a grey of %.0f%%", 100-100*value)
				}
			case "w":
				if value < 0.75 {
					t.Errorf("a line of %v pt", value)
				}
			case "Tf":
				if value < leastText {
					t.Errorf("text of %v pt, want %v or more", value, leastText)
				}
			}
		}
		if seen["g"] == 0 || seen["G"] == 0 || seen["w"] == 0 || seen["Tf"] == 0 {
			t.Fatal("the pages' operators were not found")
		}
		checkFontsEmbedded(t, made.pdf)
		checkFontsEmbedded(t, filepath.Join(made.dir, "cover.pdf"))
		checkMargins(t, made.pdf, 0.375, 1, made.Pages)
	}
}

func TestCoverWrapsTheBook(t *testing.T) {
	t.Parallel()
	for _, book := range []struct {
		paper     string
		pages     int
		thickness float64
		spineText bool
	}{{"white", 78, 0.002252, false}, {"white", 100, 0.002252, true}, {"cream", 500, 0.0025, true}} {
		design := resolved(t, func(d *Design) { d.Paper, d.Title, d.Author = book.paper, "Jolly Sudoku", "Ninefold" })
		document, err := layout.Cover(design, sameChapter(10), book.pages)
		if err != nil {
			t.Fatal(err)
		}
		var file bytes.Buffer
		if err := draw.PDF(&file, document); err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(t.TempDir(), "cover.pdf")
		os.WriteFile(path, file.Bytes(), 0o666)
		spine, pages := float64(book.pages)*book.thickness, readPages(t, path)
		if len(pages) != 1 || math.Abs(pages[0].Width-(12.25+spine)*72) > 0.01 || pages[0].Height != 9.25*72 {
			t.Fatalf("%+v: %d pages of %v by %v", book, len(pages), pages[0].Width, pages[0].Height)
		}

		picture := render(t, path, 144, 1, 1)[0]
		inches := func(left, top, right, bottom float64) image.Rectangle {
			return image.Rect(int(left*144+1), int(top*144+1), int(right*144-1), int(bottom*144-1))
		}
		plain := func(area image.Rectangle) bool {
			return inkOf(picture, area, picture.GrayAt(area.Min.X, area.Min.Y).Y).Empty()
		}
		if barcode := inches(3.875, 7.675, 5.875, 8.875); !inkOf(picture, barcode, 255).Empty() {
			t.Errorf("%+v: the barcode's place is not white", book)
		}
		if bleed := inches(0, 0, 12.25+spine, 0.375); !plain(bleed) || picture.GrayAt(0, 0).Y == 255 {
			t.Errorf("%+v: the top edge is not plain colour", book)
		}
		if !plain(inches(6, 0, 6.1875, 6)) || !plain(inches(6.0625+spine, 0, 6.25+spine, 6)) {
			t.Errorf("%+v: there is ink at a fold", book)
		}
		if hasText := !plain(inches(6.125, 0, 6.125+spine, 6)); hasText != book.spineText {
			t.Errorf("%+v: text on the spine is %v", book, hasText)
		}
	}
}

// BenchmarkFiveHundredPages lays out and draws the interior, the cover and the HTML.
func BenchmarkFiveHundredPages(b *testing.B) {
	design := resolved(b, func(d *Design) { d.Hints = true })
	chapters := sameChapter(686)
	b.ReportAllocs()
	for b.Loop() {
		_, pages, err := drawFiles(design, chapters)
		if err != nil || pages < 500 {
			b.Fatalf("%d pages: %v", pages, err)
		}
		b.ReportMetric(float64(pages), "pages")
	}
}
