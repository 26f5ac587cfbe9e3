package rate

import (
	"fmt"
	"strconv"
	"strings"

	"ninefold/internal/wording"
	"ninefold/sudoku"
	"ninefold/sudoku/rate/internal/board"
)

// narrator puts a finding into words. This file has the phrases that sentences are made of.
type narrator struct {
	board *board.Board
	found *board.Finding
	step  *Step
}

func digitList(digits board.Mask, conjunction string) string {
	var names []string
	for digit := range digits.All() {
		names = append(names, strconv.Itoa(digit+1))
	}
	return wording.Join(names, conjunction)
}

func (w narrator) cell(cell int) string { return w.board.Shape.CellName(sudoku.Cell(cell)) }

func (w narrator) cells(cells board.Set, conjunction string) string {
	var names []string
	for cell := range cells.All() {
		names = append(names, w.cell(cell))
	}
	return wording.Join(names, conjunction)
}

// houses names houses of one kind, as in "row 3" or "columns 2 and 5".
func (w narrator) houses(houses board.Houses) string {
	first := w.board.Public(houses.First())
	if houses&(houses-1) == 0 {
		return first.String()
	}
	plural := [...]string{sudoku.Box: "boxes", sudoku.Row: "rows", sudoku.Column: "columns"}[first.Kind]
	return plural + " " + digitList(board.Mask(houses>>(houses.First()-first.Index)), "and")
}

// effect is what the step concludes, as in "r1c2 is 5" or "r1c2 and r1c3 cannot be 4 or 7".
func (w narrator) effect() string {
	if w.found.Places {
		return fmt.Sprintf("%s is %d", w.cell(w.found.Cell), w.found.Digit+1)
	}
	var order []board.Mask
	losers := map[board.Mask]board.Set{}
	for cell := range w.board.Empty.All() {
		var lost board.Mask
		for digit, cells := range &w.found.Removals {
			if cells.Has(cell) {
				lost |= board.Bit(digit)
			}
		}
		if lost != 0 && !losers[lost].Any() {
			order = append(order, lost)
		}
		losers[lost] = losers[lost].With(cell)
	}
	var clauses []string
	for _, lost := range order {
		clauses = append(clauses, w.cells(losers[lost], "and")+" cannot be "+digitList(lost, "or"))
	}
	if len(clauses) > 1 {
		clauses[len(clauses)-1] = "and " + clauses[len(clauses)-1]
	}
	return strings.Join(clauses, ", ")
}
