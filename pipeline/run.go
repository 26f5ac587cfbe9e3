package pipeline

import (
	"context"
	"errors"
	"maps"

	"ninefold/internal/output"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/stats"
	"ninefold/sudoku/generate"
)

// Run is the work that is left on a corpus, in a folder that it has claimed. Make writes
// the parts; then, unless the run is a shard, Finish completes the corpus.
type Run struct {
	Plan   *corpus.Manifest // the corpus to be; Finish lists its parts
	Faults []error          // what was found wrong, and is going to be mended

	files       *output.Folder
	folder      *corpus.Folder // the same, or its successor
	kept        output.Kept
	untold      [][2]string // files set aside before there was anyone to tell
	displaced   []int       // the faulty parts that have a file
	sequence    Sequence
	shard       Shard
	recorded    *corpus.Origin // of the work that the folder held, if any
	marked      bool           // readers need no further warning that work is going on
	begunBefore bool           // an earlier run left the corpus unfinished

	parts      map[int]corpus.Part // the sound ones of the run's share, whole or short
	lastClaim  int64               // the corpus size that the highest of them records
	summary    stats.Summary
	summarised map[int]bool
}

var errNoRun = errors.New("the run has no folder: start with Order.Open or Verification.Repair")

// newRun takes a folder by output.Claim or output.Share.
func newRun(ctx context.Context, dir string, claim func(context.Context, string, output.Kind, output.Kept) (*output.Folder, error)) (run *Run, err error) {
	run = &Run{parts: map[int]corpus.Part{}, summarised: map[int]bool{}}
	// A run keeps what it has made, so its commits outlast the context.
	run.files, err = claim(context.WithoutCancel(ctx), dir, output.Work, run.tellKept)
	return run, err
}

// adopt makes the run one that goes on with a corpus.
func (r *Run) adopt(past *history, recorded *corpus.Origin) {
	r.recorded, r.Plan.Revisions, r.Plan.Columns = recorded, recorded.Revisions, recorded.Columns
	r.begunBefore = past.plan != nil
	r.marked = past.manifest != nil && past.manifest.Rows == r.Plan.Rows
	if len(past.present) > 0 {
		r.sequence.MaxAttempts = generate.NoLimit // the recipe is known to give rows
	}
}

func (r *Run) checkRevisions() error {
	if r.RowsLeft() == 0 {
		return nil
	}
	current, err := r.sequence.Origin()
	if err != nil {
		return err
	}
	return checkRevisions(r.folder.Dir, r.recorded, &current)
}

// Close releases the folder.
func (r *Run) Close() {
	if r.files != nil {
		r.files.Close()
	}
}

// Unlock lets other runs into the folder before Close. Only Withdraw may follow.
//
// Deprecated: this serves only Ninefold's own submission of Slurm jobs.
func (r *Run) Unlock() {
	if r.files != nil {
		r.files.Unlock()
	}
}

// Finished reports whether the folder holds the whole corpus already, manifest and all.
func (r *Run) Finished() bool {
	if r.folder == nil {
		return false
	}
	opened, err := corpus.Open(r.folder.Dir)
	return err == nil && opened.Manifest.Rows == r.Plan.Rows && r.RowsLeft() == 0
}

// Reserve records the plan, so that the corpus counts as unfinished and later runs
// find its seed. Make does it by itself.
//
// Deprecated: this serves only Ninefold's own submission of Slurm jobs.
func (r *Run) Reserve() error {
	if r.folder == nil {
		return errNoRun
	}
	if r.marked {
		return nil
	}
	r.marked = true
	return r.folder.Begin(r.Plan)
}

// Withdraw takes back a Reserve that no work has followed.
//
// Deprecated: this serves only Ninefold's own submission of Slurm jobs.
func (r *Run) Withdraw() {
	if r.folder != nil && !r.begunBefore {
		r.folder.Withdraw()
	}
}

// Make writes the parts that the run's share lacks, and tells progress, which may be nil, of each batch of rows.
func (r *Run) Make(ctx context.Context, progress func(rows int)) error {
	if r.folder == nil {
		return errNoRun
	}
	left := r.RowsLeft()
	if left == 0 {
		return nil
	}
	if err := r.setAsideDisplaced(); err != nil {
		return err
	}
	writer := r.folder.NewPartWriter(r.Plan.Origin)
	defer writer.Close()
	gaps := r.gaps(r.shard)
	r.parts = maps.Clone(r.parts) // another goroutine reads the gaps while this one records parts
	return r.sequence.stream(ctx, gaps, left, func(rows []corpus.Row) error {
		// Not sooner, so that a recipe which gives nothing leaves the folder as it was.
		if err := r.Reserve(); err != nil {
			return err
		}
		tell(progress, len(rows))
		return r.store(ctx, writer, int(rows[0].ID/r.Plan.PartRows), rows)
	})
}

// tell calls a listener, if there is one.
func tell[News any](listener func(News), news News) {
	if listener != nil {
		listener(news)
	}
}

// store adds rows to a part, after those that a short part in its place holds already.
func (r *Run) store(ctx context.Context, writer *corpus.PartWriter, index int, rows []corpus.Row) error {
	write := func(rows []corpus.Row) error {
		if r.shard == (Shard{}) {
			summarise(&r.summary, rows)
		}
		return writer.Write(rows)
	}
	if _, exists := r.parts[index]; exists && writer.Rows() == 0 {
		if err := r.scanPart(ctx, index, write); err != nil {
			return err
		}
	}
	if err := write(rows); err != nil || writer.Rows() < r.Plan.PlannedPart(index).Rows {
		return err
	}
	part, err := writer.Commit(r.Plan.Rows)
	if err == nil {
		r.parts[index], r.summarised[index] = part, true
	}
	return err
}

func (r *Run) scanPart(ctx context.Context, index int, visit func([]corpus.Row) error) error {
	return scanPart(ctx, r.folder.Dir, &r.Plan.Origin, index, r.parts[index], visit)
}

func scanPart(ctx context.Context, dir string, origin *corpus.Origin, index int, want corpus.Part, visit func([]corpus.Row) error) error {
	part, err := corpus.OpenPart(dir, index)
	if err != nil {
		return err
	}
	defer part.Close()
	if err := part.Fits(origin, want); err != nil {
		return err
	}
	return part.Scan(ctx, visit)
}

func summarise(summary *stats.Summary, rows []corpus.Row) {
	for i := range rows {
		summary.Add(&rows[i])
	}
}
