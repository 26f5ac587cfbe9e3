package main

import (
	"encoding/binary"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"ninefold/sudoku/solve/internal/kernel"
)

const planeBytes = kernel.ChunkStates / 8

// table declares 16 bytes for VPSHUFB, repeated for each part of a vector.
func (s isa) table(name string, part [partBytes]byte) memory {
	data := asm.GLOBL(name+s.name, asm.RODATA|asm.NOPTR)
	for offset := 0; offset < s.bytes; offset += 8 {
		asm.DATA(offset, operand.U64(binary.LittleEndian.Uint64(part[offset%partBytes:])))
	}
	return data
}

// slice emits Slice. It takes as many keys as a vector has bytes, 16 for each part:
//
//	load      | keys 0-3 | keys 16-19 |  | keys 4-7 | keys 20-23 |  …   four vectors
//	shuffle   each part groups its four keys' bytes 0, then their bytes 1, …
//	unpack    vector b holds byte b of every key, in order
//	top bits  give one plane's word; adding the vector to itself brings up the next bit
func (s isa) slice() {
	groupBytes := s.table("groupBytes", [partBytes]byte{0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15})
	asm.TEXT("slice"+s.name, asm.NOSPLIT, "func(planes, keys *byte, count int)")
	planes, keys, grouping := parameter("planes"), parameter("keys"), s.load(groupBytes)
	turns := asm.Load(asm.Param("count"), asm.GP64())
	advance(turns, kernel.BlockStates-1)
	asm.ANDQ(operand.I32(-kernel.BlockStates), turns)
	asm.SHRQ(operand.U8(pick(s, 6, 5)), turns)
	loop("keys", turns, func() {
		var rows [4]vector
		for i := range rows {
			rows[i] = s.apply(asm.VPSHUFB, s.gatherParts(keys.Offset(i*partBytes), 4*partBytes), grouping)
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
	asm.VZEROUPPER()
	asm.RET()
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
	bitCounts := s.table("bitCounts", [partBytes]byte{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4})
	asm.TEXT("meet"+s.name, asm.NOSPLIT, "func(both, a, b *byte, blocks int) int")
	both, a, b := parameter("both"), parameter("a"), parameter("b")
	counts, lowHalves, sums := s.load(bitCounts), s.each(0x0f0f), s.each(0)
	loop("block", asm.Load(asm.Param("blocks"), asm.GP64()), func() {
		for offset := 0; offset < kernel.BlockStates/8; offset += s.bytes {
			states := s.and(s.load(a.Offset(offset)), b.Offset(offset))
			s.store(states, both.Offset(offset))
			for _, halves := range []vector{states, s.apply(asm.VPSRLW, states, operand.U8(4))} {
				asm.VPADDB(s.apply(asm.VPSHUFB, counts, s.and(halves, lowHalves)), sums, sums)
			}
		}
		for _, plane := range []memory{both, a, b} {
			advance(plane.Base, kernel.BlockStates/8)
		}
	})
	asm.Store(s.sumBytes(sums), asm.ReturnIndex(0))
	asm.VZEROUPPER()
	asm.RET()
}

func (s isa) sumBytes(bytes vector) reg.Register {
	sums, upper, total := s.apply(threeOperands(asm.VPSADBW), bytes, s.each(0)), s.vector(), asm.GP64()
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
