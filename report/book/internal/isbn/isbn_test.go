package isbn

import (
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"978-0-306-40615-7": "9780306406157", "ISBN-13: 978\u20110 306 40615 7": "9780306406157", "0-306-40615-2": "9780306406157", "080442957x": "9780804429573",
		"978-0-306-40615-8": "other digits give 7", "0-306-40615-3": "other digits give 2", "4006381333931": "is not an ISBN", "978-0-306": "is not an ISBN",
	} {
		if number, err := Parse(text); err == nil && (number.Digits != want || len(number.Bars) != 95) || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %q and %v, want %q", text, number.Digits, err, want)
		}
	}
}
