// Package stats summarises rows in bounded memory, and turns a summary into the tidy
// table of stats.parquet.
package stats

import (
	"context"

	"ninefold/internal/tally"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

const (
	gradeCount = sudoku.Expert + 1

	// sampleSize rows are kept for the correlations, which counts cannot give.
	sampleSize = 10_000
	// loopStepsPerBin makes five bins a decade in the table of loops against clues.
	loopStepsPerBin = 2
)

// Summary describes any number of rows in under 20 MB. The zero value is empty. What
// it reports does not depend on the order of the rows, nor on how they were split
// among merged summaries, as long as their ids differ. It is not safe for concurrent use.
type Summary struct {
	rows          int64
	kinds         []*kindTally
	solutions     [3]int64
	complete      int64
	grades        [gradeCount][gradeCount]int64 // by loops, then by technique
	typicalGrades [gradeCount][gradeCount]int64 // by typical loops, then by technique
	techniques    map[string]int64
	loopsByClues  map[loopsAndClues]int64

	candidates, ambiguousCandidates int64
	audited, singlesOnly            int64 // imported puzzles with a technique; those that singles solve

	puzzles, classes tally.Distinct
	sample           tally.Lowest[tally.Values]
	faults           [faultCount]faultTally
	examples         examples
	answers          answerTally

	text  []byte // reused, so that adding allocates nothing
	table Table  // once asked for, until a row is added
}

type loopsAndClues struct{ loopBin, clues int32 }

// cappedBin stands for capped loop counts in a loopsAndClues.
const cappedBin = -1

// Rows is the number of rows summarised.
func (s *Summary) Rows() int64 { return s.rows }

// Add counts one row.
func (s *Summary) Add(row *corpus.Row) {
	s.prepare()
	values := ValuesOf(row)
	s.rows++
	s.tallyOf(row.Kind()).add(row, &values)
	s.solutions[row.Solutions]++
	if row.Attempts.Valid && row.AmbiguousAttempts.Valid {
		s.candidates += row.Attempts.Value
		s.ambiguousCandidates += row.AmbiguousAttempts.Value
	}
	s.text = appendIdentity(s.text[:0], row)
	s.puzzles.Add(s.text)
	if row.Canonical != "" {
		s.text = append(s.text[:0], row.Canonical...)
		s.classes.Add(s.text)
	}
	s.addFaults(row)
	s.answers.add(row)
	if !values.Has(tally.Clues) {
		s.complete++
	} else {
		s.addDifficulty(row, &values)
	}
}

func (s *Summary) addDifficulty(row *corpus.Row, values *tally.Values) {
	s.grades[row.LoopGrade][row.TechniqueGrade]++
	s.typicalGrades[row.TypicalLoopGrade][row.TechniqueGrade]++
	if row.Technique != "" {
		s.techniques[row.Technique]++
	}
	if row.Technique != "" && row.Source != "" { // too slow for every row of a large run
		s.audited++
		if needsOnlySingles(row) {
			s.singlesOnly++
		}
	}
	if row.Loops.Valid {
		bin := cappedBin
		if !row.LoopsCapped {
			bin = tally.LogStep(row.Loops.Value) / loopStepsPerBin
		}
		clues, _ := values.Exact(tally.Clues)
		s.loopsByClues[loopsAndClues{int32(bin), int32(clues)}]++
	}
	if row.Loops.Valid || row.TypicalLoops.Valid || row.Technique != "" || row.Effort.Valid {
		s.sample.Add(tally.Spread(row.ID), values, sampleSize)
	}
	s.examples.add(row)
}

// Merge adds all the rows of another summary, which stays as it was.
func (s *Summary) Merge(other *Summary) {
	s.prepare()
	s.rows += other.rows
	s.complete += other.complete
	s.audited += other.audited
	s.singlesOnly += other.singlesOnly
	s.candidates += other.candidates
	s.ambiguousCandidates += other.ambiguousCandidates
	for _, t := range other.kinds {
		s.tallyOf(t.kind).merge(t)
	}
	addEach(s.solutions[:], other.solutions[:])
	for grade := range s.grades {
		addEach(s.grades[grade][:], other.grades[grade][:])
		addEach(s.typicalGrades[grade][:], other.typicalGrades[grade][:])
	}
	for technique, count := range other.techniques {
		s.techniques[technique] += count
	}
	for cell, count := range other.loopsByClues {
		s.loopsByClues[cell] += count
	}
	s.puzzles.Merge(&other.puzzles)
	s.classes.Merge(&other.classes)
	s.sample.Merge(&other.sample, sampleSize)
	for fault := range s.faults {
		s.faults[fault].merge(&other.faults[fault])
	}
	s.examples.merge(&other.examples)
	s.answers.merge(&other.answers)
}

// The ratings of the hardest hidden single and of a naked one. The scale tries some
// other steps between them, so there a rating does not tell whether singles would do.
const hiddenSingleRating, nakedSingleRating = 1.5, 2.3

// needsOnlySingles reports whether hidden and naked singles solve a puzzle that has a technique.
func needsOnlySingles(row *corpus.Row) bool {
	answer, solved := row.Answer()
	switch {
	case !solved || !row.Rating.Valid || row.Rating.Value > nakedSingleRating:
		return false
	case row.Rating.Value <= hiddenSingleRating && !row.Kind().HasCages(): // a killer's own steps rate as low
		return true
	}
	solves, err := rate.SinglesSolve(context.Background(), row.Givens(), answer)
	return solves && err == nil
}

// prepare comes before every change.
func (s *Summary) prepare() {
	s.table = nil
	if s.techniques == nil {
		s.techniques, s.loopsByClues = map[string]int64{}, map[loopsAndClues]int64{}
	}
}

func addEach(sums, counts []int64) {
	for i, count := range counts {
		sums[i] += count
	}
}
