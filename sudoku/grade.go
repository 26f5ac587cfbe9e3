package sudoku

import "fmt"

// Grade is a level of difficulty, by loops or by technique.
type Grade uint8

// The grades, in rising order. Ungraded is null in a corpus.
const (
	Ungraded Grade = iota
	Easy
	Medium
	Hard
	Expert
)

// String is the grade's name, and empty for Ungraded.
func (g Grade) String() string { return [...]string{"", "easy", "medium", "hard", "expert"}[g] }

// ParseGrade finds the grade with a name.
func ParseGrade(name string) (Grade, error) {
	for grade := Easy; grade <= Expert; grade++ {
		if grade.String() == name {
			return grade, nil
		}
	}
	return Ungraded, fmt.Errorf("unknown grade %q: use easy, medium, hard or expert", name)
}

// Edges are the lowest values of a measure that are medium, hard and expert.
type Edges [3]int64

// Grade is the grade of a measured value.
func (e Edges) Grade(value int64) Grade {
	grade := Easy
	for _, edge := range e {
		if value >= edge {
			grade++
		}
	}
	return grade
}
