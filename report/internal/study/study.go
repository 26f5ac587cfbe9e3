// Package study measures recipes or corpora and tests how they differ. It draws
// nothing: every number that it finds is a row of its table.
package study

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ninefold/internal/tally"
	"ninefold/internal/tidy"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

// Recipe is one way to generate puzzles.
type Recipe struct {
	Name string // "" for one made of what sets it apart
	Spec generate.Spec
	Seed int64
}

// Plan says what to compare: recipes, or else corpora.
type Plan struct {
	Recipes []Recipe
	Corpora []*corpus.Corpus

	Count       int64 // puzzles for each recipe; grids for each method, and for the control
	Seed        int64 // of the control
	MaxAttempts int64 // candidates after which a recipe that has given nothing is left
	Workers     int
	Command     string // that repeats the comparison, if one line does

	// Measures, if set, are taken in the place of the usual ones; of corpora, where their rows lack them.
	Measures *pipeline.Measures

	// Rows, if set, gets each recipe's rows in order, a batch at a time, with a name for the
	// recipe that suits a file. A batch is valid only until it returns.
	Rows func(name string, origin corpus.Origin, rows []corpus.Row) error

	// Progress, if set, hears of each step: so many more puzzles done, out of a total.
	Progress func(step int, total int64)
}

// Subject is a recipe or corpus as a source of puzzles, or a method or corpus as a source of grids.
type Subject struct {
	Name    string
	Kind    sudoku.Kind // the commonest
	Uniform bool        // its grids were drawn uniformly
	Table   tidy.Table

	Manifest  *corpus.Manifest // of puzzles: their corpus's, or what a run of their recipe would write
	Grids     *Subject         // of puzzles: the source of their grids, if any is known
	Examples  []sudoku.Puzzle  // of grids: the first few
	Method    bool             // of grids: they are a method's as it fills them, not a corpus's
	Prototype Prototype        // of a method or a recipe

	measures   tally.Measures
	rectangles tally.Histogram
	sample     []sampled
}

// Rows is the number of a subject's puzzles.
func (s *Subject) Rows() int64 { return s.Table[0].N }

// Group is subjects that are compared with each other.
type Group struct {
	Name     string // "" if there is no other
	Subjects []*Subject
}

// Study is the result of a plan.
type Study struct {
	Plan
	Puzzles     []*Subject
	Groups      []Group // of those Puzzles that have any
	Grids       []*Subject
	Controls    map[sudoku.Kind]*Subject // among the Grids; only some kinds have one
	Differences []*Difference

	total     int64
	fileNames FileNames
}

// Run carries out a plan.
func Run(ctx context.Context, plan Plan) (*Study, error) {
	if plan.Count < 1 || len(plan.Recipes)+len(plan.Corpora) == 0 || slices.ContainsFunc(plan.Corpora, func(c *corpus.Corpus) bool { return c == nil || c.Manifest == nil }) {
		return nil, errors.New("a comparison needs recipes or open corpora, and a count of 1 or more")
	}
	s := &Study{Plan: plan, Controls: map[sudoku.Kind]*Subject{}}
	run := s.runRecipes
	if len(plan.Corpora) > 0 {
		run = s.readCorpora
	}
	if err := run(ctx); err != nil {
		return nil, err
	}
	s.test()
	return s, nil
}

func (s *Study) advance(step int) {
	if s.Progress != nil {
		s.Progress(step, s.total)
	}
}

// Table is the content of stats.parquet.
func (s *Study) Table() tidy.Table {
	var table tidy.Table
	for _, subject := range slices.Concat(s.Puzzles, s.Grids) {
		for _, stat := range subject.Table {
			stat.Subject = subject.Name
			table = append(table, stat)
		}
	}
	for _, difference := range s.Differences {
		table = append(table, difference.stats()...)
	}
	tests := int64(len(s.Differences))
	return append(table, tidy.Count("tests", "made", tests, tests), tidy.Count("tests", "significant", s.Significant(), tests))
}

// freeName numbers a name that one of the subjects has already.
func freeName(name string, subjects []*Subject) string {
	free := name
	for number := 2; slices.ContainsFunc(subjects, func(other *Subject) bool { return other.Name == free }); number++ {
		free = fmt.Sprintf("%s (%d)", name, number)
	}
	return free
}
