package generate

import "slices"

// VeryHard reports whether the range of ratings starts where the nested chains do, or higher.
// Such a target is seldom met without Nested. It serves this module's own commands.
func (s Spec) VeryHard() bool { return s.Rating.Low >= nestedRating }

// ReachesNested reports whether Nested would change what some target takes, or how it is found.
// It serves this module's own commands.
func (s Spec) ReachesNested() bool {
	return slices.ContainsFunc(s.withDefaults().shares(), func(share Spec) bool {
		ratings := share.target().rating
		return ratings.low >= nestedRating || ratings.high >= nestedRating && ratings.high != unbounded
	})
}
