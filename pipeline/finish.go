package pipeline

import (
	"context"
	"errors"
	"fmt"
	"io"

	"ninefold/internal/output"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/stats"
)

// maxSummaries bounds the memory of reading parts side by side.
const maxSummaries = 8

// Finish summarises the corpus, has publish write the stats and the report, and writes
// the manifest last: a corpus is finished only once all of them are there.
// It tells progress, from several goroutines, of the rows that it reads. Either function may be nil.
func (r *Run) Finish(ctx context.Context, progress func(rows int), publish func(*stats.Summary, *corpus.Manifest) error) error {
	if publish == nil {
		return r.FinishWith(ctx, progress, nil)
	}
	if r.folder != nil && r.folder.Dir != r.files.Dir { // publish writes among the earlier work, so that must go first
		if err := r.FinishWith(ctx, progress, nil); err != nil {
			return err
		}
		return publish(&r.summary, r.Plan)
	}
	return r.FinishWith(ctx, progress, func(_ output.Add, summary *stats.Summary, manifest *corpus.Manifest) error {
		return publish(summary, manifest)
	})
}

// FinishWith is Finish for a publish that hands its files to add. They take their places together with
// the manifest, so that under Force the earlier work stays until all of them are whole.
func (r *Run) FinishWith(ctx context.Context, progress func(rows int),
	publish func(add func(name string, write func(io.Writer) error) error, summary *stats.Summary, manifest *corpus.Manifest) error) error {
	if r.folder == nil {
		return errNoRun
	}
	if r.shard != (Shard{}) || r.RowsLeft() > 0 {
		return errors.New("only a run that has made every part can finish a corpus")
	}
	if err := r.restampLastPart(ctx); err != nil {
		return err
	}
	if err := r.summariseEarlierParts(ctx, progress); err != nil {
		return err
	}
	for _, path := range corpus.Strays(r.folder.Dir, r.Plan) {
		if err := r.setAside(path, fmt.Errorf("%s is not part of the corpus", path)); err != nil {
			return err
		}
	}
	r.Plan.Parts = make([]corpus.Part, r.Plan.PartCount())
	for index := range r.Plan.Parts {
		r.Plan.Parts[index] = r.parts[index]
	}
	if publish != nil {
		if err := publish(r.files.WriteFile, &r.summary, r.Plan); err != nil {
			return err
		}
	}
	return r.folder.Finish(r.Plan)
}

// restampLastPart copies the last part if it was written for a larger corpus, since
// a lost manifest would be rebuilt to the size that this part records.
func (r *Run) restampLastPart(ctx context.Context) error {
	last := r.Plan.PartCount() - 1
	if r.lastClaim <= r.Plan.Rows || r.summarised[last] {
		return nil
	}
	writer := r.folder.NewPartWriter(r.Plan.Origin)
	defer writer.Close()
	return r.store(ctx, writer, last, nil)
}

func (r *Run) summariseEarlierParts(ctx context.Context, progress func(rows int)) error {
	earlier := r.unsummarised()
	workers := max(min(r.sequence.Workers, maxSummaries, len(earlier)), 1)
	summaries := make(chan *stats.Summary, workers)
	summaries <- &r.summary
	for range workers - 1 {
		summaries <- new(stats.Summary)
	}
	err := InOrder(ctx, workers, each(earlier),
		func(ctx context.Context, index int) (int, error) {
			summary := <-summaries
			defer func() { summaries <- summary }()
			return index, r.scanPart(ctx, index, func(rows []corpus.Row) error {
				summarise(summary, rows)
				tell(progress, len(rows))
				return nil
			})
		},
		func(index int) error { r.summarised[index] = true; return nil })
	if _, damaged := errors.AsType[*corpus.PartError](err); damaged {
		return fmt.Errorf("%w; 'ninefold verify --repair' makes it again", err)
	}
	for range workers {
		if summary := <-summaries; summary != &r.summary {
			r.summary.Merge(summary)
		}
	}
	return err
}
