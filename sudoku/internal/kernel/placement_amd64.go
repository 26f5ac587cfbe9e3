//go:build !purego

package kernel

func init() {
	if hasQuickPDEP {
		Placers[AVX512], Placers[AVX2] = placeAVX2, placeAVX2
	}
}

// placeAVX2 uses no vectors. Each draw waits for the one before, and PDEP finds a set's nth cell in one step.
//
//go:noescape
func placeAVX2(t *PlacementTables, path *PlacementPath, placed int) int
