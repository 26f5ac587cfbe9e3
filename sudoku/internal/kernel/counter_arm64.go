//go:build !purego

package kernel

func init() { Counters[NEON] = Counter{sliceNEON, meetNEON, passNEON} }

//go:noescape
func sliceNEON(planes *[KeyBits]Plane, keys *[ChunkStates]uint32, count int)

//go:noescape
func meetNEON(met, planes *[KeyBits]Plane, set *Plane, candidates uint32, blocks int) (size int, live uint32)

//go:noescape
func passNEON(to, from *Queue, members *Plane, keeps *[KeyBits]Keys, placed uint32)
