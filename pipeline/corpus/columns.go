package corpus

import (
	"fmt"
	"math"

	"github.com/parquet-go/parquet-go"

	"ninefold/sudoku"
)

// digestedColumns is how many columns, from the first, a digest covers. New
// columns go at the end of the table and leave this number alone.
const digestedColumns = 24

// columns is the schema. A column's set function may rely on the columns before it.
var columns = []Column{
	{Name: "id", Type: Int64, required: true,
		number: func(r *Row) (uint64, bool) { return uint64(r.ID), true },
		set:    func(r *Row, v parquet.Value) error { r.ID = v.Int64(); return nil }},
	{Name: "puzzle", Type: String, required: true,
		grid: func(r *Row) *sudoku.Grid { return &r.Puzzle },
		set:  func(r *Row, v parquet.Value) error { return readGrid(&r.Puzzle, v.ByteArray()) }},
	{Name: "solution", Type: String, grid: solution, set: setSolution},
	{Name: "size", Type: Int32, required: true, fewValues: true,
		number: func(r *Row) (uint64, bool) { return uint64(r.Puzzle.Shape.Size()), true },
		set:    func(r *Row, v parquet.Value) error { return agree(v, r.Puzzle.Shape.Size()) }},
	{Name: "rules", Type: String, required: true, fewValues: true,
		text: func(r *Row) string { return r.Puzzle.Shape.Rules() },
		set:  setRules},
	{Name: "clues", Type: Int32, required: true, fewValues: true,
		number: func(r *Row) (uint64, bool) { return uint64(r.Puzzle.Clues()), true },
		set:    func(r *Row, v parquet.Value) error { return agree(v, r.Puzzle.Clues()) }},
	{Name: "solutions", Type: Int32, required: true, fewValues: true,
		number: func(r *Row) (uint64, bool) { return uint64(r.Solutions), true },
		set:    setSolutions},
	labelColumn("method", func(r *Row) *string { return &r.Method }),
	labelColumn("blanking", func(r *Row) *string { return &r.Blanking }),
	countColumn("attempts", func(r *Row) *Optional[int64] { return &r.Attempts }),
	countColumn("generator_backtracks", func(r *Row) *Optional[int64] { return &r.GeneratorBacktracks }),
	countColumn("loops", func(r *Row) *Optional[int64] { return &r.Loops }),
	countColumn("backtracks", func(r *Row) *Optional[int64] { return &r.Backtracks }),
	{Name: "loops_capped", Type: Bool, number: loopsCapped,
		set: func(r *Row, v parquet.Value) error { r.LoopsCapped = v.Boolean(); return nil }},
	gradeColumn("loop_grade", func(r *Row) *sudoku.Grade { return &r.LoopGrade }),
	doubleColumn("rating", func(r *Row) *Optional[float64] { return &r.Rating }),
	labelColumn("technique", func(r *Row) *string { return &r.Technique }),
	gradeColumn("technique_grade", func(r *Row) *sudoku.Grade { return &r.TechniqueGrade }),
	doubleColumn("effort", func(r *Row) *Optional[float64] { return &r.Effort }),
	textColumn("canonical", func(r *Row) *string { return &r.Canonical }),
	textColumn("source", func(r *Row) *string { return &r.Source }),
	textColumn("note", func(r *Row) *string { return &r.Note }),
	textColumn("extra", func(r *Row) *string { return &r.Extra }),
	countColumn("ambiguous_attempts", func(r *Row) *Optional[int64] { return &r.AmbiguousAttempts }),
}

func textColumn(name string, field func(*Row) *string) Column {
	return Column{Name: name, Type: String,
		text: func(row *Row) string { return *field(row) },
		set:  func(row *Row, value parquet.Value) error { *field(row) = string(value.ByteArray()); return nil },
	}
}

// labelColumn holds names that Ninefold itself chooses, from a short list.
func labelColumn(name string, field func(*Row) *string) Column {
	column := textColumn(name, field)
	column.fewValues = true
	return column
}

func gradeColumn(name string, field func(*Row) *sudoku.Grade) Column {
	return Column{Name: name, Type: String, fewValues: true,
		text: func(row *Row) string { return field(row).String() },
		set: func(row *Row, value parquet.Value) (err error) {
			*field(row), err = sudoku.ParseGrade(string(value.ByteArray()))
			return err
		},
	}
}

func countColumn(name string, field func(*Row) *Optional[int64]) Column {
	return Column{Name: name, Type: Int64,
		number: func(row *Row) (uint64, bool) { count := field(row); return uint64(count.Value), count.Valid },
		set:    func(row *Row, value parquet.Value) error { *field(row) = Some(value.Int64()); return nil },
	}
}

func doubleColumn(name string, field func(*Row) *Optional[float64]) Column {
	return Column{Name: name, Type: Double,
		number: func(row *Row) (uint64, bool) {
			number := field(row)
			return math.Float64bits(number.Value), number.Valid
		},
		set: func(row *Row, value parquet.Value) error { *field(row) = Some(value.Double()); return nil },
	}
}

func loopsCapped(row *Row) (bits uint64, valid bool) {
	if row.LoopsCapped {
		bits = 1
	}
	return bits, row.Loops.Valid
}

func solution(row *Row) *sudoku.Grid {
	if !row.Solution.Valid {
		return nil
	}
	return &row.Solution.Value
}

func setSolution(row *Row, value parquet.Value) error {
	row.Solution.Valid = true
	if cells := row.Puzzle.Shape.Cells(); len(value.ByteArray()) != cells {
		return fmt.Errorf("%d cells for a puzzle of %d", len(value.ByteArray()), cells)
	}
	return readGrid(&row.Solution.Value, value.ByteArray())
}

func setSolutions(row *Row, value parquet.Value) error {
	if row.Solutions = int(value.Int32()); row.Solutions < 0 || row.Solutions > 2 {
		return fmt.Errorf("%d is not 0, 1 or 2", row.Solutions)
	}
	return nil
}

func setRules(row *Row, value parquet.Value) (err error) {
	if string(value.ByteArray()) == row.Puzzle.Shape.Rules() {
		return nil
	}
	row.Puzzle.Shape, err = sudoku.ShapeOf(row.Puzzle.Shape.Size(), string(value.ByteArray()))
	if row.Solution.Valid {
		row.Solution.Value.Shape = row.Puzzle.Shape
	}
	return err
}

// agree checks a column that only repeats what the puzzle says.
func agree(value parquet.Value, want int) error {
	if int(value.Int32()) != want {
		return fmt.Errorf("%d, but the puzzle has %d", value.Int32(), want)
	}
	return nil
}

// readGrid is a strict and quick sudoku.Parse, for the one spelling that a corpus uses.
func readGrid(grid *sudoku.Grid, text []byte) error {
	switch len(text) {
	case 81:
		grid.Shape = sudoku.Sudoku9
	case 36:
		grid.Shape = sudoku.Sudoku6
	case 16:
		grid.Shape = sudoku.Sudoku4
	default:
		return fmt.Errorf("a grid of %d cells", len(text))
	}
	var highest uint8
	for cell, char := range text {
		code := cellCodes[char] - 1 // 255 for a foreign character
		grid.Cells[cell] = sudoku.Digit(code)
		highest = max(highest, code)
	}
	if int(highest) > grid.Shape.Size() {
		return fmt.Errorf("%q is no grid", text)
	}
	return nil
}

// cellCodes gives each character of a grid its digit plus one.
var cellCodes = [256]uint8{'.': 1, '1': 2, 3, 4, 5, 6, 7, 8, 9, 10}
