package solve

import (
	"fmt"
	"strings"

	"ninefold/sudoku/internal/kernel"
)

var active = kernel.Available()[0]

// Kernel names the kernel in use: "avx512", "avx2" or "portable".
func Kernel() string { return active.Name }

// UseKernel overrides the choice made at start-up. Call it before any other work.
func UseKernel(name string) error {
	var names []string
	for _, available := range kernel.Available() {
		if available.Name == name {
			active = available
			return nil
		}
		names = append(names, available.Name)
	}
	return fmt.Errorf("no kernel %q runs on this machine: use %s", name, strings.Join(names, " or "))
}
