package generate

import (
	"slices"
	"strings"

	"ninefold/internal/setting"
	"ninefold/sudoku"
)

func (s Spec) checkMask() error {
	kind, name := s.PuzzleKind(), setting.Name("mask")
	if s.Mask == "" {
		return setting.Errorf("a %s has no default mask: give %s with a 0 or 1 for each of its %d cells, row by row", kind, name, kind.Cells())
	}
	if err := s.checkMarks(name, s.Mask); err != nil || s.KeepAmbiguous {
		return err
	}
	if reason := s.neverUnique(s.Mask); reason != nil {
		return setting.Errorf("%s %s, or %s", name, reason, setting.Name("keep-ambiguous"))
	}
	return nil
}

// checkMarks asks for a 0 or 1 for each cell.
func (s Spec) checkMarks(name setting.Phrase, marks string) error {
	for _, char := range marks {
		if char != '0' && char != '1' {
			return setting.Errorf("%s holds %q: write 1 for a clue and 0 for a blank", name, char)
		}
	}
	if kind := s.PuzzleKind(); len(marks) != kind.Cells() {
		return setting.Errorf("%s has length %d, but a %s has %d cells: give a 0 or 1 for each, row by row", name, len(marks), kind, kind.Cells())
	}
	return nil
}

// neverUnique says why no digits under the 1s of some marks have one solution, and what to do. It is nil if no reason is known.
func (s Spec) neverUnique(marks string) setting.Phrase {
	kind := s.PuzzleKind()
	if clues, fewest := strings.Count(marks, "1"), fewestCluesOf(kind); clues < fewest {
		return setting.Phrasef("keeps %d clues, but no %s with fewer than %d has one solution: add 1s", clues, kind, fewest)
	}
	if kind.Rules() != "sudoku" && kind.Rules() != "latin" {
		return nil // other houses may tell two lines apart
	}
	layout, _ := kind.Layout()
	height, width := kind.Box()
	for i, line := range []sudoku.HouseKind{sudoku.Row, sudoku.Column} {
		empty, together := emptyHouses(layout, marks, line), []int{height, width}[i]
		for next := 1; next < len(empty); next++ {
			if empty[next-1].Index/together == empty[next].Index/together {
				return setting.Phrasef("has no 1 in %s or %s, so swapping them always gives a second solution: add a 1", empty[next-1], empty[next])
			}
		}
	}
	return nil
}

func emptyHouses(layout sudoku.Layout, marks string, kind sudoku.HouseKind) []sudoku.LayoutHouse {
	return slices.DeleteFunc(slices.Clone(layout.Houses()), func(house sudoku.LayoutHouse) bool {
		return house.Kind != kind || slices.ContainsFunc(house.Cells, func(cell int) bool { return marks[cell] == '1' })
	})
}

func (s Spec) checkPattern() error {
	if s.Pattern == "" {
		return nil
	}
	kind, name := s.PuzzleKind(), setting.Name("pattern")
	if kind.HasCages() {
		return setting.Errorf("%s cannot make a %s, whose sums would change with every digit: leave it out", name, kind)
	}
	if err := s.checkMarks(name, s.Pattern); err != nil {
		return err
	}
	if reason := s.neverUnique(s.Pattern); reason != nil {
		return setting.Errorf("%s %s", name, reason)
	}
	clues := strings.Count(s.Pattern, "1")
	if blanks, asked := int64(kind.Cells()-clues), s.askedBlanks(); blanks < asked.low || blanks > asked.high {
		return setting.Errorf("%s contradicts %s, which has %d givens: leave one out", s.blanksTarget(), name, clues)
	}
	for cell := range s.Pattern {
		if image := s.Symmetry.image(kind, cell); s.Pattern[cell] > s.Pattern[image] {
			return setting.Errorf("%s contradicts %s, which has a given in %s but none in %s: leave one out",
				setting.Is("symmetry", s.Symmetry), name, kind.CellName(cell), kind.CellName(image))
		}
	}
	return nil
}
