//go:build !purego

package kernel

func init() {
	BandCounters[AVX512] = BandCounter{32, ordersAVX512, middleAVX512, bottomAVX512, multiplyAVX512}
	BandCounters[AVX2] = BandCounter{16, ordersAVX2, middleAVX2, bottomAVX2, multiplyAVX2}
}

//go:noescape
func ordersAVX512(sums []uint16, fillings []Rows, triples *Triples)

//go:noescape
func middleAVX512(sums *Sums, fillings []Rows, some, others *Triples, blanks *Blanks)

//go:noescape
func bottomAVX512(sums *Sums, fillings []Rows, triples *Triples, blanks *Blanks)

//go:noescape
func multiplyAVX512(totals *Totals, dead []uint32, sums *Sums, products []Product, other, counted int)

//go:noescape
func ordersAVX2(sums []uint16, fillings []Rows, triples *Triples)

//go:noescape
func middleAVX2(sums *Sums, fillings []Rows, some, others *Triples, blanks *Blanks)

//go:noescape
func bottomAVX2(sums *Sums, fillings []Rows, triples *Triples, blanks *Blanks)

//go:noescape
func multiplyAVX2(totals *Totals, dead []uint32, sums *Sums, products []Product, other, counted int)
