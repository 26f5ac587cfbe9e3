package book

import (
	"cmp"
	"slices"
	"strings"

	"ninefold/pipeline/corpus"
	"ninefold/sudoku/generate"
)

// Origin describes the book's corpus, with the settings that chose its puzzles.
func (j *Job) Origin() corpus.Origin {
	s := &j.selection
	origin := s.Grading.Origin("book", j.rules.Measures())
	origin.Seed = &s.Seed
	var settings corpus.Settings
	add := func(name string, value any, applies bool) {
		if applies {
			settings = append(settings, corpus.Setting{Name: name, Value: value})
		}
	}
	add("mix", j.mix.String(), j.mix != nil)
	add("count", int64(s.Count), j.mix == nil && s.Count > 0)
	add("chapters", int64(len(j.parts)), len(s.Chapters) > 0)
	add("daily", s.Daily, s.Daily != "")
	add("week", s.Week, s.Week != "")
	if j.design != nil { // for the drawings that export makes of the corpus
		add("first-number", int64(j.design.FirstNumber), j.design.FirstNumber > 1)
	}
	add("grade-by", s.GradeBy.String(), true)
	add("max-rating", s.MaxRating.String(), true)
	add("max-chains", int64(j.rules.MaxChains), true)
	if s.From == nil {
		var methods []string
		for _, part := range j.parts {
			for _, order := range part.orders {
				recipe, _ := generate.Spec{Kind: order.Recipe.PuzzleKind(), Method: order.Recipe.Method}.Resolve() // New has checked it
				methods = append(methods, string(recipe.Method))
			}
		}
		add("method", strings.Join(slices.Compact(slices.Sorted(slices.Values(methods))), ","), methods != nil)
		add("symmetry", string(cmp.Or(s.Recipe.Symmetry, generate.NoSymmetry)), true)
		if s.Recipe.Blanks != nil {
			add("blanks", int64(*s.Recipe.Blanks), true)
		}
		add("cage-sizes", s.Recipe.CageSizes.String(), s.Recipe.CageSizes != generate.Range{})
		origin.Revisions["generator"] = generate.Revision
	}
	origin.Recipe = slices.Concat(settings, origin.Recipe)
	return origin
}
