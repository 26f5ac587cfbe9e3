package main

import (
	"math/bits"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// These operations take other steps on each instruction set.

// everyPart loads the same 16 bytes into each part of a vector.
func (s isa) everyPart(from memory) vector {
	if s == neon {
		return s.load(from)
	}
	result := s.vector()
	pick(s, asm.VBROADCASTI32X4, func(ops ...op) { asm.VBROADCASTI128(ops[0], ops[1]) })(from, result)
	return result
}

// asides returns what keeps up to 16 values for use as last operands: in memory on AVX2, which has few registers.
func (s isa) asides() func(vector) op {
	if s != avx2 {
		return func(value vector) op { return value }
	}
	next := s.local(16 * s.bytes).Offset(-s.bytes)
	return func(value vector) op {
		next = next.Offset(s.bytes)
		s.store(value, next)
		return next
	}
}

// vectorOffset loads a 32-bit count of vectors, as a count of bytes.
func (s isa) vectorOffset(from memory) scalar {
	offset, shift := s.loadScalar(from, 4), bits.TrailingZeros(uint(s.bytes))
	if s == neon {
		arm.emit("LSL $%v, %v", shift, offset)
	} else {
		asm.SHLQ(operand.U8(shift), offset)
	}
	return offset
}

// bitCounter returns what counts the bits of each byte, given a table of those of 0 to 15.
func (s isa) bitCounter(table memory) func(vector) vector {
	if s == neon {
		return func(bytes vector) vector {
			counts := s.vector()
			arm.emit("VCNT %v.B16, %v.B16", bytes, counts)
			return counts
		}
	}
	counts, lowHalves := s.everyPart(table), s.each(0x0f0f)
	return func(bytes vector) vector {
		low, high := s.and(bytes, lowHalves), s.and(s.shiftRight(bytes, 4), lowHalves)
		return s.add(s.do(lookUp, counts, low), s.do(lookUp, counts, high))
	}
}

// above15Bits is a × b >> 15, for lanes below 1<<15.
func (s isa) above15Bits(a, b vector) vector {
	if s == neon {
		return s.do(operation{neon: encoded("VSQDMULH", "H8", 0x4e60b400)}, a, b)
	}
	return s.apply(asm.VPMULHUW, s.add(a, a), b)
}

// productAdder returns what adds the products of lanes below 1<<15 to 64-bit totals, each to any one.
func (s isa) productAdder() func(totals, a, b vector) {
	if s == neon {
		return func(totals, a, b vector) {
			pairs := s.vector()
			arm.encode(0x2e60c000, "VUMULL %v.H4, %v.H4, %v.S4", b, a, pairs)
			arm.encode(0x6e608000, "VUMLAL2 %v.H8, %v.H8, %v.S4", b, a, pairs)
			arm.encode(0x6ea06800, "VUADALP %v.S4, %v.D2", pairs, totals)
		}
	}
	lowHalves := s.apply(asm.VPSRLQ, s.each(0xffff), operand.U8(32))
	return func(totals, a, b vector) {
		pairs := s.apply(asm.VPMADDWD, a, b)
		asm.VPADDQ(s.and(pairs, lowHalves), totals, totals)
		asm.VPADDQ(s.apply(asm.VPSRLQ, pairs, operand.U8(32)), totals, totals)
	}
}
