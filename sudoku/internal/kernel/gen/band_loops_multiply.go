package main

import (
	"unsafe"

	"ninefold/sudoku/internal/kernel"
)

// multiplyBands emits Multiply. A product of two counts seldom passes 15 bits, so the
// bits above those take a turn of their own only then.
func (s isa) multiplyBands() {
	var totals kernel.Totals
	const runBytes = int(unsafe.Sizeof(kernel.Product{}[0]))
	s.begin("multiply"+s.name, "func(totals *byte, dead []byte, sums *byte, products []byte, other, counted int)")
	other, counted, top := s.argument("other"), s.argument("counted"), s.sumsList(unsafe.Offsetof(bandSums.Orders))
	threeWords := address(memory{Base: other, Index: other, Scale: 2}) // in each slice
	second := memory{Base: s.loadScalar(field(parameter("sums"), unsafe.Offsetof(bandSums.Orders)).Idx(threeWords, 8), 8)}
	loops, backtracks, whole := s.sumsList(unsafe.Offsetof(bandSums.Loops)), s.sumsList(unsafe.Offsetof(bandSums.Backtracks)), s.sumsList(unsafe.Offsetof(bandSums.Whole))
	pieces := func(piece int) (loops, backtracks memory) {
		at := parameter("totals").Offset(piece * int(unsafe.Sizeof(totals.Loops[0])))
		return field(at, unsafe.Offsetof(totals.Loops)), field(at, unsafe.Offsetof(totals.Backtracks))
	}
	var total [2][2]vector
	for piece := range total {
		loops, backtracks := pieces(piece)
		total[piece] = [2]vector{s.load(loops), s.load(backtracks)}
	}
	product, dead := s.sliceStart("products"), s.sliceStart("dead")
	zero, lowBits, addProducts := s.each(0), s.each(1<<15-1), s.productAdder()
	loop("product", s.sliceLength("products"), func() {
		class := func(run memory) func(list memory) vector {
			first, end := s.vectorOffset(run), s.vectorOffset(run.Offset(4))
			return func(list memory) vector { return s.do(subtract, s.load(list.Idx(end, 1)), list.Idx(first, 1)) }
		}
		a, b := class(product)(top), class(product.Idx(other, uint8(runBytes)))(second)
		count := class(product.Idx(counted, uint8(runBytes)))
		s.storeScalar(s.laneBits(s.do(equal, s.min(s.min(a, b), count(whole)), zero)), dead, 4)
		nodes := [2]vector{count(loops), count(backtracks)}
		low, high := s.and(s.do(multiply, a, b), lowBits), s.above15Bits(a, b)
		addProducts(total[0][0], low, nodes[0])
		addProducts(total[0][1], low, nodes[1])
		s.jumpIfNone(high, "added")
		addProducts(total[1][0], high, nodes[0])
		addProducts(total[1][1], high, nodes[1])
		s.label("added")
		advance(product.Base, 3*runBytes)
		advance(dead.Base, 4)
	})
	for piece := range total {
		loops, backtracks := pieces(piece)
		s.store(total[piece][0], loops)
		s.store(total[piece][1], backtracks)
	}
	s.end()
}
