// Package fpuzzles reads and writes the JSON of f-puzzles, which SudokuPad opens too.
package fpuzzles

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ninefold/internal/wording"
	"ninefold/pipeline/formats/internal/cells"
	"ninefold/sudoku"
)

type puzzle struct {
	Size     int      `json:"size"`
	Title    string   `json:"title"`
	Ruleset  string   `json:"ruleset"`
	Grid     [][]cell `json:"grid"`
	Rising   bool     `json:"diagonal+,omitempty"`
	Falling  bool     `json:"diagonal-,omitempty"`
	Windows  []area   `json:"extraregion,omitempty"`
	Cages    []area   `json:"killercage,omitempty"`
	Solution []any    `json:"solution,omitempty"`
}

type cell struct {
	Value  json.Number     `json:"value,omitempty"`
	Given  bool            `json:"given,omitempty"`
	Region json.RawMessage `json:"region,omitempty"` // absent in the usual box
	Marks  []any           `json:"givenPencilMarks,omitempty"`
}

type area struct {
	Cells []string `json:"cells"`
	Value any      `json:"value,omitempty"`
}

// windows are those of a windoku, each with its cells in order.
var windows = []area{
	{Cells: strings.Fields("R2C2 R2C3 R2C4 R3C2 R3C3 R3C4 R4C2 R4C3 R4C4")}, {Cells: strings.Fields("R2C6 R2C7 R2C8 R3C6 R3C7 R3C8 R4C6 R4C7 R4C8")},
	{Cells: strings.Fields("R6C2 R6C3 R6C4 R7C2 R7C3 R7C4 R8C2 R8C3 R8C4")}, {Cells: strings.Fields("R6C6 R6C7 R6C8 R7C6 R7C7 R7C8 R8C6 R8C7 R8C8")},
}

// Details are the keys that describe a puzzle, and constrain nothing.
var Details = []string{"title", "author", "ruleset"}

var otherKeys = []string{"size", "grid", "solution", "diagonal+", "diagonal-", "extraregion", "killercage", "disabledlogic", "truecandidatesoptions", "highlightConflicts"}

// Append adds a puzzle, with its solution if that is full. It has to be a single grid with boxes or regions.
func Append(text []byte, title string, givens, solution sudoku.Puzzle) []byte {
	layout := givens.Layout()
	diagonal := layout.Rules() == "diagonal"
	out := puzzle{Size: layout.Size(), Title: title, Ruleset: layout.Kind().String(), Rising: diagonal, Falling: diagonal}
	if layout.Rules() == "windoku" {
		out.Windows = windows
	}
	all := make([]cell, layout.Cells())
	for i := range all {
		if digit := givens.At(i); digit != 0 {
			all[i] = cell{Value: json.Number(fmt.Sprint(int(digit))), Given: true}
		}
		if layout.HasRegions() {
			all[i].Region = fmt.Append(nil, int(sudoku.DigitOf(layout.Regions()[i]))-1)
		}
		if solution.Full() {
			out.Solution = append(out.Solution, int(solution.At(i)))
		}
	}
	out.Grid = slices.Collect(slices.Chunk(all, out.Size))
	for _, cage := range layout.Cages() {
		var names []string
		for _, cell := range cage.Cells {
			names = append(names, strings.ToUpper(layout.CellName(cell)))
		}
		out.Cages = append(out.Cages, area{names, fmt.Sprint(cage.Sum)})
	}
	encoded, _ := json.Marshal(out) // numbers and strings always encode
	return append(text, encoded...)
}

// Read takes a puzzle's givens, without the digits that a player has entered. Its errors are predicates.
func Read(parser *cells.Parser, text []byte, found *cells.Found) (err error) {
	var in puzzle
	var members map[string]json.RawMessage
	if err := errors.Join(json.Unmarshal(text, &in), json.Unmarshal(text, &members)); err != nil {
		return fmt.Errorf("is not as f-puzzles writes it: %w", err)
	}
	kind, err := sudoku.KindOf(in.Size, "sudoku")
	if err != nil {
		return fmt.Errorf("is a %d × %[1]d grid, but %w", in.Size, err)
	} else if len(in.Grid) != in.Size || slices.ContainsFunc(in.Grid, func(row []cell) bool { return len(row) != in.Size }) {
		return fmt.Errorf("has the size %d, but not %[1]d rows of %[1]d cells", in.Size)
	}
	unknown := slices.DeleteFunc(slices.Sorted(maps.Keys(members)), func(key string) bool {
		return slices.Contains(Details, key) || slices.Contains(otherKeys, key) || slices.Contains([]string{"false", "null", "[]", `""`}, string(members[key]))
	})
	stated, givens, lacking := in.layout(kind)
	if unknown = append(unknown, lacking...); len(unknown) > 0 {
		return fmt.Errorf("has constraints that Ninefold does not have: %s", wording.List(unknown))
	}
	if found.Puzzle, err = parser.Numbers(stated, givens); err == nil && len(in.Solution) > 0 {
		var digits []int
		for _, digit := range in.Solution {
			digits = append(digits, number(digit))
		}
		found.Solution, found.SolutionErr = parser.Numbers(stated, digits)
		found.HasSolution = found.SolutionErr == nil
	}
	return err
}

// number reads what may be a number or a string, and is 0 for anything else.
func number(value any) int {
	result, _ := strconv.ParseInt(strings.TrimSpace(fmt.Sprint(value)), 10, 32)
	return int(result)
}

// layout also names the constraints that no kind has.
func (in *puzzle) layout(kind sudoku.Kind) (stated cells.Stated, givens []int, lacking []string) {
	var rules, regions []string
	note := func(list *[]string, holds bool, name string) {
		if holds && !slices.Contains(*list, name) {
			*list = append(*list, name)
		}
	}
	height, width := kind.Box()
	regionOfBox := map[int]string{}
	for i, cell := range slices.Concat(in.Grid...) {
		if givens = append(givens, 0); cell.Given {
			givens[i] = number(cell.Value)
		}
		box := i/in.Size/height*height + i%in.Size/width
		if regions = append(regions, fmt.Sprint(box)); cell.Region != nil {
			regions[i] = string(cell.Region)
		}
		note(&rules, regionOfBox[box] != "" && regionOfBox[box] != regions[i], "jigsaw")
		note(&lacking, regions[i] == "null", "cells in no region")
		note(&lacking, len(cell.Marks) > 0, "givenPencilMarks")
		regionOfBox[box] = regions[i]
	}
	if len(rules) > 0 {
		stated.Regions = fmt.Append(nil, regions)
	}
	cages := make([]sudoku.Cage, len(in.Cages))
	for i, cage := range in.Cages {
		cages[i].Sum = number(cage.Value)
		note(&lacking, cages[i].Sum == 0, "a killercage without a sum")
		for _, name := range cage.Cells {
			var row, column int
			fmt.Sscanf(strings.ToUpper(name), "R%dC%d", &row, &column)
			cell, _ := kind.CellAt(row-1, column-1) // the layout refuses what is outside
			cages[i].Cells = append(cages[i].Cells, cell)
		}
	}
	stated.Cages, _ = json.Marshal(cages)
	missed := func(window area) bool {
		return !slices.ContainsFunc(in.Windows, func(own area) bool { return slices.Equal(slices.Sorted(slices.Values(own.Cells)), window.Cells) })
	}
	note(&lacking, len(in.Windows) > 0 && (len(in.Windows) != 4 || slices.ContainsFunc(windows, missed)), "an extraregion other than windoku's four")
	note(&lacking, in.Rising && !in.Falling, "diagonal+ alone")
	note(&lacking, in.Falling && !in.Rising, "diagonal- alone")
	note(&rules, in.Rising && in.Falling, "diagonal")
	note(&rules, len(in.Windows) > 0, "windoku")
	note(&rules, len(cages) > 0, "killer")
	note(&lacking, len(rules) > 1, strings.Join(rules, " together with "))
	stated.Size, stated.Rules = in.Size, strings.Join(rules, "")
	return stated, givens, lacking
}

var cellObject = regexp.MustCompile(`(?s)"grid":\s*\[\s*\[\s*(?:\{.*)?(?:\{\s*\}|"given":|"region":)`)

// Matches reports whether JSON has a size, and rows of cells that are objects as f-puzzles writes them.
func Matches(text []byte) bool {
	return bytes.HasPrefix(text, []byte("{")) && bytes.Contains(text, []byte(`"size":`)) && cellObject.Match(text)
}
