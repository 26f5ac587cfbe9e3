//go:build !purego

package kernel

func init() { Steppers[NEON] = Stepper{8, stepNEON, fromDigitsNEON, toDigitsNEON} }

//go:noescape
func stepNEON(from, to *Boards, rounds int) (dead, filled uint32)

//go:noescape
func fromDigitsNEON(cells *Cells, digits *Digits)

//go:noescape
func toDigitsNEON(digits *Digits, cells *Cells)
