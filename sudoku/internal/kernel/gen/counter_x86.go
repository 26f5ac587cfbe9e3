package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"ninefold/sudoku/internal/kernel"
)

// eachBit emits a body for each bit of a set that is not empty, and empties the set.
// The body gets the bit's number times a stride.
func eachBit(label string, set scalar, stride int, body func(offset reg.Register)) {
	asm.Label(label)
	offset := asm.GP64()
	asm.TZCNTQ(set, offset)
	asm.IMUL3Q(operand.U32(stride), offset, offset)
	body(offset)
	asm.BLSRQ(set, set)
	asm.JNZ(operand.LabelRef(label))
}

// slice emits Slice. It takes as many keys as a vector has bytes, 16 for each part:
//
//	load      | keys 0-3 | keys 16-19 |  | keys 4-7 | keys 20-23 |  …   four vectors
//	shuffle   each part groups its four keys' bytes 0, then their bytes 1, …
//	unpack    vector b holds byte b of every key, in order
//	top bits  give one plane's word; adding the vector to itself brings up the next bit
func (s isa) slice() {
	groupBytes := s.lookUpTable("groupBytes", [partBytes]byte{0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15})
	s.begin("slice"+s.name, "func(planes, keys *byte, count int)")
	planes, keys, grouping := parameter("planes"), parameter("keys"), s.load(groupBytes)
	turns := s.argument("count")
	advance(turns, kernel.BlockStates-1)
	asm.ANDQ(operand.I32(-kernel.BlockStates), turns)
	asm.SHRQ(operand.U8(pick(s, 6, 5)), turns)
	loop("keys", turns, func() {
		var rows [4]vector
		for i := range rows {
			rows[i] = s.apply(asm.VPSHUFB, s.loadParts(func(part int) memory { return keys.Offset((4*part + i) * partBytes) }), grouping)
		}
		for range 2 {
			rows = [4]vector{
				s.apply(asm.VPUNPCKLDQ, rows[0], rows[2]), s.apply(asm.VPUNPCKHDQ, rows[0], rows[2]),
				s.apply(asm.VPUNPCKLDQ, rows[1], rows[3]), s.apply(asm.VPUNPCKHDQ, rows[1], rows[3]),
			}
		}
		for bit := 7; bit >= 0; bit-- {
			for i, row := range rows {
				s.storeTopBits(row, planes.Offset((8*i+bit)*planeBytes))
				if bit > 0 {
					asm.VPADDB(row, row, row)
				}
			}
		}
		advance(keys.Base, 4*s.bytes)
		advance(planes.Base, s.bytes/8)
	})
	s.end()
}

func (s isa) storeTopBits(bytes vector, to memory) {
	if s == avx512 {
		mask := asm.K()
		asm.VPMOVB2M(bytes, mask)
		asm.KMOVQ(mask, to)
	} else {
		mask := asm.GP32()
		asm.VPMOVMSKB(bytes, mask)
		asm.MOVL(mask, to)
	}
}

// meet emits Meet. It counts bits by looking up each half byte, and sums the counts
// by byte, where a whole plane adds at most 64.
func (s isa) meet() {
	bitCounts := s.lookUpTable("bitCounts", [partBytes]byte{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4})
	s.begin("meet"+s.name, "func(met, planes, set *byte, candidates uint32, blocks int) (size int, live uint32)")
	met, planes, set := parameter("met"), parameter("planes"), parameter("set")
	candidates, live := s.argument("candidates"), asm.GP32()
	counts, lowHalves, zero, sizes := s.load(bitCounts), s.each(0x0f0f), s.each(0), s.each(0)
	asm.XORL(live, live)
	eachBit("candidate", candidates, planeBytes, func(offset reg.Register) {
		both, plane, states := memory{Base: address(met.Idx(offset, 1))}, memory{Base: address(planes.Idx(offset, 1))}, memory{Base: address(set)}
		sums := s.load(zero)
		loop("block", s.argument("blocks"), func() {
			for at := 0; at < kernel.BlockStates/8; at += s.bytes {
				shared := s.and(s.load(states.Offset(at)), plane.Offset(at))
				s.store(shared, both.Offset(at))
				for _, halves := range []vector{shared, s.apply(asm.VPSRLW, shared, operand.U8(4))} {
					asm.VPADDB(s.apply(asm.VPSHUFB, counts, s.and(halves, lowHalves)), sums, sums)
				}
			}
			for _, pointer := range []memory{both, plane, states} {
				advance(pointer.Base, kernel.BlockStates/8)
			}
		})
		asm.VPADDQ(s.apply(threeOperands(asm.VPSADBW), sums, zero), sizes, sizes)
		s.addLowestUnlessZero(live, candidates.As32(), sums)
	})
	asm.Store(s.sumQuadwords(sizes), asm.ReturnIndex(0))
	asm.Store(live, asm.ReturnIndex(1))
	s.end()
}

// addLowestUnlessZero adds the lowest bit of from to a set, unless a vector is all 0.
func (s isa) addLowestUnlessZero(set, from reg.Register, test vector) {
	grown := asm.GP32()
	asm.BLSIL(from, grown)
	asm.ORL(set, grown)
	testForNone(test)
	asm.CMOVLNE(grown, set)
}

func (s isa) sumQuadwords(sums vector) reg.Register {
	upper, total := s.vector(), asm.GP64()
	if s == avx512 {
		asm.VEXTRACTI64X4(operand.U8(1), sums, upper.AsY())
		asm.VPADDQ(upper.AsY(), sums.AsY(), sums.AsY())
	}
	asm.VEXTRACTI128(operand.U8(1), sums.AsY(), upper.AsX())
	asm.VPADDQ(upper.AsX(), sums.AsX(), sums.AsX())
	asm.VPUNPCKHQDQ(sums.AsX(), sums.AsX(), upper.AsX())
	asm.VPADDQ(upper.AsX(), sums.AsX(), sums.AsX())
	asm.VMOVQ(sums.AsX(), total)
	return total
}
