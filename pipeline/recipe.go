package pipeline

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
	"ninefold/sudoku/rate"
)

// recipeSettings records a resolved recipe under the names of its flags: every
// setting that applies, defaults included.
func recipeSettings(recipe generate.Spec) corpus.Settings {
	var settings corpus.Settings
	add := func(name string, value any, applies bool) {
		if applies {
			settings = append(settings, corpus.Setting{Name: name, Value: value})
		}
	}
	add("size", int64(recipe.Shape.Size()), true)
	add("rules", recipe.Shape.Rules(), true)
	add("method", string(recipe.Method), true)
	add("prototype", recipe.Prototype, recipe.Method == generate.Permutation)
	add("relabel", recipe.Relabel, recipe.Method == generate.Permutation)
	add("restart-after", recipe.RestartAfter, recipe.Method == generate.RandomPlacement)
	add("blank", string(recipe.Blanking), true)
	if recipe.Blanks != nil {
		add("blanks", int64(*recipe.Blanks), true)
	}
	add("mask", recipe.Mask, recipe.Blanking == generate.Mask)
	add("rounds", int64(recipe.Rounds), recipe.Blanking == generate.Lines)
	add("symmetry", string(recipe.Symmetry), recipe.Blanking == generate.Unique)
	add("keep-ambiguous", recipe.KeepAmbiguous, recipe.Blanking != generate.Unique || recipe.KeepAmbiguous)
	add("loop-grade", recipe.LoopGrade.String(), recipe.LoopGrade != sudoku.Ungraded)
	add("technique-grade", recipe.TechniqueGrade.String(), recipe.TechniqueGrade != sudoku.Ungraded)
	add("rating", recipe.Rating.String(), recipe.Rating != generate.RatingRange{})
	add("technique", recipe.Technique, recipe.Technique != "")
	return append(settings, gradingOf(recipe).settings()...)
}

func (g Grading) settings() corpus.Settings {
	loops, ratings := g.LoopEdges, g.TechniqueEdges
	return corpus.Settings{
		{Name: "loop-edges", Value: fmt.Sprintf("%d,%d,%d", loops[0], loops[1], loops[2])},
		{Name: "technique-edges", Value: fmt.Sprintf("%v,%v,%v", rate.Rating(ratings[0]), rate.Rating(ratings[1]), rate.Rating(ratings[2]))},
		{Name: "max-loops", Value: g.MaxLoops},
	}
}

// recordedGrading reads the Grading of any corpus.
func recordedGrading(settings corpus.Settings) (Grading, error) {
	recipe, err := readSettings(slices.DeleteFunc(slices.Clone(settings), func(setting corpus.Setting) bool {
		return Grading{}.settings().Get(setting.Name) == ""
	}))
	return gradingOf(recipe), err
}

// readSettings undoes recipeSettings.
func readSettings(settings corpus.Settings) (recipe generate.Spec, err error) {
	for _, setting := range settings {
		if err := readSetting(&recipe, setting.Name, setting.Text()); err != nil {
			return recipe, fmt.Errorf("the recorded recipe's %s: %w", setting.Name, err)
		}
	}
	if recipe, err = recipe.Resolve(); err != nil {
		err = fmt.Errorf("the recorded recipe: %w", err)
	}
	return recipe, err
}

func readSetting(recipe *generate.Spec, name, text string) (err error) {
	switch name {
	case "size":
		size, _ := strconv.Atoi(text)
		recipe.Shape, err = sudoku.ShapeOf(size, recipe.Shape.Rules())
	case "rules":
		recipe.Shape, err = sudoku.ShapeOf(recipe.Shape.Size(), text)
	case "method":
		recipe.Method = generate.Method(text)
	case "prototype":
		recipe.Prototype = text
	case "relabel":
		recipe.Relabel, err = strconv.ParseBool(text)
	case "restart-after":
		recipe.RestartAfter, err = strconv.ParseInt(text, 10, 64)
	case "blank":
		recipe.Blanking = generate.Blanking(text)
	case "blanks":
		recipe.Blanks = new(int)
		*recipe.Blanks, err = strconv.Atoi(text)
	case "mask":
		recipe.Mask = text
	case "rounds":
		recipe.Rounds, err = strconv.Atoi(text)
	case "symmetry":
		recipe.Symmetry = generate.Symmetry(text)
	case "keep-ambiguous":
		recipe.KeepAmbiguous, err = strconv.ParseBool(text)
	case "loop-grade":
		recipe.LoopGrade, err = sudoku.ParseGrade(text)
	case "technique-grade":
		recipe.TechniqueGrade, err = sudoku.ParseGrade(text)
	case "rating":
		recipe.Rating, err = generate.ParseRatingRange(text)
	case "technique":
		recipe.Technique = text
	case "loop-edges":
		recipe.LoopEdges, err = readEdges(text, strconv.Atoi)
	case "technique-edges":
		recipe.TechniqueEdges, err = readEdges(text, rate.ParseRating)
	case "max-loops":
		recipe.MaxLoops, err = strconv.ParseInt(text, 10, 64)
	default:
		err = errors.New("this Ninefold has no such setting: install a newer one")
	}
	return err
}

func readEdges[T ~int](text string, parse func(string) (T, error)) (edges sudoku.Edges, err error) {
	words := strings.Split(text, ",")
	if len(words) != len(edges) {
		return edges, fmt.Errorf("%q is not three edges", text)
	}
	for i, word := range words {
		edge, err := parse(word)
		if err != nil {
			return edges, err
		}
		edges[i] = int64(edge)
	}
	return edges, nil
}
