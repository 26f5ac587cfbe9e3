package kernel

import "math/bits"

// The portable routines have one lane.

func (t Triple) digits() (x, y, z uint8) { return t.Digit(0), t.Digit(1), t.Digit(2) }

func (r *Rows) pattern(x, y, z uint8) uint {
	return (uint(r[x])<<6 + uint(r[y])<<3 + uint(r[z])) & 0o777
}

func ordersPortable(sums []uint16, fillings []Rows, triples *Triples) {
	x, y, z := triples[0].digits()
	var sum uint16
	sums[0], sums = 0, sums[1:][:len(fillings)]
	for i := range fillings {
		sum += uint16(LastRow(PatternNodes[fillings[i].pattern(x, y, z)]))
		sums[i] = sum
	}
}

func middlePortable(sums *Sums, fillings []Rows, some, others *Triples, blanks *Blanks) {
	const first, second = 0o111111, 0o222222
	u, v, w := some[0].digits()
	x, y, z := others[0].digits()
	sums.Loops[0], sums.Backtracks[0] = 0, 0
	for i := range fillings {
		rows := fillings[i].pattern(u, v, w)<<9 | fillings[i].pattern(x, y, z)
		one := uint8(bits.OnesCount(rows & first))
		two := one*uint8(bits.OnesCount(rows&second)) - uint8(bits.OnesCount(rows&(rows>>1)&first))
		sums.Loops[i+1] = sums.Loops[i] + uint16(1+one+two)
		sums.Backtracks[i+1] = sums.Backtracks[i] + uint16(1&blanks[2]+one&blanks[3]+two&blanks[4])
	}
}

func bottomPortable(sums *Sums, fillings []Rows, triples *Triples, blanks *Blanks) {
	x, y, z := triples[0].digits()
	sums.Loops[0], sums.Backtracks[0], sums.Whole[0] = 0, 0, 0
	loops, backtracks, whole := sums.Loops[1:][:len(fillings)], sums.Backtracks[1:][:len(fillings)], sums.Whole[1:][:len(fillings)]
	var allLoops, allBacktracks, allWhole uint16
	atBlanks := blanks.Rows(6)
	for i := range fillings {
		nodes := PatternNodes[fillings[i].pattern(x, y, z)]
		allLoops += 1 + uint16(SumRows(nodes))
		allBacktracks += uint16(blanks[5]&1) + uint16(SumRows(nodes&atBlanks))
		allWhole += uint16(LastRow(nodes))
		loops[i], backtracks[i], whole[i] = allLoops, allBacktracks, allWhole
	}
}

func (c Class) in(sums []uint16) uint64 { return uint64(sums[c.End] - sums[c.First]) }

func multiplyPortable(totals *Totals, dead []uint32, sums *Sums, products []Product, other, counted int) {
	for i := range products {
		p := &products[i]
		dead[i] = 1
		if ways := p[0].in(sums.Orders[0]) * p[other].in(sums.Orders[other]); ways != 0 {
			totals.Loops[0][0] += ways * p[counted].in(sums.Loops)
			totals.Backtracks[0][0] += ways * p[counted].in(sums.Backtracks)
			dead[i] = uint32((p[counted].in(sums.Whole) - 1) >> 63)
		}
	}
}
