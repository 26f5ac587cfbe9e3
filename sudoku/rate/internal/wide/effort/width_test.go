package effort

import (
	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
)

// A wide solve uses no kernel, so one will do.
var kernels = []kernel.Kernel{kernel.Portable}

func holds(sudoku.Kind) bool { return true }
