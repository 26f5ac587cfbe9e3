package corpus

import (
	"slices"
	"strconv"

	"github.com/parquet-go/parquet-go"
)

// Type is the type of a column's values.
type Type string

// The types that columns have.
const (
	String Type = "string"
	Int32  Type = "int32"
	Int64  Type = "int64"
	Double Type = "double"
	Bool   Type = "bool"
)

// Column is one column of a corpus, and the way to its value in a Row.
type Column struct {
	Name string
	Type Type

	required  bool // never null
	fewValues bool // worth a dictionary

	text   func(buffer []byte, row *Row) []byte // for strings; appends nothing for null
	number func(row *Row) parquet.Value         // for the other types
	set    func(row *Row, value parquet.Value) error
}

// Columns lists the columns in the order of the files.
func Columns() []Column { return slices.Clone(columns) }

// ColumnNamed finds a column by its name.
func ColumnNamed(name string) (Column, bool) {
	for _, column := range columns {
		if column.Name == name {
			return column, true
		}
	}
	return Column{}, false
}

// Append adds a row's value to text, and reports false if it is null. Strings are
// not quoted; numbers and truth values are written as in JSON.
func (c *Column) Append(text []byte, row *Row) ([]byte, bool) {
	if c.Type == String {
		longer := c.text(text, row)
		return longer, len(longer) > len(text)
	}
	value := c.number(row)
	switch {
	case value.IsNull():
		return text, false
	case c.Type == Bool:
		return strconv.AppendBool(text, value.Boolean()), true
	case c.Type == Double:
		start := len(text)
		text = strconv.AppendFloat(text, value.Double(), 'f', -1, 64)
		if !slices.Contains(text[start:], '.') {
			text = append(text, ".0"...) // so that readers which guess types see a double
		}
		return text, true
	}
	return strconv.AppendInt(text, value.Int64(), 10), true
}
