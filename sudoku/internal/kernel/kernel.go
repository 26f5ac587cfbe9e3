// Package kernel holds the vector routines for classic 9 × 9: one set for AVX-512,
// one for AVX2 and their twin in portable Go. All three give the same bits.
package kernel

//go:generate go run -C gen -tags purego . -out ../kernels_amd64.s

// Kernel is the set of routines for one kind of CPU.
type Kernel struct {
	Name string

	// Lanes is the number of boards that Step takes at once.
	Lanes int

	// Step narrows the first Lanes boards, and sets each one's verdict.
	Step func(boards *[MaxLanes]Board)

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

// Available lists the kernels that this CPU runs, fastest first.
func Available() []Kernel {
	return append(vectorKernels(), Kernel{"portable", portableLanes, stepPortable, slicePortable, meetPortable, passPortable})
}
