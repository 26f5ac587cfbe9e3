package kernel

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
