package choose

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

const (
	// patience is how many repeats in a row show that a recipe has little more to give.
	patience = 1000
	// A recipe among several, or of the smallest shape, is given up sooner than generate would.
	quickAttempts = 5000
)

// well is a recipe that puzzles are drawn from.
type well struct {
	pipeline.Sequence
	drawn   int64
	repeats int // in a row
	dry     bool
}

// climbs are the numbers of blanks that a first chapter goes through.
var climbs = [...]struct{ fewest, most int }{
	sudoku.Sudoku9: {38, 52}, sudoku.Sudoku6: {14, 24}, sudoku.Sudoku4: {6, 12},
	sudoku.Latin9: {30, 46}, sudoku.Latin6: {14, 22}, sudoku.Latin4: {7, 12},
}

// firstRealGrade is the lowest that leaves a good share of cells blank. A Latin square is
// easy by technique only if its lines can be finished one last cell at a time.
func (r *Rules) firstRealGrade(shape sudoku.Shape) sudoku.Grade {
	if shape.Latin() && r.GradeBy == pipeline.Technique {
		return sudoku.Medium
	}
	return sudoku.Easy
}

// wells gives a kind its recipes. Puzzles that are blanked as far as they go are all
// slow to start, so the first chapter draws on several numbers of blanks, and climbs
// through them. That also gives a small shape more puzzles before it runs out.
func (r *Rules) wells(kind Kind, recipe generate.Spec) ([]*well, error) {
	recipe.Shape = kind.Shape
	recipe.LoopEdges, recipe.TechniqueEdges, recipe.MaxLoops = r.Grading.LoopEdges, r.Grading.TechniqueEdges, r.Grading.MaxLoops
	if _, err := recipe.Resolve(); err != nil && recipe.Blanks != nil {
		return nil, fmt.Errorf("no %s with one solution has --blanks %d under --symmetry %s: use fewer blanks, a number that the symmetry allows, or --symmetry none",
			kind.Shape, *recipe.Blanks, cmp.Or(recipe.Symmetry, generate.NoSymmetry))
	} else if err != nil {
		return nil, err
	}
	recipe.Rating = generate.RatingRange{Low: int(r.LowestRating(sudoku.Easy)), High: int(r.MaxRating)}
	if r.GradeBy == pipeline.Loops {
		recipe.LoopGrade = kind.Grade
	} else {
		recipe.TechniqueGrade = kind.Grade
	}
	if _, err := recipe.Resolve(); err != nil { // its words are about generate's own flags
		return nil, fmt.Errorf("there are no %s under these settings: leave them out of --mix, use a larger grid, or change --blanks or the grades' edges", kind)
	}
	recipes := []generate.Spec{recipe}
	if climb := climbs[kind.Shape]; recipe.Blanks == nil && kind.Grade == r.firstRealGrade(kind.Shape) {
		recipes = nil
		for blanks := climb.fewest; blanks <= climb.most; blanks++ {
			recipe.Blanks = new(blanks)
			if _, err := recipe.Resolve(); err == nil { // a symmetry rules out some numbers
				recipes = append(recipes, recipe)
			}
		}
	}
	var wells []*well
	seeds := rand.NewPCG(uint64(r.Seed), uint64(kind.Shape)<<8|uint64(kind.Grade))
	for _, recipe := range recipes {
		sequence := pipeline.Sequence{Recipe: recipe, Seed: int64(seeds.Uint64() >> 1), Measures: pipeline.Canonical, Workers: r.Workers}
		if len(recipes) > 1 || kind.Shape.Size() == 4 {
			sequence.MaxAttempts = quickAttempts
		}
		wells = append(wells, &well{Sequence: sequence})
	}
	return wells, nil
}

// CheckRecipe refuses a mix that the recipe is sure not to give.
func (r *Rules) CheckRecipe(mix Mix, recipe generate.Spec) error {
	for _, share := range mix {
		if _, err := r.wells(share.Kind, recipe); err != nil {
			return err
		}
	}
	return nil
}

// Generate makes the puzzles of a mix, no two of them equivalent, and returns them
// measured and in the book's order. The recipe gives the method and the blanking.
func (r *Rules) Generate(ctx context.Context, mix Mix, recipe generate.Spec, progress func(made int)) ([]corpus.Row, error) {
	d := drawing{Rules: r, taken: map[class]bool{}, progress: progress}
	for _, share := range mix {
		wells, err := r.wells(share.Kind, recipe)
		if err != nil {
			return nil, err
		}
		if err := d.fill(ctx, share, wells); err != nil {
			return nil, err
		}
	}
	return r.finish(ctx, d.rows)
}

type drawing struct {
	*Rules
	rows     []corpus.Row
	taken    map[class]bool
	progress func(made int)
}

// fill draws evenly on the wells, and then again on those that have not run dry.
func (d *drawing) fill(ctx context.Context, share Share, wells []*well) error {
	goal := len(d.rows) + share.Count
	for len(d.rows) < goal && len(wells) > 0 {
		start, lacking := len(d.rows), goal-len(d.rows)
		for i, well := range wells {
			if err := d.draw(ctx, well, start+(lacking*(i+1)+len(wells)/2)/len(wells)); err != nil {
				return err
			}
		}
		wells = slices.DeleteFunc(wells, func(w *well) bool { return w.dry })
	}
	if len(d.rows) < goal {
		return d.ranOut(share, share.Count-(goal-len(d.rows)))
	}
	return nil
}

// draw adds new puzzles from a well until the book has so many, or the well is dry.
func (d *drawing) draw(ctx context.Context, w *well, goal int) error {
	for len(d.rows) < goal && !w.dry {
		rows, err := w.Rows(ctx, w.drawn, int64(min(max(goal-len(d.rows), w.repeats), 128)))
		if _, unreachable := errors.AsType[*generate.UnreachableError](err); unreachable {
			w.dry = true
			return nil
		} else if err != nil {
			return err
		}
		w.MaxAttempts = generate.NoLimit
		for i := 0; i < len(rows) && len(d.rows) < goal && !w.dry; i++ {
			w.drawn++
			if class := d.classOf(&rows[i]); d.taken[class] || d.excludes(class) {
				w.repeats++
				w.dry = w.repeats == patience
			} else {
				d.rows, d.taken[class], w.repeats = append(d.rows, rows[i]), true, 0
				d.progress(1)
			}
		}
	}
	return nil
}

func (d *drawing) ranOut(share Share, found int) error {
	beyond := ""
	if len(d.excluded) > 0 {
		beyond = " outside --exclude"
	}
	if found == 0 {
		return fmt.Errorf("no %s turned up%s: leave them out of --mix, or relax --blanks, --symmetry, --max-rating or the grades' edges", share.Kind, beyond)
	}
	return fmt.Errorf("the book needs %d different %s, but only %d turned up%s before the rest were all repeats in disguise. "+
		"Small grids and narrow recipes run out, and a book never repeats: ask for fewer with --mix or --count, or use --symmetry none or a larger grid",
		share.Count, share.Kind, found, beyond)
}
