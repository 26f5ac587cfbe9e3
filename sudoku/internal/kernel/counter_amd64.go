//go:build !purego

package kernel

func init() {
	Counters[AVX512] = Counter{sliceAVX512, meetAVX512, passAVX2}
	Counters[AVX2] = Counter{sliceAVX2, meetAVX2, passAVX2}
}

//go:noescape
func sliceAVX512(planes *[KeyBits]Plane, keys *[ChunkStates]uint32, count int)

//go:noescape
func meetAVX512(met, planes *[KeyBits]Plane, set *Plane, candidates uint32, blocks int) (size int, live uint32)

//go:noescape
func sliceAVX2(planes *[KeyBits]Plane, keys *[ChunkStates]uint32, count int)

//go:noescape
func meetAVX2(met, planes *[KeyBits]Plane, set *Plane, candidates uint32, blocks int) (size int, live uint32)

// passAVX2 serves AVX-512 too: a state rarely fills even the narrower vector.
//
//go:noescape
func passAVX2(to, from *Queue, members *Plane, keeps *[KeyBits]Keys, placed uint32)
