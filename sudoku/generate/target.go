package generate

import (
	"context"
	"fmt"

	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

func (s Spec) checkTargets() error { return nil }

// targetFlags writes the targets that are set as they are typed.
func (s Spec) targetFlags() []string {
	var flags []string
	if s.Technique != "" {
		flags = append(flags, "--technique "+s.Technique)
	}
	if s.Rating != (RatingRange{}) {
		flags = append(flags, fmt.Sprint("--rating ", s.Rating))
	}
	if s.TechniqueGrade != sudoku.Ungraded {
		flags = append(flags, fmt.Sprint("--technique-grade ", s.TechniqueGrade))
	}
	if s.LoopGrade != sudoku.Ungraded {
		flags = append(flags, fmt.Sprint("--loop-grade ", s.LoopGrade))
	}
	return flags
}

func (g *Generator) onTarget(ctx context.Context, puzzle *Puzzle) bool {
	s := &g.spec
	if s.Blanks != nil && s.Shape.Cells()-puzzle.Grid.Clues() != *s.Blanks {
		return false
	}
	if s.LoopGrade != sudoku.Ungraded {
		loops, _ := solve.Loops(ctx, puzzle.Grid, solve.Result{Count: 1, Solution: puzzle.Solution}, s.LoopEdges[min(s.LoopGrade-1, 2)])
		return s.LoopEdges.Grade(loops.Loops) == s.LoopGrade
	}
	return true
}
