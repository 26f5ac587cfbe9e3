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

	ctx               context.Context
	limit             int64
	loops, backtracks int64
	stopped           bool
}

// queue holds the states that wait before one segment, and that segment's walk.
type queue struct {
	count int
	keys  [kernel.ChunkStates]uint32 // for this segment
	rest  []uint32                   // each state's keys for the later ones, one state after another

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
		q := f.queues[index]
		q.count = 0
		if need := (kernel.ChunkStates + 1) * (len(f.segments) - index + 8); len(q.rest) < need {
			q.rest = make([]uint32, need)
		}
	}
}

// later is the number of segments after one.
func (f *frontier) later(index int) int { return len(f.segments) - index - 1 }

func (f *frontier) enqueue(index int, s *state) {
	q := f.queues[index]
	q.keys[q.count] = s[index]
	copy(q.rest[q.count*f.later(index):], s[index+1:len(f.segments)])
	q.count++
}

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
	if q.count > 0 && !f.stopped {
		q.blocks = (q.count + kernel.BlockStates - 1) / kernel.BlockStates
		clear(q.keys[q.count : q.blocks*kernel.BlockStates])
		active.Slice(&q.planes, &q.keys, q.count)
		f.walk(index, 0, f.root[index])
	}
	q.count = 0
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
	if next.count+count > kernel.ChunkStates {
		f.expand(index + 1)
	}
	width := f.later(index)
	var keeps state
	copy(keeps[:], s.keeps[q.placed[0]][index+1:])
	for _, bit := range q.placed[1:len(s.blanks)] {
		for i, key := range s.keeps[bit][index+1:][:width] {
			keeps[i] &= key
		}
	}
	for word, states := range q.allowed[len(s.blanks)][:(q.count+63)/64] {
		for ; states != 0; states &= states - 1 {
			from := q.rest[(word*64+bits.TrailingZeros64(states))*width:][:width]
			to := next.rest[next.count*(width-1):][:width-1]
			next.keys[next.count] = from[0] & keeps[0]
			for i := range to {
				to[i] = from[i+1] & keeps[i+1]
			}
			next.count++
		}
	}
}
