package tally

import (
	"math"

	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
)

// Measure is a column of the corpus that holds a number.
type Measure int

// The measures of difficulty come first, and then those of a row's cost.
const (
	Clues Measure = iota
	Loops
	Backtracks
	Rating
	Effort
	Attempts
	GeneratorBacktracks
	MeasureCount

	DifficultyCount = Attempts
)

// String is the column's name.
func (m Measure) String() string {
	return [...]string{"clues", "loops", "backtracks", "rating", "effort", "attempts", "generator_backtracks"}[m]
}

// Scale is what the column is multiplied by, to be counted in whole numbers.
func (m Measure) Scale() float64 { return [...]float64{1, 1, 1, 10, 100, 1, 1}[m] }

// What Values holds where there is no exact value.
const (
	Null   = -1
	Capped = math.MaxInt64
)

// lowestBeyondScale is the rating, in tenths, at which Sudoku Explainer's nested chains begin.
const lowestBeyondScale = 95

// Values are one row's measures, scaled to whole numbers.
type Values [MeasureCount]int64

// Measures holds a histogram for each measure.
type Measures [MeasureCount]Histogram

// Add counts a row, and returns its values. A full grid is no puzzle, so it has no difficulty.
func (m *Measures) Add(row *corpus.Row) Values {
	values := Values{
		Clues:               int64(row.Puzzle.Clues()),
		Loops:               whole(row.Loops),
		Backtracks:          whole(row.Backtracks),
		Rating:              scaled(row.Rating, Rating),
		Effort:              scaled(row.Effort, Effort),
		Attempts:            whole(row.Attempts),
		GeneratorBacktracks: whole(row.GeneratorBacktracks),
	}
	if values[Clues] == int64(row.Puzzle.Shape.Cells()) {
		for measure := range DifficultyCount {
			values[measure] = Null
		}
	} else if row.Loops.Valid && row.LoopsCapped {
		values[Loops], values[Backtracks] = Capped, Capped
		m[Loops].AddCapped(row.Loops.Value, 1)
		m[Backtracks].AddCapped(0, 1)
	}
	if !row.Rating.Valid && row.TechniqueGrade != sudoku.Ungraded {
		values[Rating] = Capped
		m[Rating].AddCapped(lowestBeyondScale, 1)
	}
	for measure, value := range values {
		if value != Null && value != Capped {
			m[measure].Add(value)
		}
	}
	return values
}

// Merge adds all that other has counted.
func (m *Measures) Merge(other *Measures) {
	for measure := range m {
		m[measure].Merge(&other[measure])
	}
}

func whole(value corpus.Optional[int64]) int64 {
	if !value.Valid {
		return Null
	}
	return value.Value
}

func scaled(value corpus.Optional[float64], measure Measure) int64 {
	if !value.Valid {
		return Null
	}
	return int64(math.Round(value.Value * measure.Scale()))
}
