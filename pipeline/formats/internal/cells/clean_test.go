package cells

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"ninefold/sudoku"
)

func TestCleanMatchesTheCellByCellParser(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, rules := range []string{"sudoku", "latin"} {
		parser := NewParser(0, rules, "")
		for cell := range 81 {
			for char := range 256 {
				line := make([]byte, 81)
				for i := range line {
					line[i] = "123456789...0"[random.IntN(13)]
				}
				line[40], line[80], line[cell] = '5', '5', byte(char)
				var got sudoku.Grid
				clean := parser.Clean(line, &got)
				want, err := sudoku.Parse(string(line), rules)
				decimal := strings.HasSuffix(string(line), "0") && strings.Contains(string(line[78:80]), ".")
				if clean && (err != nil || got != want) || !clean && err == nil && !decimal {
					t.Fatalf("%q gave %v and %s, but the twin %s and %v", line, clean, got, want, err)
				}
			}
		}
	}
}

func TestARemarkIsFoundAsOnAnyLine(t *testing.T) {
	const puzzle = "......4..8..1......43.2.....2.3.17...6.58..9...7.....81...5..7.....491..2.68....."
	for _, rest := range []string{" 2.5", "\tED=7.1/1.2/1.2", " # like 123", " 4.3E+80", " 1234123412341234", " [1, 2]; 'x'", " " + puzzle[:40], "1 easy"} {
		parser := NewParser(0, "", "")
		var got, want Found
		err, wantErr := parser.Line([]byte(puzzle+rest), &got), parser.usualLine([]byte(puzzle+rest), &want)
		if fmt.Sprint(got, err) != fmt.Sprint(want, wantErr) {
			t.Errorf("%q gave %v and %v, want %v and %v", rest, got, err, want, wantErr)
		}
	}
}
