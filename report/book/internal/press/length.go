package press

import (
	"fmt"
	"strconv"
	"strings"

	"ninefold/report/book/internal/page"
)

// withoutUnit takes the unit out of a text in small letters, and returns its length: an inch unless one is named.
func withoutUnit(text string) (rest string, unit float64) {
	for suffix, length := range map[string]float64{"in": inch, "cm": 10 * page.Millimetre, "mm": page.Millimetre, "pt": 1} {
		if strings.HasSuffix(text, suffix) {
			return strings.ReplaceAll(text, suffix, ""), length
		}
	}
	return text, inch
}

// ParseLength reads a number of inches, or one with in, cm, mm or pt after it, that lies between two numbers of inches.
func ParseLength(text string, least, most float64) (float64, error) {
	digits, unit := withoutUnit(strings.ReplaceAll(strings.ToLower(text), " ", ""))
	length, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a length: write a number with in, cm, mm or pt after it, such as 10.5mm", text)
	}
	if length *= unit; !(length >= least*inch && length <= most*inch) {
		return 0, fmt.Errorf("%s is %.4g inches: keep it from %g to %g inches, and write millimetres as in 10.5mm", text, length/inch, least, most)
	}
	return length, nil
}
