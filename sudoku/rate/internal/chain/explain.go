package chain

import "slices"

// Inference is a statement with those that it follows from. An assumption follows from none.
type Inference struct {
	Statement
	From []Statement
}

// Explain rebuilds the last finding, before it is applied, as one branch for each
// assumption. A branch has each inference after those that it follows from. That of a
// contradiction ends with the statement that clashes; that of a cycle, with its start.
func (f *Finder) Explain() (branches [][]Inference) {
	a, b := f.Argument, f.board
	if a.Kind == Cycle {
		return [][]Inference{along(append(f.trails.cycle, a.Start))}
	}
	for _, start := range a.assumptions(b, nil) {
		s := &f.search
		if s.run(b, a.rules, start); a.Kind == Contradiction {
			branches = append(branches, s.inferences(s.clash()))
		} else {
			branches = append(branches, s.inferences(s.at[a.Conclusion]-1))
		}
	}
	return branches
}

func along(path []Statement) []Inference {
	branch := []Inference{{Statement: path[0]}}
	for i, statement := range path[1:] {
		branch = append(branch, Inference{statement, []Statement{path[i]}})
	}
	return branch
}

// inferences lists some facts and all that they rest on. Each comes right after its first
// parent wherever it can, so that the list reads as a few long runs.
func (s *search) inferences(ends ...uint16) (branch []Inference) {
	var listed []uint16
	var list func(index uint16)
	list = func(index uint16) {
		if slices.Contains(listed, index) {
			return
		}
		fact := s.facts[index]
		inference := Inference{Statement: fact.Statement}
		for _, parent := range slices.Backward(s.parents[fact.first:fact.end]) {
			list(parent)
			inference.From = slices.Insert(inference.From, 0, s.facts[parent].Statement)
		}
		listed, branch = append(listed, index), append(branch, inference)
	}
	for _, end := range ends {
		list(end)
	}
	return branch
}
