package generate

import (
	"cmp"
	"fmt"
	"slices"

	"ninefold/internal/setting"
	"ninefold/internal/wording"
	"ninefold/sudoku"
)

// Past these, one try runs for minutes, and every cell has long been blank.
const (
	maxRestartAfter = 1_000_000_000
	maxRounds       = 1000
)

func checkName[Name ~string](of string, name Name, known []Name) error {
	if slices.Contains(known, name) {
		return nil
	}
	return setting.Errorf("unknown %s %q: use %s", setting.Name(of), name, wording.OneOf(setting.Names(known)))
}

func (s Spec) checkNames() error {
	return cmp.Or(checkName("method", s.Method, Methods()), checkName("blank", s.Blanking, Blankings()), checkName("symmetry", s.Symmetry, Symmetries()))
}

// checkUses refuses a setting that would be ignored.
func (s Spec) checkUses() error {
	for _, declared := range s.Settings() {
		if declared.Unused != nil {
			return declared.Unused
		}
	}
	const both = "%s does not go with %s, which %s: leave one out"
	switch {
	case s.Blanks != nil && s.Clues != nil:
		return setting.Errorf(both, setting.Name("clues"), setting.Name("blanks"), "also sets the number of givens")
	case s.Mix != Mix{} && s.TechniqueGrade != sudoku.Ungraded:
		return setting.Errorf(both, setting.Name("mix"), setting.Name("technique-grade"), "also sets the grade")
	case s.Mix != Mix{} && s.KeepAmbiguous:
		return setting.Errorf(both, setting.Name("mix"), setting.Name("keep-ambiguous"), "keeps puzzles that have no grade")
	case s.Minimal && s.KeepAmbiguous:
		return setting.Errorf(both, setting.Name("minimal"), setting.Name("keep-ambiguous"), "keeps puzzles with several solutions")
	}
	return nil
}

// obstacle says why a method cannot fill the grids of a kind, and is empty if it can.
func (m Method) obstacle(kind sudoku.Kind) string {
	_, plain := gridShape(kind)
	switch {
	case plain || m == Search:
		return ""
	case m == Uniform:
		return "an even draw is known only for the grids of Sudoku and Latin squares of 4, 6 and 9"
	case m == Permutation && kind.Rules() != "sudoku":
		return "shuffling the rows and columns would break its other houses"
	case m == RandomPlacement && kind.HasRegions():
		return "it would never end on regions that have no grid"
	case m == RandomPlacement && kind.Cells() > sudoku.MaxCells:
		return "it looks at one digit at a time, and hardly ever finishes a grid that is so large"
	}
	return ""
}

func (s Spec) checkFilling() error {
	if obstacle := s.Method.obstacle(s.PuzzleKind()); obstacle != "" {
		return setting.Errorf("%s cannot fill a %s, since %s: use %s", setting.Is("method", s.Method), s.PuzzleKind(), obstacle, setting.Is("method", Search))
	}
	switch s.Method {
	case Permutation:
		_, err := s.prototype()
		return err
	case RandomPlacement:
		if s.RestartAfter < 1 || s.RestartAfter > maxRestartAfter {
			return setting.Errorf("%s is out of range: use 1 to %d", setting.Is("restart-after", s.RestartAfter), maxRestartAfter)
		}
	}
	return nil
}

func (s Spec) prototype() (sudoku.Puzzle, error) {
	layout, _ := s.PuzzleKind().Layout() // a jigsaw has been refused
	if shape, plain := gridShape(s.PuzzleKind()); plain {
		layout = shape.Layout()
	}
	grid, err := layout.Parse(s.Prototype)
	if cells := len([]rune(s.Prototype)); cells != layout.Cells() {
		err = fmt.Errorf("it has %d cells", cells)
	} else if clash, clashes := grid.Clash(); clashes {
		err = fmt.Errorf("%s", clash)
	} else if err == nil && !grid.Full() {
		err = fmt.Errorf("%s is blank", layout.CellName(slices.Index(grid.Digits(), 0)))
	}
	if err != nil {
		return grid, setting.Errorf("%s is not a valid grid: %v; give the %d digits of a solved %s, row by row",
			setting.Name("prototype"), err, layout.Cells(), layout.Kind())
	}
	return grid, nil
}
