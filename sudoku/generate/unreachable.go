package generate

import (
	"ninefold/internal/setting"
	"ninefold/internal/wording"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

// UnreachableError says that a Generator gave up before it had accepted any puzzle.
type UnreachableError struct {
	Attempts  int64 // candidates tried
	Ambiguous int64 // those of them that had several solutions
	spec      Spec
	scarce    bool // it did not start
}

// A 9 × 9 Sudoku with this few blanks hardly ever needs more than singles. Steering finds
// one at 11 in some hundred thousand candidates, and has found none below.
const scarceBlanks = 11

// scarce reports a target that is no use to search for, unless the user insists.
func (s Spec) scarce() bool {
	_, singles := rate.NakedSingle.Range()
	t := s.target()
	return s.PuzzleKind() == sudoku.Kind{} && t.blanks.high <= scarceBlanks && t.rating.low > int64(singles)
}

func (e *UnreachableError) Error() string { return e.Spell(setting.Plain) }

// Spell is Error, with each setting and its value written by a function. It serves this module's own commands.
func (e *UnreachableError) Spell(spell setting.Spelling) string {
	s := e.spec
	cause, remedies := "none was on target", s.targetRemedies()
	switch {
	case e.scarce:
		return setting.Phrasef("hardly any puzzle with %d blanks or fewer needs more than singles: %s, relax %s, or search anyway with %s",
			scarceBlanks, s.moreBlanks(), setting.Join(s.ratingTargets(), wording.List), setting.Is("max-attempts", defaultAttempts))(spell)
	case e.Attempts == 0 && s.Method == RandomPlacement:
		return setting.Phrasef("no grid was filled in time: raise %s, or set %s to wait longer", setting.Name("restart-after"), setting.Name("max-attempts"))(spell)
	case e.Attempts == 0:
		cause = "not even one was finished in time"
	case s.Pattern != "" && (e.Attempts == e.Ambiguous || len(remedies) == 1):
		cause, remedies = "no digits on the pattern gave a proper puzzle", []setting.Phrase{s.fewerBlanks()}
	case e.Attempts == e.Ambiguous && !s.climbs():
		cause, remedies = "every one had several solutions", []setting.Phrase{s.ambiguityRemedy(), setting.Phrasef("add %s", setting.Name("keep-ambiguous"))}
	}
	remedies = append(remedies, setting.Phrasef("search longer with %s", setting.Is("max-attempts", 10*max(e.Attempts, 1))))
	return setting.Phrasef("gave up after %d candidates, since %s: %s", e.Attempts, cause, setting.Join(remedies, wording.OneOf))(spell)
}

func (s Spec) ambiguityRemedy() setting.Phrase {
	switch s.Blanking {
	case Mask:
		return setting.Phrasef("put more 1s in %s", setting.Name("mask"))
	case Lines:
		return setting.Phrasef("lower %s", setting.Is("rounds", s.Rounds))
	}
	return s.fewerBlanks()
}

func (s Spec) targetRemedies() (remedies []setting.Phrase) {
	for _, target := range s.difficultyTargets() {
		remedies = append(remedies, setting.Phrasef("relax %s", target))
	}
	if s.Minimal {
		remedies = append(remedies, setting.Phrasef("drop %s", setting.Name("minimal")))
	}
	if !s.Nested && s.VeryHard() {
		remedies = append(remedies, setting.Phrasef("add %s", setting.Name("nested")))
	}
	switch {
	case s.Blanks == nil && s.Clues == nil && s.Pattern == "":
	case remedies == nil && (s.Blanking == Unique || s.Blanking == Random):
		remedies = append(remedies, s.fewerBlanks())
	default:
		remedies = append(remedies, setting.Phrasef("change %s", s.blanksTarget()))
	}
	if s.PuzzleKind().HasCages() {
		remedies = append(remedies, setting.Phrasef("change %s", setting.Is("cage-sizes", s.CageSizes)))
	}
	if s.Blanking != Unique {
		remedies = append(remedies, setting.Phrasef("use %s", setting.Is("blank", Unique)))
	}
	if s.Symmetry != NoSymmetry {
		remedies = append(remedies, setting.Phrasef("drop %s", setting.Is("symmetry", s.Symmetry)))
	}
	return remedies
}
