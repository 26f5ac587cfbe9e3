package setting

import "testing"

func TestParseRange(t *testing.T) {
	for text, want := range map[string][2]int64{"7": {7, 7}, "22-25": {22, 25}, " 22 - 25 ": {22, 25}, "0-0": {0, 0}} {
		if low, high, err := ParseRange(text); err != nil || [2]int64{low, high} != want {
			t.Errorf("%q gives %d to %d (%v)", text, low, high, err)
		}
	}
	for _, text := range []string{"", "-3", "3-", "25-22", "1-2-3", "2.5"} {
		if _, _, err := ParseRange(text); err == nil {
			t.Errorf("%q is taken", text)
		}
	}
}
