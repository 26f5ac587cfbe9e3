package chain

import (
	"math"
	"math/bits"
)

// mostFacts is above the number of statements.
const mostFacts = statementCount

// facts is the statements that a search has reached, and what each rests on.
type facts struct {
	list    [mostFacts]fact // in the order reached
	count   int
	at      [statementCount]uint16 // 1 + the index of a statement's fact
	parents []uint16               // the facts' parents, end to end
	listed  int                    // those after this are the next fact's

	// The indexes of the facts of each kind.
	ons      []uint16
	offs     [mostFacts]uint16
	offCount int

	stopsAtClash bool
	clashed      bool // the last fact is the opposite of an earlier one

	sizeLimit uint16 // the caller has no use for a fact of this size or more
	waiting   int    // facts below that size whose consequences are not yet drawn

	lineages [earlyFacts]lineage
	visits   []uint32 // by fact: the last count that met it
	visit    uint32
	stack    []uint16
}

// fact is a statement reached, with the span of parents that it rests on.
type fact struct {
	Statement
	size    uint16 // itself and all that it rests on
	lineage uint16 // its own, or for an off with one parent that parent's
	span
}

// span is a part of a list. As one field it leaves a fact few enough to stay in registers.
type span struct{ first, end uint32 }

// lineage is a set of the early facts: one, and all that it rests on. Later facts are counted by a walk.
type lineage struct{ a, b, c uint64 }

const earlyFacts = 192

var onlyFact = func() (sets [earlyFacts]lineage) {
	for i := range 64 {
		sets[i].a, sets[64+i].b, sets[128+i].c = 1<<i, 1<<i, 1<<i
	}
	return sets
}()

func (l lineage) or(m lineage) lineage { return lineage{l.a | m.a, l.b | m.b, l.c | m.c} }

// assume forgets all facts but a new first one.
func (s *facts) assume(start Statement, sizeLimit int) {
	for i := range s.list[:s.count] {
		s.at[s.list[i].Statement%statementCount] = 0
	}
	s.sizeLimit, s.waiting, s.clashed = uint16(min(sizeLimit, math.MaxInt16)), 0, false
	s.count, s.offCount, s.listed, s.parents, s.ons = 0, 0, 0, s.parents[:0], s.ons[:0]
	s.add(start)
}

// useful is 1 for a fact of a useful size, and else 0.
func (s *facts) useful(index uint16) int {
	return oneIf(s.list[index%mostFacts].size < s.sizeLimit)
}

func (s *facts) isNew(statement Statement) bool {
	return s.at[statement%statementCount] == 0 && !s.clashed
}

func (s *facts) indexOf(statement Statement) uint16 { return s.at[statement%statementCount] - 1 }

// restOn makes a fact a parent of the next.
func (s *facts) restOn(parent uint16) { s.parents = append(s.parents, parent) }

func (s *facts) add(statement Statement) {
	index := uint16(s.count)
	added := &s.list[index%mostFacts]
	*added = fact{statement, 0, index, span{uint32(s.listed), uint32(len(s.parents))}}
	if index < earlyFacts {
		all := onlyFact[index]
		for _, parent := range s.parents[s.listed:] {
			all = all.or(onlyFact[parent]).or(s.lineages[s.list[parent%mostFacts].lineage])
		}
		s.lineages[index], added.size = all, uint16(bits.OnesCount64(all.a)+bits.OnesCount64(all.b)+bits.OnesCount64(all.c))
	} else if added.size = 1 + s.list[s.parents[s.listed]].size; added.size < s.sizeLimit && len(s.parents) > s.listed+1 {
		added.size = uint16(len(s.ancestry(index)))
	}
	s.count, s.listed, s.waiting = s.count+1, len(s.parents), s.waiting+s.useful(index)
	s.at[statement%statementCount] = index + 1
	s.clashed = s.at[statement.opposite()%statementCount] != 0 && s.stopsAtClash
	if statement.On() {
		s.ons = append(s.ons, index)
	} else {
		s.offs[s.offCount%mostFacts] = index
		s.offCount++
	}
}

// drawFromOn adds those of an on's offs that are new. To save a branch that would be
// hard to foresee, it writes each one, and counts only the new.
func (s *facts) drawFromOn(from uint16, offs []Statement) {
	s.restOn(from)
	added := fact{0, s.list[from%mostFacts].size + 1, from, span{uint32(s.listed), uint32(len(s.parents))}}
	count, offCount := s.count, s.offCount
	for _, added.Statement = range offs {
		at := &s.at[added.Statement%statementCount]
		isNew := oneIf(*at == 0)
		s.list[count&(mostFacts-1)], s.offs[offCount&(mostFacts-1)] = added, uint16(count)
		count, offCount = count+isNew, offCount+isNew
		*at |= uint16(count & -isNew)
		if s.at[added.opposite()%statementCount] != 0 && s.stopsAtClash {
			s.clashed = true
			break
		}
	}
	s.waiting += (count-s.count)*oneIf(added.size < s.sizeLimit) - s.useful(from)
	s.count, s.offCount, s.listed = count, offCount, len(s.parents)
}

// ancestry lists a fact and all that it rests on, once each. The list lasts until the next call.
func (s *facts) ancestry(index uint16) []uint16 {
	if s.visit++; s.visit == 0 || s.visits == nil {
		s.visits, s.visit = make([]uint32, mostFacts), 1
	}
	s.stack = append(s.stack[:0], index)
	for i := 0; i < len(s.stack); i++ {
		fact := &s.list[s.stack[i]]
		for _, parent := range s.parents[fact.first:fact.end] {
			if s.visits[parent] != s.visit {
				s.visits[parent] = s.visit
				s.stack = append(s.stack, parent)
			}
		}
	}
	return s.stack
}

// clash is the indexes of the two facts that ended a search.
func (s *facts) clash() (earlier, last uint16) {
	last = uint16(s.count - 1)
	return s.indexOf(s.list[last].opposite()), last
}

// clashSize is the size of the search's contradiction, or 0 without one.
func (s *facts) clashSize() int {
	if !s.clashed {
		return 0
	}
	earlier, last := s.clash()
	return int(s.list[earlier].size + s.list[last].size)
}

// reached is the facts that count as reached: all but one that clashed.
func (s *facts) reached() []fact { return s.list[:s.count-oneIf(s.clashed)] }
