package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ninefold/pipeline"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
	"ninefold/sudoku/solve"
)

// MaxPuzzles is the most that a page holds. With their steps, so many make a few megabytes.
const MaxPuzzles = 2000

var errNothingToPlay = errors.New("nothing to play: no puzzle has both a blank and a solution")

// Puzzle is a grid for the page. Its label, if any, is shown above the board as plain text.
type Puzzle struct {
	Grid  sudoku.Grid
	Label string

	Givens sudoku.Puzzle // of any layout; unless it is zero, it takes the place of Grid
	Date   string        // such as 2027-01-31; the page hides the puzzle until then
}

func (p Puzzle) givens() sudoku.Puzzle { return cmp.Or(p.Givens, p.Grid.Puzzle()) }

// Page holds puzzles sorted into stages. Collect makes one.
type Page struct {
	Title string // heads the page in the place of "Ninefold"

	// The puzzles that were left out: with no solution, with no blank, or too slow to solve.
	Unsolvable, Complete, Undecided int

	entries map[stage][]entry
}

// Collect sorts puzzles into stages, and finds their steps. The edges are in tenths of
// a rating, and zero ones stand for rate.DefaultEdges.
func Collect(ctx context.Context, puzzles []Puzzle, edges sudoku.Edges, workers int) (*Page, error) {
	if len(puzzles) > MaxPuzzles {
		return nil, fmt.Errorf("a page holds at most %d puzzles, not %d", MaxPuzzles, len(puzzles))
	}
	page := &Page{entries: map[stage][]entry{}}
	jobs := func(yield func(Puzzle, error) bool) {
		for number, puzzle := range puzzles {
			if !yield(puzzle, checkDate(puzzle.Date, number+1)) {
				return
			}
		}
	}
	err := pipeline.InOrder(ctx, max(1, workers), jobs, solvePuzzle, func(puzzle solvedPuzzle) error {
		page.add(puzzle, cmp.Or(edges, rate.DefaultEdges()))
		return nil
	})
	if err != nil {
		return nil, err
	}
	if page.Puzzles() == 0 {
		return nil, errNothingToPlay
	}
	for _, entries := range page.entries {
		slices.SortStableFunc(entries, byDate)
	}
	return page, nil
}

func checkDate(date string, number int) error {
	if date != "" && !isDate(date) {
		return fmt.Errorf("puzzle %d has the date %q: write it as year-month-day, such as 2027-01-31", number, date)
	}
	return nil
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

type solvedPuzzle struct {
	Puzzle
	solutions []sudoku.Puzzle // up to two
	undecided bool
	steps     []step
	hardest   rate.Result
}

func solvePuzzle(ctx context.Context, puzzle Puzzle) (result solvedPuzzle, err error) {
	result.Puzzle = puzzle
	result.solutions, err = solve.Solutions(ctx, puzzle.givens(), 2)
	if result.undecided = errors.Is(err, solve.ErrUndecided); result.undecided {
		return result, nil
	}
	if err == nil && len(result.solutions) == 1 {
		result.steps, result.hardest, err = stepsOf(ctx, puzzle.givens(), result.solutions[0])
	}
	return result, err
}

func (p *Page) add(puzzle solvedPuzzle, edges sudoku.Edges) {
	switch {
	case puzzle.undecided:
		p.Undecided++
	case len(puzzle.solutions) == 0:
		p.Unsolvable++
	case puzzle.givens().Full():
		p.Complete++
	default:
		grade := puzzle.hardest.Grade(edges)
		target, added := p.stageOf(puzzle, grade), newEntry(puzzle)
		// Where a stage mixes grades, each puzzle tells its own. The small shapes hardly differ.
		if _, compact := target.kind.Shape(); grade != sudoku.Ungraded && (target.daily > 0 || !compact) {
			added.Label = strings.TrimSuffix(grade.String()+" · "+added.Label, " · ")
		}
		p.entries[target] = append(p.entries[target], added)
	}
}

func (p *Page) stageOf(puzzle solvedPuzzle, grade sudoku.Grade) stage {
	if puzzle.Date != "" {
		target := stage{daily: 1}
		for slices.ContainsFunc(p.entries[target], func(other entry) bool { return other.Date == puzzle.Date }) {
			target.daily++
		}
		return target
	}
	target := stage{kind: puzzle.givens().Kind(), several: len(puzzle.solutions) > 1}
	if target.kind == classic {
		target.grade = grade
	}
	return target
}
