package generate

import (
	"fmt"
	"slices"
	"strings"

	"ninefold/internal/wording"
	"ninefold/sudoku"
)

// Past these, one try runs for minutes, and every cell has long been blank.
const (
	maxRestartAfter = 1_000_000_000
	maxRounds       = 1000
)

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }

func checkName[Name ~string](flag string, name Name, known []Name) error {
	if slices.Contains(known, name) {
		return nil
	}
	names := make([]string, len(known))
	for i, name := range known {
		names[i] = string(name)
	}
	return fmt.Errorf("unknown %s %q: use %s", flag, name, wording.OneOf(names))
}

func (s Spec) checkNames() error {
	if err := checkName("--method", s.Method, Methods()); err != nil {
		return err
	}
	if err := checkName("--blank", s.Blanking, Blankings()); err != nil {
		return err
	}
	return checkName("--symmetry", s.Symmetry, Symmetries())
}

// checkUses refuses a setting that would be ignored.
func (s Spec) checkUses() error {
	method, blanking := "--method "+string(s.Method), "--blank "+string(s.Blanking)
	for _, use := range []struct {
		unused            bool
		flag, needs, have string
	}{
		{s.Prototype != "" && s.Method != Permutation, "--prototype", "--method permutation", method},
		{s.Relabel && s.Method != Permutation, "--relabel", "--method permutation", method},
		{s.RestartAfter != 0 && s.Method != RandomPlacement, "--restart-after", "--method random-placement", method},
		{s.Blanks != nil && s.Blanking != Unique && s.Blanking != Random, "--blanks", "--blank unique or --blank random", blanking},
		{s.Mask != "" && s.Blanking != Mask, "--mask", "--blank mask", blanking},
		{s.Rounds != 0 && s.Blanking != Lines, "--rounds", "--blank lines", blanking},
		{s.Symmetry != NoSymmetry && s.Blanking != Unique, "--symmetry", "--blank unique", blanking},
	} {
		if use.unused {
			return fmt.Errorf("%s does not go with %s: use %s, or leave %[1]s out", use.flag, use.have, use.needs)
		}
	}
	return nil
}

func (s Spec) checkFilling() error {
	switch s.Method {
	case Permutation:
		_, err := s.prototype()
		return err
	case RandomPlacement:
		if s.RestartAfter < 1 || s.RestartAfter > maxRestartAfter {
			return fmt.Errorf("--restart-after %d is out of range: use 1 to %d", s.RestartAfter, maxRestartAfter)
		}
	}
	return nil
}

func (s Spec) prototype() (sudoku.Grid, error) {
	grid, err := sudoku.Parse(s.Prototype, s.Shape.Rules())
	if cells := len([]rune(s.Prototype)); cells != s.Shape.Cells() {
		err = fmt.Errorf("it has %d cells", cells)
	} else if conflict, clashes := grid.Conflict(); clashes {
		err = fmt.Errorf("%s", conflict)
	} else if err == nil && !grid.Full() {
		err = fmt.Errorf("%s is blank", s.Shape.CellName(sudoku.Cell(slices.Index(grid.Cells[:], 0))))
	}
	if err != nil {
		return grid, fmt.Errorf("--prototype is no valid grid: %w; give the %d digits of a solved %s, row by row",
			err, s.Shape.Cells(), s.Shape)
	}
	return grid, nil
}

func (s Spec) checkBlanking() error {
	switch {
	case s.Blanking == Mask:
		return s.checkMask()
	case s.Blanking == Lines && (s.Rounds < 1 || s.Rounds > maxRounds):
		return fmt.Errorf("--rounds %d is out of range: use 1 to %d", s.Rounds, maxRounds)
	case s.Blanks != nil:
		return s.checkBlanks(*s.Blanks)
	}
	return nil
}

func (s Spec) checkBlanks(blanks int) error {
	cells, fewest := s.Shape.Cells(), fewestClues[s.Shape]
	if blanks < 0 || blanks > cells {
		return fmt.Errorf("--blanks %d is out of range: a %s has %d cells, and one solution needs 0 to %d blanks",
			blanks, s.Shape, cells, cells-fewest)
	}
	if blanks > cells-fewest && (s.Blanking == Unique || !s.KeepAmbiguous) {
		return fmt.Errorf("--blanks %d is too many: no %s with fewer than %d clues has one solution; "+
			"use at most %d blanks, or --blank random with --keep-ambiguous", blanks, s.Shape, fewest, cells-fewest)
	}
	reachable := reachableBlanks(s.Symmetry.groups(s.Shape))
	if !reachable[blanks] {
		below := blanks
		for !reachable[below] {
			below--
		}
		return fmt.Errorf("--symmetry %s blanks cells in groups that never add up to --blanks %d: use %d or %d",
			s.Symmetry, blanks, below, blanks+slices.Index(reachable[blanks:], true))
	}
	return nil
}

// Warnings tells of settings that work, but may not do what was meant. The Spec must be resolved.
func (s Spec) Warnings() []string {
	var warnings []string
	if s.Blanking == Mask {
		for _, house := range emptyHouses(s.mask(), sudoku.Box) {
			warnings = append(warnings, fmt.Sprintf("--mask has no 1 in %s, so every puzzle has an empty box and few are unique", house))
		}
	}
	if s.KeepAmbiguous && s.Blanking == Unique {
		warnings = append(warnings, "--keep-ambiguous changes nothing, since --blank unique always leaves one solution")
	} else if s.KeepAmbiguous && len(s.targetFlags()) > 0 {
		warnings = append(warnings, fmt.Sprintf("--keep-ambiguous keeps puzzles that have no grade, whatever %s asks", s.targetFlags()[0]))
	}
	return warnings
}
