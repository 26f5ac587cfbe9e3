package pipeline

import (
	"iter"
	"sync/atomic"
	"time"
)

const (
	maxBatch = 512 // keeps the kernels' lanes full, and the rows in cache
	minBatch = 32  // unless other workers would be left idle

	longJob  = 100 * time.Millisecond // so that progress shows
	shortJob = 2 * time.Millisecond   // less is not worth sharing out
)

// pace sizes jobs by how long rows have been taking, which ranges from microseconds
// to minutes. It changes no row.
type pace struct {
	workers int64
	perRow  atomic.Int64 // nanoseconds, or 0 before the first job ends
}

func (p *pace) observe(rows int64, start time.Time) {
	p.perRow.Store(int64(time.Since(start))/rows + 1)
}

// size is the number of rows for the next job. Jobs shrink toward the end, so that all workers finish together.
func (p *pace) size(left int64) int64 {
	most, least := int64(2*minBatch), int64(1)
	if perRow := p.perRow.Load(); perRow > 0 {
		most = min(max(int64(longJob)/perRow, minBatch), maxBatch)
		least = max(int64(shortJob)/perRow, 1)
	}
	if p.workers == 1 {
		return most
	}
	return min(max(left/(2*p.workers), least), most)
}

// cut divides spans that hold total rows into jobs.
func (p *pace) cut(spans iter.Seq[span], total int64) iter.Seq2[span, error] {
	return func(yield func(span, error) bool) {
		for rest := range spans {
			for rest.count > 0 {
				job := span{rest.first, min(p.size(total), rest.count)}
				if !yield(job, nil) {
					return
				}
				rest, total = span{rest.first + job.count, rest.count - job.count}, total-job.count
			}
		}
	}
}
