package study

import (
	"context"
	"iter"
	"runtime"
	"time"

	"ninefold/internal/inference"
	"ninefold/internal/tidy"
	"ninefold/pipeline"
)

const (
	timedBatches = 8
	batchRows    = 256
)

var began = time.Now()

func wallClock() time.Duration { return time.Since(began) }

// span is a range of ids.
type span struct{ first, count int64 }

func spans(total, size int64) iter.Seq2[span, error] {
	return func(yield func(span, error) bool) {
		for first := int64(0); first < total && yield(span{first, min(size, total-first)}, nil); first += size {
		}
	}
}

// time estimates the seconds that one worker takes over an item, from some batches.
// Timings enter no test, since they would change the other tests' correction from run to run.
func (s *Study) time(ctx context.Context, metric string, work func(ctx context.Context, first, count int64) error) (tidy.Stat, error) {
	size := min(max(s.Count/timedBatches, 1), batchRows)
	var seconds []float64
	err := pipeline.InOrder(ctx, s.Workers, spans(timedBatches*size, size),
		func(ctx context.Context, job span) (time.Duration, error) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			start := threadClock()
			err := work(ctx, job.first, job.count)
			return max(threadClock()-start, time.Nanosecond), err
		},
		func(took time.Duration) error {
			seconds = append(seconds, took.Seconds()/float64(size))
			return nil
		})
	return tidy.Estimated(metric, "geometric_mean", inference.GeometricMean(seconds), timedBatches*size), err
}
