package cli

import (
	"fmt"
	"slices"
	"strings"

	"ninefold/cli/internal/export"
	"ninefold/internal/setting"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
	"ninefold/sudoku/rate"
)

func selectionOptions(s *export.Selection) []*option {
	grades := func(target *[]sudoku.Grade, name, usage string) *option {
		return valueOption(target, name, usage, parseGrades).completing("easy", "medium", "hard", "expert")
	}
	mostCells := slices.MaxFunc(sudoku.Kinds(), func(a, b sudoku.Kind) int { return a.Cells() - b.Cells() }).Cells()
	byTechnique := grades(&s.TechniqueGrades, "technique-grade", "only these `GRADES` for people, such as easy or hard,expert")
	return under("Filters",
		byTechnique, byTechnique.alsoNamed("grade"),
		grades(&s.LoopGrades, "loop-grade", "only these `GRADES` by the loop count"),
		grades(&s.TypicalLoopGrades, "typical-loop-grade", "only these `GRADES` by the typical loop count"),
		valueOption(&s.Rating, "rating", "only puzzles rated `LO-HI`, such as 3.0-4.5; 9.0- also takes those beyond the scale", generate.ParseRatingRange),
		valueOption(&s.Technique, "technique", "only puzzles whose hardest step is `NAME`, such as x-wing", func(text string) (string, error) {
			if text == rate.BeyondScale.String() {
				return text, nil
			}
			technique, err := rate.ParseTechnique(text)
			return technique.String(), err
		}),
		rangeOption(&s.Clues, "clues", "only puzzles with `LO-HI` givens, such as 22-25 or 17", mostCells),
		rangeOption(&s.Solutions, "solutions", "only puzzles with `N` solutions: 0, 1, or 2 for several", 2),
		sizeOption(&s.Size, "only grids of `N` × N cells"),
		rulesOption(&s.Rules, "only puzzles with these `RULES`"),
		valueOption(&s.IDs, "ids", "only the puzzles with this `LIST` of ids, which count from 0, such as 0,7,20-29", parseIDs),
		countOption(&s.Limit, "limit", "only the first `N` puzzles that pass the other filters").withDefault("all"),
	)
}

func parseGrades(text string) (grades []sudoku.Grade, err error) {
	for name := range strings.SplitSeq(text, ",") {
		grade, err := sudoku.ParseGrade(strings.TrimSpace(name))
		if err != nil {
			return nil, err
		}
		grades = append(grades, grade)
	}
	return grades, nil
}

func rangeOption(target **export.Range, name, usage string, most int) *option {
	return valueOption(target, name, usage, func(text string) (*export.Range, error) {
		low, high, err := setting.ParseRange(text)
		if err != nil || high > int64(most) {
			return nil, fmt.Errorf("%q is not a range: write N or LO-HI, from 0 to %d with the lower first", text, most)
		}
		return &export.Range{Low: low, High: high}, nil
	})
}

func parseIDs(text string) (ids []export.Range, err error) {
	for item := range strings.SplitSeq(text, ",") {
		low, high, err := setting.ParseRange(item)
		if err != nil {
			return nil, fmt.Errorf("%q is neither an id nor a range of them: write them like 0,7,20-29", item)
		}
		ids = append(ids, export.Range{Low: low, High: high})
	}
	return ids, nil
}
