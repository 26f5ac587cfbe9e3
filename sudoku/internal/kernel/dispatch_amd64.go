//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

func vectorKernels() []Kernel {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasBMI1 || !cpu.X86.HasPOPCNT {
		return nil
	}
	var kernels []Kernel
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW {
		kernels = append(kernels, Kernel{"avx512", 32, stepAVX512, sliceAVX512, meetAVX512, passAVX2})
	}
	return append(kernels, Kernel{"avx2", 16, stepAVX2, sliceAVX2, meetAVX2, passAVX2})
}

//go:noescape
func stepAVX512(boards *[MaxLanes]Board)

//go:noescape
func sliceAVX512(planes *[KeyBits]Plane, keys *[ChunkStates]uint32, count int)

//go:noescape
func meetAVX512(met, planes *[KeyBits]Plane, set *Plane, candidates uint32, blocks int) (size int, live uint32)

//go:noescape
func stepAVX2(boards *[MaxLanes]Board)

//go:noescape
func sliceAVX2(planes *[KeyBits]Plane, keys *[ChunkStates]uint32, count int)

//go:noescape
func meetAVX2(met, planes *[KeyBits]Plane, set *Plane, candidates uint32, blocks int) (size int, live uint32)

// passAVX2 serves AVX-512 too: a state rarely fills even the narrower vector.
//
//go:noescape
func passAVX2(to, from *Queue, members *Plane, keeps *[KeyBits]Keys, placed uint32)
