package generate

import (
	"cmp"

	"ninefold/internal/setting"
	"ninefold/sudoku/solve"
)

func (s Spec) checkLoopGrades() error {
	kind, t := s.PuzzleKind(), s.target()
	loops, typical := setting.Is("loop-grade", s.LoopGrade), setting.Is("typical-loop-grade", s.TypicalLoopGrade)
	switch {
	case t.loops != everything && !solve.HasLoops(kind):
		return setting.Errorf("a %s has no loop count, so none meets %s: use %s", kind, loops, setting.Name("technique-grade"))
	case t.typical != everything && (!s.compact() || s.Shape.Latin()):
		return setting.Errorf("only Sudoku of 4, 6 and 9 has typical loops, so no %s meets %s: use %s", kind, typical, setting.Name("technique-grade"))
	case t.typical != everything && t.blanks.high == 0:
		return setting.Errorf("%s leaves a full grid, which has no typical loops: change it, or leave out %s", s.blanksTarget(), typical)
	}
	return cmp.Or(s.checkLoops(t.loops, loops, "loop-edges"), s.checkLoops(t.typical, typical, "typical-loop-edges"))
}

func (s Spec) checkLoops(loops span, asked setting.Phrase, edges string) error {
	kind := s.PuzzleKind()
	fewest := int64(kind.Cells() + 1)
	most, known := hardest[kind]
	switch {
	case loops == everything:
	case loops.high < fewest:
		return setting.Errorf("%s ends at %d loops, but even a full %s takes %d: raise %s", asked, loops.high, kind, fewest, setting.Name(edges))
	case known && loops.low > most.loops:
		return setting.Errorf("%s starts at %d loops, but no %s takes more than %d: ask for less, or use a larger %s",
			asked, loops.low, kind, most.loops, setting.Name("size"))
	case s.MaxLoops < max(loops.low, fewest):
		return setting.Errorf("%s stops counting before %s can be told: raise it to at least %d",
			setting.Is("max-loops", s.MaxLoops), asked, max(loops.low, fewest))
	}
	return nil
}
