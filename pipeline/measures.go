package pipeline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ninefold/sudoku"
	"ninefold/sudoku/rate"
	"ninefold/sudoku/solve"
)

// Measures is a set of things to measure. Uniqueness is always established, so it is none of them.
type Measures uint8

// The measures.
const (
	Loops Measures = 1 << iota
	Technique
	Effort
	Canonical
	TypicalLoops
	Minimal
	Nested // the rating goes on through the nested chains; it implies Technique

	// AllMeasures are those that a run takes by default. The later ones can cost many times as much.
	AllMeasures = Loops | Technique | Effort | Canonical
)

// A revision rises whenever its measure changes for any puzzle.
const loopsRevision, minimalRevision, nestedRevision = 1, 1, 1

// In the order of the bits.
var (
	measureNames     = []string{"loops", "technique", "effort", "canonical", "typical-loops", "minimal", "nested"}
	measureRevisions = []int{loopsRevision, rate.RatingRevision, rate.EffortRevision, sudoku.CanonicalRevision, solve.TypicalLoopsRevision, minimalRevision, nestedRevision}
)

// ParseMeasures reads a list such as "loops,effort", or "all" or "none".
func ParseMeasures(text string) (Measures, error) {
	switch strings.TrimSpace(text) {
	case "none":
		return 0, nil
	case "all":
		return AllMeasures, nil
	}
	var measures Measures
	for name := range strings.SplitSeq(text, ",") {
		bit := slices.Index(measureNames, strings.TrimSpace(name))
		if bit < 0 {
			return 0, fmt.Errorf("%q is not a measure here: use any of %s, or none alone", name, strings.Join(measureNames, ","))
		}
		measures |= 1 << bit
	}
	return measures.implied(), nil
}

// implied adds the measures that others bring with them.
func (m Measures) implied() Measures {
	if m.Has(Nested) {
		m |= Technique
	}
	return m
}

// Has reports whether every one of the others is in the set.
func (m Measures) Has(others Measures) bool { return m&others == others }

// String is the form that ParseMeasures reads.
func (m Measures) String() string { return cmp.Or(strings.Join(m.names(), ","), "none") }

func (m Measures) names() []string {
	var names []string
	for bit, name := range measureNames {
		if m.implied().Has(1 << bit) {
			names = append(names, name)
		}
	}
	return names
}

func (m Measures) revisions() map[string]int {
	revisions := map[string]int{}
	for bit, name := range measureNames {
		if m.implied().Has(1 << bit) {
			revisions[name] = measureRevisions[bit]
		}
	}
	return revisions
}
