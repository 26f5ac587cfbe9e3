// Package cells reads a puzzle that stands on one line or in one field. Its errors
// are predicates such as "has 80 cells", which the caller gives a subject.
package cells

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"ninefold/sudoku"
)

// Parser holds what the user has said about the puzzles' shape.
type Parser struct {
	Size  int // 0 for any
	Rules string

	tokens []token
	spans  []span
}

// Faults that several layouts share.
var (
	ErrRounded = errors.New("was rounded by a spreadsheet, which keeps 15 digits of a number: import the column as text")
	ErrPencil  = errors.New("holds pencil marks, in which a cell with one candidate looks like a given: save the givens alone")
)

// CountError is a number of cells that no puzzle has.
type CountError struct {
	Cells   int
	message string
}

func (e *CountError) Error() string { return e.message }

const notCell = 0xff

// values gives the digit of each character that is a cell.
var values = func() (all [256]sudoku.Digit) {
	for char := range all {
		all[char] = notCell
	}
	for _, blank := range ".0_*-Xx" {
		all[blank] = 0
	}
	for digit := range sudoku.Digit(10) {
		all['0'+digit] = digit
	}
	return all
}()

// Of is the digit that a character stands for, which is 0 for a blank.
func Of(char byte) (sudoku.Digit, bool) { return values[char], values[char] != notCell }

// Single reads a field that holds one cell, as sheets, arrays and data frames spell it.
func Single(field []byte) (sudoku.Digit, bool) {
	field = bytes.TrimSpace(field)
	if len(field) == 1 {
		return Of(field[0])
	}
	switch string(field) {
	case "", "-1", "-1.0", "null", "NULL", "None", "nan", "NaN", "NA":
		return 0, true
	}
	if !isDigit(field[0]) {
		return 0, false
	}
	// A float, such as 5.0 or 5.000e+00.
	fraction := string(field[1:min(len(field), 30)])
	if strings.HasSuffix(fraction, "e+00") || strings.HasSuffix(fraction, "E+00") {
		return values[field[0]], strings.Trim(fraction[:len(fraction)-4], "0") == "." || len(fraction) == 4
	}
	return values[field[0]], fraction == ".0" || fraction == ",0" || fraction == ".00"
}

func isDigit(char byte) bool { return char-'0' <= 9 }

// SizeOf is the size of the grid with a number of cells, or 0 if there is none.
func SizeOf(cells int) int {
	switch cells {
	case 81:
		return 9
	case 36:
		return 6
	case 16:
		return 4
	}
	return 0
}

// IsSize reports whether some grid has that many rows.
func IsSize(rows int) bool { return rows == 9 || rows == 6 || rows == 4 }

// Grid makes a grid of cells in reading order.
func (p *Parser) Grid(digits []sudoku.Digit) (sudoku.Grid, error) {
	var grid sudoku.Grid
	size := SizeOf(len(digits))
	if size == 0 || p.Size != 0 && size != p.Size {
		return grid, p.countError(len(digits), "")
	}
	grid.Shape, _ = sudoku.ShapeOf(size, p.Rules) // the rules were checked with the options
	for cell, digit := range digits {
		if int(digit) > size {
			return sudoku.Grid{}, fmt.Errorf("has %d cells, but %s holds %d and a %s has the digits 1 to %d: a 9 × 9 needs 81 cells",
				len(digits), grid.Shape.CellName(sudoku.Cell(cell)), digit, grid.Shape, size)
		}
		grid.Cells[cell] = digit
	}
	return grid, nil
}

func (p *Parser) countError(cells int, hint string) error {
	needed := "81 are needed"
	switch {
	case p.Size != 0:
		needed = fmt.Sprintf("%d are needed for --size %d", p.Size*p.Size, p.Size)
	case cells <= 40:
		needed += " (or 36 or 16 for a small grid)"
	}
	if cells == 1 {
		return &CountError{cells, "has 1 cell, " + needed}
	}
	return &CountError{cells, fmt.Sprintf("has %d cells, %s%s", cells, needed, hint)}
}

// Excerpt quotes the start of some text for a message.
func Excerpt(text []byte) string {
	if runes := bytes.Runes(text[:min(len(text), 200)]); len(runes) > 30 {
		return fmt.Sprintf("%q", string(runes[:27])+"...")
	}
	return fmt.Sprintf("%q", text)
}
