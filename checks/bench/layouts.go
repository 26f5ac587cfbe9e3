package main

import (
	"fmt"
	"strings"
)

// layoutSections holds the other layouts against two general solvers, and against Solo's generator.
func (s *setup) layoutSections() []section {
	var solved, generated []comparison
	for _, name := range []string{"8x8", "12x12", "16x16", "diagonal", "windoku", "jigsaw", "killer", "samurai"} {
		set := setIn(s.layouts, "-layouts", name+".jsonl")
		peers := []*contender{s.contender("CaDiCaL", s.cadical, "input.txt", set, lines)}
		if name != "samurai" { // it takes grids up to 16 × 16
			peers = append(peers, s.contender("Interactive Sudoku Solver", s.iss, "input.txt", set, lines))
		}
		solved = append(solved, comparison{work: "`solve`, " + name, ours: s.ours("solve input.txt", set, verdicts), rivals: peers, agree: share(1)})
	}
	againstSolo := func(work, flags, parameters string) {
		ours := s.generating(flags+" --measure technique", "puzzle")
		solo := s.contender("Solo", s.solo, "--generate COUNT "+parameters+"#1", puzzleSet{}, lines)
		ours.firstCount, solo.firstCount = 4, 4
		generated = append(generated, comparison{work: work, ours: ours, rivals: []*contender{solo}, agree: asMany})
	}
	type choice struct{ name, flags, solo string }
	for _, level := range []choice{{"Medium", "--technique-grade medium", "db"}, {"Rated 4.2 to 7.5", "--rating 4.2-7.5", "de"}} {
		for _, kind := range []choice{
			{"8x8", "--size 8", "2x4"}, {"12x12", "--size 12", "3x4"}, {"16x16", "--size 16", "4x4"},
			{"diagonal", "--rules diagonal", "3x3x"}, {"jigsaw", "--rules jigsaw", "9j"},
		} {
			againstSolo(level.name+", "+kind.name, kind.flags+" "+level.flags+" --symmetry rotate180", kind.solo+level.solo)
		}
	}
	// Solo's cages have no symmetry, and nearly all of its basic killers rate in this range.
	againstSolo("Rated 1.3 to 2.4, killer", "--rules killer --rating 1.3-2.4", "3x3kdb")
	return []section{{"Solving other layouts", solved}, {"Generating other layouts", generated}}
}

// verdicts reads the lines of solve, with "unique" in the place of a solution.
func verdicts(output string) ([]string, error) {
	answers, err := lines(output)
	for i, line := range answers {
		if !strings.HasPrefix(line, "none") && !strings.HasPrefix(line, "multiple") {
			answers[i] = "unique"
		}
	}
	return answers, err
}

// asMany is all that two generators with scales of their own can agree on.
func asMany(ours, theirs []string) error {
	if len(ours) != len(theirs) {
		return fmt.Errorf("%d puzzles against %d", len(theirs), len(ours))
	}
	return nil
}
