package study

import (
	"fmt"
	"slices"
	"strings"

	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

// naming is a plain name, and the settings that may tell its bearer from others of that name.
type naming struct {
	plain    string
	shape    sudoku.Shape
	settings corpus.Settings
}

func namingOf(plain string, spec generate.Spec, seed int64) (naming, error) {
	origin, err := pipeline.Sequence{Recipe: spec, Seed: seed, Measures: pipeline.AllMeasures}.Origin()
	return naming{plain, spec.Shape, append(origin.Recipe, corpus.Setting{Name: "seed", Value: seed})}, err
}

// among adds what sets it apart, as in "uniform + random (blanks 45)". A grid or a mask is numbered, not spelled out.
func (n naming) among(all []naming) string {
	var traits []string
	if slices.ContainsFunc(all, func(other naming) bool { return other.shape != n.shape }) {
		traits = append(traits, n.shape.String())
	}
	for _, setting := range n.settings {
		var values []string
		for _, other := range all {
			if value := other.settings.Get(setting.Name); other.plain == n.plain && other.shape == n.shape && !slices.Contains(values, value) {
				values = append(values, value)
			}
		}
		value := n.settings.Get(setting.Name)
		if setting.Name == "prototype" || setting.Name == "mask" {
			value = fmt.Sprint(1 + slices.Index(values, value))
		}
		if len(values) > 1 {
			traits = append(traits, setting.Name+" "+value)
		}
	}
	if traits == nil {
		return n.plain
	}
	return n.plain + " (" + strings.Join(traits, ", ") + ")"
}

func methodNames(methods []method) (names []string, err error) {
	namings := make([]naming, len(methods))
	for i, m := range methods {
		if namings[i], err = namingOf(m.name(), m.spec, m.seed); err != nil {
			return nil, err
		}
	}
	for _, naming := range namings {
		names = append(names, naming.among(namings))
	}
	return names, nil
}

// nameRecipes gives a name to each recipe that has none.
func nameRecipes(recipes []Recipe) (err error) {
	namings := make([]naming, len(recipes))
	for i, recipe := range recipes {
		plain := fmt.Sprintf("%s + %s", methodOf(recipe).name(), recipe.Spec.Blanking)
		if namings[i], err = namingOf(plain, recipe.Spec, recipe.Seed); err != nil {
			return err
		}
	}
	for i := range recipes {
		if recipes[i].Name == "" {
			recipes[i].Name = namings[i].among(namings)
		}
	}
	return nil
}
