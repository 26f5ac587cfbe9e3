package book

import (
	"context"
	"fmt"
	"slices"

	"ninefold/report/book/internal/layout"
	"ninefold/report/book/internal/phrase"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

// addHint names a puzzle's hardest step, and says when and where it comes. The words
// are made here, and not taken from the step, so that a config can translate them.
func addHint(ctx context.Context, puzzle *layout.Puzzle, phrases phrase.Set) error {
	steps, result, err := rate.Steps(ctx, puzzle.Givens, puzzle.Solution)
	if err != nil {
		return err
	}
	hardest := slices.IndexFunc(steps, func(step rate.Step) bool { return step.Rating == result.Rating })
	if hardest < 0 {
		return fmt.Errorf("there is no hint for %s, since no known technique solves it", puzzle.Givens)
	}
	step := &steps[hardest]
	key := step.Technique.String()
	puzzle.Technique = layout.Technique{Rank: int(step.Technique), Name: phrases.Text(key), About: phrases.Text("about-" + key)}
	nudge := "nudge"
	if step.Grid == puzzle.Givens {
		nudge = "nudge-start"
	}
	puzzle.Nudge = phrases.Fill(nudge, phrase.Values{"empty": step.Grid.Shape.Cells() - step.Grid.Clues(), "place": place(step, phrases)})
	return nil
}

// place is where to look for a step: the houses that its pattern lies in, or else one of its cells.
func place(step *rate.Step, phrases phrase.Set) string {
	house := func(index int) string {
		return phrases.Fill(step.Houses[index].Kind.String(), phrase.Values{"number": step.Houses[index].Index + 1})
	}
	cell := func(cell sudoku.Cell) string {
		return phrases.Fill("cell", phrase.Values{"row": step.Grid.Shape.Row(cell) + 1, "column": step.Grid.Shape.Column(cell) + 1})
	}
	digitIn := func(place string) string {
		return phrases.Fill("digit-in", phrase.Values{"digit": step.Candidates[0].Digit, "place": place})
	}
	switch step.Technique {
	case rate.HiddenSingle:
		return phrases.Fill("missing-in", phrase.Values{"digit": step.Placements[0].Digit, "place": house(0)})
	case rate.FullHouse, rate.DirectHiddenPair, rate.DirectHiddenTriple,
		rate.NakedPair, rate.NakedTriple, rate.NakedQuad, rate.HiddenPair, rate.HiddenTriple, rate.HiddenQuad:
		return house(0)
	case rate.DirectPointing, rate.DirectClaiming, rate.Pointing, rate.Claiming:
		return digitIn(house(0))
	case rate.XWing, rate.Swordfish, rate.Jellyfish:
		return digitIn(phrases.Fill("and", phrase.Values{"first": house(0), "second": house(1)}))
	}
	switch {
	case len(step.Links) > 0:
		start := step.Links[0].From
		return phrases.Fill("mark-in", phrase.Values{"digit": start.Digit, "place": cell(start.Cell)})
	case len(step.Cells) > 0:
		return cell(step.Cells[0])
	}
	return cell(slices.Concat(step.Placements, step.Removals)[0].Cell)
}
