package book

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"ninefold/pipeline/corpus"
	"ninefold/report/book/internal/caption"
	"ninefold/report/book/internal/draw"
	"ninefold/report/book/internal/grid"
	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/press"
	"ninefold/report/book/internal/typeface"
	"ninefold/sudoku"
)

// Drawing is how a puzzle or an answer is written as a file of its own, which needs no
// installed font. Its fields are written as the flags of the same names are.
type Drawing struct {
	Format  string // svg, pdf or png; empty for svg
	Width   string // such as 80mm, 3in or 1200px; empty for 4 inches, or a third of an inch a cell
	Caption string // set below the grid, such as "No. {number}, {date}"
	Font    string // as in a Design

	FirstNumber int // the caption's {number} for the row with id 0; 0 for 1
}

// Drawer writes Drawings. It is safe for concurrent use. The zero value is that of the zero Drawing.
type Drawer struct {
	format, caption string
	width           float64 // 0 for the usual one
	pixels          int     // of a PNG whose width is given so
	fonts           typeface.Family
	firstNumber     int64
}

const (
	pngResolution = 300 // dots an inch
	mostPixels    = 6000
	// Newspapers print far smaller than books may.
	smallestDrawnText = 4.5
)

// NewDrawer checks a Drawing. Its errors name flags.
func NewDrawer(drawing Drawing) (d *Drawer, err error) {
	d = &Drawer{format: drawing.Format, caption: typeface.Clean(drawing.Caption), firstNumber: int64(drawing.FirstNumber)}
	if d.format != "" && d.format != "svg" && d.format != "pdf" && d.format != "png" {
		return nil, fmt.Errorf("--format: %q is not a drawing: use svg, pdf or png", d.format)
	}
	if digits, inPixels := strings.CutSuffix(strings.ToLower(drawing.Width), "px"); inPixels {
		if d.pixels, err = strconv.Atoi(strings.TrimSpace(digits)); err != nil || d.pixels < 100 || d.pixels > mostPixels || d.format != "png" {
			return nil, fmt.Errorf("--width %s: only a PNG has pixels, from 100 to %d: use such a number, or a length such as 80mm", drawing.Width, mostPixels)
		}
	} else if drawing.Width != "" {
		if d.width, err = press.ParseLength(drawing.Width, 0.5, mostPixels/pngResolution); err != nil {
			return nil, fmt.Errorf("--width: %w (or the pixels of a PNG as in 1200px)", err)
		}
	}
	if d.fonts, err = loadFonts(drawing.Font); err != nil {
		return nil, err
	}
	if err := printable(d.fonts, d.caption); err != nil {
		return nil, fmt.Errorf("--caption: %w", err)
	}
	return d, nil
}

// WritePuzzle draws a row's puzzle as a book does.
func (d *Drawer) WritePuzzle(to io.Writer, row *corpus.Row) error {
	return d.write(to, row, puzzleDrawing)
}

// WriteAnswer draws a row's solution likewise, with the givens bold.
func (d *Drawer) WriteAnswer(to io.Writer, row *corpus.Row) error {
	return d.write(to, row, answerDrawing)
}

// subject draws the grid of a row, and returns the file's title.
type subject func(g *grid.Grid, row *corpus.Row) (title string, err error)

func puzzleDrawing(g *grid.Grid, row *corpus.Row) (string, error) {
	g.Puzzle(row.Givens(), typeface.Sans)
	return fmt.Sprintf("%s: %s", row.Kind(), row.Givens()), nil
}

func answerDrawing(g *grid.Grid, row *corpus.Row) (string, error) {
	solution, _ := row.Answer()
	if !solution.Solves(row.Givens()) {
		return "", fmt.Errorf("%s is not an answer to %s", solution, row.Givens())
	}
	g.Answer(row.Givens(), solution, grid.OnGivens)
	return fmt.Sprintf("Answer to a %s: %s", row.Kind(), solution), nil
}

func (d *Drawer) prepare(row *corpus.Row) (width float64, text string, err error) {
	if row == nil {
		return 0, "", errors.New("there is no puzzle to draw")
	}
	kind, share := row.Kind(), grid.PuzzleDigit
	if kind.HasCages() {
		share = grid.SumSize
	}
	width = cmp.Or(d.width, page.Inch*max(4, float64(kind.Side())/3))
	if grid.CellSide(kind, width)*share < smallestDrawnText {
		return 0, "", fmt.Errorf("--width: the figures of a %s would be too small to read: use %.0fmm or more",
			kind, math.Ceil((smallestDrawnText/share*float64(kind.Side())+2)/page.Millimetre))
	}
	captions, err := caption.Fill(d.caption, []corpus.Row{*row}, max(d.firstNumber, 1)+row.ID)
	if err == nil {
		err = printable(d.fonts, captions[0])
	}
	if err != nil {
		return 0, "", fmt.Errorf("--caption, for the puzzle with id %d: %w", row.ID, err)
	}
	return width, captions[0], nil
}

func (d *Drawer) document(row *corpus.Row, paint subject) (*page.Document, error) {
	width, text, err := d.prepare(row)
	if err != nil {
		return nil, err
	}
	document := &page.Document{Width: width, Height: width, Pages: make([]page.Page, 1)}
	sheet, size := &document.Pages[0], min(max(width/26, 6), 7+width/72)
	for _, line := range d.fonts.Wrap(typeface.Sans, text, width/size) {
		document.Height += size * 1.3
		x := 0.0
		for _, run := range d.fonts.Runs(typeface.Sans, line) {
			sheet.Texts = append(sheet.Texts, page.Text{Run: run, X: x, Y: document.Height, Size: size})
			x += run.Width() * size
		}
	}
	if text != "" {
		document.Height += size * 0.35
	}
	sheet.Fill(page.Rect{W: width, H: document.Height}, page.White)
	document.Title, err = paint(grid.Plain(smallestDrawnText).At(sheet, row.Givens().Layout(), page.Rect{W: width, H: width}), row)
	return document, err
}

func (d *Drawer) write(to io.Writer, row *corpus.Row, paint subject) error {
	document, err := d.document(row, paint)
	switch {
	case err != nil:
		return err
	case d.format == "pdf":
		return draw.PDF(to, document)
	case d.format == "png":
		return draw.PNG(to, document, cmp.Or(d.pixels, int(math.Round(document.Width/page.Inch*pngResolution))))
	}
	return draw.SVG(to, document)
}

func writeEditable(to io.Writer, row *corpus.Row, paint subject) error {
	document, err := new(Drawer).document(row, paint)
	if err != nil {
		return err
	}
	return draw.EditableSVG(to, document)
}

// WritePuzzleSVG draws a puzzle in an SVG file four inches square. Unlike a Drawer's, its digits are editable text.
func WritePuzzleSVG(to io.Writer, puzzle sudoku.Grid) error {
	return writeEditable(to, &corpus.Row{Puzzle: puzzle}, puzzleDrawing)
}

// WriteAnswerSVG draws a puzzle's solution likewise, with the givens bold on grey.
func WriteAnswerSVG(to io.Writer, puzzle, solution sudoku.Grid) error {
	return writeEditable(to, &corpus.Row{Puzzle: puzzle, Solution: corpus.Some(solution)}, answerDrawing)
}
