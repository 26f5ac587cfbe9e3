package generate

import (
	"cmp"
	"slices"
	"strings"

	"ninefold/internal/setting"
	"ninefold/internal/wording"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

// hardest holds the highest rating and loop count of any puzzle, for the kinds that are
// small enough to try every puzzle.
var hardest = map[sudoku.Kind]struct {
	rating rate.Rating
	loops  int64
}{
	sudoku.Sudoku4.Kind(): {12, 77},
	sudoku.Latin4.Kind():  {15, 155},
}

// demand is one target, with the ratings that it allows.
type demand struct {
	target    setting.Phrase
	ratings   span
	inRatings bool // the target itself shows them
}

func (s Spec) ratingDemands() (demands []demand) {
	if technique := s.technique(); technique != rate.NoTechnique {
		demands = append(demands, demand{target: setting.Is("technique", s.Technique), ratings: techniqueSpan(technique)})
	}
	if s.Rating != (RatingRange{}) {
		demands = append(demands, demand{setting.Is("rating", s.Rating), s.Rating.span(), true})
	}
	if s.TechniqueGrade != sudoku.Ungraded {
		grade := setting.Is("technique-grade", s.TechniqueGrade)
		if s.Mix != (Mix{}) {
			grade = setting.Phrasef("%s in %s", s.TechniqueGrade, setting.Name("mix"))
		}
		demands = append(demands, demand{target: grade, ratings: gradeSpan(s.TechniqueGrade, s.TechniqueEdges)})
	}
	return demands
}

func (s Spec) ratingTargets() (targets []setting.Phrase) {
	for _, demand := range s.ratingDemands() {
		targets = append(targets, demand.target)
	}
	return targets
}

// difficultyTargets names those that are set.
func (s Spec) difficultyTargets() []setting.Phrase {
	targets := s.ratingTargets()
	if s.LoopGrade != sudoku.Ungraded {
		targets = append(targets, setting.Is("loop-grade", s.LoopGrade))
	}
	if s.TypicalLoopGrade != sudoku.Ungraded {
		targets = append(targets, setting.Is("typical-loop-grade", s.TypicalLoopGrade))
	}
	return targets
}

func (d demand) withRatings() setting.Phrase {
	low, high := rate.Rating(max(d.ratings.low, lowestRating)), rate.Rating(min(d.ratings.high, pastScale))
	switch {
	case d.inRatings:
		return d.target
	case low == pastScale:
		return setting.Phrasef("%s (no rating)", d.target)
	case high == pastScale:
		return setting.Phrasef("%s (rated %s or more)", d.target, low)
	case low == high:
		return setting.Phrasef("%s (rated %s)", d.target, low)
	}
	return setting.Phrasef("%s (rated %s to %s)", d.target, low, high)
}

// checkTargets refuses the targets that are known to have no puzzle.
func (s Spec) checkTargets() error {
	if err := cmp.Or(checkEdges("loop-edges", s.LoopEdges), checkEdges("technique-edges", s.TechniqueEdges), checkEdges("typical-loop-edges", s.TypicalLoopEdges)); err != nil {
		return err
	}
	switch {
	case s.MaxLoops < 1:
		return setting.Errorf("%s is out of range: use 1 or more", setting.Is("max-loops", s.MaxLoops))
	case slices.Min(s.Mix[:]) < 0 || slices.Max(s.Mix[:]) > maxShare:
		return setting.Errorf("%s is out of range: use shares from 0 to %d", setting.Name("mix"), int64(maxShare))
	}
	for _, share := range s.shares() {
		if err := cmp.Or(share.checkTechnique(), share.checkRatings()); err != nil {
			return err
		}
	}
	return s.checkLoopGrades()
}

func checkEdges(name string, edges sudoku.Edges) error {
	if edges[0] < 1 || edges[1] <= edges[0] || edges[2] <= edges[1] {
		return setting.Errorf("%s must be three rising numbers above 0", setting.Name(name))
	}
	return nil
}

func (s Spec) checkTechnique() error {
	if s.Technique == "" {
		return nil
	}
	technique, err := rate.ParseTechnique(s.Technique)
	if technique == rate.BeyondScale && s.Nested && s.PuzzleKind().Cells() <= sudoku.MaxCells {
		return setting.Errorf("no known %s is %s under %s: leave one out", s.PuzzleKind(), setting.Is("technique", technique), setting.Name("nested"))
	}
	if err == nil && !technique.AppliesToKind(s.PuzzleKind()) {
		return setting.Errorf("no %s has %s as its hardest step: use another %s, one of %s",
			s.PuzzleKind(), technique, setting.Name("technique"), strings.Join(s.techniquesWithin(everything), ", "))
	}
	return err
}

// techniquesWithin names the techniques that may be the hardest step of the kind's puzzles at some ratings.
func (s Spec) techniquesWithin(ratings span) (names []string) {
	kind := s.PuzzleKind()
	if most, known := hardest[kind]; known {
		ratings = ratings.within(span{0, int64(most.rating)})
	}
	for _, technique := range rate.Techniques() {
		steps := []span{techniqueSpan(technique)}
		if technique == rate.HiddenSingle { // in a line, or in a box
			steps = []span{{steps[0].high, steps[0].high}, {steps[0].low, steps[0].low}}
			if s.Shape.Latin() {
				steps = steps[:1]
			}
		}
		if technique.AppliesToKind(kind) && (s.Nested || !technique.IsNested()) && !(ratings.within(steps[0]).empty() && ratings.within(steps[len(steps)-1]).empty()) {
			names = append(names, technique.String())
		}
	}
	return names
}

func (s Spec) checkRatings() error {
	demands := s.ratingDemands()
	if len(demands) == 0 {
		return nil
	}
	kind, t := s.PuzzleKind(), s.target()
	targets := setting.Join(s.ratingTargets(), func(words []string) string { return wording.Join(words, "with") })
	for i, later := range demands {
		for _, earlier := range demands[:i] {
			if earlier.ratings.within(later.ratings).empty() && !earlier.ratings.empty() {
				return setting.Errorf("%s contradicts %s: leave one out", earlier.withRatings(), later.withRatings())
			}
		}
	}
	if most, known := hardest[kind]; known && t.rating.low > int64(most.rating) {
		return setting.Errorf("no %s rates above %s, so none meets %s: ask for less, or use a larger %s", kind, most.rating, targets, setting.Name("size"))
	}
	if len(s.techniquesWithin(t.rating)) == 0 {
		if s.Nested = true; len(s.techniquesWithin(t.rating)) > 0 {
			return setting.Errorf("only a nested chain meets %s: add %s", targets, setting.Name("nested"))
		}
		return setting.Errorf("no step of a %s has a rating that meets %s: ask for a wider range", kind, targets)
	}
	switch {
	case t.blanks.high == 0:
		return setting.Errorf("%s leaves a full grid, which has no rating: change it, or leave out %s", s.blanksTarget(), targets)
	case t.blanks.high < 4 && t.rating.low > lowestRating: // until there are four, some line has just one
		return setting.Errorf("every puzzle with %s rates 1.0: %s, or relax %s", s.blanksTarget(), s.moreBlanks(), targets)
	case s.compact() && t.blanks.low > int64(len(s.Shape.Houses())) && s.onlyFullHouses(t.rating):
		return setting.Errorf("%s allows only filling the last cell of a house, and %d houses cannot fill %d blanks: %s, or ask for more",
			targets, len(s.Shape.Houses()), t.blanks.low, s.fewerBlanks())
	}
	return nil
}

func (s Spec) onlyFullHouses(ratings span) bool {
	names := s.techniquesWithin(ratings)
	return len(names) == 1 && names[0] == rate.FullHouse.String()
}
