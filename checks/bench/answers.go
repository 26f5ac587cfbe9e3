package main

import (
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat"

	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

// reader turns what a program wrote into one line a puzzle, in a form that its rivals share.
type reader func(output string) ([]string, error)

func lines(output string) ([]string, error) {
	if output == "" {
		return nil, errors.New("it printed nothing")
	}
	return strings.Split(strings.TrimSpace(output), "\n"), nil
}

func csvColumns(names ...string) reader {
	return func(output string) ([]string, error) {
		records, err := csv.NewReader(strings.NewReader(output)).ReadAll()
		if err != nil || len(records) < 2 {
			return nil, fmt.Errorf("it printed no table: %v", err)
		}
		answers := make([]string, len(records)-1)
		for _, name := range names {
			column := slices.Index(records[0], name)
			if column < 0 {
				return nil, fmt.Errorf("it printed no column %s", name)
			}
			for i, record := range records[1:] {
				answers[i] = strings.TrimPrefix(answers[i]+","+record[column], ",")
			}
		}
		return answers, nil
	}
}

// schokuSolutions reads lines of "puzzle,solution". Schoku prints a solution for an
// ambiguous puzzle too, so all that such a line shows is that the puzzle has one.
func schokuSolutions(output string) ([]string, error) {
	answers, err := lines(output)
	for i, line := range answers {
		puzzleText, solutionText, _ := strings.Cut(line, ",")
		puzzle, badPuzzle := sudoku.Parse(puzzleText, "sudoku")
		solution, badSolution := sudoku.Parse(solutionText, "sudoku")
		answers[i] = "none"
		if badPuzzle == nil && badSolution == nil && solution.Solves(puzzle) {
			answers[i] = "some " + solutionText
		}
	}
	return answers, err
}

// skfrRatings reads lines of "puzzle ED=7.1/1.2/1.2".
func skfrRatings(output string) ([]string, error) {
	answers, err := lines(output)
	for i, line := range answers {
		_, ratings, _ := strings.Cut(line, "ED=")
		answers[i], _, _ = strings.Cut(ratings, "/")
	}
	return answers, err
}

func sameSolutions(ours, theirs []string) error {
	return enough(1, ours, theirs, func(a, b string) bool {
		solution, perhapsSeveral := strings.CutPrefix(b, "some ")
		return a == solution || b == "unique" && len(a) == sudoku.MaxCells || perhapsSeveral && a == "multiple"
	})
}

// share asks for a least share of equal answers.
func share(least float64) func(ours, theirs []string) error {
	return func(ours, theirs []string) error {
		return enough(least, ours, theirs, func(a, b string) bool { return strings.TrimSuffix(a, ".0") == strings.TrimSuffix(b, ".0") })
	}
}

// ratingsWithin asks that no two ratings lie further apart.
func ratingsWithin(most float64) func(ours, theirs []string) error {
	return func(ours, theirs []string) error {
		return enough(1, ours, theirs, func(a, b string) bool {
			one, badOne := strconv.ParseFloat(a, 64)
			other, badOther := strconv.ParseFloat(b, 64)
			return badOne == nil && badOther == nil && math.Abs(one-other) < most+0.01
		})
	}
}

func enough(least float64, ours, theirs []string, same func(a, b string) bool) error {
	if len(ours) != len(theirs) {
		return fmt.Errorf("%d answers against %d", len(theirs), len(ours))
	}
	var differing []int
	for i := range ours {
		if !same(ours[i], theirs[i]) {
			differing = append(differing, i)
		}
	}
	if float64(len(differing)) > (1-least)*float64(len(ours)) {
		first := differing[0]
		return fmt.Errorf("%d of %d answers differ; line %d is %q against %q", len(differing), len(ours), first+1, theirs[first], ours[first])
	}
	return nil
}

// allMinimal checks with the general solver that both programs did the same job.
func allMinimal(ours, theirs []string) error {
	for _, text := range slices.Concat(ours, theirs) {
		puzzle, err := sudoku.Parse(text, "sudoku")
		if err != nil || solve.Plain(puzzle).Count != 1 {
			return fmt.Errorf("%q is not a puzzle with one solution", text)
		}
		for cell, given := range puzzle.Cells {
			without := puzzle
			without.Cells[cell] = 0
			if given != 0 && solve.Plain(without).Count == 1 {
				return fmt.Errorf("%s is not minimal", text)
			}
		}
	}
	return nil
}

// sameFilling checks lines of "grid,backtracks": valid grids, and mean backtracks within sampling error.
func sameFilling(ours, theirs []string) error {
	var difference, variance float64
	for _, answers := range [][]string{ours, theirs} {
		var backtracks []float64
		for _, line := range answers {
			text, number, _ := strings.Cut(line, ",")
			grid, badGrid := sudoku.Parse(text, "sudoku")
			count, badNumber := strconv.ParseFloat(number, 64)
			if badGrid != nil || badNumber != nil || !grid.Solves(sudoku.Grid{}) {
				return fmt.Errorf("%q is not a full grid with its backtracks", line)
			}
			backtracks = append(backtracks, count)
		}
		mean, spread := stat.MeanVariance(backtracks, nil)
		difference, variance = mean-difference, variance+spread/float64(len(backtracks))
	}
	if math.Abs(difference) > 4*math.Sqrt(variance) {
		return fmt.Errorf("the mean backtracks differ by %.0f", difference)
	}
	return nil
}
