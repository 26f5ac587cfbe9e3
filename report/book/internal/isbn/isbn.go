// Package isbn checks a book's number and gives its barcode.
package isbn

import (
	"fmt"
	"image/color"
	"regexp"
	"strings"

	"github.com/boombuler/barcode/ean"
)

// ISBN is a checked number. The zero value is none.
type ISBN struct {
	Text   string // as the publisher divides it
	Digits string // thirteen
	Bars   []bool // of its EAN-13 barcode, by module: true for black
}

var (
	label   = regexp.MustCompile(`(?i)^\s*ISBN(-1[03])?:?\s*`)
	divider = regexp.MustCompile(`[\p{Pd}\p{Zs}]+`)
	valid   = regexp.MustCompile(`^(97[89]\d{10}|\d{9}[\dX])$`)
)

// Parse reads thirteen digits, or the ten of an older ISBN, with any hyphens or spaces.
func Parse(text string) (ISBN, error) {
	divided := divider.ReplaceAllString(strings.ToUpper(label.ReplaceAllString(strings.TrimSpace(text), "")), "-")
	digits := strings.ReplaceAll(divided, "-", "")
	if !valid.MatchString(digits) {
		return ISBN{}, fmt.Errorf("%q is not an ISBN: give its 13 digits, which begin with 978 or 979", text)
	}
	body := digits[:len(digits)-1]
	if len(digits) == 10 {
		body = "978" + body
	}
	code, err := ean.Encode(body) // which adds the check digit
	if err != nil {
		return ISBN{}, err
	}
	number := ISBN{Text: divided, Digits: code.Content()}
	check := number.Digits[12]
	if len(digits) == 10 {
		number.Text, check = number.Digits, olderCheck(digits)
	}
	if last := digits[len(digits)-1]; last != check {
		return ISBN{}, fmt.Errorf("%s ends in the check digit %c, but its other digits give %c: look for a slip in typing it", text, last, check)
	}
	for x := range code.Bounds().Dx() {
		number.Bars = append(number.Bars, color.GrayModel.Convert(code.At(x, 0)).(color.Gray).Y == 0)
	}
	return number, nil
}

func olderCheck(digits string) byte {
	sum := 0
	for i, digit := range digits[:9] {
		sum += (i + 1) * int(digit-'0')
	}
	return "0123456789X"[sum%11]
}
