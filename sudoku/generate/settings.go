package generate

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"ninefold/internal/setting"
	"ninefold/internal/wording"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

// Settings binds each field to the name that flags, configs and manifests know it by, in the
// order of a manifest. It serves this module's own commands: a program sets the fields.
func (s *Spec) Settings() []setting.Setting {
	return slices.Concat(
		setting.Under("Size and rules", s.kindSettings()...),
		setting.Under(setting.Filling, s.fillingSettings()...),
		setting.Under(setting.Blanking, s.blankingSettings()...),
		setting.Under("Targets, which combine", s.targetSettings()...),
		setting.Under(setting.Grades, s.gradingSettings()...),
	)
}

// Every size is one of Sudoku, and all rules have the size 9, so the two may come in either order.
func (s *Spec) kindSettings() []setting.Setting {
	var sizes []int
	var rules []string
	for _, kind := range sudoku.Kinds() {
		if sizes = append(sizes, kind.Size()); !slices.Contains(rules, kind.Rules()) {
			rules = append(rules, kind.Rules())
		}
	}
	sizeNames := setting.Names(slices.Compact(slices.Sorted(slices.Values(sizes))))
	set := func(size int, rules string) error {
		kind, err := sudoku.KindOf(size, rules)
		if err == nil {
			s.setKind(kind)
		}
		return err
	}
	size := setting.Setting{
		Name: "size", Usage: "grids of `N` × N cells: " + wording.OneOf(sizeNames), Choices: sizeNames,
		Default: strconv.Itoa(s.PuzzleKind().Size()), Value: int64(s.PuzzleKind().Size()),
		Parse: func(text string) error {
			size, err := strconv.Atoi(text)
			if err != nil {
				return fmt.Errorf("%q is not a size: use %s", text, wording.OneOf(sizeNames))
			}
			return set(size, s.PuzzleKind().Rules())
		},
	}
	rule := setting.Setting{
		Name: "rules", Usage: "the `RULES`: " + wording.OneOf(rules) + "; a Latin square has no boxes", Choices: rules,
		Default: s.PuzzleKind().Rules(), Value: s.PuzzleKind().Rules(),
		Parse: func(text string) error { return set(s.PuzzleKind().Size(), text) },
	}
	cages := setting.Of(&s.CageSizes, "cage-sizes", "cages of `LO-HI` cells", parseSizes).WithDefault("2-5 for 9 × 9; else 2-4")
	return []setting.Setting{size, rule, onlyWith(cages, rule, "killer")}
}

func (s *Spec) fillingSettings() []setting.Setting {
	method := setting.Choice(&s.Method, "method", "fill grids by `METHOD`", Methods())
	return []setting.Setting{
		method.WithDefault("random-placement for Sudoku and Latin squares of 4, 6 and 9; else search"),
		onlyWith(cellsSetting(&s.Prototype, "prototype", "the solved `GRID` to shuffle, row by row"), method, Permutation),
		onlyWith(setting.Switch(&s.Relabel, "relabel", "shuffle the digits too"), method, Permutation),
		onlyWith(setting.Number(&s.RestartAfter, "restart-after", "clear the grid after `N` backtracks", 1, math.MaxInt64), method, RandomPlacement).
			WithDefault(fmt.Sprint(defaultRestartAfter)),
	}
}

func (s *Spec) blankingSettings() []setting.Setting {
	blank := setting.Choice(&s.Blanking, "blank", "choose the blanks by `RULE`", Blankings())
	blanks := setting.Of(&s.Blanks, "blanks", "exactly `N` blanks", func(text string) (*int, error) {
		blanks, err := setting.ParseCount(text, 0, 1<<30)
		return new(int(blanks)), err
	})
	if s.Blanks != nil {
		blanks.Value = int64(*s.Blanks)
	}
	symmetry := setting.Choice(&s.Symmetry, "symmetry", "the `PATTERN` that the blanks and cages keep", Symmetries())
	return []setting.Setting{
		blank.WithDefault(string(Unique)),
		onlyWith(blanks, blank, Unique, Random).WithDefault("as many as can go under unique; 40 of 81 under random"),
		onlyWith(cellsSetting(&s.Mask, "mask", "`CELLS` of 0 and 1, row by row, with 1 for a given; its lines are shuffled for each puzzle, unlike a pattern's"), blank, Mask).
			WithDefault("a fixed one for 4, 6 and 9"),
		onlyWith(cellsSetting(&s.Pattern, "pattern", "put the givens exactly on `CELLS`, typed as 0 and 1 or as any puzzle"), blank, Unique).WithDefault(""),
		onlyWith(setting.Number(&s.Rounds, "rounds", "blank a cell of each row and column `N` times", 1, math.MaxInt64), blank, Lines).
			WithDefault("3 for 9 × 9 Sudoku"),
		onlyWith(symmetry.WithDefault(string(NoSymmetry)), blank, Unique),
		setting.Switch(&s.KeepAmbiguous, "keep-ambiguous", "keep candidates with several solutions, ungraded").
			Recorded(s.KeepAmbiguous || s.Blanking != Unique, s.KeepAmbiguous),
	}
}

func (s *Spec) targetSettings() []setting.Setting {
	names := setting.Names(grades[:])
	return []setting.Setting{
		setting.Of(&s.LoopGrade, "loop-grade", "only puzzles of a `GRADE` by loops, a machine's work", sudoku.ParseGrade).Offering(names...),
		setting.Of(&s.TechniqueGrade, "technique-grade", "only puzzles of a `GRADE` for people: "+wording.OneOf(names), sudoku.ParseGrade).Offering(names...),
		setting.Of(&s.Rating, "rating", "only puzzles rated `LO-HI`, such as 3.0-4.5; 9.0- also takes those beyond the scale", ParseRatingRange),
		setting.Of(&s.Technique, "technique", "only puzzles whose hardest step is `NAME`, such as x-wing", func(text string) (string, error) {
			technique, err := rate.ParseTechnique(text)
			return technique.String(), err
		}).Offering(setting.Names(rate.Techniques())...),
		setting.Of(&s.TypicalLoopGrade, "typical-loop-grade", "only puzzles of a `GRADE` by typical loops, which no disguise changes", sudoku.ParseGrade).Offering(names...),
		setting.Of(&s.Clues, "clues", "only puzzles with `LO-HI` givens, such as 22-25 or 30", func(text string) (*Range, error) {
			clues, err := parseRange(text)
			return &clues, err
		}),
		setting.Of(&s.Mix, "mix", "the technique grades in turn, in the `SHARES` of a list such as easy=300,hard=100", parseMix),
		setting.Switch(&s.Minimal, "minimal", "only puzzles from which no single given can go").Recorded(s.Minimal, true),
		setting.Switch(&s.Nested, "nested", "let the targets rate with nested chains, and climb to those from 9.5 up").Recorded(s.Nested, true),
	}
}

// onlyWith ties a setting to some values of another. Under the rest it is not recorded, and must not be set.
func onlyWith[T ~string](s, other setting.Setting, values ...T) setting.Setting {
	s.Usage = wording.List(setting.Names(values)) + ": " + s.Usage
	if slices.Contains(setting.Names(values), fmt.Sprint(other.Value)) {
		return s
	}
	if s.Value != nil && s.Value != false && s.Value != s.Default {
		var choices []setting.Phrase
		for _, value := range values {
			choices = append(choices, setting.Is(other.Name, value))
		}
		s.Unused = setting.Errorf("%s does not go with %s: use %s, or leave %[1]s out",
			setting.Name(s.Name), setting.Is(other.Name, other.Value), setting.Join(choices, wording.OneOf))
	}
	return s.Recorded(false, nil)
}

// cellsSetting takes a value for each cell. A config may give it as an array of rows.
func cellsSetting(target *string, name, usage string) setting.Setting {
	return setting.Of(target, name, usage, func(text string) (string, error) {
		if text = strings.TrimSpace(strings.ReplaceAll(text, ",", " ")); text == "" {
			return "", errors.New("it is empty: give a digit for each cell, or leave it out")
		}
		return text, nil
	}).WithDefault("a fixed one")
}
