package book

import (
	"cmp"
	"errors"

	"ninefold/internal/wording"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/report/book/internal/choose"
	"ninefold/sudoku/generate"
	"ninefold/sudoku/rate"
)

// Source streams solved rows that have their canonical forms. It may use a slice again.
type Source func(deliver func([]corpus.Row) error) error

// Selection is which puzzles a book holds.
type Selection struct {
	Mix   string // such as "easy=60,hard=40" or "4x4-easy=10,jigsaw-hard=5"
	Count int    // so many in the proportions of the Mix, the Chapters or the usual mix, or at most so many from a Source; 0 for theirs, 60, or all

	From    Source        // nil to generate
	Exclude Source        // puzzles to keep out, in any disguise; may be nil
	Recipe  generate.Spec // its kind is the one that a Mix means unless it names another; its targets are not used

	Seed      int64
	GradeBy   pipeline.Measures // Technique, Loops or TypicalLoops
	MaxRating rate.Rating
	Grading   pipeline.Grading

	Workers  int
	Progress func(total int) (advance func(made int)) // called as generating begins; may be nil

	MaxChains *int      // steps rated 6.5 or more in one puzzle; nil for 3, or none in large print and for children
	Chapters  []Chapter // in the place of a Mix
	Daily     string    // the first day of a dated book, such as 2027-01-01; Count is then of days, and 0 for a year
	Week      string    // its levels from Monday on, as a Mix names them; empty for a rising week
}

// DefaultSelection is a small generated book of symmetric puzzles that people can do on paper.
func DefaultSelection() Selection {
	return Selection{Recipe: generate.Spec{Symmetry: generate.Rotate180}, GradeBy: pipeline.Technique, MaxRating: 75, Grading: pipeline.DefaultGrading()}
}

const usualCount, usualChains = 60, 3

// resolveSelection leaves no mix and no parts for a book of whatever its Source holds.
func (j *Job) resolveSelection() (err error) {
	s := &j.selection
	j.rules = choose.Rules{Seed: s.Seed, GradeBy: s.GradeBy, MaxRating: s.MaxRating, MaxChains: usualChains, Grading: s.Grading, Workers: s.Workers}
	if j.rules.Grading.LayoutLoops = s.GradeBy == pipeline.Loops; s.MaxChains != nil {
		j.rules.MaxChains = max(*s.MaxChains, 0)
	} else if j.design.LargePrint || j.design.Children {
		j.rules.MaxChains = 0
	}
	switch {
	case s.GradeBy != pipeline.Technique && s.GradeBy != pipeline.Loops && s.GradeBy != pipeline.TypicalLoops:
		return errors.New("--grade-by: use technique, loops or typical-loops")
	case s.Count < 0:
		return errors.New("--count: use 1 or more")
	case s.Week != "" && s.Daily == "":
		return errors.New("--week is for a dated book: give its first day with --daily, such as 2027-01-01")
	case len(s.Chapters) > 0:
		return j.resolvePlan()
	case s.Daily != "":
		err = j.resolveDays()
	case s.Mix != "":
		j.mix, err = choose.ParseMix(s.Mix, s.Recipe.PuzzleKind())
		j.mix, err = j.mix.ScaledTo(cmp.Or(s.Count, j.mix.Total())), wrapped("--mix", err)
	case s.From == nil:
		j.mix = j.rules.UsualMix(s.Recipe.PuzzleKind(), cmp.Or(s.Count, usualCount))
	}
	for _, share := range j.mix {
		order := j.rules.OrderOf(share, s.Recipe)
		j.parts = append(j.parts, &part{orders: []choose.Order{order}})
		if err = cmp.Or(err, j.rules.CheckRating(share.String(), j.rules.LowestRating(share.Grade))); s.From == nil {
			err = cmp.Or(err, j.rules.Check(order))
		}
	}
	return err
}

func (j *Job) mostPuzzles() int {
	perPage := 0
	for _, p := range j.parts {
		perPage = max(perPage, p.PerPage)
	}
	return j.design.MostPuzzles(perPage)
}

func (j *Job) checkLength(puzzles int) error {
	if puzzles > j.mostPuzzles() {
		return j.design.TooLong("there are " + wording.Count(int64(puzzles)) + " puzzles to print")
	}
	return nil
}

// Tally is a number of puzzles, and what they are.
type Tally struct {
	Name  string
	Count int64
}

func (t Tally) String() string { return wording.Count(t.Count) + " " + t.Name }
