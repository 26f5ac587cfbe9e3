package choose

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
	"ninefold/sudoku/rate"
)

const (
	// So many repeats in a row show that a recipe has little more to give, and so many misses that it gives the wrong thing.
	mostRepeats = 1000
	mostMisses  = 300

	// gentleRating is the most that the first quarter of a hard chapter rates.
	gentleRating = 30
)

// Generator makes the chapters of one book, in order. No two of its puzzles are equivalent.
type Generator struct {
	*Rules
	Progress func(made int)
	// Uneven lists the levels that ran out of puzzles harder than the chapter before them, and took easier ones.
	Uneven []Level

	latest map[sudoku.Kind]chapterMade
}

type chapterMade struct {
	grade        sudoku.Grade
	medianEffort float64
}

// Make returns the puzzles of an order, measured and in rising effort. Where the last chapter of their
// kind had a lower grade, none takes less than its median effort. A hard chapter opens gently.
func (g *Generator) Make(ctx context.Context, order Order) ([]corpus.Row, error) {
	recipe, err := g.recipeOf(order)
	if err != nil {
		return nil, err
	}
	level, f := g.levelOf(order), filling{Generator: g, order: order}
	if before := g.latest[level.Kind]; before.grade != sudoku.Ungraded && before.grade < level.Grade {
		f.leastEffort = before.medianEffort
	}
	if g.GradeBy == pipeline.Technique && level.Grade == sudoku.Hard {
		if err := f.openGently(ctx, recipe); err != nil {
			return nil, err
		}
	}
	if err := f.fill(ctx, recipe, order.Count); err != nil {
		return nil, err
	}
	if len(f.rows) < order.Count {
		if err := f.takeEasier(); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(f.rows, byEffort)
	if g.latest == nil {
		g.latest = map[sudoku.Kind]chapterMade{}
	}
	g.latest[level.Kind] = chapterMade{level.Grade, f.rows[len(f.rows)/2].Effort.Value}
	return f.rows, g.measure(ctx, f.rows)
}

// Examples returns some more puzzles of an order, for a lesson. The book does not count them.
func (g *Generator) Examples(ctx context.Context, order Order) ([]corpus.Row, error) {
	recipe, err := g.recipeOf(order)
	if err != nil {
		return nil, err
	}
	order.Chapter, order.Count = -order.Chapter, 1 // for other seeds than the chapter's
	f := filling{Generator: &Generator{Rules: g.Rules, Progress: func(int) {}}, order: order}
	if err := f.fill(ctx, recipe, 4); err != nil || len(f.rows) > 0 {
		return f.rows, err
	}
	return nil, f.ranOut()
}

// filling is one chapter being filled.
type filling struct {
	*Generator
	order       Order
	leastEffort float64
	rows        []corpus.Row
	tooEasy     []corpus.Row // right in all but their effort
}

// openGently draws twice the chapter's first quarter at a low rating, and keeps the easier half. All the rest must take more effort.
func (f *filling) openGently(ctx context.Context, recipe generate.Spec) error {
	recipe.Rating.High = min(recipe.Rating.High, gentleRating)
	if _, err := recipe.Resolve(); err != nil {
		return nil // the chapter's own keys, or the grades' edges, rule such puzzles out
	}
	quarter, progress := (f.order.Count+3)/4, f.Progress
	f.Progress = func(int) {}
	err := f.fill(ctx, recipe, 2*quarter)
	slices.SortStableFunc(f.rows, byEffort)
	for _, spare := range f.rows[min(quarter, len(f.rows)):] {
		delete(f.taken, f.classOf(&spare))
	}
	if f.rows, f.Progress = f.rows[:min(quarter, len(f.rows))], progress; len(f.rows) > 0 {
		f.leastEffort = f.rows[len(f.rows)-1].Effort.Value
		progress(len(f.rows))
	}
	return err
}

// fill draws evenly on a recipe's streams, and then again on those that are not exhausted.
func (f *filling) fill(ctx context.Context, recipe generate.Spec, goal int) error {
	for streams := f.streams(f.order, recipe); len(f.rows) < goal && len(streams) > 0; {
		start, lacking := len(f.rows), goal-len(f.rows)
		for i, s := range streams {
			if err := f.draw(ctx, s, start+(lacking*(i+1)+len(streams)/2)/len(streams)); err != nil {
				return err
			}
		}
		streams = slices.DeleteFunc(streams, func(s *stream) bool { return s.exhausted })
	}
	return nil
}

// draw adds new puzzles from a stream until the chapter has so many, or the stream is exhausted.
func (f *filling) draw(ctx context.Context, s *stream, goal int) error {
	for len(f.rows) < goal && !s.exhausted {
		rows, err := s.Rows(ctx, s.drawn, int64(min(max(goal-len(f.rows), s.repeats, s.misses/2, f.Workers), 128)))
		if _, s.exhausted = errors.AsType[*generate.UnreachableError](err); err != nil && !s.exhausted {
			return err
		}
		s.MaxAttempts = generate.NoLimit
		for i := 0; i < len(rows) && len(f.rows) < goal && !s.exhausted; i++ {
			if err := f.consider(ctx, s, &rows[i]); err != nil {
				return err
			}
			s.drawn++
			s.exhausted = s.repeats == mostRepeats || s.misses == mostMisses
		}
	}
	return nil
}

func (f *filling) consider(ctx context.Context, s *stream, row *corpus.Row) error {
	class := f.classOf(row)
	if f.taken[class] || f.excludes(class) {
		s.repeats++
		return nil
	}
	s.repeats, s.misses = 0, s.misses+1
	if suits, err := f.suits(ctx, row); err != nil || !suits {
		return err
	}
	if row.Effort.Value < f.leastEffort {
		f.tooEasy = append(f.tooEasy, *row)
		return nil
	}
	f.take(class)
	f.rows, s.misses = append(f.rows, *row), 0
	f.Progress(1)
	return nil
}

// suits checks what the generator cannot: the number of chains, and that the chapter's technique cannot be done without.
func (f *filling) suits(ctx context.Context, row *corpus.Row) (bool, error) {
	if tooMany, err := f.hasTooManyChains(ctx, row); err != nil || tooMany || f.order.Recipe.Technique == "" {
		return !tooMany, err
	}
	solution, _ := row.Answer()
	needed, err := rate.Needed(ctx, row.Givens(), solution)
	return needed.Technique.String() == row.Technique, err
}

// takeEasier fills the chapter with the hardest of the puzzles that were too easy.
func (f *filling) takeEasier() error {
	slices.SortStableFunc(f.tooEasy, func(a, b corpus.Row) int { return byEffort(b, a) })
	for _, row := range f.tooEasy {
		if len(f.rows) < f.order.Count && f.take(f.classOf(&row)) {
			f.rows = append(f.rows, row)
			f.Progress(1)
		}
	}
	if len(f.rows) < f.order.Count {
		return f.ranOut()
	}
	f.Uneven = append(f.Uneven, f.levelOf(f.order))
	return nil
}

func (f *filling) ranOut() error {
	beyond, level := "", f.levelOf(f.order)
	if len(f.excluded) > 0 {
		beyond = " outside --exclude"
	}
	none, fewer := "leave them out of --mix, or relax --blanks, --symmetry,", "ask for fewer with --mix or --count"
	if f.order.Chapter != 0 {
		none, fewer = "leave the chapter out, or relax its keys,", "lower the chapter's count"
	}
	if len(f.rows) == 0 {
		return fmt.Errorf("no %s turned up%s: %s --max-rating, --max-chains or the grades' edges", level, beyond, none)
	}
	return fmt.Errorf("the book needs %d different %s, but only %d turned up%s before the rest were all repeats in disguise or over --max-chains. "+
		"Small grids and narrow recipes run out, and a book never repeats: %s, or use --symmetry none or a larger grid",
		f.order.Count, level, len(f.rows), beyond, fewer)
}
