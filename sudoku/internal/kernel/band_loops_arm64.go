//go:build !purego

package kernel

func init() { BandCounters[NEON] = BandCounter{8, ordersNEON, middleNEON, bottomNEON, multiplyNEON} }

//go:noescape
func ordersNEON(sums []uint16, fillings []Rows, triples *Triples)

//go:noescape
func middleNEON(sums *Sums, fillings []Rows, some, others *Triples, blanks *Blanks)

//go:noescape
func bottomNEON(sums *Sums, fillings []Rows, triples *Triples, blanks *Blanks)

//go:noescape
func multiplyNEON(totals *Totals, dead []uint32, sums *Sums, products []Product, other, counted int)
