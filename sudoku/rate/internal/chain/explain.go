package chain

import (
	"slices"

	"ninefold/sudoku/rate/internal/step"
)

// Explain rebuilds the links of the last finding, before it is applied.
func (f *Finder) Explain() step.Chain {
	a, b := f.Argument, f.board
	chain := step.Chain{Kind: a.Kind, Start: a.Start.unpacked()}
	if a.Kind == step.Cycle {
		chain.Branches = [][]step.Inference{along(append(f.cycleSearch.cycle, a.Start))}
		return chain
	}
	s := &f.search
	s.prepare(b, a.rules)
	for _, start := range a.assumptions(b, nil) {
		if s.run(start); a.Kind == step.Contradiction {
			chain.Branches = append(chain.Branches, s.inferences(s.clash()))
		} else {
			chain.Branches = append(chain.Branches, s.inferences(s.indexOf(a.Conclusion)))
		}
	}
	return chain
}

func (s Statement) unpacked() step.Statement {
	return step.Statement{Candidate: step.Candidate{Cell: s.Cell(), Digit: s.Digit()}, On: s.On()}
}

func along(path []Statement) []step.Inference {
	branch := []step.Inference{{Statement: path[0].unpacked()}}
	for i, statement := range path[1:] {
		branch = append(branch, step.Inference{Statement: statement.unpacked(), From: []step.Statement{path[i].unpacked()}})
	}
	return branch
}

// inferences lists some facts and all that they rest on. Each comes right after its first
// parent wherever it can, so that the list reads as a few long runs.
func (s *facts) inferences(ends ...uint16) (branch []step.Inference) {
	var listed []uint16
	var list func(index uint16)
	list = func(index uint16) {
		if slices.Contains(listed, index) {
			return
		}
		fact := s.list[index]
		inference := step.Inference{Statement: fact.unpacked()}
		for _, parent := range slices.Backward(s.parents[fact.first:fact.end]) {
			list(parent)
			inference.From = slices.Insert(inference.From, 0, s.list[parent].unpacked())
		}
		listed, branch = append(listed, index), append(branch, inference)
	}
	for _, end := range ends {
		list(end)
	}
	return branch
}
