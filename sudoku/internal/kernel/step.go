package kernel

import "ninefold/sudoku"

// Stepper is the routines of the solver.
type Stepper struct {
	// Lanes is the number of boards that Step takes at once.
	Lanes int

	// Step narrows the first Lanes boards of from into those of to, which may be the same, in
	// at least one round. It has a bit in dead for each that has an empty cell or a box
	// without some digit, and in filled for each that has no cell with several candidates.
	Step func(from, to *Boards, rounds int) (dead, filled uint32)

	// FromDigits gives each given its one candidate, each blank all nine, and anything else none.
	FromDigits func(cells *Cells, digits *Digits)

	// ToDigits is its inverse, for cells that have one candidate each.
	ToDigits func(digits *Digits, cells *Cells)
}

type (
	// Boards has a board for each lane.
	Boards = [MaxLanes]*Board

	// Cells are sets of candidates, with bit d-1 for digit d.
	Cells = [81]uint16

	// Digits are a grid's, with 0 for a blank.
	Digits = [81]sudoku.Digit
)

// Steppers are by Kernel.
var Steppers = everywhere(Stepper{portableLanes, stepPortable, fromDigitsPortable, toDigitsPortable})

var (
	candidatesOf = [256]uint16{AllDigits, 1, 2, 4, 8, 16, 32, 64, 128, 256}
	digitOf      = [AllDigits + 1]sudoku.Digit{1: 1, 2: 2, 4: 3, 8: 4, 16: 5, 32: 6, 64: 7, 128: 8, 256: 9}
)

func fromDigitsPortable(cells *Cells, digits *Digits) {
	for cell, digit := range digits {
		cells[cell] = candidatesOf[digit]
	}
}

func toDigitsPortable(digits *Digits, cells *Cells) {
	for cell, candidates := range cells {
		digits[cell] = digitOf[candidates&AllDigits]
	}
}
