package study

import (
	"slices"

	"ninefold/internal/inference"
	"ninefold/internal/tidy"
)

// Difference is one test: of a subject against another, or against evenness if Versus is nil.
type Difference struct {
	Subject, Versus *Subject
	Effect          tidy.Stat
	P, Adjusted     float64

	Pairing Pairing    // zero unless the test is of ranks, and paired
	Ratio   *tidy.Stat // of the geometric means, for loop counts of which none is capped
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
	table := tidy.Table{d.Effect}
	add := func(statistic string, value float64, n int64) {
		stat := tidy.Stat{Metric: d.Effect.Metric, Statistic: statistic, Value: value, N: n}
		table = append(table, stat.In(d.Effect.Category, d.Effect.Subcategory))
	}
	add("p_value", d.P, d.Effect.N)
	add("p_adjusted", d.Adjusted, d.Effect.N)
	if d.Pairing.Pairs > 0 {
		add("pairs_higher", float64(d.Pairing.Higher), d.Pairing.Pairs)
		add("pairs_lower", float64(d.Pairing.Lower), d.Pairing.Pairs)
	}
	if d.Ratio != nil {
		table = append(table, *d.Ratio)
	}
	for i := range table {
		if table[i].Subject = d.Subject.Name; d.Versus != nil {
			table[i].Versus = d.Versus.Name
		}
	}
	return table
}

// mostInAllPairs subjects are each compared with each other; more, against one of them.
const mostInAllPairs = 5

// Reference is the subject that all others of a group are compared with.
func (g Group) Reference() *Subject { return referenceOf(g.Subjects) }

// referenceOf is the first uniform subject, or else the first that shuffles no prototype, or else the first.
func referenceOf(subjects []*Subject) *Subject {
	index := slices.IndexFunc(subjects, func(subject *Subject) bool { return subject.Uniform })
	if index < 0 {
		index = slices.IndexFunc(subjects, func(subject *Subject) bool { return subject.Prototype == NoPrototype })
	}
	return subjects[max(index, 0)]
}

// Pairs lists who is compared with whom in a group.
func (g Group) Pairs() (pairs [][2]*Subject) {
	others := slices.DeleteFunc(slices.Clone(g.Subjects), func(subject *Subject) bool { return subject == g.Reference() })
	for _, other := range others {
		pairs = append(pairs, [2]*Subject{other, g.Reference()})
	}
	for i := 0; i < len(others) && len(g.Subjects) <= mostInAllPairs; i++ {
		for _, later := range others[i+1:] {
			pairs = append(pairs, [2]*Subject{others[i], later})
		}
	}
	return pairs
}
