// Package quote keeps people's text as text inside CSV, JSON, spreadsheets and shells. Most
// functions append to a buffer, since they run for every value of every row.
package quote

import (
	"bytes"
	"encoding/json"
)

// Formula puts an apostrophe before text that a spreadsheet would run as a formula.
func Formula(text []byte) []byte {
	start := bytes.TrimLeft(text, " ")
	if len(start) > 0 && bytes.IndexAny(start, "=+-@\t\r\n＝＋－＠") == 0 {
		return append([]byte{'\''}, text...)
	}
	return text
}

// AppendCSV adds a field. Semicolons and tabs are quoted too, since a spreadsheet
// that splits at them could otherwise find a formula behind one.
func AppendCSV(buffer, text []byte) []byte {
	if !bytes.ContainsAny(text, "\",;\t\r\n") {
		return append(buffer, text...)
	}
	buffer = append(buffer, '"')
	for _, char := range text {
		if char == '"' {
			buffer = append(buffer, '"')
		}
		buffer = append(buffer, char)
	}
	return append(buffer, '"')
}

// AppendJSON adds a string.
func AppendJSON(buffer, text []byte) []byte {
	for _, char := range text {
		if char < ' ' || char > '~' || char == '"' || char == '\\' {
			escaped := bytes.NewBuffer(buffer)
			encoder := json.NewEncoder(escaped)
			encoder.SetEscapeHTML(false)
			_ = encoder.Encode(string(text)) // a string always encodes
			return bytes.TrimSuffix(escaped.Bytes(), []byte("\n"))
		}
	}
	return append(append(append(buffer, '"'), text...), '"')
}
