package stats

import (
	"strings"

	"ninefold/internal/tally"
	"ninefold/pipeline/corpus"
)

// A row's note lists its findings, joined by "; ". A summary knows these by how they
// begin. The two that name an earlier row come last, since a file's name follows them.
const (
	WrongAnswerNote = "wrong answer"
	RepeatNote      = "repeats "
	EquivalentNote  = "equivalent to "
)

const (
	ambiguous = iota
	unsolvable
	wrongAnswer
	repeated
	equivalent
	faultCount
)

var faultNames = [faultCount]string{"ambiguous", "unsolvable", "wrong_answer", "repeated", "equivalent"}

// placesKept rows are remembered for each kind of fault.
const placesKept = 20

// Fault is one kind of thing that is wrong with some rows.
type Fault struct {
	Kind  string // ambiguous, unsolvable, wrong_answer, repeated or equivalent
	Count int64
	First []corpus.Row // by id, up to 20
}

// Faults lists every kind of fault, those with a count of 0 too. Wrong answers,
// repeats and equivalents are those that the rows' notes record.
func (s *Summary) Faults() []Fault {
	faults := make([]Fault, faultCount)
	for kind := range faults {
		faults[kind] = Fault{faultNames[kind], s.faults[kind].count, s.faults[kind].first.Items(placesKept)}
	}
	return faults
}

type faultTally struct {
	count int64
	first tally.Lowest[corpus.Row]
}

func (t *faultTally) add(row *corpus.Row) {
	t.count++
	t.first.Add(uint64(row.ID), row, placesKept)
}

func (t *faultTally) merge(other *faultTally) {
	t.count += other.count
	t.first.Merge(&other.first, placesKept)
}

func (s *Summary) addFaults(row *corpus.Row) {
	switch row.Solutions {
	case 0:
		s.faults[unsolvable].add(row)
	case 2:
		s.faults[ambiguous].add(row)
	}
	if row.Note == "" {
		return
	}
	for finding := range strings.SplitSeq(row.Note, "; ") {
		switch {
		case strings.HasPrefix(finding, WrongAnswerNote):
			s.faults[wrongAnswer].add(row)
		case strings.HasPrefix(finding, RepeatNote):
			s.faults[repeated].add(row)
			return
		case strings.HasPrefix(finding, EquivalentNote):
			s.faults[equivalent].add(row)
			return
		}
	}
}
