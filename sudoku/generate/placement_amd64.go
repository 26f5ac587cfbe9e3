//go:build !purego

package generate

import "golang.org/x/sys/cpu"

// AMD's processors before Zen 3 have PDEP, but a slow one. They are also the ones with it that lack ERMS.
var quickPDEP = cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT && cpu.X86.HasERMS

func advance(t *placementTables, path *placementPath, placed int) int {
	if quickPDEP {
		return advanceBMI2(t, path, placed)
	}
	return advancePortable(t, path, placed)
}

// advanceBMI2 is advancePortable. Each draw waits for the one before, and PDEP finds a set's nth cell in one step.
//
//go:noescape
func advanceBMI2(t *placementTables, path *placementPath, placed int) int
