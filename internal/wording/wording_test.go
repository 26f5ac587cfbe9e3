package wording

import "testing"

func TestWords(t *testing.T) {
	for _, pair := range [][2]string{
		{Count(0), "0"}, {Count(999), "999"}, {Count(-123456), "-123,456"}, {Count(1234567), "1,234,567"},
		{Fixed(-0.001, 2), "0.00"}, {Fixed(-0.25, 2), "−0.25"},
		{Number(10), "10"}, {Number(99.99), "100"}, {Number(0.01234), "0.0123"}, {Number(12345.6), "12,346"},
		{Percent(0), "0%"}, {Percent(1e-7), "<0.01%"}, {Percent(0.052), "5.2%"}, {Percent(0.996), "99.6%"},
		{Percent(0.99999), ">99.9%"}, {Percent(1), "100%"},
		{Counted(1, "is", "are"), "1 is"}, {Counted(0, "is", "are"), "0 are"},
		{List(nil), ""}, {List([]string{"a", "b", "c"}), "a, b and c"},
	} {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}
