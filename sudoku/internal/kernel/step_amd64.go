//go:build !purego

package kernel

func init() {
	Steppers[AVX512] = Stepper{32, stepAVX512}
	Steppers[AVX2] = Stepper{16, stepAVX2}
}

//go:noescape
func stepAVX512(boards *[MaxLanes]Board)

//go:noescape
func stepAVX2(boards *[MaxLanes]Board)
