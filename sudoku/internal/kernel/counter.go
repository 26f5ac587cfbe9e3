package kernel

// Slice, Meet and Pass serve the general loop count. It keeps a chunk of search states, each with a
// key whose bit k says that candidate k is still open. Slice turns the keys on their side:
//
//	         bit 31 … 2 1 0                   state 0 1 2 3 …
//	state 0    0  …  1 0 1          plane 0       1 0 0 1 …
//	state 1    1  …  1 1 0    →     plane 1       0 1 0 1 …
//	state 2    0  …  0 0 0          plane 2       1 1 0 0 …
//
// The states that allow a run of candidates are then the intersection of their planes,
// which Meet finds and counts for hundreds of states an instruction.
const (
	KeyBits     = 32
	BlockStates = 512 // one vector of the widest kernel
	ChunkStates = 4 * BlockStates
)

// Plane is a set of a chunk's states.
type Plane [ChunkStates / 64]uint64

// Keys are the keys of one state: at most 27, and room to read them by whole vectors.
type Keys [32]uint32

// Queue is a chunk of states with Width keys each.
type Queue struct {
	FirstKeys    [ChunkStates]uint32 // each state's first key again, for Slice
	Count, Width int
	States       []uint32 // one after another, and a vector of slack
}

// Reset empties the queue, and sets its width.
func (q *Queue) Reset(width int) {
	q.Count, q.Width = 0, width
	if need := ChunkStates*width + len(Keys{}); len(q.States) < need {
		q.States = make([]uint32, need)
	}
}

// Add appends a state.
func (q *Queue) Add(keys []uint32) {
	q.FirstKeys[q.Count] = keys[0]
	copy(q.States[q.Count*q.Width:], keys)
	q.Count++
}

// Counter is the routines of the loop count on layouts other than classic 9 × 9.
type Counter struct {
	// Slice sets planes[k] to bit k of each of the first count keys. It fills whole
	// blocks, so keys must be 0 from count to the end of its block.
	Slice func(planes *[KeyBits]Plane, keys *[ChunkStates]uint32, count int)

	// Meet intersects the first blocks of a set with the planes of some candidates, at
	// least one, into the same places of met. It returns the sum of the intersections'
	// sizes, and the candidates whose intersection is not empty.
	Meet func(met, planes *[KeyBits]Plane, set *Plane, candidates uint32, blocks int) (size int, live uint32)

	// Pass adds to a queue those states of the one before it that are members of a set,
	// which is not empty. Each loses its first key, and of its other keys the bits
	// outside keeps[k], for every k of the placed candidates.
	Pass func(to, from *Queue, members *Plane, keeps *[KeyBits]Keys, placed uint32)
}

// Counters are by Kernel.
var Counters = everywhere(Counter{slicePortable, meetPortable, passPortable})
