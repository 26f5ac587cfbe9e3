package main

import (
	"unsafe"

	"ninefold/sudoku/internal/kernel"
)

const (
	planeBytes = kernel.ChunkStates / 8
	keysBytes  = int(unsafe.Sizeof(kernel.Keys{}))
)

func init() {
	families["counter"] = func(s isa) {
		if s == neon {
			arm.slice()
			arm.meet()
			arm.pass()
			return
		}
		s.slice()
		s.meet()
		if s == avx2 {
			s.pass()
		}
	}
}
