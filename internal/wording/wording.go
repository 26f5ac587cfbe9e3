// Package wording writes numbers and lists as they stand in an English sentence.
package wording

import (
	"math"
	"strconv"
	"strings"
)

// Count is a whole number with its thousands set off: 12,345.
func Count(count int64) string {
	digits := strconv.FormatInt(count, 10)
	for end := len(digits) - 3; end > 0 && digits[end-1] != '-'; end -= 3 {
		digits = digits[:end] + "," + digits[end:]
	}
	return digits
}

// Fixed is a number with so many decimals, and a true minus sign.
func Fixed(value float64, decimals int) string {
	text := strconv.FormatFloat(math.Abs(value), 'f', decimals, 64)
	if decimals == 0 {
		text = Count(int64(math.Round(math.Abs(value))))
	}
	if value < 0 && strings.Trim(text, "0.") != "" {
		return "−" + text
	}
	return text
}

// Number is a value to at least three significant digits, without trailing zeros.
func Number(value float64) string {
	if math.Abs(value) >= 100 || value == 0 {
		return Fixed(value, 0)
	}
	decimals := 2 - int(math.Floor(math.Log10(math.Abs(value))))
	return strings.TrimSuffix(strings.TrimRight(Fixed(value, decimals), "0"), ".")
}

// Percent is a share as a percentage. Only none is 0%, and only all is 100%.
func Percent(share float64) string {
	switch {
	case share > 0 && share < 0.0001:
		return "<0.01%"
	case share > 0.999 && share < 1:
		return ">99.9%"
	case share > 0 && share < 0.001:
		return Fixed(100*share, 2) + "%"
	case share > 0 && share < 0.0995, share > 0.99 && share < 1:
		return Fixed(100*share, 1) + "%"
	}
	return Fixed(100*share, 0) + "%"
}

// Counted is a count with the words that agree with it: "1 puzzle is", "2 puzzles are".
func Counted(count int64, one, many string) string {
	if count == 1 {
		return "1 " + one
	}
	return Count(count) + " " + many
}

// List joins items as "a, b and c".
func List(items []string) string { return Join(items, "and") }

// OneOf joins items as "a, b or c".
func OneOf(items []string) string { return Join(items, "or") }

// Join sets commas between items, and a conjunction before the last.
func Join(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + conjunction + " " + items[len(items)-1]
}
