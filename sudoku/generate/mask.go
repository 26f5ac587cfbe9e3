package generate

import (
	"fmt"
	"slices"

	"ninefold/sudoku"
)

// mask is the control mask as a grid of 0s and 1s, so that it shuffles as a grid does.
func (s Spec) mask() sudoku.Grid {
	mask := sudoku.Grid{Shape: s.Shape}
	for cell, char := range []byte(s.Mask) {
		mask.Cells[cell] = sudoku.Digit(char - '0')
	}
	return mask
}

func (s Spec) checkMask() error {
	for _, char := range s.Mask {
		if char != '0' && char != '1' {
			return fmt.Errorf("--mask holds %q: write 1 for a clue and 0 for a blank", char)
		}
	}
	if len(s.Mask) != s.Shape.Cells() {
		return fmt.Errorf("--mask has length %d, but a %s has %d cells: give a 0 or 1 for each, row by row",
			len(s.Mask), s.Shape, s.Shape.Cells())
	}
	if s.KeepAmbiguous {
		return nil
	}
	mask := s.mask()
	if fewest := fewestClues[s.Shape]; mask.Clues() < fewest {
		return fmt.Errorf("--mask keeps %d clues, but no %s with fewer than %d has one solution: add 1s, or --keep-ambiguous",
			mask.Clues(), s.Shape, fewest)
	}
	height, width := s.Shape.Box()
	for i, kind := range []sudoku.HouseKind{sudoku.Row, sudoku.Column} {
		empty, together := emptyHouses(mask, kind), []int{height, width}[i]
		for next := 1; next < len(empty); next++ {
			if empty[next-1].Index/together == empty[next].Index/together {
				return fmt.Errorf("--mask has no 1 in %s or %s, so swapping them always gives a second solution: add a 1, or --keep-ambiguous",
					empty[next-1], empty[next])
			}
		}
	}
	return nil
}

func emptyHouses(mask sudoku.Grid, kind sudoku.HouseKind) []sudoku.House {
	return slices.DeleteFunc(slices.Clone(mask.Shape.Houses()), func(house sudoku.House) bool {
		return house.Kind != kind || slices.ContainsFunc(house.Cells, func(cell sudoku.Cell) bool { return mask.Cells[cell] != 0 })
	})
}
