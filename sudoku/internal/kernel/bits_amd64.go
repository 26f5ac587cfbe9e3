//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// hasQuickPDEP says whether PDEP is worth using for nthBit, on a CPU that Available finds to have it.
// AMD's processors before Zen 3 have a slow one. They are also the ones with it that lack ERMS.
var hasQuickPDEP = cpu.X86.HasERMS
