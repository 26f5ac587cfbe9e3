package generate

import (
	"fmt"
	"strings"

	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

// hardest holds the highest rating and loop count of any puzzle, for the shapes that are
// small enough to try every puzzle.
var hardest = map[sudoku.Shape]struct {
	rating rate.Rating
	loops  int64
}{
	sudoku.Sudoku4: {12, 77},
	sudoku.Latin4:  {15, 155},
}

// demand is one target as it is typed, with the ratings that it allows.
type demand struct {
	flag    string
	ratings span
}

func (s Spec) ratingDemands() (demands []demand) {
	if technique, err := rate.ParseTechnique(s.Technique); err == nil {
		demands = append(demands, demand{"--technique " + s.Technique, techniqueSpan(technique)})
	}
	if s.Rating != (RatingRange{}) {
		demands = append(demands, demand{"--rating " + s.Rating.String(), s.Rating.span()})
	}
	if s.TechniqueGrade != sudoku.Ungraded {
		demands = append(demands, demand{"--technique-grade " + s.TechniqueGrade.String(), gradeSpan(s.TechniqueGrade, s.TechniqueEdges)})
	}
	return demands
}

func (s Spec) ratingFlags() (flags []string) {
	for _, demand := range s.ratingDemands() {
		flags = append(flags, demand.flag)
	}
	return flags
}

// targetFlags writes the targets that are set as they are typed.
func (s Spec) targetFlags() []string {
	if s.LoopGrade == sudoku.Ungraded {
		return s.ratingFlags()
	}
	return append(s.ratingFlags(), "--loop-grade "+s.LoopGrade.String())
}

func (d demand) String() string {
	low, high := rate.Rating(max(d.ratings.low, lowestRating)), rate.Rating(min(d.ratings.high, pastScale))
	switch {
	case strings.HasPrefix(d.flag, "--rating"):
		return d.flag
	case low == pastScale:
		return d.flag + " (no rating)"
	case high == pastScale:
		return fmt.Sprintf("%s (rated %s or more)", d.flag, low)
	case low == high:
		return fmt.Sprintf("%s (rated %s)", d.flag, low)
	}
	return fmt.Sprintf("%s (rated %s to %s)", d.flag, low, high)
}

// checkTargets refuses the targets that are known to have no puzzle.
func (s Spec) checkTargets() error {
	for i, edges := range []sudoku.Edges{s.LoopEdges, s.TechniqueEdges} {
		if edges[0] < 1 || edges[1] <= edges[0] || edges[2] <= edges[1] {
			return fmt.Errorf("%s must be three rising numbers above 0", []string{"--loop-edges", "--technique-edges"}[i])
		}
	}
	if s.MaxLoops < 1 {
		return fmt.Errorf("--max-loops %d is out of range: use 1 or more", s.MaxLoops)
	}
	if err := s.checkTechnique(); err != nil {
		return err
	}
	if err := s.checkRatings(); err != nil {
		return err
	}
	return s.checkLoopGrade()
}

func (s Spec) checkTechnique() error {
	if s.Technique == "" {
		return nil
	}
	technique, err := rate.ParseTechnique(s.Technique)
	if err == nil && !technique.AppliesTo(s.Shape) {
		return fmt.Errorf("no %s has %s as its hardest step: use another --technique, one of %s",
			s.Shape, technique, strings.Join(s.techniquesWithin(everything), ", "))
	}
	return err
}

// techniquesWithin names the techniques that may be the hardest step of the shape's puzzles at some ratings.
func (s Spec) techniquesWithin(ratings span) (names []string) {
	if most, known := hardest[s.Shape]; known {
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
		if technique.AppliesTo(s.Shape) && !(ratings.within(steps[0]).empty() && ratings.within(steps[len(steps)-1]).empty()) {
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
	ratings, flags := s.target().rating, strings.Join(s.ratingFlags(), " with ")
	for i, later := range demands {
		for _, earlier := range demands[:i] {
			if earlier.ratings.within(later.ratings).empty() && !earlier.ratings.empty() {
				return fmt.Errorf("%s contradicts %s: leave one out", earlier, later)
			}
		}
	}
	if most, known := hardest[s.Shape]; known && ratings.low > int64(most.rating) {
		return fmt.Errorf("no %s rates above %s, so none meets %s: ask for less, or use a larger --size", s.Shape, most.rating, flags)
	}
	if len(s.techniquesWithin(ratings)) == 0 {
		return fmt.Errorf("no step of a %s has a rating that meets %s: ask for a wider range", s.Shape, flags)
	}
	if s.Blanks == nil {
		return nil
	}
	blanks, houses := *s.Blanks, len(s.Shape.Houses())
	switch {
	case blanks == 0:
		return fmt.Errorf("--blanks 0 leaves a full grid, which has no rating: raise it, or leave out %s", flags)
	case blanks < 4 && ratings.low > lowestRating: // until there are four, some line has just one
		return fmt.Errorf("every puzzle with --blanks %d rates 1.0: raise --blanks, or relax %s", blanks, flags)
	case blanks > houses && s.onlyFullHouses(ratings):
		return fmt.Errorf("%s allows only filling the last cell of a house, and %d houses cannot fill %d blanks: lower --blanks, or ask for more",
			flags, houses, blanks)
	}
	return nil
}

func (s Spec) onlyFullHouses(ratings span) bool {
	names := s.techniquesWithin(ratings)
	return len(names) == 1 && names[0] == rate.FullHouse.String()
}

func (s Spec) checkLoopGrade() error {
	if s.LoopGrade == sudoku.Ungraded {
		return nil
	}
	loops, fewest := s.target().loops, int64(s.Shape.Cells()+1)
	most, known := hardest[s.Shape]
	switch {
	case loops.high < fewest:
		return fmt.Errorf("--loop-grade %s ends at %d loops, but even a full %s takes %d: raise --loop-edges", s.LoopGrade, loops.high, s.Shape, fewest)
	case known && loops.low > most.loops:
		return fmt.Errorf("--loop-grade %s starts at %d loops, but no %s takes more than %d: ask for less, or use a larger --size",
			s.LoopGrade, loops.low, s.Shape, most.loops)
	case s.MaxLoops < max(loops.low, fewest):
		return fmt.Errorf("--max-loops %d stops counting before --loop-grade %s can be told: raise it to at least %d",
			s.MaxLoops, s.LoopGrade, max(loops.low, fewest))
	}
	return nil
}
