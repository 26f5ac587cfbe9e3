package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"ninefold/internal/wording"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/report/book/internal/choose"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
	"ninefold/sudoku/rate"
)

// Source streams solved rows that have their canonical forms. It may use a slice again.
type Source func(deliver func([]corpus.Row) error) error

// Selection is which puzzles a book holds.
type Selection struct {
	Mix   string // such as "easy=60,hard=40" or "4x4-easy=10,latin-hard=5"
	Count int    // so many in the proportions of the Mix or the usual one, or at most so many from a Source; 0 for the Mix, 60, or all

	From    Source        // nil to generate
	Exclude Source        // puzzles to keep out, in any disguise; may be nil
	Recipe  generate.Spec // its Shape is the one that a Mix means unless it names another; its targets are not used

	Seed      int64
	GradeBy   pipeline.Measures // Technique or Loops
	MaxRating rate.Rating
	Grading   pipeline.Grading

	Workers  int
	Progress func(total int) (advance func(made int)) // called as generating begins; may be nil
}

// DefaultSelection is a small generated book of symmetric puzzles that people can do on paper.
func DefaultSelection() Selection {
	return Selection{Recipe: generate.Spec{Symmetry: generate.Rotate180}, GradeBy: pipeline.Technique, MaxRating: 75, Grading: pipeline.DefaultGrading()}
}

const usualCount = 60

func (s *Selection) rules() *choose.Rules {
	return &choose.Rules{Seed: s.Seed, GradeBy: s.GradeBy, MaxRating: s.MaxRating, Grading: s.Grading, Workers: s.Workers}
}

// resolveMix is nil for a book of whatever its Source holds.
func (s *Selection) resolveMix() (mix choose.Mix, err error) {
	rules := s.rules()
	switch {
	case s.GradeBy != pipeline.Technique && s.GradeBy != pipeline.Loops:
		return nil, errors.New("--grade-by: use technique or loops")
	case s.Mix != "":
		if mix, err = choose.ParseMix(s.Mix, s.Recipe.Shape); err != nil {
			return nil, fmt.Errorf("--mix: %w", err)
		}
		mix = mix.ScaledTo(cmp.Or(s.Count, mix.Total()))
	case s.From != nil:
		return nil, nil
	case s.Count == 0:
		mix = rules.UsualMix(s.Recipe.Shape, usualCount)
	default:
		mix = rules.UsualMix(s.Recipe.Shape, s.Count)
	}
	for _, share := range mix {
		if lowest := rules.LowestRating(share.Grade); lowest > s.MaxRating {
			return nil, fmt.Errorf("%s rate %s or more, but --max-rating is %s: raise it, or leave them out of --mix", share.Kind, lowest, s.MaxRating)
		}
	}
	if s.From == nil {
		err = rules.CheckRecipe(mix, s.Recipe)
	}
	return mix, err
}

// origin records the settings that chose the puzzles.
func (s *Selection) origin(mix choose.Mix) corpus.Origin {
	origin := s.Grading.Origin("book", pipeline.AllMeasures)
	origin.Seed = &s.Seed
	var settings corpus.Settings
	add := func(name string, value any) { settings = append(settings, corpus.Setting{Name: name, Value: value}) }
	if mix != nil {
		add("mix", mix.String())
	} else if s.Count > 0 {
		add("count", int64(s.Count))
	}
	add("grade-by", s.GradeBy.String())
	add("max-rating", s.MaxRating.String())
	if s.From == nil {
		recipe, _ := generate.Spec{Method: s.Recipe.Method, Symmetry: s.Recipe.Symmetry}.Resolve() // resolveMix has checked it
		add("method", string(recipe.Method))
		add("symmetry", string(recipe.Symmetry))
		if s.Recipe.Blanks != nil {
			add("blanks", int64(*s.Recipe.Blanks))
		}
		origin.Revisions["generator"] = generate.Revision
	}
	origin.Recipe = slices.Concat(settings, origin.Recipe)
	return origin
}

// choose returns the puzzles, measured and in the book's order, and fills in the counts of the result even if it fails.
func (j *Job) choose(ctx context.Context, result *Result) ([]corpus.Row, error) {
	s, rules := &j.selection, j.selection.rules()
	if s.Exclude != nil {
		if err := s.Exclude(func(rows []corpus.Row) error { rules.Exclude(rows); return nil }); err != nil {
			return nil, err
		}
	}
	if s.From == nil {
		advance := func(int) {}
		if s.Progress != nil {
			advance = s.Progress(j.mix.Total())
		}
		return rules.Generate(ctx, j.mix, s.Recipe, advance)
	}
	return j.sample(ctx, rules, result)
}

func (j *Job) sample(ctx context.Context, rules *choose.Rules, result *Result) ([]corpus.Row, error) {
	sampler, wanted := rules.SampleMix(j.mix), j.mix.Total()
	most := j.design.MostPuzzles()
	if j.mix == nil {
		wanted = min(cmp.Or(j.selection.Count, most+1), most+1) // one more shows that they are too many
		sampler = rules.SampleAny(wanted)
	}
	err := j.selection.From(func(rows []corpus.Row) error {
		if min(sampler.Held(), wanted) > most {
			return j.design.TooLong(fmt.Sprintf("the files have more than %d puzzles to print", most))
		}
		return sampler.Offer(ctx, rows)
	})
	if err != nil {
		return nil, err
	}
	rows, err := sampler.Rows(ctx)
	tally := sampler.Tally()
	result.Offered, result.LeftOut = tally.Offered, slices.DeleteFunc([]Tally{
		{"ambiguous", tally.Ambiguous}, {"unsolvable", tally.Unsolvable}, {"complete", tally.Complete},
		{"found in --exclude", tally.Excluded}, {"repeated or equivalent", tally.Repeated},
		{"above --max-rating", tally.TooHard}, {"ungraded at --max-loops", tally.Ungraded},
	}, func(tally Tally) bool { return tally.Count == 0 })
	return rows, err
}

// Tally is a number of puzzles, and what they are.
type Tally struct {
	Name  string
	Count int64
}

func (t Tally) String() string { return wording.Count(t.Count) + " " + t.Name }

// smallestShape stands in for the unknown puzzles of a Source: what fails with it fails with any.
const smallestShape = sudoku.Sudoku4
