package study

import (
	"math"
	"slices"

	"ninefold/internal/inference"
	"ninefold/internal/tally"
	"ninefold/internal/tidy"
)

// Difference is one test: of a subject against another, or against evenness if Versus is nil.
type Difference struct {
	Subject, Versus *Subject
	Effect          tidy.Stat
	P, Adjusted     float64
}

// Significant reports whether the difference stands once all the study's tests are allowed for.
func (d *Difference) Significant() bool { return d.Adjusted < inference.Level }

// Significant is the number of differences that stand.
func (s *Study) Significant() (count int64) {
	for _, difference := range s.Differences {
		if difference.Significant() {
			count++
		}
	}
	return count
}

func (d *Difference) stats() tidy.Table {
	effect := d.Effect
	effect.Subject = d.Subject.Name
	if d.Versus != nil {
		effect.Versus = d.Versus.Name
	}
	raw := effect
	raw.Low, raw.High = nil, nil
	adjusted := raw
	raw.Statistic, raw.Value = "p_value", d.P
	adjusted.Statistic, adjusted.Value = "p_adjusted", d.Adjusted
	return tidy.Table{effect, raw, adjusted}
}

// mostInAllPairs subjects are each held against each other; more, against one of them.
const mostInAllPairs = 4

// Pairs lists who is held against whom in a group.
func (g Group) Pairs() (pairs [][2]*Subject) {
	reference := max(slices.IndexFunc(g.Subjects, func(subject *Subject) bool { return subject.Uniform }), 0)
	others := slices.Delete(slices.Clone(g.Subjects), reference, reference+1)
	for _, other := range others {
		pairs = append(pairs, [2]*Subject{other, g.Subjects[reference]})
	}
	for i := 0; i < len(others) && len(g.Subjects) <= mostInAllPairs; i++ {
		for _, later := range others[i+1:] {
			pairs = append(pairs, [2]*Subject{others[i], later})
		}
	}
	return pairs
}

// test makes every test, and corrects them as one family.
func (s *Study) test() {
	for _, group := range s.Groups {
		for _, pair := range group.Pairs() {
			a, b := pair[0], pair[1]
			for measure := range tally.Attempts + 1 {
				if measure != tally.Backtracks || cappedAlike(a, b) {
					s.testRanks(a, b, measure.String(), &a.measures[measure], &b.measures[measure])
				}
			}
			s.testShares(a, b, a.Table.Find("unique_candidates", "share", ""), b.Table.Find("unique_candidates", "share", ""))
			s.testShares(a, b, a.Table.Find("solutions", "share", "1"), b.Table.Find("solutions", "share", "1"))
		}
		for _, subject := range group.Subjects {
			s.testEvenness(subject, "givens_by_cell")
		}
	}
	for _, subject := range s.Grids {
		s.testEvenness(subject, "digits_by_cell")
		if control := s.Controls[subject.Shape]; control != subject {
			s.testRectangles(subject, control)
			controlYields := control.Table.Select("yield", "share")
			for i, yield := range subject.Table.Select("yield", "share") {
				s.testShares(subject, control, &yield, &controlYields[i])
			}
		}
	}
	if len(s.Corpora) > 0 {
		for _, pair := range s.Groups[0].Pairs() {
			if a, b := pair[0].Grids, pair[1].Grids; a != nil && b != nil && a.Shape == b.Shape {
				s.testRectangles(a, b)
			}
		}
	}
	var raw []float64
	for _, difference := range s.Differences {
		raw = append(raw, difference.P)
	}
	for i, adjusted := range inference.Holm(raw) {
		s.Differences[i].Adjusted = adjusted
	}
}

// cappedAlike reports whether two subjects' backtracks can be ranked together. A cap on
// loops hides them with no bound of their own, so two different caps would show as a difference.
func cappedAlike(a, b *Subject) bool {
	return a.measures[tally.Loops].Capped+b.measures[tally.Loops].Capped == 0 ||
		a.Manifest.Recipe.Get("max-loops") == b.Manifest.Recipe.Get("max-loops")
}

func (s *Study) record(a, b *Subject, effect tidy.Stat, test inference.Test) {
	s.Differences = append(s.Differences, &Difference{Subject: a, Versus: b, Effect: effect, P: test.P})
}

// testRanks makes no test where a side lacks the measure, or where all values are the same.
func (s *Study) testRanks(a, b *Subject, metric string, first, second *tally.Histogram) {
	if first.Total() == 0 || second.Total() == 0 ||
		first.Capped+second.Capped == 0 && min(first.Min, second.Min) == max(first.Max, second.Max) {
		return
	}
	test := inference.Ranks(tally.Aligned(first, second))
	s.record(a, b, tidy.Estimated(metric, "cliffs_delta", test.Effect, first.Total()+second.Total()), test)
}

// testRectangles also tests the spread: all the grids of one prototype have the same
// count, which may lie right in the middle of the control's.
func (s *Study) testRectangles(a, b *Subject) {
	s.testRanks(a, b, "rectangles", &a.rectangles, &b.rectangles)
	test := inference.Gap(tally.Aligned(&a.rectangles, &b.rectangles))
	s.record(a, b, tidy.Estimated("rectangle_spread", "largest_gap", test.Effect, a.rectangles.Count+b.rectangles.Count), test)
}

func hits(share *tidy.Stat) int64 { return int64(math.Round(share.Value * float64(share.N))) }

// testShares makes no test where a side lacks the share, or where both are 100%.
func (s *Study) testShares(a, b *Subject, first, second *tidy.Stat) {
	if first == nil || second == nil || first.Value == 1 && second.Value == 1 {
		return
	}
	test := inference.Shares(hits(first), first.N, hits(second), second.N)
	effect := tidy.Estimated(first.Metric, "share_difference", test.Effect, first.N+second.N)
	s.record(a, b, effect.In(first.Category, first.Subcategory), test)
}

func (s *Study) testEvenness(subject *Subject, metric string) {
	shares := subject.Table.Select(metric, "share")
	var counts []float64
	for i := range shares {
		counts = append(counts, float64(hits(&shares[i])))
	}
	test := inference.Evenness(counts, shares[0].N)
	s.record(subject, nil, tidy.Estimated(metric, "largest_deviation", test.Effect, shares[0].N), test)
}
