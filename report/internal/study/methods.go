package study

import (
	"context"
	"slices"
	"strconv"

	"ninefold/internal/tidy"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

// method is a way to fill grids. Its grids are studied as they come, since a
// blanking that drops candidates favours grids with few rectangles.
type method struct {
	spec generate.Spec
	seed int64
}

func methodOf(recipe Recipe) method {
	spec := recipe.Spec
	return method{generate.Spec{Shape: spec.Shape, Method: spec.Method, Prototype: spec.Prototype, Relabel: spec.Relabel, RestartAfter: spec.RestartAfter}, recipe.Seed}
}

func (m method) name() string {
	if m.spec.Relabel {
		return string(m.spec.Method) + ", relabelled"
	}
	return string(m.spec.Method)
}

// methods lists those of the recipes, and the control for each shape that lacks it.
func (s *Study) methods() (methods []method) {
	for _, recipe := range s.Recipes {
		if !slices.Contains(methods, methodOf(recipe)) {
			methods = append(methods, methodOf(recipe))
		}
	}
	for _, recipe := range s.Recipes {
		control := generate.Spec{Shape: recipe.Spec.Shape, Method: generate.Uniform}
		if !slices.ContainsFunc(methods, func(m method) bool { return m.spec == control }) {
			methods = append(methods, method{control, s.Seed})
		}
	}
	return methods
}

// fillGrids adds a method to the sources of grids. The first uniform one of a shape is its control.
func (s *Study) fillGrids(ctx context.Context, m method, name string) (*Subject, error) {
	generator, err := generate.New(m.spec, m.seed, generate.NoLimit)
	if err != nil {
		return nil, err
	}
	var grids gridTally
	err = pipeline.InOrder(ctx, s.Workers, spans(s.Count, batchRows),
		func(ctx context.Context, job span) ([]generate.Puzzle, error) {
			return fill(ctx, generator, job.first, job.count)
		},
		func(filled []generate.Puzzle) error {
			for i := range filled {
				grids.add(&filled[i].Solution)
				if m.spec.Method == generate.RandomPlacement {
					grids.addCost(filled[i].GeneratorBacktracks, m.spec.RestartAfter)
				}
			}
			s.advance(len(filled))
			return nil
		})
	if err != nil {
		return nil, err
	}
	subject := &Subject{Name: name, Shape: m.spec.Shape, Uniform: m.spec.Method == generate.Uniform}
	grids.describe(subject)
	s.Grids = append(s.Grids, subject)
	if subject.Uniform && s.Controls[subject.Shape] == nil {
		s.Controls[subject.Shape] = subject
	}
	return subject, nil
}

func fill(ctx context.Context, generator *generate.Generator, first, count int64) (filled []generate.Puzzle, err error) {
	filled = make([]generate.Puzzle, count)
	for i := 0; i < len(filled) && err == nil; i++ {
		filled[i].Solution, filled[i].GeneratorBacktracks, err = generator.Fill(ctx, first+int64(i))
	}
	return filled, err
}

// studyMethod is fillGrids, and then the method's speed and yield.
func (s *Study) studyMethod(ctx context.Context, m method, name string) (*Subject, error) {
	subject, err := s.fillGrids(ctx, m, name)
	if err != nil {
		return nil, err
	}
	generator, err := generate.New(m.spec, m.seed, generate.NoLimit)
	if err != nil {
		return nil, err
	}
	seconds, err := s.time(ctx, "seconds_per_grid", func(ctx context.Context, first, count int64) error {
		_, err := fill(ctx, generator, first, count)
		return err
	})
	if err != nil {
		return nil, err
	}
	subject.Table = append(subject.Table, seconds)
	for _, trial := range trialsOf(m.spec) {
		unique := int64(0)
		sequence := pipeline.Sequence{Recipe: trial.spec, Seed: m.seed, Workers: s.Workers, MaxAttempts: generate.NoLimit}
		err := sequence.Stream(ctx, 0, s.Count, func(rows []corpus.Row) error {
			for i := range rows {
				if rows[i].Solutions == 1 {
					unique++
				}
			}
			s.advance(len(rows))
			return nil
		})
		if err != nil {
			return nil, err
		}
		subject.Table = append(subject.Table, tidy.Share("yield", "", unique, s.Count).In(string(trial.spec.Blanking), trial.amount))
	}
	return subject, nil
}

// trial is one blanking whose yield is measured.
type trial struct {
	spec   generate.Spec
	amount string // blanks or rounds
}

// trialsOf lists blankings that take a method's grids from nearly all unique to nearly none.
func trialsOf(spec generate.Spec) (trials []trial) {
	blanks, rounds := []int{20, 25, 30, 35, 40, 45, 50, 55}, []int{2, 3, 4}
	switch {
	case spec.Shape.Size() == 6:
		blanks, rounds = []int{6, 9, 12, 15, 18, 21, 24, 27}, []int{1, 2, 3}
	case spec.Shape.Size() == 4:
		blanks, rounds = []int{4, 5, 6, 7, 8, 9, 10, 11, 12}, []int{1, 2, 3}
	case spec.Shape == sudoku.Latin9:
		blanks, rounds = []int{15, 20, 25, 30, 35, 40, 45, 50}, []int{1, 2, 3}
	}
	spec.KeepAmbiguous = true
	for _, count := range blanks {
		spec.Blanking, spec.Blanks = generate.Random, &count
		trials = append(trials, trial{spec, strconv.Itoa(count)})
	}
	spec.Blanking, spec.Blanks = generate.Mask, nil
	trials = append(trials, trial{spec, ""})
	for _, count := range rounds {
		spec.Blanking, spec.Rounds = generate.Lines, count
		trials = append(trials, trial{spec, strconv.Itoa(count)})
	}
	return trials
}
