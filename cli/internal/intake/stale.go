package intake

import (
	"slices"

	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
)

// clearStale clears the measures that are not wanted, or were taken in another way.
func clearStale(rows []corpus.Row, stored, wanted *corpus.Origin) {
	stale := func(measure string, settings ...string) bool {
		revision, isWanted := wanted.Revisions[measure]
		return !isWanted || stored.Revisions[measure] != revision || slices.ContainsFunc(settings, func(name string) bool {
			return stored.Recipe.Get(name) != wanted.Recipe.Get(name)
		})
	}
	loops, technique := stale("loops", "loop-edges", "max-loops"), stale("technique", "technique-edges")
	effort, canonical := stale("effort"), stale("canonical")
	nested, minimal := stale("nested"), stale("minimal")
	if stored.Revisions["nested"] != wanted.Revisions["nested"] { // it carries both of these further
		technique, effort = true, true
	}
	typical := stale("typical-loops", "typical-loop-edges", "max-loops")
	for i := range rows {
		row := &rows[i]
		if loops {
			row.Loops, row.Backtracks = corpus.Optional[int64]{}, corpus.Optional[int64]{}
			row.LoopsCapped, row.LoopGrade = false, sudoku.Ungraded
		}
		if typical {
			row.TypicalLoops, row.TypicalLoopsCapped, row.TypicalLoopGrade = corpus.Optional[int64]{}, false, sudoku.Ungraded
		}
		if technique {
			row.Rating, row.Technique, row.TechniqueGrade = corpus.Optional[float64]{}, "", sudoku.Ungraded
		}
		if nested || technique {
			row.Pearl, row.Diamond = corpus.Optional[float64]{}, corpus.Optional[float64]{}
		}
		if minimal {
			row.Minimal = corpus.Optional[bool]{}
		}
		if effort {
			row.Effort = corpus.Optional[float64]{}
		}
		if canonical {
			row.Canonical = ""
		}
	}
}
