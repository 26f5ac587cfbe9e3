package generate

import (
	"context"
	"fmt"
	"math"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"ninefold/internal/wording"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

// NoLimit, as the most attempts, never gives up. It suits a recipe that is known to
// give puzzles, as when a run resumes.
const NoLimit = math.MaxInt64

// By default a Generator gives up at whichever of these comes first. Candidates differ
// a thousandfold in cost, so no count alone could bound the wait.
const (
	defaultAttempts = 5_000_000
	defaultWait     = 20 * time.Second
)

// UnreachableError says that a Generator gave up before it had accepted any puzzle.
type UnreachableError struct {
	Attempts  int64 // candidates tried
	Ambiguous int64 // those of them that had several solutions
	spec      Spec
	scarce    bool // it did not start
}

// A 9 × 9 Sudoku with this few blanks hardly ever needs more than singles. Steering finds
// one at 11 in some hundred thousand candidates, and has found none below.
const scarceBlanks = 11

// scarce reports a target that is no use to search for, unless the user insists.
func (s Spec) scarce() bool {
	_, singles := rate.NakedSingle.Range()
	return s.Shape == sudoku.Sudoku9 && s.Blanks != nil && *s.Blanks <= scarceBlanks && s.target().rating.low > int64(singles)
}

func (e *UnreachableError) Error() string {
	cause, remedies := "none was on target", e.spec.targetRemedies()
	switch {
	case e.scarce:
		return fmt.Sprintf("hardly any puzzle with %d blanks or fewer needs more than singles: raise --blanks %d, relax %s, or search anyway with --max-attempts %d",
			scarceBlanks, *e.spec.Blanks, strings.Join(e.spec.ratingFlags(), " and "), defaultAttempts)
	case e.Attempts == 0:
		return "no grid was filled in time: raise --restart-after, or set --max-attempts to wait longer"
	case e.Attempts == e.Ambiguous:
		cause, remedies = "every one had several solutions", []string{e.spec.ambiguityRemedy(), "add --keep-ambiguous"}
	}
	remedies = append(remedies, fmt.Sprintf("search longer with --max-attempts %d", 10*e.Attempts))
	return fmt.Sprintf("gave up after %d candidates, since %s: %s", e.Attempts, cause, wording.OneOf(remedies))
}

func (s Spec) ambiguityRemedy() string {
	switch s.Blanking {
	case Mask:
		return "put more 1s in --mask"
	case Lines:
		return fmt.Sprintf("lower --rounds %d", s.Rounds)
	}
	return fmt.Sprintf("lower --blanks %d", *s.Blanks)
}

func (s Spec) targetRemedies() []string {
	var remedies []string
	for _, flag := range s.targetFlags() {
		remedies = append(remedies, "relax "+flag)
	}
	switch {
	case s.Blanks != nil && remedies == nil:
		remedies = append(remedies, fmt.Sprintf("lower --blanks %d", *s.Blanks))
	case s.Blanks != nil:
		remedies = append(remedies, fmt.Sprintf("change --blanks %d", *s.Blanks))
	}
	if s.Blanking != Unique {
		remedies = append(remedies, "use --blank unique")
	}
	if s.Symmetry != NoSymmetry {
		remedies = append(remedies, "drop --symmetry "+string(s.Symmetry))
	}
	return remedies
}

// patience decides when to give up. One accepted puzzle proves that the Spec can be
// met, and from then on nothing gives up: an unlucky row only takes longer.
type patience struct {
	maxAttempts         int64
	wait                time.Duration // 0 for no limit
	deadline            func() time.Time
	proven              atomic.Bool
	attempts, ambiguous atomic.Int64
}

func newPatience(maxAttempts int64) *patience {
	p := &patience{maxAttempts: maxAttempts}
	if maxAttempts <= 0 {
		p.maxAttempts, p.wait = defaultAttempts, defaultWait
	}
	p.deadline = sync.OnceValue(func() time.Time { return time.Now().Add(p.wait) })
	return p
}

// watch returns a context that also ends when the wait runs out with nothing accepted.
func (p *patience) watch(ctx context.Context) (context.Context, context.CancelFunc) {
	if p.wait == 0 || p.proven.Load() {
		return ctx, func() {}
	}
	ctx, cancel := context.WithCancel(ctx)
	timer := time.AfterFunc(time.Until(p.deadline()), func() {
		if !p.proven.Load() {
			cancel()
		}
	})
	return ctx, func() { timer.Stop(); cancel() }
}

// prove notes that a puzzle was accepted.
func (p *patience) prove() {
	if !p.proven.Load() { // a store each time would bounce between the workers' caches
		p.proven.Store(true)
	}
}

// tally counts candidates, and those of them that had several solutions.
type tally struct{ attempts, ambiguous int64 }

// endures counts a round's candidates, and reports whether to go on.
func (p *patience) endures(round tally) bool {
	if p.proven.Load() {
		return true
	}
	p.ambiguous.Add(round.ambiguous)
	return p.attempts.Add(round.attempts) < p.maxAttempts
}

func (p *patience) giveUp(spec Spec) error {
	attempts := p.attempts.Load()
	return &UnreachableError{Attempts: attempts, Ambiguous: min(p.ambiguous.Load(), attempts), spec: spec}
}
