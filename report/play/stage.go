package play

import (
	"cmp"
	"fmt"
	"slices"

	"ninefold/report/internal/phrase"
	"ninefold/sudoku"
)

// stage is a group of puzzles that the player chooses. Only ordinary 9 × 9 Sudoku is split by grade.
type stage struct {
	kind    sudoku.Kind
	grade   sudoku.Grade
	several bool // its puzzles have several solutions, so their times are ranked apart

	// A daily stage has one puzzle a day, of any kind. A day's second puzzle goes to daily stage 2.
	daily int
}

var classic = sudoku.Sudoku9.Kind()

// compareStages gives the order of the page's list.
func compareStages(a, b stage) int { return slices.Compare(a.rank(), b.rank()) }

func (s stage) rank() []int {
	if s.daily > 0 {
		return []int{0, s.daily}
	}
	group := 1
	if s.several {
		group++
	}
	usual := slices.Index(DefaultKinds(), s.kind)
	if usual < 0 {
		usual = len(sudoku.Kinds())
	}
	return []int{group, usual, slices.Index(sudoku.Kinds(), s.kind), int(s.grade)}
}

// id is stored with saved games and best times, so it must never change.
func (s stage) id() string {
	id := fmt.Sprintf("%s-%d", s.kind.Rules(), s.kind.Size())
	switch {
	case s.daily > 0:
		return fmt.Sprint("daily-", s.daily)
	case s.several:
		return id + "-several"
	case s.grade != sudoku.Ungraded:
		return id + "-" + s.grade.String()
	}
	return id
}

func (s stage) name() string {
	shape, compact := s.kind.Shape()
	switch {
	case s.daily == 1:
		return "Daily puzzle"
	case s.daily > 1:
		return fmt.Sprint("Daily puzzle ", s.daily)
	case s.several:
		return s.kind.String() + ", several solutions"
	case compact && shape.Latin():
		level := map[int]int{4: 1, 6: 2, 9: 3}[shape.Size()]
		return fmt.Sprintf("%s, level %d", s.kind, level)
	case s.grade != sudoku.Ungraded:
		return s.kind.String() + ", " + s.grade.String()
	}
	return phrase.Capital(s.kind.String())
}

// byDate keeps the order of puzzles that have none.
func byDate(a, b entry) int { return cmp.Compare(a.Date, b.Date) }
