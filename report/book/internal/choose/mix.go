// Package choose finds the puzzles of a book: by generating them, or among people's files.
package choose

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ninefold/pipeline"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

// Kind is what the puzzles of one chapter share.
type Kind struct {
	Shape sudoku.Shape
	Grade sudoku.Grade
}

// Compare orders kinds as a book does: small grids first, Latin squares before Sudoku, then by grade.
func (k Kind) Compare(other Kind) int {
	return cmp.Or(cmp.Compare(k.Shape.Size(), other.Shape.Size()), cmp.Compare(k.Shape.Rules(), other.Shape.Rules()), cmp.Compare(k.Grade, other.Grade))
}

// Adjective is the grade, and the shape unless that is the ordinary one: "easy 6 × 6 Latin".
func (k Kind) Adjective() string {
	if k.Shape == sudoku.Sudoku9 {
		return k.Grade.String()
	}
	return k.GradeAndShape()
}

// GradeAndShape names the ordinary shape too, for a list that has others.
func (k Kind) GradeAndShape() string {
	words := fmt.Sprintf("%s %d × %[2]d", k.Grade, k.Shape.Size())
	if k.Shape.Latin() {
		words += " Latin"
	}
	return words
}

func (k Kind) String() string { return k.Adjective() + " puzzles" }

// key is the kind as a mix writes it.
func (k Kind) key() string {
	key := k.Grade.String()
	if k.Shape.Latin() {
		key = "latin-" + key
	}
	if k.Shape != sudoku.Sudoku9 {
		key = fmt.Sprintf("%dx%[1]d-%s", k.Shape.Size(), key)
	}
	return key
}

// Share is how many puzzles of a kind a book holds.
type Share struct {
	Kind
	Count int
}

// Mix is the shares of a book, in its order.
type Mix []Share

// ParseMix reads a list such as "4x4-easy=10,easy=20,latin-hard=5". An entry takes
// from the usual shape what it does not name.
func ParseMix(text string, usual sudoku.Shape) (Mix, error) {
	var mix Mix
	for entry := range strings.SplitSeq(text, ",") {
		key, number, _ := strings.Cut(entry, "=")
		count, err := strconv.ParseUint(strings.TrimSpace(number), 10, 24)
		if errors.Is(err, strconv.ErrRange) {
			return nil, fmt.Errorf("%q is far more than a book holds: ask for some hundreds", entry)
		} else if err != nil {
			return nil, fmt.Errorf("%q is not a grade and a number of puzzles: write it like easy=60,medium=40", entry)
		}
		kind, err := parseKind(strings.ToLower(strings.TrimSpace(key)), usual)
		if err != nil {
			return nil, fmt.Errorf("in %q: %w", entry, err)
		}
		if slices.ContainsFunc(mix, func(share Share) bool { return share.Kind == kind }) {
			return nil, fmt.Errorf("it names %s twice: give each chapter one count", kind)
		}
		mix = append(mix, Share{kind, int(count)})
	}
	if mix = slices.DeleteFunc(mix, func(share Share) bool { return share.Count == 0 }); len(mix) == 0 {
		return nil, fmt.Errorf("%q asks for no puzzle: give a grade a count of 1 or more", text)
	}
	slices.SortFunc(mix, func(a, b Share) int { return a.Compare(b.Kind) })
	return mix, nil
}

func parseKind(key string, usual sudoku.Shape) (kind Kind, err error) {
	words := strings.Split(strings.ReplaceAll(key, "×", "x"), "-")
	if kind.Grade, err = sudoku.ParseGrade(words[len(words)-1]); err != nil {
		return kind, fmt.Errorf("%w, after the shape if you name one, as in 6x6-easy", err)
	}
	size, rules := usual.Size(), usual.Rules()
	for _, word := range words[:len(words)-1] {
		switch word {
		case "4x4", "6x6", "9x9":
			size = int(word[0] - '0')
		case "sudoku", "latin":
			rules = word
		default:
			return kind, fmt.Errorf("unknown shape %q: use 4x4, 6x6, 9x9, sudoku or latin, as in 6x6-latin-easy", word)
		}
	}
	kind.Shape, err = sudoku.ShapeOf(size, rules)
	return kind, err
}

// String is what ParseMix reads, with 9 × 9 Sudoku as the usual shape.
func (m Mix) String() string {
	var entries []string
	for _, share := range m {
		entries = append(entries, fmt.Sprintf("%s=%d", share.key(), share.Count))
	}
	return strings.Join(entries, ",")
}

// Total is the number of puzzles.
func (m Mix) Total() (total int) {
	for _, share := range m {
		total += share.Count
	}
	return total
}

// UsualMix spreads a number of puzzles over the grades that a shape has in plenty, and that the rules let in.
func (r *Rules) UsualMix(shape sudoku.Shape, count int) (mix Mix) {
	for i, weight := range usualWeights(shape, r.GradeBy) {
		if grade := sudoku.Easy + sudoku.Grade(i); weight > 0 && (mix == nil || r.LowestRating(grade) <= r.MaxRating) {
			mix = append(mix, Share{Kind{shape, grade}, weight})
		}
	}
	return mix.ScaledTo(count)
}

// ScaledTo keeps the proportions, for another number of puzzles.
func (m Mix) ScaledTo(count int) Mix {
	mix, total := slices.Clone(m), m.Total()
	for i := range mix {
		weight := mix[i].Count
		mix[i].Count = (count*weight + total - 1) / total // what does not divide goes to the easier grades
		count, total = count-mix[i].Count, total-weight
	}
	return slices.DeleteFunc(mix, func(share Share) bool { return share.Count == 0 })
}

// usualWeights go from easy up.
func usualWeights(shape sudoku.Shape, gradeBy pipeline.Measures) []int {
	switch {
	case shape.Latin() && gradeBy == pipeline.Technique:
		return map[int][]int{4: {1, 2}, 6: {1, 4, 1}, 9: {1, 5, 2, 2}}[shape.Size()]
	case shape.Size() == 9:
		return []int{5, 5, 3, 2}
	case shape.Size() == 6 && gradeBy == pipeline.Technique:
		return []int{3, 2}
	}
	return []int{1}
}

// LowestRating is the least that a puzzle of a grade can rate.
func (r *Rules) LowestRating(grade sudoku.Grade) rate.Rating {
	if r.GradeBy == pipeline.Loops || grade == sudoku.Easy {
		lowest, _ := rate.FullHouse.Range()
		return lowest
	}
	return rate.Rating(r.Grading.TechniqueEdges[grade-sudoku.Medium])
}
