package text

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestLinesMatchAPlainSplit(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 40 {
		var content strings.Builder
		for range random.IntN(60) {
			content.WriteString(strings.Repeat("x", random.IntN(3)*random.IntN(1<<random.IntN(17))))
			content.WriteString([]string{"\n", "\r", "\r\n", ""}[random.IntN(4)])
		}
		want := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(content.String()), "\n")
		if want[len(want)-1] == "" {
			want = want[:len(want)-1]
		}
		var got []string
		lines := NewLines(iotest.HalfReader(iotest.DataErrReader(strings.NewReader(content.String()))))
		for line, more := lines.Next(); more; line, more = lines.Next() {
			if got = append(got, string(line)); random.IntN(4) == 0 {
				lines.Ahead()
			}
		}
		if !slices.Equal(got, want) || lines.Number != len(want) || lines.Err != nil {
			t.Fatalf("got %d lines and %v, want %d", len(got), lines.Err, len(want))
		}
	}
}
