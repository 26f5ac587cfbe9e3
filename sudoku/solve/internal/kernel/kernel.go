// Package kernel holds the vector routines under package solve: one set for AVX-512,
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

	// Meet sets the first blocks of both to the intersection of a and b, and returns its size.
	Meet func(both, a, b *Plane, blocks int) int

	// Pass adds to a queue those states of the one before it that are members of a
	// set, which is not empty. Each loses its first key, and the bits outside keeps.
	Pass func(to, from *Queue, members *Plane, keeps *Keys)
}

// Available lists the kernels that this CPU runs, fastest first.
func Available() []Kernel {
	return append(vectorKernels(), Kernel{"portable", portableLanes, stepPortable, slicePortable, meetPortable, passPortable})
}
