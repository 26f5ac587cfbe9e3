package generate

import (
	"ninefold/internal/setting"
	"ninefold/sudoku"
)

// Warnings tells of settings that work, but may not do what was meant. The Spec must be resolved.
func (s Spec) Warnings() []string { return s.SpellWarnings(setting.Plain) }

// SpellWarnings is Warnings, with each setting and its value written by a function. It serves this module's own commands.
func (s Spec) SpellWarnings(spell setting.Spelling) []string {
	var warnings []setting.Phrase
	if s.Blanking == Mask && s.compact() {
		for _, house := range emptyHouses(s.Shape.Layout(), s.Mask, sudoku.Box) {
			warnings = append(warnings, setting.Phrasef("%s has no 1 in %s, so every puzzle has an empty box and few are unique", setting.Name("mask"), house))
		}
	}
	if keep := setting.Name("keep-ambiguous"); s.KeepAmbiguous && s.Blanking == Unique {
		warnings = append(warnings, setting.Phrasef("%s changes nothing, since %s always leaves one solution", keep, setting.Is("blank", Unique)))
	} else if targets := s.difficultyTargets(); s.KeepAmbiguous && len(targets) > 0 {
		warnings = append(warnings, setting.Phrasef("%s keeps puzzles that have no grade, whatever %s asks", keep, targets[0]))
	}
	return setting.SpellAll(warnings, spell)
}
