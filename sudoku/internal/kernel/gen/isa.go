package main

import (
	"fmt"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type (
	vector = reg.VecVirtual
	op     = operand.Op
	memory = operand.Mem
)

// isa is an instruction set. Its methods are operations on 16-bit lanes that return a
// new vector. Of their arguments the first is a register, and the rest may be memory.
type isa struct {
	name  string
	bytes int
}

var (
	avx512 = isa{"AVX512", 64}
	avx2   = isa{"AVX2", 32}
)

func (s isa) vector() vector {
	if s == avx512 {
		return asm.ZMM()
	}
	return asm.YMM()
}

// pick chooses between the two spellings of an instruction.
func pick[F any](s isa, wide, narrow F) F {
	if s == avx512 {
		return wide
	}
	return narrow
}

type instruction = func(...op)

func twoOperands(emit func(a, b op)) instruction {
	return func(ops ...op) { emit(ops[0], ops[1]) }
}

func threeOperands(emit func(a, b, c op)) instruction {
	return func(ops ...op) { emit(ops[0], ops[1], ops[2]) }
}

// apply emits result = a ∘ b.
func (s isa) apply(emit instruction, a vector, b op) vector {
	result := s.vector()
	emit(b, a, result)
	return result
}

func (s isa) store(from, to op) { pick(s, asm.VMOVDQU64, twoOperands(asm.VMOVDQU))(from, to) }

func (s isa) load(from op) vector {
	result := s.vector()
	s.store(from, result)
	return result
}

func (s isa) andInto(target vector, b op) {
	pick(s, asm.VPANDD, threeOperands(asm.VPAND))(b, target, target)
}

func (s isa) and(a vector, b op) vector {
	return s.apply(pick(s, asm.VPANDD, threeOperands(asm.VPAND)), a, b)
}

func (s isa) or(a vector, b op) vector {
	return s.apply(pick(s, asm.VPORD, threeOperands(asm.VPOR)), a, b)
}

func (s isa) xor(a vector, b op) vector {
	return s.apply(pick(s, asm.VPXORD, threeOperands(asm.VPXOR)), a, b)
}

// removeFrom is b without the bits of a.
func (s isa) removeFrom(a vector, b op) vector {
	return s.apply(pick(s, asm.VPANDND, threeOperands(asm.VPANDN)), a, b)
}

func (s isa) add(a vector, b op) vector { return s.apply(asm.VPADDW, a, b) }
func (s isa) min(a vector, b op) vector { return s.apply(asm.VPMINUW, a, b) }

// and3 is a & b & c. It may overwrite a.
func (s isa) and3(a, b vector, c op) vector {
	if s == avx512 {
		asm.VPTERNLOGD(operand.U8(0x80), c, b, a)
		return a
	}
	return s.and(s.and(a, b), c)
}

// or3 is a | b | c. It may overwrite a.
func (s isa) or3(a, b vector, c op) vector {
	if s == avx512 {
		asm.VPTERNLOGD(operand.U8(0xfe), c, b, a)
		return a
	}
	return s.or(s.or(a, b), c)
}

// where is value in the lanes where test, which is below 1<<15, is not 0, and 0 elsewhere.
func (s isa) where(value, test vector) vector {
	result := s.vector()
	if s == avx512 {
		mask := asm.K()
		asm.VPTESTMW(test, test, mask)
		asm.VMOVDQU16_Z(value, mask, result)
	} else {
		asm.VPSIGNW(test, value, result)
	}
	return result
}

var constants = map[uint32]memory{}

// repeated fills a vector with a 32-bit pattern.
func (s isa) repeated(pattern uint32) vector {
	if _, declared := constants[pattern]; !declared {
		constants[pattern] = asm.ConstData(fmt.Sprintf("pattern%08x", pattern), operand.U32(pattern))
	}
	result := s.vector()
	asm.VPBROADCASTD(constants[pattern], result)
	return result
}

// each has the same value in every 16-bit lane.
func (s isa) each(value uint16) vector { return s.repeated(uint32(value) * 0x10001) }

// loop emits a body that runs while a counter, which must start above 0, counts down.
func loop(label string, counter reg.Register, body func()) {
	asm.Label(label)
	body()
	asm.DECQ(counter)
	asm.JNZ(operand.LabelRef(label))
}

// repeat emits a body that runs a fixed number of times.
func repeat(label string, times int, body func()) {
	counter := asm.GP64()
	asm.MOVQ(operand.U32(times), counter)
	loop(label, counter, body)
}

func advance(pointer reg.Register, bytes int) { asm.ADDQ(operand.U32(bytes), pointer) }

func address(of memory) reg.GPVirtual {
	pointer := asm.GP64()
	asm.LEAQ(of, pointer)
	return pointer
}

// parameter loads a pointer argument, as the memory that it points at.
func parameter(name string) memory { return memory{Base: asm.Load(asm.Param(name), asm.GP64())} }
