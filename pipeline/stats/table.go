package stats

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"ninefold/internal/inference"
	"ninefold/internal/tally"
	"ninefold/internal/tidy"
	"ninefold/sudoku"
)

// Table is the content of stats.parquet, whose columns and names docs/reports.md lists.
type Table = tidy.Table

// Table lists all that the summary knows. What was not measured has no rows.
func (s *Summary) Table() Table {
	if s.table == nil {
		s.table = s.tabulate()
	}
	return slices.Clone(s.table)
}

func (s *Summary) tabulate() Table {
	table := Table{tidy.Count("rows", "", s.rows, s.rows)}
	if s.rows == 0 {
		return table
	}
	measures, sample := s.pooled(), s.sample.Items(sampleSize)
	return slices.Concat(table, s.soundness(), distributions(measures), s.gradeShares(),
		againstTechnique("loop_grade_by_technique_grade", &s.grades), againstTechnique("typical_loop_grade_by_technique_grade", &s.typicalGrades),
		s.loopsAgainstClues(measures[tally.Loops].Total()), agreement(sample), loopsOverTypical(sample),
		tidy.Variety("puzzles", &s.puzzles), tidy.Variety("puzzle_classes", &s.classes), s.byKind(), s.answers.table())
}

func (s *Summary) soundness() Table {
	var table Table
	for _, t := range s.kinds {
		table = append(table, t.label(tidy.Count("shape", "", t.rows, s.rows)))
	}
	for solutions, count := range s.solutions {
		table = append(table, countAndShare("solutions", strconv.Itoa(solutions), count, s.rows)...)
	}
	table = append(table, tidy.Count("complete", "", s.complete, s.rows))
	for kind, name := range faultNames {
		table = append(table, tidy.Count("fault", name, s.faults[kind].count, s.rows))
	}
	if s.audited > 0 {
		table = append(table, countAndShare("singles_only", "", s.singlesOnly, s.audited)...)
	}
	if s.candidates > 0 {
		table = append(table, countAndShare("unique_candidates", "", s.candidates-s.ambiguousCandidates, s.candidates)...)
	}
	return table
}

func countAndShare(metric, category string, count, n int64) Table {
	return Table{tidy.Count(metric, category, count, n), tidy.Share(metric, category, count, n)}
}

func distributions(measures *tally.Measures) Table {
	var table Table
	for measure := range tally.MeasureCount {
		histogram, bins := &measures[measure], tidy.Binning(tidy.LogBins)
		switch measure {
		case tally.Clues, tally.Rating:
			bins = tidy.EvenBins(1)
		case tally.Attempts:
			bins = tidy.RoundBins(histogram.Max)
		}
		table = append(table, tidy.Distribution(measure.String(), histogram, measure.Scale(), bins)...)
	}
	return table
}

func (s *Summary) gradeShares() Table {
	byLoops, byTypicalLoops, byTechnique := map[string]int64{}, map[string]int64{}, map[string]int64{}
	var names []string
	for grade := sudoku.Easy; grade < gradeCount; grade++ {
		names = append(names, grade.String())
		for other := range gradeCount {
			byLoops[grade.String()] += s.grades[grade][other]
			byTypicalLoops[grade.String()] += s.typicalGrades[grade][other]
			byTechnique[grade.String()] += s.grades[other][grade]
		}
	}
	return slices.Concat(categories("loop_grade", names, byLoops), categories("typical_loop_grade", names, byTypicalLoops),
		categories("technique_grade", names, byTechnique), categories("technique", slices.Sorted(maps.Keys(s.techniques)), s.techniques))
}

func categories(metric string, names []string, counts map[string]int64) Table {
	var n int64
	for _, count := range counts {
		n += count
	}
	if n == 0 {
		return nil
	}
	var table Table
	for _, name := range names {
		table = append(table, countAndShare(metric, name, counts[name], n)...)
	}
	return table
}

func againstTechnique(metric string, grades *[gradeCount][gradeCount]int64) Table {
	var table Table
	var loops, technique, weights []float64
	var n int64
	for byLoops := sudoku.Easy; byLoops < gradeCount; byLoops++ {
		for byTechnique := sudoku.Easy; byTechnique < gradeCount; byTechnique++ {
			count := grades[byLoops][byTechnique]
			table = append(table, tidy.Count(metric, "", count, 0).In(byLoops.String(), byTechnique.String()))
			if count > 0 {
				loops, technique = append(loops, float64(byLoops)), append(technique, float64(byTechnique))
				weights, n = append(weights, float64(count)), n+count
			}
		}
	}
	if n == 0 {
		return nil
	}
	for i := range table {
		table[i].N = n
	}
	if rho, ok := inference.Spearman(loops, technique, weights); ok {
		table = append(table, tidy.Estimated(metric, "spearman", rho, n))
	}
	return table
}

func (s *Summary) loopsAgainstClues(counted int64) Table {
	var table Table
	for _, cell := range slices.SortedFunc(maps.Keys(s.loopsByClues), func(a, b loopsAndClues) int {
		return cmp.Or(cmp.Compare(a.clues, b.clues), cmp.Compare(a.loopBin, b.loopBin))
	}) {
		row := tidy.Count("loops_by_clues", fmt.Sprint(cell.clues), s.loopsByClues[cell], counted)
		if cell.loopBin == cappedBin {
			row.Statistic = "capped"
		} else {
			step := int(cell.loopBin) * loopStepsPerBin
			row.BinLow, row.BinHigh = new(tally.LogEdge(step)), new(tally.LogEdge(step+loopStepsPerBin))
		}
		table = append(table, row)
	}
	return table
}

// agreement gives the rank correlation of each pair of measures of difficulty.
func agreement(sample []tally.Values) Table {
	var table Table
	var columns [tally.DifficultyCount]inference.Ordered
	for measure := range tally.DifficultyCount {
		column := make([]float64, len(sample))
		for i := range sample {
			column[i] = sample[i].Order(measure)
		}
		columns[measure] = inference.Order(column)
	}
	weights := make([]float64, len(sample))
	for first := range tally.DifficultyCount {
		for second := first + 1; second < tally.DifficultyCount; second++ {
			var pairs int64
			for i := range sample {
				if weights[i] = 0; sample[i].Has(first) && sample[i].Has(second) {
					weights[i], pairs = 1, pairs+1
				}
			}
			if rho, ok := columns[first].Spearman(columns[second], weights); ok {
				table = append(table, tidy.Estimated("agreement", "spearman", rho, pairs).In(first.String(), second.String()))
			}
		}
	}
	return table
}

// loopsOverTypical tells how many times its typical loop count a puzzle takes as it stands.
func loopsOverTypical(sample []tally.Values) Table {
	const scale = 1e6
	var ratios tally.Histogram
	for _, values := range sample {
		loops, counted := values.Exact(tally.Loops)
		if typical, exact := values.Exact(tally.TypicalLoops); counted && exact && typical > 0 {
			ratios.Add(int64(scale * float64(loops) / float64(typical)))
		}
	}
	return tidy.Centre("loops_over_typical_loops", &ratios, scale)
}
