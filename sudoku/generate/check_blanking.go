package generate

import (
	"cmp"
	"slices"
	"strings"

	"ninefold/internal/setting"
)

func (s Spec) checkBlanking() error {
	kind := s.PuzzleKind()
	switch {
	case kind.Subgrids() != nil && s.Blanking != Unique:
		return setting.Errorf("%s cannot make a %s, since by chance hardly any has one solution and no grid that can be finished alone: use %s",
			setting.Is("blank", s.Blanking), kind, setting.Is("blank", Unique))
	case kind.Subgrids() != nil && s.target().blanks.high < fewestSamuraiBlanks:
		return setting.Errorf("%s leaves a grid of a %s that can be finished alone, as any number of blanks below %d does: %s",
			s.blanksTarget(), kind, fewestSamuraiBlanks, s.moreBlanks())
	case s.Blanking == Mask:
		return cmp.Or(s.checkMask(), s.checkClues())
	case s.Blanking == Lines && (s.Rounds < 1 || s.Rounds > maxRounds):
		return setting.Errorf("%s is out of range: use 1 to %d", setting.Is("rounds", s.Rounds), maxRounds)
	case s.Blanks != nil:
		return s.checkBlanks(*s.Blanks)
	}
	return s.checkClues()
}

func (s Spec) checkBlanks(blanks int) error {
	kind, asked := s.PuzzleKind(), s.blanksTarget()
	cells, fewest := kind.Cells(), fewestCluesOf(kind)
	if blanks < 0 || blanks > cells {
		return setting.Errorf("%s is out of range: a %s has %d cells, and one solution needs 0 to %d blanks", asked, kind, cells, cells-fewest)
	}
	if blanks > cells-fewest && (s.Blanking == Unique || !s.KeepAmbiguous) {
		return setting.Errorf("%s is too many: no %s with fewer than %d clues has one solution; use at most %d blanks, or %s with %s",
			asked, kind, fewest, cells-fewest, setting.Is("blank", Random), setting.Name("keep-ambiguous"))
	}
	if reachable := s.Symmetry.reachableBlanks(kind); !reachable[blanks] {
		below := blanks
		for !reachable[below] {
			below--
		}
		return setting.Errorf("%s blanks cells in groups that never add up to %s: use %d or %d",
			setting.Is("symmetry", s.Symmetry), asked, below, blanks+slices.Index(reachable[blanks:], true))
	}
	return nil
}

func (s Spec) checkClues() error {
	if s.Clues == nil {
		return nil
	}
	kind, asked, blanks := s.PuzzleKind(), s.blanksTarget(), s.target().blanks
	switch kept := strings.Count(s.Mask, "1"); {
	case s.Clues.Low < 0 || s.Clues.Low > s.Clues.High || s.Clues.High > kind.Cells():
		return setting.Errorf("%s is out of range: a %s has %d cells", asked, kind, kind.Cells())
	case s.Clues.High < fewestCluesOf(kind) && (s.Blanking == Unique || !s.KeepAmbiguous):
		return setting.Errorf("%s is too few: no %s with fewer than %d clues has one solution", asked, kind, fewestCluesOf(kind))
	case s.Blanking == Mask && (kept < s.Clues.Low || kept > s.Clues.High):
		return setting.Errorf("%s contradicts %s, which keeps %d: leave one out", asked, setting.Name("mask"), kept)
	case !slices.Contains(s.Symmetry.reachableBlanks(kind)[blanks.low:blanks.high+1], true):
		return setting.Errorf("%s blanks cells in groups that never leave %s: use a wider range", setting.Is("symmetry", s.Symmetry), asked)
	}
	return nil
}

func (s Spec) checkCageSizes() error {
	kind, sizes := s.PuzzleKind(), s.CageSizes
	if !kind.HasCages() {
		return nil
	}
	asked, symmetry := setting.Is("cage-sizes", sizes), setting.Is("symmetry", s.Symmetry)
	// The middle cell's cage is its own image, so its other cells come in twos or in fours.
	turns := map[Symmetry]int{Rotate180: 2, Rotate90: 4}[s.Symmetry]
	switch {
	case sizes.Low < 1 || sizes.Low > sizes.High || sizes.High > kind.Size():
		return setting.Errorf("%s is out of range: a cage of a %s has 1 to %d cells", asked, kind, kind.Size())
	case kind.Cells()/sizes.Low*sizes.High < kind.Cells():
		return setting.Errorf("%s never add up to the %d cells of a %s: use a wider range", asked, kind.Cells(), kind)
	case kind.Cells()%2 == 1 && turns > 0 && (sizes.High-1)/turns*turns+1 < sizes.Low:
		return setting.Errorf("under %s the middle cage has 1, %d or %d cells, so it cannot meet %s: use a wider range", symmetry, 1+turns, 1+2*turns, asked)
	}
	return nil
}

// blanksTarget names whichever of Blanks, Clues and Pattern is set.
func (s Spec) blanksTarget() setting.Phrase {
	if s.Blanks != nil {
		return setting.Is("blanks", *s.Blanks)
	} else if s.Clues == nil {
		return setting.Name("pattern")
	}
	return setting.Is("clues", s.Clues)
}

func (s Spec) moreBlanks() setting.Phrase {
	return s.changeBlanks("raise", "lower", "take givens out of")
}
func (s Spec) fewerBlanks() setting.Phrase { return s.changeBlanks("lower", "raise", "add givens to") }

func (s Spec) changeBlanks(ofBlanks, ofClues, ofPattern string) setting.Phrase {
	if s.Pattern != "" {
		return setting.Phrasef("%s %s", ofPattern, setting.Name("pattern"))
	} else if s.Blanks != nil {
		return setting.Phrasef("%s %s", ofBlanks, s.blanksTarget())
	}
	return setting.Phrasef("%s %s", ofClues, s.blanksTarget())
}
