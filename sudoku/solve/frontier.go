package solve

import (
	"context"
	"math/bits"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
)

// frontier serves every layout but classic 9 × 9, which package bands counts faster.
//
// It counts the nodes of the backtracker's search a segment at a time. States
// queue up before each segment. A full queue is expanded in one walk over the segment's
// possible fillings, which carries the set of the queue's states that allow the digits
// so far. That set's size is the number of nodes there, so nodes are counted without
// being made, and only a segment's whole fillings make new states.
type frontier struct {
	plan
	queues [maxSegments]*queue

	routines          *kernel.Counter
	ctx               context.Context
	limit             int64
	loops, backtracks int64
	stopped           bool
}

// queue holds the states that wait before one segment, and that segment's walk.
// What the kernels read by whole vectors comes first, so that it is aligned.
type queue struct {
	planes  [kernel.KeyBits]kernel.Plane // the states that allow each candidate
	allowed [kernel.KeyBits]kernel.Plane // those that allow the walk's digits up to each candidate
	kernel.Queue
	blocks int
}

func (f *frontier) begin(ctx context.Context, houses *cellHouses, givens []sudoku.Digit, limit int64) {
	f.cut(houses, givens)
	f.routines = &kernel.Counters[kernel.Active]
	f.ctx, f.limit, f.loops, f.backtracks, f.stopped = ctx, limit, f.firstLoops, 0, false
	for index := range f.segments {
		if f.queues[index] == nil {
			f.queues[index] = new(queue)
		}
		f.queues[index].Reset(len(f.segments) - index)
	}
}

func (f *frontier) enqueue(index int, s *state) { f.queues[index].Add(s[index:len(f.segments)]) }

// seedRoot queues the whole search, for a puzzle with no solution.
func (f *frontier) seedRoot() { f.enqueue(0, &f.root) }

// seedBelow counts the path to a solution, and queues all that the backtracker tries before it.
func (f *frontier) seedBelow(solution []sudoku.Digit) {
	path := f.root
	for index := range f.segments {
		s := &f.segments[index]
		var pathLoops int64
		for depth, b := range s.blanks {
			bit := bits.TrailingZeros32(b.candidates)
			for s.digits[bit] != solution[b.cell] {
				bit++
			}
			key := path[index]
			if lower := key & b.candidates & (1<<bit - 1); lower != 0 {
				path[index] = key&^b.candidates | lower
				f.enqueue(index, &path)
				// The walk starts at the segment's first blank, and counts that part of the path again.
				f.loops -= pathLoops
				f.backtracks -= int64(depth)
			}
			path[index] = key&^b.candidates&s.keepsHere[bit] | 1<<bit
			for later, keep := range s.keepsLater[bit][:len(f.segments)-index-1] {
				path[index+1+later] &= keep
			}
			pathLoops += b.loops
		}
		f.loops += pathLoops
	}
}

func (f *frontier) drain() {
	for index := range f.segments {
		f.expand(index)
	}
}

// expand counts the nodes within a segment for all its queued states.
func (f *frontier) expand(index int) {
	q := f.queues[index]
	f.stopped = f.stopped || f.loops > f.limit || f.ctx.Err() != nil
	if q.Count > 0 && !f.stopped {
		q.blocks = (q.Count + kernel.BlockStates - 1) / kernel.BlockStates
		clear(q.FirstKeys[q.Count : q.blocks*kernel.BlockStates])
		f.routines.Slice(&q.planes, &q.FirstKeys, q.Count)
		f.walk(index, f.segments[index].blanks, &everyState, f.root[index], 0)
	}
	q.Count = 0
}

var everyState = func() (all kernel.Plane) {
	for word := range all {
		all[word] = ^uint64(0)
	}
	return all
}()

// walk tries each open candidate of the first of the segment's remaining blanks, on the
// states that allow the candidates placed so far.
func (f *frontier) walk(index int, blanks []blank, states *kernel.Plane, open, placed uint32) {
	s, q := &f.segments[index], f.queues[index]
	for ; open&blanks[0].candidates != 0; blanks = blanks[1:] {
		nodes, live := f.routines.Meet(&q.allowed, &q.planes, states, open&blanks[0].candidates, q.blocks)
		f.backtracks += int64(nodes)
		f.loops += int64(nodes) * blanks[0].loops
		if live == 0 {
			return
		}
		if len(blanks) == 1 {
			f.pass(index, placed, live, min(nodes, q.Count))
			return
		}
		for ; live&(live-1) != 0; live &= live - 1 {
			bit := bits.TrailingZeros32(live)
			f.walk(index, blanks[1:], &q.allowed[bit], open&s.keepsHere[bit], placed|1<<bit)
		}
		last := bits.TrailingZeros32(live) // takes the next turn, in place of a call
		states, open, placed = &q.allowed[last], open&s.keepsHere[last], placed|live
	}
}

// pass queues for the next segment the states that allow a whole filling: the placed
// candidates and each of the last ones, none of which has more than most states.
func (f *frontier) pass(index int, placed, last uint32, most int) {
	q, next := f.queues[index], f.queues[index+1]
	for ; last != 0; last &= last - 1 {
		if next.Count+most > kernel.ChunkStates {
			f.expand(index + 1)
		}
		bit := bits.TrailingZeros32(last)
		f.routines.Pass(&next.Queue, &q.Queue, &q.allowed[bit], f.segments[index].keepsLater, placed|1<<bit)
	}
}
