package nested

import (
	"context"
	"slices"

	"ninefold/sudoku/rate/internal/step"
)

// Explain rebuilds the links of the last step, with the inner chains that they use.
func (f *Finder) Explain() step.Chain {
	// These few searches must reach their ends, even if the context has.
	f.inside.explaining, f.inside.ctx = true, context.WithoutCancel(f.ctx)
	defer func() { f.inside.explaining, f.inside.ctx = false, f.ctx }()
	f.pool.reset(&f.table, &f.board, f.pool.row)
	f.pool.sizeLimit = f.best.size
	return *f.pool.explain(f.best.choice, f.best.conclusion)
}

func (t *table) unpacked(s statement) step.Statement {
	return step.Statement{Candidate: t.candidates[s.candidate()], On: s.isOn()}
}

// explainPath is the argument of a simple chain or a cycle.
func (t *table) explainPath(kind step.ChainKind, path []statement) *step.Chain {
	branch := []step.Inference{{Statement: t.unpacked(path[0])}}
	for i, s := range path[1:] {
		branch = append(branch, step.Inference{Statement: t.unpacked(s), From: []step.Statement{t.unpacked(path[i])}})
	}
	return &step.Chain{Kind: kind, Start: branch[0].Statement, Conclusion: branch[len(branch)-1].Statement, Branches: [][]step.Inference{branch}}
}

func (p *pool) explain(c choice, conclusion statement) *step.Chain {
	chain := &step.Chain{Kind: c.kind, Start: p.unpacked(c.start), Conclusion: p.unpacked(conclusion)}
	if c.kind == step.Region {
		chain.House = p.geometry.Public(p.groups[c.group].house)
	}
	ends := p.endsOf(c, conclusion)
	if c.kind == step.Contradiction {
		chain.Branches = [][]step.Inference{ends[0].inferences(min(ends[0].index, ends[1].index), max(ends[0].index, ends[1].index))}
		return chain
	}
	for _, e := range ends {
		chain.Branches = append(chain.Branches, e.inferences(e.index))
	}
	return chain
}

// parentsOf lists the facts that one rests on. For an on, the off whose link gave it is first.
func (s *search) parentsOf(index uint16) (parents []uint16) {
	f := s.facts[index]
	var others set
	switch {
	case index == 0:
	case f.reason != 0:
		others = s.reasons[f.reason-1].parents
	default:
		parents = append(parents, f.from)
		others.and(&s.table.groups[f.group].all, &s.base.alive)
		others.drop(f.candidate())
		others.drop(s.facts[f.from].candidate())
	}
	byDigit := slices.SortedStableFunc(others.all(), func(a, b uint16) int { return s.table.candidates[a].Digit - s.table.candidates[b].Digit })
	for _, candidate := range byDigit {
		parents = append(parents, s.at[candidate])
	}
	return parents
}

// inferences lists some facts and all that they rest on, each right after its first parent wherever it can be.
func (s *search) inferences(ends ...uint16) (branch []step.Inference) {
	listed := make([]bool, len(s.facts))
	var list func(index uint16)
	list = func(index uint16) {
		if listed[index] {
			return
		}
		f := s.facts[index]
		inference := step.Inference{Statement: s.table.unpacked(f.statement)}
		for _, parent := range slices.Backward(s.parentsOf(index)) {
			list(parent)
			inference.From = slices.Insert(inference.From, 0, s.table.unpacked(s.facts[parent].statement))
		}
		if f.reason != 0 && s.reasons[f.reason-1].finding != nil {
			inference.Inner = s.reasons[f.reason-1].finding.proof
		}
		listed[index], branch = true, append(branch, inference)
	}
	for _, end := range ends {
		list(end)
	}
	return branch
}
