//go:build !purego

package kernel

func init() {
	Steppers[AVX512] = Stepper{32, stepAVX512, fromDigitsAVX512, toDigitsAVX512}
	Steppers[AVX2] = Stepper{16, stepAVX2, fromDigitsAVX2, toDigitsAVX2}
}

//go:noescape
func stepAVX512(from, to *Boards, rounds int) (dead, filled uint32)

//go:noescape
func fromDigitsAVX512(cells *Cells, digits *Digits)

//go:noescape
func toDigitsAVX512(digits *Digits, cells *Cells)

//go:noescape
func stepAVX2(from, to *Boards, rounds int) (dead, filled uint32)

//go:noescape
func fromDigitsAVX2(cells *Cells, digits *Digits)

//go:noescape
func toDigitsAVX2(digits *Digits, cells *Cells)
