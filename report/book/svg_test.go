package book

import (
	"bytes"
	"encoding/xml"
	"io"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/sudoku"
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
