package generate

import "testing"

func BenchmarkFill(b *testing.B) {
	for _, method := range Methods() {
		b.Run(string(method), func(b *testing.B) {
			g := generator(b, Spec{Method: method})
			for id := int64(0); b.Loop(); id++ {
				g.Fill(b.Context(), id)
			}
		})
	}
}
