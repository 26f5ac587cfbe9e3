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
