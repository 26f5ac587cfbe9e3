package cli

import "ninefold/pipeline"

func measureOption(target *pipeline.Measures) *option {
	usage := "`LIST`: what to measure besides uniqueness: any of loops, technique, effort, canonical, typical-loops, minimal and nested, or none"
	return valueOption(target, "measure", usage, pipeline.ParseMeasures).
		withDefault(target.String()).completing("loops", "technique", "effort", "canonical", "typical-loops", "minimal", "nested", "none")
}

// gradingOptions also sets their defaults.
func gradingOptions(target *pipeline.Grading) []*option {
	*target = pipeline.DefaultGrading()
	return []*option{techniqueEdgesOption(&target.TechniqueEdges), loopEdgesOption(&target.LoopEdges), maxLoopsOption(&target.MaxLoops),
		typicalLoopEdgesOption(&target.TypicalLoopEdges)}
}
