package cli

import (
	"cmp"
	"fmt"
	"slices"

	"ninefold/internal/setting"
	"ninefold/pipeline"
	"ninefold/report"
)

func (f *compareFlags) chooseRecipes(call *invocation) (err error) {
	switch tables := call.tables("recipe"); len(tables) {
	case 0:
		if _, err := f.base.Resolve(); err != nil {
			return usageError(err)
		}
		f.plan.Recipes = report.DefaultRecipes(report.Recipe{Spec: f.base, Seed: f.plan.Seed})
		f.plan.Count = cmp.Or(f.plan.Count, defaultCount(f.base.PuzzleKind()))
		f.plan.Command, err = f.commandLine()
		return err
	case 1:
		return usageErrorf("%s lists one recipe, which cannot be compared: add a second [[recipe]]", tables[0].file)
	}
	var counts []int64
	for _, table := range call.tables("recipe") {
		recipe := report.Recipe{Spec: f.base}
		options := append(recipeOptions(&recipe.Spec), textOption(&recipe.Name, "name", ""), seedOption(&recipe.Seed))
		recipe.Seed = f.plan.Seed // in place of the option's own default
		if err := table.apply(options); err != nil {
			return err
		}
		resolved, err := recipe.Spec.Resolve()
		if err != nil {
			return usageErrorf("%s:%d: %w", table.file, table.line, err)
		}
		for _, warning := range resolved.SpellWarnings(setting.Flag) {
			call.warn("%s:%d: %s", table.file, table.line, warning)
		}
		f.plan.Recipes, counts = append(f.plan.Recipes, recipe), append(counts, defaultCount(resolved.PuzzleKind()))
	}
	f.plan.Count = cmp.Or(f.plan.Count, slices.Min(counts))
	return nil
}

// commandLine repeats the default comparison.
func (f *compareFlags) commandLine() (string, error) {
	origin, err := pipeline.Sequence{Recipe: f.base}.Origin()
	line := fmt.Sprintf("ninefold compare --count %d --seed %d", f.plan.Count, f.plan.Seed)
	for _, recorded := range origin.Recipe {
		if slices.Contains(sharedSettings, recorded.Name) {
			line += " --" + recorded.Name + " " + recorded.Text()
		}
	}
	if f.plan.Measures != nil {
		line += " --measure " + f.measures.String()
	}
	return fmt.Sprintf("%s --max-attempts %d --out comparison", line, f.plan.MaxAttempts), err
}
