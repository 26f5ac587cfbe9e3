package play

import (
	"fmt"

	"ninefold/sudoku"
)

// stage is a group of puzzles that the player chooses. Only 9 × 9 Sudoku is split by grade.
type stage struct {
	shape   sudoku.Shape
	grade   sudoku.Grade
	several bool // its puzzles have several solutions, so their times are ranked apart
}

// stages are in the order of the page's list.
var stages = []stage{
	{shape: sudoku.Sudoku4},
	{shape: sudoku.Sudoku6},
	{shape: sudoku.Latin4},
	{shape: sudoku.Latin6},
	{shape: sudoku.Latin9},
	{shape: sudoku.Sudoku9, grade: sudoku.Easy},
	{shape: sudoku.Sudoku9, grade: sudoku.Medium},
	{shape: sudoku.Sudoku9, grade: sudoku.Hard},
	{shape: sudoku.Sudoku9, grade: sudoku.Expert},
	{shape: sudoku.Sudoku4, several: true},
	{shape: sudoku.Sudoku6, several: true},
	{shape: sudoku.Sudoku9, several: true},
	{shape: sudoku.Latin4, several: true},
	{shape: sudoku.Latin6, several: true},
	{shape: sudoku.Latin9, several: true},
}

// id is stored with saved games and best times, so it must never change.
func (s stage) id() string {
	id := fmt.Sprintf("%s-%d", s.shape.Rules(), s.shape.Size())
	switch {
	case s.several:
		return id + "-several"
	case s.grade != sudoku.Ungraded:
		return id + "-" + s.grade.String()
	}
	return id
}

func (s stage) name() string {
	switch {
	case s.several:
		return s.shape.String() + ", several solutions"
	case s.shape.Latin():
		level := map[int]int{4: 1, 6: 2, 9: 3}[s.shape.Size()]
		return fmt.Sprintf("%s, level %d", s.shape, level)
	case s.grade != sudoku.Ungraded:
		return s.shape.String() + ", " + s.grade.String()
	}
	return s.shape.String()
}
