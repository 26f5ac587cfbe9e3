package play

import (
	"context"
	"errors"
	"fmt"

	"ninefold/pipeline"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
	"ninefold/sudoku/solve"
)

// MaxPuzzles is the most that a page holds. With their steps, so many make a few megabytes.
const MaxPuzzles = 2000

// Puzzle is a grid for the page. Its label, if any, is shown above the board as plain text.
type Puzzle struct {
	Grid  sudoku.Grid
	Label string
}

// Page holds puzzles sorted into stages.
type Page struct {
	// The puzzles that were left out, since there is nothing to play in them.
	Unsolvable, Complete int

	entries map[stage][]entry
	phrases phraseBook
}

// Collect sorts puzzles into stages, with edges in tenths of a rating, and finds their steps.
func Collect(ctx context.Context, puzzles []Puzzle, edges sudoku.Edges, workers int) (*Page, error) {
	if len(puzzles) > MaxPuzzles {
		return nil, fmt.Errorf("a page holds at most %d puzzles, not %d", MaxPuzzles, len(puzzles))
	}
	page := &Page{entries: map[stage][]entry{}}
	jobs := func(yield func(Puzzle, error) bool) {
		for _, puzzle := range puzzles {
			if !yield(puzzle, nil) {
				return
			}
		}
	}
	err := pipeline.InOrder(ctx, workers, jobs, study, func(puzzle studied) error {
		page.add(puzzle, edges)
		return nil
	})
	if err != nil {
		return nil, err
	}
	if page.Puzzles() == 0 {
		return nil, errors.New("nothing to play: no puzzle has both a blank and a solution")
	}
	return page, nil
}

// Puzzles is the number of puzzles on the page.
func (p *Page) Puzzles() (count int) {
	for _, entries := range p.entries {
		count += len(entries)
	}
	return count
}

// Stages is the number of stages that have puzzles.
func (p *Page) Stages() int { return len(p.entries) }

type studied struct {
	Puzzle
	solutions int
	steps     []rate.Step
	hardest   rate.Result
}

func study(ctx context.Context, puzzle Puzzle) (result studied, err error) {
	solved := solve.One(puzzle.Grid)
	result = studied{Puzzle: puzzle, solutions: solved.Count}
	if solved.Count == 1 {
		result.steps, result.hardest, err = rate.Steps(ctx, puzzle.Grid, solved.Solution)
	}
	return result, err
}

func (p *Page) add(puzzle studied, edges sudoku.Edges) {
	switch {
	case puzzle.solutions == 0:
		p.Unsolvable++
	case puzzle.Grid.Full():
		p.Complete++
	default:
		home := stage{shape: puzzle.Grid.Shape, several: puzzle.solutions > 1}
		if home.shape == sudoku.Sudoku9 && !home.several {
			home.grade = puzzle.hardest.Grade(edges)
		}
		p.entries[home] = append(p.entries[home], entry{puzzle.Grid.String(), puzzle.Label, p.phrases.pack(puzzle.steps)})
	}
}
