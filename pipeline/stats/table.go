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
	table := Table{tidy.Count("rows", "", s.rows, s.rows)}
	if s.rows == 0 {
		return table
	}
	return slices.Concat(table, s.soundness(), s.distributions(), s.gradeShares(), s.gradeAgainstGrade(),
		s.loopsAgainstClues(), s.agreement(), tidy.Variety("puzzles", &s.puzzles), tidy.Variety("puzzle_classes", &s.classes))
}

func (s *Summary) soundness() Table {
	var table Table
	for shape := range shapeCount {
		if count := s.shapes[shape]; count > 0 {
			table = append(table, tidy.Count("shape", shape.Rules(), count, s.rows).In(shape.Rules(), strconv.Itoa(shape.Size())))
		}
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

func (s *Summary) distributions() Table {
	var table Table
	for measure := range tally.MeasureCount {
		histogram, bins := &s.measures[measure], tidy.Binning(tidy.LogBins)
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
	byLoops, byTechnique := map[string]int64{}, map[string]int64{}
	var names []string
	for grade := sudoku.Easy; grade < gradeCount; grade++ {
		names = append(names, grade.String())
		for other := range gradeCount {
			byLoops[grade.String()] += s.grades[grade][other]
			byTechnique[grade.String()] += s.grades[other][grade]
		}
	}
	return slices.Concat(categories("loop_grade", names, byLoops), categories("technique_grade", names, byTechnique),
		categories("technique", slices.Sorted(maps.Keys(s.techniques)), s.techniques))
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

func (s *Summary) gradeAgainstGrade() Table {
	const metric = "loop_grade_by_technique_grade"
	var table Table
	var loops, technique, weights []float64
	var n int64
	for byLoops := sudoku.Easy; byLoops < gradeCount; byLoops++ {
		for byTechnique := sudoku.Easy; byTechnique < gradeCount; byTechnique++ {
			count := s.grades[byLoops][byTechnique]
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

func (s *Summary) loopsAgainstClues() Table {
	var table Table
	for _, cell := range slices.SortedFunc(maps.Keys(s.loopsByClues), func(a, b loopsAndClues) int {
		return cmp.Or(cmp.Compare(a.clues, b.clues), cmp.Compare(a.loopBin, b.loopBin))
	}) {
		row := tidy.Count("loops_by_clues", fmt.Sprint(cell.clues), s.loopsByClues[cell], s.measures[tally.Loops].Total())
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
func (s *Summary) agreement() Table {
	var table Table
	sample := s.sample.Items(sampleSize)
	for first := range tally.DifficultyCount {
		for second := first + 1; second < tally.DifficultyCount; second++ {
			var x, y []float64
			for _, values := range sample {
				if values[first] != tally.Null && values[second] != tally.Null {
					x, y = append(x, float64(values[first])), append(y, float64(values[second]))
				}
			}
			if rho, ok := inference.Spearman(x, y, nil); ok {
				table = append(table, tidy.Estimated("agreement", "spearman", rho, int64(len(x))).In(first.String(), second.String()))
			}
		}
	}
	return table
}
