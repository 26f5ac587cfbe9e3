package kernel

// Slice and Meet serve the loop count. It keeps a chunk of search states, each with a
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
