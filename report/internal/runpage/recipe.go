package runpage

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ninefold/internal/wording"
	"ninefold/report/internal/look"
)

func (r *Report) recipeSection() look.Section {
	section := look.Section{ID: "recipe", Title: "Recipe"}
	var settings []look.Pair
	if sources := r.manifest.Sources; len(sources) > 0 {
		section.Title = "Sources and settings"
		section.Add(look.Paragraph("Read by ninefold " + r.manifest.MadeBy + " from " + wording.List(firstOf(sources, int64(len(sources)), 30)) + "."))
	}
	for _, setting := range r.manifest.Recipe {
		if setting.Text() != "" {
			settings = append(settings, look.Pair{Name: setting.Name, Value: clip(setting.Text())})
		}
	}
	if r.manifest.Seed != nil {
		settings = append(settings, look.Pair{Name: "seed", Value: fmt.Sprint(*r.manifest.Seed)})
	}
	measures := look.Pair{Name: "measure", Value: strings.Join(r.manifest.Measures, ", ")}
	if measures.Value == "" {
		measures.Value = "none"
	}
	settings = append(settings, measures)
	for _, name := range slices.Sorted(maps.Keys(r.manifest.Counts)) {
		settings = append(settings, look.Pair{Name: strings.ReplaceAll(name, "_", " "), Value: wording.Count(r.manifest.Counts[name])})
	}
	section.Add(look.Settings(settings))
	if command := r.manifest.Command(); command != "" {
		section.Add(look.Together(look.Paragraph("This command makes the same puzzles again, on any machine:"), look.Command(command)))
	}
	return section
}
