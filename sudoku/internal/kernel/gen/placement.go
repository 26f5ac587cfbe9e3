package main

import (
	"math/bits"
	"unsafe"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"ninefold/sudoku/internal/kernel"
)

// The gain is in picking a bit, for which only x86 has an instruction.
func init() {
	families["placement"] = func(s isa) {
		if s == avx2 {
			s.placeAtRandom()
		}
	}
}

// These serve only for their fields' offsets.
var (
	aPlacement          kernel.Placement
	somePlacementTables kernel.PlacementTables
)

// cellSet is a kernel.CellSet: its low word and its high one.
type cellSet [2]scalar

func (s isa) loadSet(from memory) cellSet {
	return cellSet{s.loadScalar(from, 8), s.loadScalar(from.Offset(8), 8)}
}

func (c cellSet) store(to memory) {
	asm.MOVQ(c[0], to)
	asm.MOVQ(c[1], to.Offset(8))
}

// placeAtRandom emits a Placer.
func (s isa) placeAtRandom() {
	s.begin("place"+s.name, "func(t, path *byte, placed int) int")
	const stride = int(unsafe.Sizeof(aPlacement))
	at := memory{Base: s.argument("placed")}
	asm.IMUL3Q(operand.U32(stride), at.Base, at.Base)
	asm.ADDQ(s.argument("path"), at.Base)
	var (
		emptyAt, openAt     = field(at, unsafe.Offsetof(aPlacement.Empty)), field(at, unsafe.Offsetof(aPlacement.Open))
		choicesAt, randomAt = field(at, unsafe.Offsetof(aPlacement.Choices)), field(at, unsafe.Offsetof(aPlacement.Random))
		lackingAt, cellAt   = field(at, unsafe.Offsetof(aPlacement.Lacking)), field(at, unsafe.Offsetof(aPlacement.Cell))
		tables              = parameter("t")
		choices, open       = s.loadSet(choicesAt), s.loadSet(openAt)
		random, lacking     = s.loadScalar(randomAt, 8), s.loadScalar(lackingAt, 4)
	)
	s.jump("test")

	s.label("draw")
	drawn, cell := s.drawCell(choices, random)
	for i := range choices {
		asm.XORQ(drawn[i], choices[i])
	}
	choices.store(choicesAt)
	asm.MOVQ(random, randomAt)

	// The next placement's choices start as all empty cells, which is right for a new digit.
	for i := range choices {
		asm.ANDNQ(emptyAt.Offset(8*i), drawn[i], choices[i])
	}
	asm.ORQ(drawn[1], drawn[0])
	asm.TZCNTQ(drawn[0], drawn[0])
	asm.ADDQ(drawn[0], cell)
	s.storeScalar(cell, cellAt, 1)
	advance(at.Base, stride)
	choices.store(emptyAt)
	asm.DECQ(lacking)
	asm.JZ(operand.LabelRef("newDigit"))
	asm.ADDQ(cell, cell)
	for i := range choices {
		asm.MOVQ(field(tables, unsafe.Offsetof(somePlacementTables.Takes)).Idx(cell, 8).Offset(8*i), choices[i])
		asm.ANDNQ(open[i], choices[i], choices[i])
	}

	s.label("opened")
	for i := range choices {
		asm.MOVQ(choices[i], open[i])
	}
	open.store(openAt)
	s.storeScalar(lacking, lackingAt, 4)

	s.label("test")
	either := asm.GP64()
	asm.MOVQ(choices[0], either)
	asm.ORQ(choices[1], either)
	asm.JNZ(operand.LabelRef("draw"))
	choices.store(choicesAt)
	asm.SUBQ(s.argument("path"), at.Base)
	asm.SHRQ(operand.U8(bits.TrailingZeros(uint(stride))), at.Base) // the tests fail unless that is a power of two
	s.result(0, at.Base.(scalar))
	asm.RET()

	s.label("newDigit")
	asm.MOVQ(field(tables, unsafe.Offsetof(somePlacementTables.Size)), lacking)
	s.jump("opened")
}

// drawCell is CellSet.draw. It gives the set of that cell alone, and the first cell of its word.
func (s isa) drawCell(choices cellSet, random scalar) (drawn cellSet, first scalar) {
	nextSplitMix(random, reg.RDX)
	inLow, size, fraction := asm.GP64(), asm.GP64(), asm.GP64()
	asm.POPCNTQ(choices[0], inLow)
	asm.POPCNTQ(choices[1], size)
	asm.ADDQ(inLow, size)
	n := asm.GP64()
	asm.MULXQ(size, fraction, n)

	// Unbiased, or else draw again.
	asm.CMPQ(fraction, size)
	asm.JCC(operand.LabelRef("unbiased"))
	asm.MOVQ(size, reg.RAX)
	asm.NEGQ(reg.RAX)
	asm.XORL(reg.EDX, reg.EDX)
	asm.DIVQ(size)
	asm.CMPQ(fraction, reg.RDX)
	asm.JCS(operand.LabelRef("draw"))
	s.label("unbiased")

	drawn = cellSet{s.number(1), s.number(1)}
	asm.SHLXQ(n, drawn[0], drawn[0])
	asm.SUBQ(inLow, n) // this leaves the carry set if the cell is in the low word
	asm.SHLXQ(n, drawn[1], drawn[1])
	for i := range drawn {
		asm.PDEPQ(choices[i], drawn[i], drawn[i])
	}
	zero, first := s.number(0), s.number(kernel.LowCells)
	asm.CMOVQCC(zero, drawn[0])
	asm.CMOVQCS(zero, drawn[1])
	asm.CMOVQCS(zero, first)
	return drawn, first
}

// nextSplitMix is SplitMix.Next.
func nextSplitMix(state scalar, word reg.Register) {
	other := asm.GP64()
	asm.MOVQ(operand.U64(0x9e3779b97f4a7c15), other)
	asm.ADDQ(other, state)
	asm.MOVQ(state, word)
	for _, round := range []struct {
		shift  operand.U8
		factor operand.U64
	}{{30, 0xbf58476d1ce4e5b9}, {27, 0x94d049bb133111eb}, {31, 1}} {
		asm.MOVQ(word, other)
		asm.SHRQ(round.shift, other)
		asm.XORQ(other, word)
		if round.factor != 1 {
			asm.MOVQ(round.factor, other)
			asm.IMULQ(other, word)
		}
	}
}
