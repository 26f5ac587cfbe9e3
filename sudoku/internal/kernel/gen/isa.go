package main

import (
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Every emitter names its registers and addresses with avo's types.
type (
	vector = reg.VecVirtual
	scalar = reg.GPVirtual
	op     = operand.Op
	memory = operand.Mem
)

// emitter writes the instructions of one architecture. Routines are written once against
// it, with as many registers as they like. Nothing is spilled: with more in use at once
// than the CPU has (16 vectors on AVX2), the generator stops.
type emitter interface {
	// begin starts a routine, whose signature is as in Go, and end returns from it.
	begin(name, signature string)
	end()
	argumentNamed(name string) gotypes.Component
	resultAt(index int) gotypes.Component
	// local is scratch memory that is aligned to a vector.
	local(bytes int) memory
	// data is read-only memory. Its length is a multiple of 8, and its name is declared once.
	data(name string, content []byte) memory

	vector() vector
	// store copies a vector between registers, or to or from memory.
	store(from, to op)
	// into sets result to a ∘ b.
	into(result vector, o operation, a vector, b op)
	// repeated fills a vector with a 32-bit pattern.
	repeated(pattern uint32) vector
	shiftLeft(a vector, bits int) vector
	shiftRight(a vector, bits int) vector
	// where is value in the lanes where test, which is below 1<<15, is not 0, and 0 elsewhere.
	where(value, test vector) vector
	// loadParts and storeParts move each 128-bit part of a vector from or to a place of its own.
	loadParts(from func(part int) memory) vector
	storeParts(value vector, to func(part int) memory)
	// laneBits has bit i set if lane i of a mask is. Each lane of a mask is all ones or all zeros.
	laneBits(mask vector) scalar

	number(value int) scalar
	address(of memory) scalar
	// loadScalar and storeScalar move an unsigned integer of 1, 2, 4 or 8 bytes.
	loadScalar(from memory, bytes int) scalar
	storeScalar(value scalar, to memory, bytes int)
	advance(value reg.Register, by int)
	addScalar(value, other reg.Register)

	// A label is local to its routine. A register that is first named in a loop is written there before it is read.
	label(name string)
	jump(label string)
	jumpIfZero(value scalar, label string)
	// countDown takes 1 from a counter, and jumps unless that leaves 0.
	countDown(counter reg.Register, label string)
	// jumpIfNone jumps if a vector has no bit set.
	jumpIfNone(test vector, label string)
}

// isa is an instruction set. Its operations are on 16-bit lanes, and return a new vector.
// Of their arguments the first is a register, and the last may be memory.
type isa struct {
	emitter
	name  string
	bytes int
}

var (
	avx512 = isa{x86{wide: true}, "AVX512", 64}
	avx2   = isa{x86{}, "AVX2", 32}
	neon   = isa{arm, "NEON", 16}

	// target is the instruction set being written.
	target isa
)

const partBytes = 16

// loop emits a body that runs while a counter, which must start above 0, counts down.
func loop(label string, counter reg.Register, body func()) {
	target.label(label)
	body()
	target.countDown(counter, label)
}

// repeat emits a body that runs a fixed number of times.
func repeat(label string, times int, body func()) { loop(label, target.number(times), body) }

func advance(pointer reg.Register, bytes int) { target.advance(pointer, bytes) }
func address(of memory) scalar                { return target.address(of) }
