package study

import (
	"math"
	"slices"

	"ninefold/internal/inference"
	"ninefold/internal/tally"
	"ninefold/internal/tidy"
)

// test makes every test, and corrects them as one family.
func (s *Study) test() {
	for _, group := range s.Groups {
		for _, pair := range group.Pairs() {
			s.testPuzzles(pair[0], pair[1])
		}
		for _, subject := range group.Subjects {
			s.testEvenness(subject, "givens_by_cell")
		}
	}
	for _, subject := range s.Grids {
		s.testEvenness(subject, "digits_by_cell")
		s.testGrids(subject)
	}
	var raw []float64
	for _, difference := range s.Differences {
		raw = append(raw, difference.P)
	}
	for i, adjusted := range inference.Holm(raw) {
		s.Differences[i].Adjusted = adjusted
	}
}

func (s *Study) testPuzzles(a, b *Subject) {
	rows := matchRows(a, b)
	for measure := range tally.Attempts + 1 {
		if measure == tally.Backtracks && !cappedAlike(a, b) {
			continue
		}
		first, second := &a.measures[measure], &b.measures[measure]
		pairs := rows.values(ordered(measure, first, second))
		test := s.testRanks(a, b, measure.String(), first, second, pairs)
		if test == nil || measure != tally.Loops && measure != tally.TypicalLoops || first.Capped+second.Capped > 0 {
			continue
		}
		if _, sizes := pairingOf(pairs); min(sizes[0], sizes[1]) > 0 {
			test.Ratio = new(tidy.Estimated(measure.String(), "ratio", inference.Ratio(pairs), sizes[0]+sizes[1]))
		}
	}
	var candidates, puzzles [][2]inference.Trials
	if rows.pairs > 0 {
		candidates = rows.trials(func(row *sampled) inference.Trials { return row.uniqueCandidates })
		puzzles = rows.trials(func(row *sampled) inference.Trials { return row.unique })
	}
	s.testShares(a, b, a.Table.Find("unique_candidates", "share", ""), b.Table.Find("unique_candidates", "share", ""), candidates)
	s.testShares(a, b, a.Table.Find("solutions", "share", "1"), b.Table.Find("solutions", "share", "1"), puzzles)
	if len(s.Corpora) > 0 && a.Grids != nil && b.Grids != nil && a.Grids.Kind == b.Grids.Kind {
		s.testRectangles(a.Grids, b.Grids, rows.values(func(row *sampled) float64 { return row.rectangles }))
	}
}

// testGrids compares grids with their control. A method that has none is compared with another of its kind.
func (s *Study) testGrids(subject *Subject) {
	control := s.Controls[subject.Kind]
	if control == nil && len(s.Corpora) == 0 {
		control = referenceOf(slices.DeleteFunc(slices.Clone(s.Grids), func(other *Subject) bool { return other.Kind != subject.Kind }))
	}
	if control == nil || control == subject {
		return
	}
	s.testRectangles(subject, control, nil)
	for _, yield := range subject.Table.Select("yield", "share") {
		s.testShares(subject, control, &yield, control.Table.FindIn("yield", "share", yield.Category, yield.Subcategory), nil)
	}
}

// cappedAlike reports whether two subjects' backtracks can be ranked together. A cap on
// loops hides them with no bound of their own, so two different caps would show as a difference.
func cappedAlike(a, b *Subject) bool {
	return a.measures[tally.Loops].Capped+b.measures[tally.Loops].Capped == 0 ||
		a.Manifest.Recipe.Get("max-loops") == b.Manifest.Recipe.Get("max-loops")
}

func (s *Study) record(a, b *Subject, effect tidy.Stat, test inference.Test) *Difference {
	s.Differences = append(s.Differences, &Difference{Subject: a, Versus: b, Effect: effect, P: test.P})
	return s.Differences[len(s.Differences)-1]
}

// testRanks is paired if any of the rows are. It makes no test where a side lacks the
// measure, or where all values are the same.
func (s *Study) testRanks(a, b *Subject, metric string, first, second *tally.Histogram, rows []inference.Pair) *Difference {
	if first.Total() == 0 || second.Total() == 0 ||
		first.Capped+second.Capped == 0 && min(first.Min, second.Min) == max(first.Max, second.Max) {
		return nil
	}
	pairing, sizes := pairingOf(rows)
	test, n := inference.Ranks(tally.Aligned(first, second)), first.Total()+second.Total()
	if pairing.Pairs > 0 {
		test, n = inference.PairedRanks(rows), sizes[0]+sizes[1]
	}
	difference := s.record(a, b, tidy.Estimated(metric, "cliffs_delta", test.Effect, n), test)
	difference.Pairing = pairing
	return difference
}

// testRectangles also tests the spread: all the grids of one prototype have the same
// count, which may lie right in the middle of the control's.
func (s *Study) testRectangles(a, b *Subject, rows []inference.Pair) {
	s.testRanks(a, b, "rectangles", &a.rectangles, &b.rectangles, rows)
	test := inference.Gap(tally.Aligned(&a.rectangles, &b.rectangles))
	s.record(a, b, tidy.Estimated("rectangle_spread", "largest_gap", test.Effect, a.rectangles.Count+b.rectangles.Count), test)
}

func hits(share *tidy.Stat) int64 { return int64(math.Round(share.Value * float64(share.N))) }

// testShares is paired if it is given rows. It makes no test where a side lacks the share, or where both are 100%.
func (s *Study) testShares(a, b *Subject, first, second *tidy.Stat, rows [][2]inference.Trials) {
	if first == nil || second == nil || first.Value == 1 && second.Value == 1 {
		return
	}
	test, n := inference.Shares(hits(first), first.N, hits(second), second.N), first.N+second.N
	if slices.ContainsFunc(rows, func(pair [2]inference.Trials) bool { return pair[0].Tries*pair[1].Tries > 0 }) {
		test, n = inference.PairedShares(rows), 0
		for _, pair := range rows { // which may be only a sample
			n += int64(pair[0].Tries + pair[1].Tries)
		}
	}
	effect := tidy.Estimated(first.Metric, "share_difference", test.Effect, n)
	s.record(a, b, effect.In(first.Category, first.Subcategory), test)
}

// testEvenness makes no test where every count is 0, as for the givens of killers.
func (s *Study) testEvenness(subject *Subject, metric string) {
	shares := subject.Table.Select(metric, "share")
	var counts []float64
	for i := range shares {
		counts = append(counts, float64(hits(&shares[i])))
	}
	if slices.Max(counts) > 0 {
		test := inference.Evenness(counts, shares[0].N)
		s.record(subject, nil, tidy.Estimated(metric, "largest_deviation", test.Effect, shares[0].N), test)
	}
}
