package book

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
	"ninefold/sudoku/solve"
)

// readSVG puts each digit of a drawing in the cell under it, and the bold ones in a second grid.
func readSVG(t *testing.T, file []byte, shape sudoku.Shape) (all, bold sudoku.Grid) {
	t.Helper()
	var drawing struct {
		Groups []struct {
			Weight string `xml:"font-weight,attr"`
			Texts  []struct {
				X     float64      `xml:"x,attr"`
				Y     float64      `xml:"y,attr"`
				Digit sudoku.Digit `xml:",chardata"`
			} `xml:"text"`
		} `xml:"g"`
	}
	if err := xml.Unmarshal(file, &drawing); err != nil {
		t.Fatal(err)
	}
	all.Shape, bold.Shape = shape, shape
	side := 288 / float64(shape.Size())
	for _, group := range drawing.Groups {
		for _, text := range group.Texts {
			cell := shape.CellAt(int(text.Y/side), int(text.X/side))
			all.Cells[cell] = text.Digit
			if group.Weight == "bold" {
				bold.Cells[cell] = text.Digit
			}
		}
	}
	return all, bold
}

func TestSVGFilesReadBackAsTheirGrids(t *testing.T) {
	for shape := sudoku.Sudoku9; shape <= sudoku.Latin4; shape++ {
		solution, _ := solve.First(sudoku.Grid{Shape: shape})
		puzzle := solution
		for cell := 0; cell < shape.Cells(); cell += 3 {
			puzzle.Cells[cell] = 0
		}
		var puzzleFile, answerFile bytes.Buffer
		if err := WritePuzzleSVG(&puzzleFile, puzzle); err != nil {
			t.Fatal(err)
		}
		if err := WriteAnswerSVG(&answerFile, puzzle, solution); err != nil {
			t.Fatal(err)
		}
		if got, _ := readSVG(t, puzzleFile.Bytes(), shape); got != puzzle {
			t.Errorf("%s: the puzzle reads %s, want %s", shape, got, puzzle)
		}
		if all, bold := readSVG(t, answerFile.Bytes(), shape); all != solution || bold != puzzle {
			t.Errorf("%s: the answer reads %s with %s bold, want %s and %s", shape, all, bold, solution, puzzle)
		}
	}
}

func TestAWrongAnswerIsNotDrawn(t *testing.T) {
	if WriteAnswerSVG(io.Discard, testenv.Grid(t, "2..............."), testenv.Grid(t, "1234341221434321")) == nil {
		t.Error("an answer that changes a given was drawn")
	}
}

func generated(t *testing.T, size int, rules string) *corpus.Row {
	t.Helper()
	kind, _ := sudoku.KindOf(size, rules)
	rows, err := pipeline.Sequence{Recipe: generate.Spec{Kind: kind}, Seed: 1}.Rows(t.Context(), 0, 1)
	if err != nil {
		t.Fatal(err)
	}
	rows[0].Date, rows[0].Extra = "2027-01-31", `{"Author": "Åse <b>&"}`
	return &rows[0]
}

func drawn(t *testing.T, drawing Drawing, row *corpus.Row) []byte {
	t.Helper()
	var file bytes.Buffer
	drawer, err := NewDrawer(drawing)
	if err == nil {
		err = drawer.WriteAnswer(&file, row)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// The PNG comes from our own outlines and strokes, and its twin from Poppler's.
func TestPNGLooksLikeThePDF(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{"killer", "jigsaw", "samurai"} {
		row, drawing := generated(t, 9, rules), Drawing{Format: "pdf", Width: "5in", Caption: "No. {number}, {date}, by {author}"}
		path := filepath.Join(t.TempDir(), "answer.pdf")
		os.WriteFile(path, drawn(t, drawing, row), 0o666)
		if text := readText(t, path)[0]; !strings.HasSuffix(text, "No. 1, 2027-01-31, by Åse <b>&") {
			t.Errorf("the %s's PDF reads %q", rules, text)
		}
		drawing.Format = "png"
		ours, err := png.Decode(bytes.NewReader(drawn(t, drawing, row)))
		if err != nil || ours.Bounds().Dx() != 1500 {
			t.Fatalf("the PNG is %v: %v", ours.Bounds(), err)
		}
		theirs := render(t, path, 300, 1, 1)[0]
		const patch = 30
		for corner := range 1500 / patch * (ours.Bounds().Dy() / patch) {
			left, top, difference := corner%(1500/patch)*patch, corner/(1500/patch)*patch, 0.0
			for i := range patch * patch {
				x, y := left+i%patch, top+i/patch
				difference += float64(ours.(*image.Gray).GrayAt(x, y).Y) - float64(theirs.GrayAt(x, y).Y)
			}
			if math.Abs(difference) > 255*patch*patch*0.1 {
				t.Fatalf("the %s's files differ at %d, %d", rules, left, top)
			}
		}
	}
}

func TestSVGNeedsNoFont(t *testing.T) {
	var svg struct {
		Width string     `xml:"width,attr"`
		Uses  []struct{} `xml:"use"`
	}
	file := drawn(t, Drawing{Width: "5.08cm", Caption: "{author}"}, generated(t, 9, "windoku"))
	if err := xml.Unmarshal(file, &svg); err != nil || svg.Width != "144pt" || len(svg.Uses) != 82 || bytes.Contains(file, []byte("<text")) {
		t.Errorf("%v: %s wide, with %d texts", err, svg.Width, len(svg.Uses))
	}
}

func TestDrawingsAreRefusedByName(t *testing.T) {
	row := generated(t, 9, "killer")
	for drawing, want := range map[Drawing]string{
		{Format: "gif"}: "use svg, pdf or png", {Width: "80"}: "write millimetres as in", {Width: "wide"}: "is not a length", {Width: "900px"}: "only a PNG",
		{Width: "30mm"}: "use 50mm or more", {Caption: "{autor}"}: "no column {autor}: use author,", {Caption: "数"}: "--font",
	} {
		drawer, err := NewDrawer(drawing)
		if err == nil {
			err = drawer.WritePuzzle(io.Discard, row)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", drawing, err, want)
		}
	}
}

func TestZeroValuesWorkOrFail(t *testing.T) {
	var job Job
	job.Origin()
	_, made := job.Make(t.Context(), t.TempDir(), &corpus.Writer{})
	if _, err := New(Design{}, Selection{}); err == nil || made == nil || new(Drawer).WritePuzzle(io.Discard, nil) == nil {
		t.Error("a zero value was taken")
	}
	if err := new(Drawer).WritePuzzle(io.Discard, &corpus.Row{}); err != nil {
		t.Error(err)
	}
}
