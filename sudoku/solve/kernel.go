package solve

import (
	"fmt"
	"strings"

	"ninefold/sudoku/internal/kernel"
)

// Kernel names the kernel in use: "avx512", "avx2", "neon" or "portable".
func Kernel() string { return kernel.Active.String() }

// UseKernel overrides the choice made at start-up. Call it before any other work.
func UseKernel(name string) error {
	var names []string
	for _, available := range kernel.Available() {
		if available.String() == name {
			kernel.Active = available
			return nil
		}
		names = append(names, available.String())
	}
	return fmt.Errorf("no kernel %q runs on this machine: use %s", name, strings.Join(names, " or "))
}
