package nested

import (
	"math"
	"slices"
)

const unlimited = math.MaxInt32

// end is the fact that a branch of a finding ends in.
type end struct {
	*search
	index uint16
}

func (s *search) endAt(reached statement) end { return end{s, s.at[reached.candidate()]} }

// lineage is some facts of a search, by their candidates. Most are never needed, so each is
// worked out on first use.
type lineage struct {
	facts set
	count int
}

// lineageOf is all that a fact rests on and, if it is an on, itself. So the offs of one on,
// or of one reason, share theirs. It lasts until the next call.
func (s *search) lineageOf(index uint16) *lineage {
	f := &s.facts[index]
	switch {
	case f.isOn():
		if f.lineage == 0 {
			var parents set
			parents.and(&s.table.groups[f.group].all, &s.base.alive)
			parents.drop(f.candidate())
			f.lineage = s.addLineage(&parents)
			s.lineages[f.lineage].facts.add(f.candidate())
			s.lineages[f.lineage].count++
		}
		return &s.lineages[f.lineage]
	case f.reason != 0:
		r := &s.reasons[f.reason-1]
		if r.lineage == 0 {
			r.lineage = s.addLineage(&r.parents)
		}
		return &s.lineages[r.lineage]
	case index == 0:
		return &s.lineages[0]
	}
	return s.lineageOf(f.from)
}

func (s *search) addLineage(parents *set) uint16 {
	all := *parents
	for parent := range parents.all() {
		all.or(&all, &s.lineageOf(s.at[parent]).facts)
	}
	s.lineages = append(s.lineages, lineage{all, all.count()})
	return uint16(len(s.lineages) - 1)
}

// statements counts a fact and all that it rests on.
func (s *search) statements(index uint16) int {
	return s.lineageOf(index).count + int(^s.facts[index].statement&1)
}

// sizeOf is the size of a finding: each branch's statements, and each distinct inner finding behind any, once.
func sizeOf(ends ...end) (size int) {
	counted := make([]uint64, 0, 64)
	count := func(e end, index uint16) {
		if reason := e.facts[index].reason; reason != 0 {
			if f := e.reasons[reason-1].finding; f != nil && !slices.Contains(counted, f.identity) {
				counted, size = append(counted, f.identity), size+f.size
			}
		}
	}
	for _, e := range ends {
		if size += e.statements(e.index); e.inner.any() {
			count(e, e.index)
			for candidate := range e.lineageOf(e.index).facts.among(&e.inner) {
				count(e, e.at[candidate])
			}
		}
	}
	return size
}
