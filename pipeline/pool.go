// Package pipeline makes, measures and stores puzzles in bulk: recipes, the worker
// pool, and runs that can be resumed, sharded, verified and repaired.
package pipeline

import (
	"context"
	"iter"

	"golang.org/x/sync/errgroup"
)

// jobsAhead is how many jobs each worker may be ahead of the one being delivered.
// It bounds memory, and lets the others go on while one job or a disk is slow.
const jobsAhead = 8

// InOrder runs work on every job, on some workers at once, and hands the results to
// deliver in the order of the jobs, on the caller's goroutine. It stops at the first
// error. An error from jobs itself counts only after the results before it.
// With one worker no goroutine is started.
func InOrder[Job, Result any](ctx context.Context, workers int, jobs iter.Seq2[Job, error],
	work func(context.Context, Job) (Result, error), deliver func(Result) error) error {
	if workers <= 1 {
		return oneByOne(ctx, jobs, work, deliver)
	}
	type task struct {
		job    Job
		result chan Result
	}
	caller := ctx
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	group, ctx := errgroup.WithContext(ctx)
	tasks := make(chan task, workers*jobsAhead)
	order := make(chan chan Result, workers*jobsAhead)

	var jobsErr error
	group.Go(func() error {
		defer close(order)
		defer close(tasks)
		for job, err := range jobs {
			if jobsErr = err; err != nil {
				break
			}
			next := task{job, make(chan Result, 1)}
			if !send(ctx, order, next.result) || !send(ctx, tasks, next) {
				break
			}
		}
		return nil
	})
	for range workers {
		group.Go(func() error {
			for next := range tasks {
				if ctx.Err() != nil {
					break
				}
				result, err := work(ctx, next.job)
				if err != nil {
					return err
				}
				next.result <- result
			}
			return nil
		})
	}

	deliverErr := deliverInOrder(ctx, order, deliver)
	if deliverErr != nil {
		cancel()
	}
	workErr := group.Wait()
	for _, err := range []error{deliverErr, workErr, caller.Err(), jobsErr} {
		if err != nil {
			return err
		}
	}
	return nil
}

func send[T any](ctx context.Context, channel chan<- T, value T) bool {
	select {
	case channel <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

// deliverInOrder returns only deliver's own error; if the context ends, its cause is known elsewhere.
func deliverInOrder[Result any](ctx context.Context, order <-chan chan Result, deliver func(Result) error) error {
	for pending := range order {
		select {
		case result := <-pending:
			if err := deliver(result); err != nil {
				return err
			}
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}

func oneByOne[Job, Result any](ctx context.Context, jobs iter.Seq2[Job, error],
	work func(context.Context, Job) (Result, error), deliver func(Result) error) error {
	for job, err := range jobs {
		if err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		result, err := work(ctx, job)
		if err != nil {
			return err
		}
		if err := deliver(result); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// each makes jobs of a slice.
func each[Job any](jobs []Job) iter.Seq2[Job, error] {
	return func(yield func(Job, error) bool) {
		for _, job := range jobs {
			if !yield(job, nil) {
				return
			}
		}
	}
}
