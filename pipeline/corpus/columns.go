package corpus

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"

	"ninefold/sudoku"
)

// digestedColumns is how many columns, from the first, a digest covers. New
// columns go at the end of the table and leave this number alone.
const digestedColumns = 24

// columns is the schema. A column's set function may rely on the columns before it.
var columns = []Column{
	{Name: "id", Type: Int64, required: true,
		number: func(r *Row) parquet.Value { return parquet.Int64Value(r.ID) },
		set:    func(r *Row, v parquet.Value) error { r.ID = v.Int64(); return nil }},
	{Name: "puzzle", Type: String, required: true,
		text: func(b []byte, r *Row) []byte { return r.Puzzle.Append(b) },
		set:  func(r *Row, v parquet.Value) error { return readGrid(&r.Puzzle, v.ByteArray()) }},
	{Name: "solution", Type: String, text: appendSolution, set: setSolution},
	{Name: "size", Type: Int32, required: true, fewValues: true,
		number: func(r *Row) parquet.Value { return parquet.Int32Value(int32(r.Puzzle.Shape.Size())) },
		set:    func(r *Row, v parquet.Value) error { return agree(v, r.Puzzle.Shape.Size()) }},
	{Name: "rules", Type: String, required: true, fewValues: true,
		text: func(b []byte, r *Row) []byte { return append(b, r.Puzzle.Shape.Rules()...) },
		set:  setRules},
	{Name: "clues", Type: Int32, required: true, fewValues: true,
		number: func(r *Row) parquet.Value { return parquet.Int32Value(int32(r.Puzzle.Clues())) },
		set:    func(r *Row, v parquet.Value) error { return agree(v, r.Puzzle.Clues()) }},
	{Name: "solutions", Type: Int32, required: true, fewValues: true,
		number: func(r *Row) parquet.Value { return parquet.Int32Value(int32(r.Solutions)) },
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
		text: func(buffer []byte, row *Row) []byte {
			text := *field(row)
			if text != "" && !utf8.ValidString(text) { // Parquet readers refuse such a file whole
				text = strings.ToValidUTF8(text, "\uFFFD")
			}
			return append(buffer, text...)
		},
		set: func(row *Row, value parquet.Value) error { *field(row) = string(value.ByteArray()); return nil },
	}
}

// labelColumn holds names that Ninefold itself chooses, from a short list.
func labelColumn(name string, field func(*Row) *string) Column {
	column := textColumn(name, field)
	column.fewValues = true
	column.text = func(buffer []byte, row *Row) []byte { return append(buffer, *field(row)...) }
	return column
}

func gradeColumn(name string, field func(*Row) *sudoku.Grade) Column {
	return Column{Name: name, Type: String, fewValues: true,
		text: func(buffer []byte, row *Row) []byte { return append(buffer, field(row).String()...) },
		set: func(row *Row, value parquet.Value) (err error) {
			*field(row), err = sudoku.ParseGrade(string(value.ByteArray()))
			return err
		},
	}
}

func countColumn(name string, field func(*Row) *Optional[int64]) Column {
	return Column{Name: name, Type: Int64,
		number: func(row *Row) parquet.Value {
			if count := field(row); count.Valid {
				return parquet.Int64Value(count.Value)
			}
			return parquet.Value{}
		},
		set: func(row *Row, value parquet.Value) error { *field(row) = Some(value.Int64()); return nil },
	}
}

func doubleColumn(name string, field func(*Row) *Optional[float64]) Column {
	return Column{Name: name, Type: Double,
		number: func(row *Row) parquet.Value {
			if number := field(row); number.Valid {
				return parquet.DoubleValue(number.Value)
			}
			return parquet.Value{}
		},
		set: func(row *Row, value parquet.Value) error { *field(row) = Some(value.Double()); return nil },
	}
}

func loopsCapped(row *Row) parquet.Value {
	if !row.Loops.Valid {
		return parquet.Value{}
	}
	return parquet.BooleanValue(row.LoopsCapped)
}

func appendSolution(buffer []byte, row *Row) []byte {
	if !row.Solution.Valid {
		return buffer
	}
	return row.Solution.Value.Append(buffer)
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
