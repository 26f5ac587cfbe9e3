//go:build !purego

package kernel

// A solve's rivals fill only the narrower vector.
func init() {
	if hasQuickPDEP {
		Simulators[AVX512], Simulators[AVX2] = simulateAVX2, simulateAVX2
	}
}

//go:noescape
func simulateAVX2(r *Run) (cost uint64)
