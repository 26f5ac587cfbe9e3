package kernel

// Stepper is the routines of the solver.
type Stepper struct {
	// Lanes is the number of boards that Step takes at once.
	Lanes int

	// Step narrows the first Lanes boards, and sets each one's verdict.
	Step func(boards *[MaxLanes]Board)
}

// Steppers are by Kernel.
var Steppers = everywhere(Stepper{portableLanes, stepPortable})
