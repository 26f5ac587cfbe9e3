package effort

import (
	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
)

var kernels = kernel.Available()

func holds(kind sudoku.Kind) bool {
	_, ok := kind.Shape()
	return ok
}
