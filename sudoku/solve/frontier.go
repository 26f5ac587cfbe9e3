package solve

import (
	"context"
	"iter"
	"math/bits"

	"ninefold/sudoku"
	"ninefold/sudoku/solve/internal/kernel"
)

// frontier counts the nodes of the backtracker's search a segment at a time. States
// queue up before each segment. A full queue is expanded in one walk over the segment's
// possible fillings, which carries the set of the queue's states that allow the digits
// so far. That set's size is the number of nodes there, so nodes are counted without
// being made, and only a segment's whole fillings make new states.
type frontier struct {
	plan
	queues [maxSegments]*queue
	keeps  kernel.Keys // what the filling being passed on leaves open

	ctx               context.Context
	limit             int64
	loops, backtracks int64
	stopped           bool
}

// queue holds the states that wait before one segment, and that segment's walk.
type queue struct {
	kernel.Queue
	blocks  int
	planes  [kernel.KeyBits]kernel.Plane // the states that allow each candidate
	allowed [10]kernel.Plane             // by depth: those that allow the walk's digits so far
	placed  [9]uint8                     // by depth: the walk's candidate
}

func eachBit(set uint32) iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; set != 0 && yield(bits.TrailingZeros32(set)); set &= set - 1 {
		}
	}
}

func (f *frontier) begin(ctx context.Context, puzzle *sudoku.Grid, limit int64) {
	f.cut(puzzle)
	f.ctx, f.limit, f.loops, f.backtracks, f.stopped = ctx, limit, f.firstLoops, 0, false
	for index := range f.segments {
		if f.queues[index] == nil {
			f.queues[index] = new(queue)
			for word := range f.queues[index].allowed[0] {
				f.queues[index].allowed[0][word] = ^uint64(0)
			}
		}
		f.queues[index].Reset(len(f.segments) - index)
	}
}

func (f *frontier) enqueue(index int, s *state) { f.queues[index].Add(s[index:len(f.segments)]) }

// seedRoot queues the whole search, for a puzzle with no solution.
func (f *frontier) seedRoot() { f.enqueue(0, &f.root) }

// seedBelow counts the path to a solution, and queues all that the backtracker tries before it.
func (f *frontier) seedBelow(solution *sudoku.Grid) {
	path := f.root
	for index := range f.segments {
		s := &f.segments[index]
		var pathLoops int64
		for depth, b := range s.blanks {
			bit := bits.TrailingZeros32(b.candidates)
			for s.digits[bit] != solution.Cells[b.cell] {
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
			path[index] = key&^b.candidates | 1<<bit
			for later := index; later < len(f.segments); later++ {
				path[later] &= s.keeps[bit][later]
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
		active.Slice(&q.planes, &q.FirstKeys, q.Count)
		f.walk(index, 0, f.root[index])
	}
	q.Count = 0
}

// walk tries each open candidate of the segment's blank at a depth.
func (f *frontier) walk(index, depth int, open uint32) {
	s, q := &f.segments[index], f.queues[index]
	b := &s.blanks[depth]
	for bit := range eachBit(open & b.candidates) {
		nodes := active.Meet(&q.allowed[depth+1], &q.allowed[depth], &q.planes[bit], q.blocks)
		if nodes == 0 {
			continue
		}
		f.backtracks += int64(nodes)
		f.loops += int64(nodes) * b.loops
		q.placed[depth] = uint8(bit)
		if depth+1 < len(s.blanks) {
			f.walk(index, depth+1, open&s.keeps[bit][index])
		} else {
			f.pass(index, nodes)
		}
	}
}

// pass queues for the next segment the states that allow the walk's whole filling.
func (f *frontier) pass(index, count int) {
	s, q, next := &f.segments[index], f.queues[index], f.queues[index+1]
	if next.Count+count > kernel.ChunkStates {
		f.expand(index + 1)
	}
	for i := range next.Width {
		keep := ^uint32(0)
		for _, bit := range q.placed[:len(s.blanks)] {
			keep &= s.keeps[bit][index+1+i]
		}
		f.keeps[i] = keep
	}
	active.Pass(&next.Queue, &q.Queue, &q.allowed[len(s.blanks)], &f.keeps)
}
