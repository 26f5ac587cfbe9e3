package play

import (
	"context"
	"fmt"
	"slices"

	"ninefold/pipeline"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

// DefaultPerStage keeps a page of every stage well under 500 KB.
const DefaultPerStage = 15

// Fresh says which new puzzles to make.
type Fresh struct {
	Shapes   []sudoku.Shape
	PerStage int
	Seed     int64
	Edges    sudoku.Edges // in tenths of a rating
	Workers  int
}

// Puzzles makes the puzzles of every stage that has one of the shapes.
func (f Fresh) Puzzles(ctx context.Context) (puzzles []Puzzle, err error) {
	seen := map[sudoku.Grid]bool{}
	for _, stage := range stages {
		if stage.several || !slices.Contains(f.Shapes, stage.shape) {
			continue
		}
		// Under one seed, the stages of a shape would share their solutions.
		seed := f.Seed ^ int64(stage.grade)<<56
		sequence := pipeline.Sequence{Recipe: stage.recipe(f.Edges), Seed: seed, Workers: f.Workers}
		for next, missing := int64(0), int64(f.PerStage); missing > 0; {
			rows, err := sequence.Rows(ctx, next, missing)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", stage.name(), err)
			}
			next += missing
			for _, row := range rows {
				if !seen[row.Puzzle] {
					seen[row.Puzzle] = true
					puzzles = append(puzzles, Puzzle{Grid: row.Puzzle})
					missing--
				}
			}
		}
	}
	return puzzles, nil
}

// recipe leaves givens to spare in the first stages, and keeps them to singles.
func (s stage) recipe(edges sudoku.Edges) generate.Spec {
	spec := generate.Spec{Shape: s.shape, TechniqueEdges: edges}
	if s.shape == sudoku.Sudoku9 {
		spec.TechniqueGrade, spec.Symmetry = s.grade, generate.Rotate180
		if s.grade == sudoku.Easy {
			spec.Blanks = new(46)
		}
		return spec
	}
	blanks := map[sudoku.Shape]int{sudoku.Sudoku4: 10, sudoku.Sudoku6: 22, sudoku.Latin4: 9, sudoku.Latin6: 20, sudoku.Latin9: 44}
	spec.Blanks = new(blanks[s.shape])
	spec.Rating = generate.RatingRange{Low: 10, High: 23}
	return spec
}
