package rate

import (
	"fmt"
	"slices"
	"strings"

	"ninefold/internal/wording"
	"ninefold/sudoku/rate/internal/board"
	"ninefold/sudoku/rate/internal/chain"
)

// chainNarrator is the narrator of a step that is a chain or a cycle.
type chainNarrator struct {
	narrator
	chain.Argument
	branches [][]chain.Inference
}

func (t Technique) isChain() bool { return t >= XCycle && t != AlignedTripleExclusion }

func statement(s chain.Statement) Statement {
	return Statement{candidate(s.Cell(), s.Digit()), s.On()}
}

// fill adds the chain to its step, as links and in words.
func (w chainNarrator) fill() {
	step := w.step
	for number, branch := range w.branches {
		for _, inference := range branch {
			to := statement(inference.Statement)
			if !slices.Contains(step.Candidates, to.Candidate) && !slices.Contains(step.Removals, to.Candidate) {
				step.Candidates = append(step.Candidates, to.Candidate)
			}
			step.Cells = append(step.Cells, to.Cell)
			for _, from := range inference.From {
				step.Links = append(step.Links, Link{statement(from), to, number})
			}
		}
		step.Proof = append(step.Proof, w.runs(branch)...)
	}
	slices.Sort(step.Cells)
	step.Cells = slices.Compact(step.Cells)
	step.Sentence, step.Nudge = w.sentence(), "Start from "+w.cell(w.Start.Cell())
	switch {
	case w.Kind == chain.Region:
		step.Houses = append(step.Houses, w.board.Public(w.House))
		step.Nudge = fmt.Sprintf("Try each place for %d in %s", w.Start.Digit()+1, w.houses(board.House(w.House)))
	case w.Kind == chain.Cell:
		step.Nudge = "Try each candidate of " + w.cell(w.Start.Cell())
	case step.Technique == XCycle || step.Technique == XChain || step.Technique == Nishio:
		step.Nudge = fmt.Sprintf("Follow the %ds through %s", w.Start.Digit()+1, w.board.Shape.HousesOf(candidate(w.Start.Cell(), 0).Cell)[0])
	}
}

// says is a statement in words, with "is" or "were" for its verb.
func (w chainNarrator) says(s chain.Statement, verb string) string {
	if !s.On() {
		verb += " not"
	}
	return fmt.Sprintf("%s %s %d", w.cell(s.Cell()), verb, s.Digit()+1)
}

func (w chainNarrator) sentence() string {
	start, first := w.Start, w.branches[0]
	switch w.Kind {
	case chain.Cycle:
		var stops []string
		for _, inference := range first[1:] {
			stops = append(stops, w.cell(inference.Cell()))
		}
		stops = slices.Compact(stops)
		if stops[0] == stops[len(stops)-1] {
			stops = stops[1:]
		}
		return fmt.Sprintf("a loop of links through %s can be filled in just two ways, and either way %s", wording.Join(stops, "and"), w.effect())
	case chain.Forcing:
		return fmt.Sprintf("if %s, a chain of links would show the opposite, so %s", w.says(start, "were"), w.effect())
	case chain.Double:
		return fmt.Sprintf("whether or not %s, a chain shows that %s", w.says(start, "is"), w.effect())
	case chain.Cell:
		return fmt.Sprintf("whether %s is %s, a chain shows that %s",
			w.cell(start.Cell()), digitList(w.board.Open[start.Cell()], "or"), w.effect())
	case chain.Region:
		places := w.board.Where[start.Digit()].And(w.board.Members[w.House])
		return fmt.Sprintf("whether %s has its %d in %s, a chain shows that %s",
			w.houses(board.House(w.House)), start.Digit()+1, w.cells(places, "or"), w.effect())
	}
	clash := first[len(first)-1]
	return fmt.Sprintf("if %s, %s would have to be both %d and not %[3]d, so %s",
		w.says(start, "were"), w.cell(clash.Cell()), clash.Digit()+1, w.effect())
}

// runs tells a branch as lines in which each statement follows from the one before it.
// Whatever else it rests on goes in brackets.
func (w chainNarrator) runs(branch []chain.Inference) (lines []string) {
	var line strings.Builder
	line.WriteString("if " + w.says(branch[0].Statement, "is"))
	joint := ", then "
	for i, inference := range branch[1:] {
		if inference.From[0] != branch[i].Statement {
			lines = append(lines, line.String())
			line.Reset()
			line.WriteString("also, as " + w.says(inference.From[0], "is"))
			joint = ", "
		}
		line.WriteString(joint + w.says(inference.Statement, "is"))
		var others []string
		for _, from := range inference.From[1:] {
			others = append(others, w.says(from, "is"))
		}
		if others != nil {
			line.WriteString(" (as also " + wording.Join(others, "and") + ")")
		}
		joint = ", so "
	}
	return append(lines, line.String())
}
