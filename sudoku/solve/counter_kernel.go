package solve

import "ninefold/sudoku/internal/kernel"

// active calls the loop count's routines of the kernel in use.
var active counterRoutines

type counterRoutines struct{}

func (counterRoutines) Slice(planes *[kernel.KeyBits]kernel.Plane, keys *[kernel.ChunkStates]uint32, count int) {
	kernel.Counters[kernel.Active].Slice(planes, keys, count)
}

func (counterRoutines) Meet(met, planes *[kernel.KeyBits]kernel.Plane, set *kernel.Plane, candidates uint32, blocks int) (int, uint32) {
	return kernel.Counters[kernel.Active].Meet(met, planes, set, candidates, blocks)
}

func (counterRoutines) Pass(to, from *kernel.Queue, members *kernel.Plane, keeps *[kernel.KeyBits]kernel.Keys, placed uint32) {
	kernel.Counters[kernel.Active].Pass(to, from, members, keeps, placed)
}
