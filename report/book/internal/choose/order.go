package choose

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"

	"ninefold/pipeline"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
	"ninefold/sudoku/rate"
	"ninefold/sudoku/solve"
)

// Order asks the generator for the puzzles of one chapter.
type Order struct {
	Recipe  generate.Spec // with its targets
	Count   int
	Chapter int // from 1 in a plan; 0 in a mix
}

// OrderOf is the order for a share of a mix. The recipe gives the method and the blanking.
func (r *Rules) OrderOf(share Share, recipe generate.Spec) Order {
	recipe.Shape, recipe.Kind = 0, share.Kind
	recipe.TechniqueGrade, recipe.LoopGrade, recipe.TypicalLoopGrade = 0, 0, 0
	recipe.Rating, recipe.Technique, recipe.Clues, recipe.Mix = generate.RatingRange{}, "", nil, generate.Mix{}
	if *r.gradeIn(&recipe) = share.Grade; !share.Kind.HasCages() {
		recipe.CageSizes = generate.Range{}
	}
	return Order{Recipe: recipe, Count: share.Count}
}

// gradeIn is the target of a recipe that the book's chapters go by.
func (r *Rules) gradeIn(recipe *generate.Spec) *sudoku.Grade {
	switch r.GradeBy {
	case pipeline.Loops:
		return &recipe.LoopGrade
	case pipeline.TypicalLoops:
		return &recipe.TypicalLoopGrade
	}
	return &recipe.TechniqueGrade
}

func (r *Rules) levelOf(order Order) Level {
	return Level{order.Recipe.PuzzleKind(), *r.gradeIn(&order.Recipe)}
}

// Check refuses an order that the generator is sure not to meet.
func (r *Rules) Check(order Order) error {
	_, err := r.recipeOf(order)
	return err
}

// recipeOf is an order's recipe within the book's limits.
func (r *Rules) recipeOf(order Order) (recipe generate.Spec, err error) {
	recipe, level := order.Recipe, r.levelOf(order)
	grading := r.Grading
	recipe.LoopEdges, recipe.TechniqueEdges, recipe.MaxLoops, recipe.TypicalLoopEdges = grading.LoopEdges, grading.TechniqueEdges, grading.MaxLoops, grading.TypicalLoopEdges
	technique, _ := rate.ParseTechnique(recipe.Technique) // Resolve refuses an unknown one
	if technique == rate.BeyondScale || technique.IsNested() {
		return recipe, errors.New("no book takes nested chains or puzzles beyond the scale, since no reader could reason them out: name another technique")
	}
	lowest, _ := technique.Range()
	if err := r.CheckRating(level.String(), max(lowest, rate.Rating(recipe.Rating.Low), r.LowestRating(level.Grade))); err != nil {
		return recipe, err
	}
	if _, compact := level.Kind.Shape(); r.GradeBy == pipeline.Loops && !solve.HasLoops(level.Kind) ||
		r.GradeBy == pipeline.TypicalLoops && (!compact || level.Kind.Rules() != "sudoku") {
		return recipe, fmt.Errorf("a %s has no grade by %s: use --grade-by technique", level.Kind, r.GradeBy)
	}
	if order.Chapter == 0 {
		untargeted := recipe
		*r.gradeIn(&untargeted) = sudoku.Ungraded
		if _, err := untargeted.Resolve(); err != nil && recipe.Blanks != nil && !level.Kind.HasCages() {
			return recipe, fmt.Errorf("no %s with one solution has --blanks %d under --symmetry %s: use fewer blanks, a number that the symmetry allows, or --symmetry none",
				level.Kind, *recipe.Blanks, cmp.Or(recipe.Symmetry, generate.NoSymmetry))
		} else if err != nil {
			return recipe, err
		}
	} else if _, err := recipe.Resolve(); err != nil { // before the book adds keys that the chapter never had
		return recipe, err
	}
	// With no target, a large grid is blanked only as far as singles go.
	if level.Kind.Side() <= 9 || recipe.TechniqueGrade != sudoku.Ungraded || recipe.Technique != "" || recipe.Rating.High != 0 {
		recipe.Rating = generate.RatingRange{Low: max(recipe.Rating.Low, int(r.LowestRating(sudoku.Easy))),
			High: min(cmp.Or(recipe.Rating.High, int(r.HighestRating())), int(r.HighestRating()))}
	}
	if _, err = recipe.Resolve(); err != nil && order.Chapter == 0 { // its words are about generate's own flags
		err = fmt.Errorf("there are no %s under these settings: leave them out of --mix, use a larger grid, or change --blanks or the grades' edges", level)
	}
	return recipe, err
}

// A recipe among several, or of the smallest size, is given up sooner than generate would.
// One attempt at a killer tries many sets of cages.
const quickAttempts, quickKillerAttempts = 5000, 200

// stream is a recipe that puzzles are drawn from.
type stream struct {
	pipeline.Sequence
	drawn     int64
	repeats   int // in a row
	misses    int // puzzles in a row that were new, but not what the chapter needs
	exhausted bool
}

// blankRange is the numbers of blanks that a kind's first chapter goes through, or none.
func blankRange(kind sudoku.Kind) (fewest, most int) {
	if shape, compact := kind.Shape(); compact {
		ranges := [...][2]int{sudoku.Sudoku9: {38, 52}, sudoku.Sudoku6: {14, 24}, sudoku.Sudoku4: {6, 12},
			sudoku.Latin9: {30, 46}, sudoku.Latin6: {14, 22}, sudoku.Latin4: {7, 12}}
		return ranges[shape][0], ranges[shape][1]
	}
	if kind.HasCages() || kind.Side() > 9 {
		return 0, 0
	}
	return kind.Cells() * 50 / 100, kind.Cells() * 65 / 100
}

// firstRealGrade is the lowest that leaves a good share of cells blank. A Latin square is
// easy by technique only if its lines can be finished one last cell at a time.
func (r *Rules) firstRealGrade(kind sudoku.Kind) sudoku.Grade {
	if kind.Rules() == "latin" && r.GradeBy == pipeline.Technique {
		return sudoku.Medium
	}
	return sudoku.Easy
}

// streams gives an order its recipes. Puzzles that are blanked as far as they go are all
// slow to start, so the first chapter draws on several numbers of blanks, and climbs
// through them. That also gives a small grid more puzzles before it runs out.
func (r *Rules) streams(order Order, recipe generate.Spec) (streams []*stream) {
	level, recipes := r.levelOf(order), []generate.Spec(nil)
	blanksOpen := recipe.Blanks == nil && recipe.Clues == nil && !recipe.Minimal && cmp.Or(recipe.Blanking, generate.Unique) == generate.Unique
	isFirst := level.Grade == r.firstRealGrade(level.Kind) || level.Grade == sudoku.Ungraded && level.Kind.Size() == 4
	if fewest, most := blankRange(level.Kind); most > 0 && blanksOpen && isFirst {
		for blanks := fewest; blanks <= most; blanks++ {
			exact := recipe
			exact.Blanks = new(blanks)
			if _, err := exact.Resolve(); err == nil { // a symmetry rules out some numbers
				recipes = append(recipes, exact)
			}
		}
	}
	if recipes == nil {
		recipes = append(recipes, recipe)
	}
	seeds := rand.NewPCG(uint64(r.Seed), uint64(order.Chapter)<<32|uint64(recipe.Rating.High)<<16|uint64(kindNumbers[level.Kind])<<8|uint64(level.Grade))
	for _, recipe := range recipes {
		sequence := pipeline.Sequence{Recipe: recipe, Seed: int64(seeds.Uint64() >> 1), Measures: pipeline.Canonical | pipeline.Technique | pipeline.Effort, Workers: r.Workers}
		if level.Kind.Size() == 4 && level.Kind.HasCages() {
			sequence.MaxAttempts = quickKillerAttempts
		} else if len(recipes) > 1 || level.Kind.Size() == 4 {
			sequence.MaxAttempts = quickAttempts
		}
		streams = append(streams, &stream{Sequence: sequence})
	}
	return streams
}
