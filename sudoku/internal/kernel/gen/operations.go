package main

import (
	"bytes"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// operation is an instruction on two vectors, as each instruction set spells it.
type operation struct {
	avx512, avx2 instruction
	neon         neonInstruction
}

// alike is an operation that AVX-512 and AVX2 spell the same.
func alike(both instruction, neon neonInstruction) operation { return operation{both, both, neon} }

var (
	and        = operation{asm.VPANDD, threeOperands(asm.VPAND), named("VAND", "B16")}
	or         = operation{asm.VPORD, threeOperands(asm.VPOR), named("VORR", "B16")}
	xor        = operation{asm.VPXORD, threeOperands(asm.VPXOR), named("VEOR", "B16")}
	removeFrom = operation{asm.VPANDND, threeOperands(asm.VPANDN), swapped(encoded("VBIC", "B16", 0x4e601c00))}

	add            = alike(asm.VPADDW, named("VADD", "H8"))
	subtract       = alike(asm.VPSUBW, named("VSUB", "H8"))
	subtractToZero = alike(asm.VPSUBUSW, encoded("VUQSUB", "H8", 0x6e602c00))
	multiply       = alike(asm.VPMULLW, encoded("VMUL", "H8", 0x4e609c00))
	minimum        = alike(asm.VPMINUW, named("VUMIN", "H8"))
	maximum        = alike(asm.VPMAXUW, named("VUMAX", "H8"))

	// equal gives a mask.
	equal = operation{throughMask(asm.VPCMPEQW), asm.VPCMPEQW, named("VCMEQ", "H8")}

	// The rest work within each 128-bit part. lookUp takes bytes of a by the indexes in b,
	// which are below 16, or from 128 for a zero.
	interleaveLow  = alike(asm.VPUNPCKLWD, named("VZIP1", "H8"))
	interleaveHigh = alike(asm.VPUNPCKHWD, named("VZIP2", "H8"))
	lookUp         = alike(asm.VPSHUFB, func(result, a, b vector) { arm.emit("VTBL %v.B16, [%v.B16], %v.B16", b, a, result) })
)

// do is a ∘ b.
func (s isa) do(o operation, a vector, b op) vector {
	result := s.vector()
	s.into(result, o, a, b)
	return result
}

// update sets a to a ∘ b.
func (s isa) update(o operation, a vector, b op) { s.into(a, o, a, b) }

func (s isa) load(from op) vector {
	result := s.vector()
	s.store(from, result)
	return result
}

// lookUpTable declares 16 bytes for each part of a vector.
func (s isa) lookUpTable(name string, entries [partBytes]byte) memory {
	return s.data(name, bytes.Repeat(entries[:], s.bytes/partBytes))
}

// each has the same value in every lane.
func (s isa) each(value uint16) vector { return s.repeated(uint32(value) * 0x10001) }

func (s isa) andInto(a vector, b op)    { s.update(and, a, b) }
func (s isa) and(a vector, b op) vector { return s.do(and, a, b) }
func (s isa) or(a vector, b op) vector  { return s.do(or, a, b) }
func (s isa) xor(a vector, b op) vector { return s.do(xor, a, b) }
func (s isa) add(a vector, b op) vector { return s.do(add, a, b) }
func (s isa) min(a vector, b op) vector { return s.do(minimum, a, b) }

// removeFrom is b without the bits of a.
func (s isa) removeFrom(a vector, b op) vector { return s.do(removeFrom, a, b) }

// and3 is a & b & c. It may overwrite a.
func (s isa) and3(a, b vector, c op) vector {
	if s == avx512 {
		return ternary(first&second&third, a, b, c)
	}
	return s.and(s.and(a, b), c)
}

// or3 is a | b | c. It may overwrite a.
func (s isa) or3(a, b vector, c op) vector {
	if s == avx512 {
		return ternary(first|second|third, a, b, c)
	}
	return s.or(s.or(a, b), c)
}

// A function of these three is its own truth table.
const first, second, third uint8 = 0xf0, 0xcc, 0xaa

// ternary overwrites a with any bitwise function of three vectors. Only AVX-512 has it.
func ternary(table uint8, a, b vector, c op) vector {
	asm.VPTERNLOGD(operand.U8(table), c, b, a)
	return a
}
