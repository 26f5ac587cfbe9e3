// Package generate fills grids and blanks them into puzzles. A puzzle depends on the
// seed, the Spec and its id alone, and is the same on every machine.
package generate

import (
	"cmp"
	"strings"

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
	Search          Method = "search"
)

// Methods lists every method.
func Methods() []Method { return []Method{Permutation, RandomPlacement, Uniform, Search} }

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
	Kind  sudoku.Kind // unless zero, it takes the place of Shape

	Method       Method
	Prototype    string // Permutation: a full grid; white space is skipped
	Relabel      bool   // Permutation: shuffle the digits too
	RestartAfter int64  // RandomPlacement: the backtracks allowed to one try

	Blanking      Blanking
	Blanks        *int     // Unique (nil: as many as can go) and Random
	Mask          string   // Mask: a 0 or 1 for each cell; white space is skipped
	Rounds        int      // Lines
	Symmetry      Symmetry // Unique
	KeepAmbiguous bool
	CageSizes     Range  // of a killer
	Pattern       string // Unique: where the givens stand, as a 0 or 1 for each cell, or as a puzzle; white space is skipped

	// Targets. A puzzle must meet all that are set.
	LoopGrade      sudoku.Grade
	TechniqueGrade sudoku.Grade
	Rating         RatingRange
	Technique      string // the name of the hardest step's technique

	TypicalLoopGrade sudoku.Grade
	Clues            *Range
	Mix              Mix  // in the place of one TechniqueGrade
	Minimal          bool // no single given can go
	Nested           bool // rate with the nested chains too, and climb to a target that starts at 9.5 or more

	LoopEdges        sudoku.Edges
	TechniqueEdges   sudoku.Edges // in tenths
	MaxLoops         int64
	TypicalLoopEdges sudoku.Edges
}

// PuzzleKind is the size and rules of the puzzles, whether Shape or Kind gives them.
func (s Spec) PuzzleKind() sudoku.Kind { return cmp.Or(s.Kind, s.Shape.Kind()) }

// setKind leaves Kind zero wherever Shape can stand for it, so that equal recipes compare equal.
func (s *Spec) setKind(kind sudoku.Kind) {
	if s.Shape, s.Kind = 0, kind; s.compact() {
		s.Shape, _ = kind.Shape()
		s.Kind = sudoku.Kind{}
	}
}

// compact reports whether the puzzles are Grids.
func (s Spec) compact() bool {
	_, isShape := s.PuzzleKind().Shape()
	return isShape
}

// Resolve checks the Spec and returns it with its defaults written out. An error
// names settings as configs do. Resolving the result again changes nothing.
func (s Spec) Resolve() (Spec, error) {
	s = s.withDefaults()
	for _, check := range []func() error{s.checkNames, s.checkUses, s.checkFilling, s.checkBlanking, s.checkPattern, s.checkCageSizes, s.checkTargets} {
		if err := check(); err != nil {
			return Spec{}, err
		}
	}
	return s, nil
}

func (s Spec) withDefaults() Spec {
	s.setKind(s.PuzzleKind())
	defaults := defaultsOf(s.PuzzleKind())
	s.Prototype, s.Mask = withoutSpace(s.Prototype), withoutSpace(s.Mask)
	s.Pattern = patternMarks(s.Pattern)
	s.Method = cmp.Or(s.Method, defaults.method)
	s.Blanking = cmp.Or(s.Blanking, Unique)
	s.Symmetry = cmp.Or(s.Symmetry, NoSymmetry)
	switch s.Method {
	case Permutation:
		s.Prototype = cmp.Or(s.Prototype, withoutSpace(defaults.prototype))
	case RandomPlacement:
		s.RestartAfter = cmp.Or(s.RestartAfter, defaultRestartAfter)
	}
	switch s.Blanking {
	case Random:
		if s.Clues == nil {
			s.Blanks = cmp.Or(s.Blanks, &defaults.blanks)
		}
	case Mask:
		s.Mask = cmp.Or(s.Mask, withoutSpace(defaults.mask))
	case Lines:
		s.Rounds = cmp.Or(s.Rounds, defaults.rounds)
	}
	if technique := s.technique(); technique != rate.NoTechnique {
		s.Technique, s.Nested = technique.String(), s.Nested || technique.IsNested()
	}
	s.CageSizes = cmp.Or(s.CageSizes, defaults.cageSizes)
	s.Mix = s.Mix.reduced()
	s.LoopEdges = cmp.Or(s.LoopEdges, defaultLoopEdges)
	s.TypicalLoopEdges = cmp.Or(s.TypicalLoopEdges, defaultTypicalLoopEdges)
	s.TechniqueEdges = cmp.Or(s.TechniqueEdges, rate.DefaultEdges())
	s.MaxLoops = cmp.Or(s.MaxLoops, defaultMaxLoops)
	return s
}

// patternMarks writes the cells of a pattern as 0 and 1. What is neither a blank nor a digit stays, to be refused.
func patternMarks(text string) string {
	return strings.Map(func(char rune) rune {
		if char == '.' {
			return '0'
		} else if digit := sudoku.DigitOf(byte(char)); digit >= 1 && digit <= sudoku.MaxSize && rune(digit.Symbol()) == char {
			return '1'
		}
		return char
	}, withoutSpace(text))
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }
