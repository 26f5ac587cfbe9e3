//go:build !purego

package kernel

func init() { Steppers[NEON] = Stepper{8, stepNEON} }

//go:noescape
func stepNEON(boards *[MaxLanes]Board)
