package generate

import (
	"testing"

	"ninefold/sudoku"
)

func BenchmarkFill(b *testing.B) {
	for _, shape := range []sudoku.Shape{sudoku.Sudoku9, sudoku.Latin9} {
		for _, method := range Methods() {
			b.Run(shape.Rules()+"/"+string(method), func(b *testing.B) {
				g := generator(b, Spec{Shape: shape, Method: method})
				for id := int64(0); b.Loop(); id++ {
					g.Fill(b.Context(), id)
				}
			})
		}
	}
}

func BenchmarkMake(b *testing.B) {
	for _, method := range Methods() {
		b.Run(string(method), func(b *testing.B) {
			g, puzzles := generator(b, Spec{Method: method}), make([]Puzzle, batchRows)
			for first := int64(0); b.Loop(); first += batchRows {
				if err := g.Make(b.Context(), first, puzzles); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*batchRows), "ns/puzzle")
		})
	}
}
