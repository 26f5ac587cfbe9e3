// Command gen writes the AVX-512 and AVX2 kernels. Run it with go generate.
// The layouts and the reasoning are drawn in the package above.
package main

import asm "github.com/mmcloughlin/avo/build"

func main() {
	asm.ConstraintExpr("!purego")
	for _, set := range []isa{avx512, avx2} {
		set.step()
		set.slice()
		set.meet()
	}
	avx2.pass()
	asm.Generate()
}
