package pipeline

import (
	"slices"
	"testing"

	"ninefold/pipeline/corpus"
	"ninefold/sudoku/generate"
)

var quickest = Sequence{Recipe: generate.Spec{Method: generate.Permutation}, Seed: 1, Workers: 1}

// BenchmarkRun is a whole run of minimal puzzles, per row.
func BenchmarkRun(b *testing.B) {
	run, err := Order{Sequence: quickest, Dir: b.TempDir(), Count: int64(b.N)}.Open(b.Context())
	must(b, err)
	defer run.Close()
	must(b, run.Make(b.Context(), func(int) {}))
}

// BenchmarkStore is the share of that which digests, encodes and writes the rows.
func BenchmarkStore(b *testing.B) {
	rows, err := quickest.Rows(b.Context(), 0, 16*maxBatch)
	must(b, err)
	writer, err := corpus.Create(b.TempDir(), corpus.Fresh, corpus.Origin{})
	must(b, err)
	defer writer.Close()
	b.ResetTimer()
	for done := 0; done < b.N; done += len(rows) {
		for batch := range slices.Chunk(rows, maxBatch) {
			must(b, writer.Write(batch))
		}
	}
	must(b, writer.Finish())
}

// BenchmarkRead is the cost of a row to every command that takes a corpus.
func BenchmarkRead(b *testing.B) {
	order := Order{Sequence: quickest, Dir: b.TempDir(), Count: corpus.DefaultPartRows}
	mustMake(b, order, corpus.DefaultPartRows)
	opened, err := corpus.Open(order.Dir)
	must(b, err)
	b.ResetTimer()
	for done := 0; done < b.N; done += corpus.DefaultPartRows {
		for _, err := range opened.Batches(b.Context()) {
			must(b, err)
		}
	}
}
