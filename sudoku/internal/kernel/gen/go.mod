module ninefold/sudoku/internal/kernel/gen

go 1.26.8

require (
	golang.org/x/mod v0.44.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/tools v0.54.0 // indirect
)

require (
	github.com/mmcloughlin/avo v0.6.0
	ninefold v0.0.0
)

replace ninefold => ../../../..
