package pipeline

import (
	"context"
	"errors"
	"iter"
	"runtime"
	"sync/atomic"
	"testing"
)

var errTest = errors.New("test error")

// counting yields 0 to count-1, and then the error if there is one.
func counting(count int, err error) iter.Seq2[int, error] {
	return func(yield func(int, error) bool) {
		for job := range count {
			if !yield(job, nil) {
				return
			}
		}
		if err != nil {
			yield(0, err)
		}
	}
}

func TestPoolKeepsOrderAndBoundsItsLead(t *testing.T) {
	for _, workers := range []int{1, 2, 7} {
		var started atomic.Int64
		next := 0
		err := InOrder(t.Context(), workers, counting(2000, errTest),
			func(_ context.Context, job int) (int, error) {
				started.Add(1)
				for range job % 5 {
					runtime.Gosched()
				}
				return job, nil
			},
			func(result int) error {
				if lead := int(started.Load()) - next; result != next || lead > workers*jobsAhead+1 {
					t.Fatalf("%d workers: got %d for %d, with %d jobs in hand", workers, result, next, lead)
				}
				next++
				return nil
			})
		if err != errTest || next != 2000 {
			t.Errorf("%d workers: %d results, then %v", workers, next, err)
		}
	}
}

func TestPoolStopsAtTheFirstError(t *testing.T) {
	for _, workers := range []int{1, 4} {
		for _, failing := range []string{"work", "deliver", "caller"} {
			ctx, cancel := context.WithCancel(t.Context())
			err := InOrder(ctx, workers, counting(1<<62, nil),
				func(ctx context.Context, job int) (int, error) {
					if job == 10 && failing == "work" {
						return 0, errTest
					}
					if job > 10 {
						<-ctx.Done()
					}
					return job, ctx.Err()
				},
				func(result int) error {
					if result == 10 && failing == "deliver" {
						return errTest
					}
					if result == 10 {
						cancel()
					}
					return nil
				})
			want := map[string]error{"work": errTest, "deliver": errTest, "caller": context.Canceled}[failing]
			if err != want {
				t.Errorf("%d workers, failing %s: got %v", workers, failing, err)
			}
			cancel()
		}
	}
}
