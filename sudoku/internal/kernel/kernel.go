// Package kernel holds the routines that have assembly for AVX-512, AVX2 or NEON,
// with their twins in portable Go. All give the same bits.
//
// The routines come in families, and a file's name begins with its family's, here and in gen:
//
//	step         the solver's step on many boards
//	band_loops   the loop count of classic 9 × 9
//	counter      the loop count of other layouts
//	effort       simulated solves
//	placement    random placement
//
// Each family has a table with an entry for each Kernel. It starts out portable, and the
// family's file for an architecture fills in what that has.
package kernel

import (
	"slices"

	"golang.org/x/sys/cpu"
)

//go:generate go run -C gen -tags purego .

// Kernel is an instruction set that the routines are written for.
type Kernel uint8

// The kernels, fastest first.
const (
	AVX512 Kernel = iota
	AVX2
	NEON
	Portable
	kernels
)

func (k Kernel) String() string { return [kernels]string{"avx512", "avx2", "neon", "portable"}[k] }

// Active is the kernel in use. It may change only before any work.
var Active = Available()[0]

// All lists the kernels of every CPU.
func All() []Kernel { return []Kernel{AVX512, AVX2, NEON, Portable} }

// Available lists the kernels that this CPU runs, fastest first.
func Available() []Kernel {
	avx2 := assembly == "amd64" && cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
	runs := [kernels]bool{
		AVX512:   avx2 && cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL,
		AVX2:     avx2,
		NEON:     assembly == "arm64", // every such CPU has it
		Portable: true,
	}
	return slices.DeleteFunc(All(), func(k Kernel) bool { return !runs[k] })
}

// everywhere starts a family's table.
func everywhere[Routines any](portable Routines) [kernels]Routines {
	return [kernels]Routines{portable, portable, portable, portable}
}
