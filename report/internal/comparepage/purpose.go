package comparepage

import (
	"cmp"
	"slices"

	"ninefold/internal/tally"
	"ninefold/internal/tidy"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/report/internal/study"
)

// A purpose wants the most or the least of some figure.
const most, least = 1.0, -1.0

type purpose struct {
	name   string
	among  []*study.Subject
	stat   func(*study.Subject) *tidy.Stat
	wants  float64
	reason func(*tidy.Stat) string
}

// variedShare of a sample must be different, for it to count as varied.
const variedShare = 0.99

// varied reports whether a subject's puzzles hardly repeat, and do not share one grid.
func varied(subject *study.Subject) bool {
	different := cmp.Or(puzzleClasses.of(subject), differentPuzzles.of(subject))
	oneGrid := subject.Grids != nil && inDisguise(subject.Grids) || shuffled(subject) // Latin squares have no canonical form to show it
	return different.Value >= variedShare*float64(different.N) && !oneGrid
}

// thirdGrade is the share of the third commonest grade. The rarest is rare in every recipe without a target.
func thirdGrade(subject *study.Subject) *tidy.Stat {
	shares := subject.Table.Select("technique_grade", "share")
	if len(shares) == 0 {
		return nil
	}
	slices.SortStableFunc(shares, func(a, b tidy.Stat) int { return cmp.Compare(b.Value, a.Value) })
	return &shares[2]
}

func saying(before, after string) func(*tidy.Stat) string {
	return func(stat *tidy.Stat) string { return before + phrase.Estimate(stat) + after }
}

func (p *page) purposeSection() look.Section {
	forPeople := where(p.withPuzzles, varied)
	note := "Puzzles for people are chosen only where at least 99% are different, and do not all come from one grid."
	if len(forPeople) == 0 {
		forPeople, note = p.withPuzzles, "None of these is varied: each repeats its puzzles or its grid. Run ninefold dedupe before you publish any."
	}
	table := look.Table{Words: true, Head: []string{"Purpose", phrase.Capital(p.noun), "Why"}}
	for _, purpose := range []purpose{
		{"A book with several grades", forPeople, thirdGrade, most, saying("Three grades each make up at least ", ".")},
		{"Puzzles for beginners", forPeople, figure{"technique_grade", "share", "easy"}.of, most, saying("", " are easy.")},
		{"Puzzles for experts", forPeople, figure{"technique_grade", "share", "expert"}.of, most, saying("", " are expert.")},
		{"The fewest clues", p.withPuzzles, centre(tally.Clues).of, least, saying("The mean is ", ".")},
		{"Work for a backtracking solver", p.withPuzzles, centre(tally.Loops).of, most, saying("The median loop count is ", ".")},
		{"Many varied puzzles, fast", where(p.withPuzzles, varied), timePerPuzzle.of, least, saying("Each takes ", ".")},
		{"Sheer speed", p.withPuzzles, timePerPuzzle.of, least, saying("Each takes ", ".")},
	} {
		if row := purpose.row(); row != nil {
			table.Add(row...)
		}
	}
	if uniform := where(p.withPuzzles, func(subject *study.Subject) bool { return subject.Uniform }); len(uniform) > 0 {
		table.Add(look.Cell{Text: "Research on typical grids"}, look.Cell{Text: uniform[0].Name, Strong: true},
			look.Cell{Text: "Its method draws every grid with the same chance. Dropping candidates and blanking still favour some puzzles."})
	}
	section := look.Section{ID: "purpose", Title: "Which " + p.noun + " for what"}
	if len(table.Rows) > 0 {
		section.Add(p.table(section.Title, table), look.Note(note))
	}
	return section
}

// row names the best subject, and those whose intervals reach its own. It is nil if none serves.
func (p purpose) row() []look.Cell {
	candidates := where(p.among, func(subject *study.Subject) bool { return p.stat(subject) != nil })
	if len(candidates) == 0 {
		return nil
	}
	best := slices.MaxFunc(candidates, func(a, b *study.Subject) int { return cmp.Compare(p.wants*p.stat(a).Value, p.wants*p.stat(b).Value) })
	if p.stat(best).Value == 0 {
		return nil
	}
	choice := look.Cell{Text: best.Name, Strong: true}
	if rivals := where(candidates, func(other *study.Subject) bool { return other != best && overlap(p.stat(best), p.stat(other)) }); len(rivals) > 0 {
		choice.Detail = "Too close to call against " + listOf(rivals)
	}
	return []look.Cell{{Text: p.name}, choice, {Text: p.reason(p.stat(best))}}
}

func overlap(a, b *tidy.Stat) bool {
	below := func(a, b *tidy.Stat) bool { return a.High != nil && b.Low != nil && *a.High < *b.Low }
	return !below(a, b) && !below(b, a)
}
