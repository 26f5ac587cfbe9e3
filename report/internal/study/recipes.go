package study

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"ninefold/internal/tidy"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku/generate"
)

func (s *Study) runRecipes(ctx context.Context) (err error) {
	s.Recipes = slices.Clone(s.Recipes)
	for i := range s.Recipes {
		if s.Recipes[i].Spec, err = s.Recipes[i].Spec.Resolve(); err != nil {
			return err
		}
	}
	if err := nameRecipes(s.Recipes); err != nil {
		return err
	}
	methods := s.methods()
	names, err := methodNames(methods)
	if err != nil {
		return err
	}
	s.total = s.Count * int64(len(s.Recipes))
	for _, method := range methods {
		s.total += s.Count * int64(1+len(s.trialsOf(method.spec)))
	}
	grids := map[method]*Subject{}
	for i, method := range methods {
		if grids[method], err = s.studyMethod(ctx, method, freeName(names[i], s.Grids)); err != nil {
			return err
		}
	}
	for _, recipe := range s.Recipes {
		subject, err := s.runRecipe(ctx, recipe)
		if err != nil {
			return err
		}
		subject.Grids = grids[methodOf(recipe)]
		subject.Prototype = subject.Grids.Prototype
		s.Puzzles = append(s.Puzzles, subject)
	}
	s.group()
	return nil
}

func (s *Study) runRecipe(ctx context.Context, recipe Recipe) (*Subject, error) {
	sequence := pipeline.Sequence{Recipe: recipe.Spec, Seed: recipe.Seed, Measures: s.measuresOf(recipe.Spec.PuzzleKind()), Workers: s.Workers, MaxAttempts: generate.NoLimit}
	origin, err := sequence.Origin()
	if err != nil {
		return nil, err
	}
	subject := &Subject{
		Name:     freeName(recipe.Name, s.Puzzles),
		Kind:     recipe.Spec.PuzzleKind(),
		Uniform:  recipe.Spec.Method == generate.Uniform,
		Manifest: &corpus.Manifest{Origin: origin, Rows: s.Count},
	}
	var puzzles puzzleTally
	seconds, err := s.timePuzzles(ctx, recipe)
	if unreachable, ok := errors.AsType[*generate.UnreachableError](err); ok {
		puzzles.describe(subject)
		subject.Table = append(subject.Table, tidy.Share("accepted_candidates", "", 0, max(unreachable.Attempts, 1)))
		s.advance(int(s.Count))
		return subject, nil
	} else if err != nil {
		return nil, err
	}
	fileName := s.fileNames.For(subject.Name)
	err = sequence.Stream(ctx, 0, s.Count, func(rows []corpus.Row) error {
		for i := range rows {
			puzzles.add(&rows[i], math.NaN())
		}
		if s.advance(len(rows)); s.Rows == nil {
			return nil
		}
		return s.Rows(fileName, origin, rows)
	})
	puzzles.describe(subject)
	subject.Table = append(subject.Table, seconds)
	return subject, err
}

// probeRows are made on one worker before anything else, so that whether a recipe
// counts as giving nothing depends on the seed alone.
const probeRows = 8

func (s *Study) timePuzzles(ctx context.Context, recipe Recipe) (tidy.Stat, error) {
	generator, err := generate.New(recipe.Spec, recipe.Seed, s.MaxAttempts)
	if err == nil {
		err = generator.Make(ctx, 0, make([]generate.Puzzle, min(probeRows, s.Count)))
	}
	if err != nil {
		return tidy.Stat{}, err
	}
	return s.time(ctx, "seconds_per_puzzle", func(ctx context.Context, first, count int64) error {
		return generator.Make(ctx, first, make([]generate.Puzzle, count))
	})
}

// group compares recipes with those that differ from them only in how they fill
// grids. Where that would leave one alone, all form a single group.
func (s *Study) group() {
	var withPuzzles []*Subject
	places := map[string]int{}
	for _, subject := range s.Puzzles {
		if subject.Rows() == 0 {
			continue
		}
		withPuzzles = append(withPuzzles, subject)
		settings := slices.DeleteFunc(slices.Clone(subject.Manifest.Recipe), func(setting corpus.Setting) bool {
			return slices.Contains([]string{"method", "prototype", "relabel", "restart-after"}, setting.Name)
		})
		key := fmt.Sprint(settings)
		if _, known := places[key]; !known {
			places[key] = len(s.Groups)
			name := groupName(settings)
			if slices.ContainsFunc(s.Puzzles, func(other *Subject) bool { return other.Kind != subject.Kind }) {
				name += " of " + subject.Kind.String()
			}
			s.Groups = append(s.Groups, Group{Name: name})
		}
		group := &s.Groups[places[key]]
		group.Subjects = append(group.Subjects, subject)
	}
	if len(s.Groups) == 1 || slices.ContainsFunc(s.Groups, func(group Group) bool { return len(group.Subjects) == 1 }) {
		s.Groups = []Group{{Subjects: withPuzzles}}
	}
}

func groupName(settings corpus.Settings) string {
	var words []string
	for _, name := range []string{"blanks", "rounds", "symmetry", "loop-grade", "typical-loop-grade", "technique-grade", "rating", "technique", "clues", "mix"} {
		if value := settings.Get(name); value != "" && value != string(generate.NoSymmetry) {
			words = append(words, name+" "+value)
		}
	}
	return strings.TrimSuffix(settings.Get("blank")+" blanking ("+strings.Join(words, ", ")+")", " ()")
}
