// Package generate fills grids and blanks them into puzzles. A puzzle depends on the
// seed, the Spec and its id alone, and is the same on every machine.
package generate

import (
	"cmp"

	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

// Revision rises whenever a seed, Spec and id come to give another puzzle.
const Revision = 1

// Method is a way to fill a grid.
type Method string

// The methods.
const (
	Permutation     Method = "permutation"
	RandomPlacement Method = "random-placement"
	Uniform         Method = "uniform"
)

// Methods lists every method.
func Methods() []Method { return []Method{Permutation, RandomPlacement, Uniform} }

// Blanking is a way to choose the blanks of a full grid.
type Blanking string

// The blankings.
const (
	Unique Blanking = "unique"
	Random Blanking = "random"
	Mask   Blanking = "mask"
	Lines  Blanking = "lines"
)

// Blankings lists every blanking.
func Blankings() []Blanking { return []Blanking{Unique, Random, Mask, Lines} }

// Spec is every setting that chooses puzzles. A zero field takes its default, and a
// field that the method or blanking has no use for must stay zero.
type Spec struct {
	Shape sudoku.Shape

	Method       Method
	Prototype    string // Permutation: a full grid; white space is skipped
	Relabel      bool   // Permutation: shuffle the digits too
	RestartAfter int64  // RandomPlacement: the backtracks allowed to one try

	Blanking      Blanking
	Blanks        *int     // Unique (nil: go on to a minimal puzzle) and Random
	Mask          string   // Mask: a 0 or 1 for each cell; white space is skipped
	Rounds        int      // Lines
	Symmetry      Symmetry // Unique
	KeepAmbiguous bool

	// Targets. A puzzle must meet all that are set.
	LoopGrade      sudoku.Grade
	TechniqueGrade sudoku.Grade
	Rating         RatingRange
	Technique      string // the name of the hardest step's technique

	LoopEdges      sudoku.Edges
	TechniqueEdges sudoku.Edges // in tenths
	MaxLoops       int64
}

// Resolve checks the Spec and returns it with its defaults written out. An error
// names the command line's flags. Resolving the result again changes nothing.
func (s Spec) Resolve() (Spec, error) {
	s = s.withDefaults()
	for _, check := range []func() error{s.checkNames, s.checkUses, s.checkFilling, s.checkBlanking, s.checkTargets} {
		if err := check(); err != nil {
			return Spec{}, err
		}
	}
	return s, nil
}

func (s Spec) withDefaults() Spec {
	defaults := shapeDefaults[s.Shape]
	s.Prototype, s.Mask = withoutSpace(s.Prototype), withoutSpace(s.Mask)
	s.Method = cmp.Or(s.Method, RandomPlacement)
	s.Blanking = cmp.Or(s.Blanking, Unique)
	s.Symmetry = cmp.Or(s.Symmetry, NoSymmetry)
	switch s.Method {
	case Permutation:
		s.Prototype = cmp.Or(s.Prototype, withoutSpace(defaults.prototype))
	case RandomPlacement:
		s.RestartAfter = cmp.Or(s.RestartAfter, 1000)
	}
	switch s.Blanking {
	case Random:
		s.Blanks = cmp.Or(s.Blanks, &defaults.blanks)
	case Mask:
		s.Mask = cmp.Or(s.Mask, withoutSpace(defaults.mask))
	case Lines:
		s.Rounds = cmp.Or(s.Rounds, defaults.rounds)
	}
	if technique, err := rate.ParseTechnique(s.Technique); err == nil {
		s.Technique = technique.String()
	}
	s.LoopEdges = cmp.Or(s.LoopEdges, sudoku.Edges{1_000, 10_000, 100_000})
	s.TechniqueEdges = cmp.Or(s.TechniqueEdges, rate.DefaultEdges())
	s.MaxLoops = cmp.Or(s.MaxLoops, 1_000_000_000)
	return s
}
