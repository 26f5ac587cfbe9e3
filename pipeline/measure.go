package pipeline

import (
	"cmp"
	"context"
	"sync"

	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
	"ninefold/sudoku/rate"
	"ninefold/sudoku/solve"
)

// Grading is the settings that turn measures into labels. A zero field takes its default.
type Grading struct {
	LoopEdges      sudoku.Edges
	TechniqueEdges sudoku.Edges // in tenths
	MaxLoops       int64

	TypicalLoopEdges sudoku.Edges

	// LayoutLoops counts the loops of rows that are not Compact too, where their kind has a count.
	LayoutLoops bool
}

// DefaultGrading is the Grading of a run that chooses none.
func DefaultGrading() Grading {
	recipe, _ := generate.Spec{}.Resolve() // the defaults are valid
	return gradingOf(recipe)
}

func gradingOf(recipe generate.Spec) Grading {
	return Grading{LoopEdges: recipe.LoopEdges, TechniqueEdges: recipe.TechniqueEdges, MaxLoops: recipe.MaxLoops,
		TypicalLoopEdges: recipe.TypicalLoopEdges}
}

var defaultGrading = sync.OnceValue(DefaultGrading)

func (g Grading) withDefaults() Grading {
	g.LoopEdges = cmp.Or(g.LoopEdges, defaultGrading().LoopEdges)
	g.TechniqueEdges = cmp.Or(g.TechniqueEdges, defaultGrading().TechniqueEdges)
	g.TypicalLoopEdges = cmp.Or(g.TypicalLoopEdges, defaultGrading().TypicalLoopEdges)
	g.MaxLoops = cmp.Or(g.MaxLoops, defaultGrading().MaxLoops)
	return g
}

// RecordedGrading undoes Origin.
func RecordedGrading(origin *corpus.Origin) (Grading, error) { return recordedGrading(origin.Recipe) }

// Origin describes a corpus of imported or chosen rows that a command measured in this way.
func (g Grading) Origin(command string, measures Measures) corpus.Origin {
	return corpus.Origin{MadeBy: command, Recipe: g.withDefaults().settings(), Measures: measures.names(), Revisions: measures.revisions()}
}

// Measure fills in the columns of some measures, for rows whose puzzle, Solutions and
// solution are set. What does not apply to a row stays null, and a measure that a row
// has already is not taken again. The only error is the context's.
func Measure(ctx context.Context, rows []corpus.Row, measures Measures, grading Grading) error {
	if measures == 0 {
		return nil
	}
	measures, grading = measures.implied(), grading.withDefaults()
	// Each measure takes all the rows in turn, which keeps its code and tables in the CPU's caches.
	for _, measure := range []func(context.Context, *corpus.Row, Measures) error{grading.addLoops, grading.addRating, grading.addOthers} {
		for i := range rows {
			if err := measure(ctx, &rows[i], measures); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

func (g *Grading) addOthers(ctx context.Context, row *corpus.Row, measures Measures) error {
	if measures.Has(TypicalLoops) && !row.TypicalLoops.Valid && row.Compact() {
		typical, applies, err := solve.TypicalLoops(ctx, row.Puzzle, g.MaxLoops)
		if err != nil {
			return err
		} else if applies {
			g.setTypicalLoops(row, typical)
		}
	}
	if measures.Has(Minimal) && !row.Minimal.Valid && row.Solutions == 1 {
		solution, _ := row.Answer()
		if minimal, err := solve.Minimal(ctx, row.Givens(), solution); err == nil { // one that is undecided stays null
			row.Minimal = corpus.Some(minimal)
		}
	}
	if measures.Has(Canonical) && row.Canonical == "" {
		row.Canonical, _ = row.Givens().Canonical()
	}
	return nil
}

func (g *Grading) addLoops(ctx context.Context, row *corpus.Row, measures Measures) error {
	if !measures.Has(Loops) || row.Loops.Valid {
		return nil
	}
	if !row.Compact() {
		return g.countLayoutLoops(ctx, row)
	}
	known := solve.Result{Count: row.Solutions}
	switch row.Solutions {
	case 0:
		if _, clashes := row.Puzzle.Conflict(); clashes {
			return nil
		}
	case 1:
		known.Solution = row.Solution.Value
	}
	count, err := solve.Loops(ctx, row.Puzzle, known, g.MaxLoops)
	if err == nil {
		g.setLoops(row, count)
	}
	return err
}

func (g *Grading) countLayoutLoops(ctx context.Context, row *corpus.Row) error {
	if !g.LayoutLoops || !solve.HasLoops(row.Kind()) {
		return nil
	}
	if _, clashes := row.Givens().Clash(); clashes {
		return nil
	}
	count, err := solve.PuzzleLoops(ctx, row.Givens(), g.MaxLoops)
	if err == nil {
		g.setLoops(row, count)
	}
	return ctx.Err() // an undecided first solution leaves the count null
}

func (g *Grading) setLoops(row *corpus.Row, count solve.LoopCount) {
	row.Loops, row.LoopsCapped = corpus.Some(count.Loops), count.Capped
	if !count.Capped {
		row.Backtracks = corpus.Some(count.Backtracks)
	}
	if row.Solutions == 1 {
		row.LoopGrade = loopGrade(g.LoopEdges, count)
	}
}

func (g *Grading) setTypicalLoops(row *corpus.Row, count solve.LoopCount) {
	row.TypicalLoops, row.TypicalLoopsCapped = corpus.Some(count.Loops), count.Capped
	row.TypicalLoopGrade = loopGrade(g.TypicalLoopEdges, count)
}

// loopGrade grades a capped count only where no larger one could change the grade.
func loopGrade(edges sudoku.Edges, count solve.LoopCount) sudoku.Grade {
	if !count.Capped {
		return edges.Grade(count.Loops)
	} else if edges.Grade(count.Loops+1) == sudoku.Expert {
		return sudoku.Expert
	}
	return sudoku.Ungraded
}

func (g *Grading) addRating(ctx context.Context, row *corpus.Row, measures Measures) (err error) {
	if row.Solutions != 1 || row.Full() || measures&(Technique|Effort) == 0 {
		return nil
	}
	if measures.Has(Nested) {
		return g.rateNested(ctx, row, measures)
	}
	var result rate.Result
	wantsRating := measures.Has(Technique) && row.Technique == ""
	switch {
	case measures.Has(Effort) && !row.Effort.Valid: // which brings the rating with it
		var effort rate.Effort
		if result, effort, err = effortOf(ctx, row); err == nil {
			row.Effort = corpus.Some(effort.Float())
		}
	case wantsRating:
		result, err = ratingOf(ctx, row)
	}
	if wantsRating && err == nil {
		g.setRating(row, result)
	}
	return err
}

// These two spare a compact row its conversion.

func ratingOf(ctx context.Context, row *corpus.Row) (rate.Result, error) {
	if row.Compact() {
		return rate.Rate(ctx, row.Puzzle, row.Solution.Value)
	}
	solution, _ := row.Answer()
	return rate.RatePuzzle(ctx, row.Givens(), solution)
}

func effortOf(ctx context.Context, row *corpus.Row) (rate.Result, rate.Effort, error) {
	if row.Compact() {
		return rate.Measure(ctx, row.Puzzle, row.Solution.Value)
	}
	solution, _ := row.Answer()
	return rate.MeasurePuzzle(ctx, row.Givens(), solution)
}

func (g *Grading) rateNested(ctx context.Context, row *corpus.Row, measures Measures) (err error) {
	var result rate.NestedResult
	solution, _ := row.Answer()
	switch {
	case measures.Has(Effort) && !row.Effort.Valid:
		var effort rate.Effort
		if result, effort, err = rate.MeasureNested(ctx, row.Givens(), solution); err == nil {
			row.Effort = corpus.Some(effort.Float())
		}
	case row.Diamond.Valid && row.Technique != "":
		return nil
	default:
		result, err = rate.RateNested(ctx, row.Givens(), solution)
	}
	if err == nil {
		g.setRating(row, result.Result)
		row.Pearl = corpus.Optional[float64]{Value: result.Pearl.Float(), Valid: result.Pearl != 0}
		row.Diamond = corpus.Optional[float64]{Value: result.Diamond.Float(), Valid: result.Diamond != 0}
	}
	return err
}

func (g *Grading) setRating(row *corpus.Row, result rate.Result) {
	row.Technique, row.TechniqueGrade = result.Technique.String(), result.Grade(g.TechniqueEdges)
	if result.Rated() {
		row.Rating = corpus.Some(result.Rating.Float())
	}
}
