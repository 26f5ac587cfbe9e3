package chain

import (
	"ninefold/sudoku/rate/internal/board"
	"ninefold/sudoku/rate/internal/step"
)

// Argument is the outline of a finding, from which Explain rebuilds the links.
type Argument struct {
	Kind       step.ChainKind
	Start      Statement // the first assumption
	House      int       // of a Region
	Conclusion Statement // not for a Cycle
	slot       int       // of that house
	size       int
	rules      rules
}

// assumptions appends the first statement of each of an argument's searches.
func (a Argument) assumptions(b *board.Board, list []Statement) []Statement {
	cell, digit := a.Start.Cell(), a.Start.Digit()
	switch a.Kind {
	case step.Double:
		return append(list, a.Start, a.Start.opposite())
	case step.Cell:
		for digit := range b.Open[cell].All() {
			list = append(list, on(cell, digit))
		}
		return list
	case step.Region:
		for position := range b.Places[a.House][digit].All() {
			list = append(list, on(b.Cell(a.House, position), digit))
		}
		return list
	}
	return append(list, a.Start)
}
