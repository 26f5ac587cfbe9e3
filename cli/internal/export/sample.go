package export

import (
	"fmt"
	"math/rand/v2"

	"ninefold/internal/wording"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
)

// The second half of a random generator's seed, so that one --seed gives each use its own numbers.
const (
	sampleStream = iota + 1
	disguiseStream
)

// sample draws rows evenly at random and leaves them in order, in no memory: once it knows how
// many rows are to come, it takes each with the chance wanted / left (Knuth's selection sampling).
type sample struct {
	byGrade      bool
	wanted, left [sudoku.Expert + 1]int64 // by stratum
}

func (s *sample) stratumOf(row *corpus.Row) sudoku.Grade {
	if s.byGrade {
		return row.TechniqueGrade
	}
	return sudoku.Ungraded
}

// planSample counts the rows that pass the filters, and refuses if they are too few.
func (s *Selection) planSample(passing batches, progress func(rows int)) (*sample, error) {
	plan := &sample{byGrade: s.PerGrade > 0}
	for b, err := range passing {
		if err != nil {
			return nil, err
		}
		for i := range b.rows {
			plan.left[plan.stratumOf(&b.rows[i])]++
		}
		progress(b.read)
	}
	if !plan.byGrade {
		if plan.wanted[sudoku.Ungraded] = s.Sample; plan.left[sudoku.Ungraded] < s.Sample {
			return nil, fmt.Errorf("--sample %d asks for more than the %s to draw from", s.Sample, wording.Counted(plan.left[sudoku.Ungraded], "puzzle", "puzzles"))
		}
		return plan, nil
	}
	var counts []string
	enough := true
	for grade := sudoku.Easy; grade <= sudoku.Expert; grade++ {
		if among(s.TechniqueGrades, grade) {
			plan.wanted[grade], enough = s.PerGrade, enough && plan.left[grade] >= s.PerGrade
			counts = append(counts, wording.Count(plan.left[grade])+" "+grade.String())
		}
	}
	if !enough {
		return nil, fmt.Errorf("too few puzzles for --per-grade %d: there are %s. Ask for fewer, name some grades with --technique-grade, or make more with 'ninefold generate --mix'",
			s.PerGrade, wording.List(counts))
	}
	return plan, nil
}

// draw keeps the sample among the rows that were counted.
func (s sample) draw(passing batches, seed int64) batches {
	return func(yield func(*batch, error) bool) {
		random := rand.New(rand.NewPCG(uint64(seed), sampleStream))
		for b, err := range passing {
			b.keep(func(row *corpus.Row) bool {
				stratum := s.stratumOf(row)
				taken := s.wanted[stratum] > 0 && random.Int64N(s.left[stratum]) < s.wanted[stratum]
				if s.left[stratum]--; taken {
					s.wanted[stratum]--
				}
				return taken
			})
			if !yield(b, err) {
				return
			}
		}
	}
}
