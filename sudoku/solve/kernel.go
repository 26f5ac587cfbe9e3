package solve

import "fmt"

// Kernel names the kernel in use: "avx512", "avx2" or "portable".
func Kernel() string { return "portable" }

// UseKernel overrides the choice made at start-up. Call it before any other work.
func UseKernel(name string) error {
	if name != "portable" {
		return fmt.Errorf("unknown kernel %q: use portable", name)
	}
	return nil
}
