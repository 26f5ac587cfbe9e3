package main

import (
	"encoding/binary"
	"fmt"
	"slices"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// x86 is the emitter for AVX2 or, if wide, AVX-512. avo allocates its registers.
type x86 struct{ wide bool }

// instruction takes its operands in the assembler's order: b, a, result.
type instruction = func(...op)

func threeOperands(emit func(a, b, c op)) instruction {
	return func(ops ...op) { emit(ops[0], ops[1], ops[2]) }
}

// throughMask makes a vector of the mask register that an AVX-512 comparison gives.
func throughMask(compare instruction) instruction {
	return func(ops ...op) {
		mask := asm.K()
		compare(ops[0], ops[1], mask)
		asm.VPMOVM2W(mask, ops[2])
	}
}

// pick chooses by the width of an x86 instruction set.
func pick[F any](s isa, wide, narrow F) F {
	if s == avx512 {
		return wide
	}
	return narrow
}

// apply is do, for an x86 instruction that is not an operation. Its lanes may be of any width.
func (s isa) apply(emit instruction, a vector, b op) vector { return s.do(alike(emit, nil), a, b) }

func (x x86) begin(name, signature string) { asm.TEXT(name, 0, signature) }

func (x x86) end() {
	asm.VZEROUPPER()
	asm.RET()
}

func (x x86) argumentNamed(name string) gotypes.Component { return asm.Param(name) }
func (x x86) resultAt(index int) gotypes.Component        { return asm.ReturnIndex(index) }

func (x x86) local(bytes int) memory {
	start := x.address(asm.AllocLocal(bytes + target.bytes).Offset(target.bytes - 1))
	asm.ANDQ(operand.I32(-target.bytes), start)
	return memory{Base: start}
}

func (x x86) data(name string, content []byte) memory {
	data := asm.GLOBL(name+target.name, asm.RODATA|asm.NOPTR)
	for i, quad := range slices.Collect(slices.Chunk(content, 8)) {
		asm.DATA(8*i, operand.U64(binary.LittleEndian.Uint64(quad)))
	}
	return data
}

func (x x86) vector() vector {
	if x.wide {
		return asm.ZMM()
	}
	return asm.YMM()
}

func (x x86) store(from, to op) {
	if x.wide {
		asm.VMOVDQU64(from, to)
	} else {
		asm.VMOVDQU(from, to)
	}
}

func (x x86) into(result vector, o operation, a vector, b op) {
	pick(target, o.avx512, o.avx2)(b, a, result)
}

var patterns = map[uint32]memory{}

func (x x86) repeated(pattern uint32) vector {
	if _, declared := patterns[pattern]; !declared {
		patterns[pattern] = asm.ConstData(fmt.Sprintf("pattern%08x", pattern), operand.U32(pattern))
	}
	result := x.vector()
	asm.VPBROADCASTD(patterns[pattern], result)
	return result
}

func (x x86) shiftLeft(a vector, bits int) vector {
	return target.apply(asm.VPSLLW, a, operand.U8(bits))
}

func (x x86) shiftRight(a vector, bits int) vector {
	return target.apply(asm.VPSRLW, a, operand.U8(bits))
}

func (x x86) where(value, test vector) vector {
	if !x.wide {
		return target.apply(threeOperands(asm.VPSIGNW), value, test)
	}
	mask, result := asm.K(), x.vector()
	asm.VPTESTMW(test, test, mask)
	asm.VMOVDQU16_Z(value, mask, result)
	return result
}

func (x x86) loadParts(from func(part int) memory) vector {
	result := x.vector()
	asm.VMOVDQU(from(0), result.AsX())
	if !x.wide {
		asm.VINSERTI128(operand.U8(1), from(1), result, result)
		return result
	}
	for part := 1; part < 4; part++ {
		asm.VINSERTI32X4(operand.U8(part), from(part), result, result)
	}
	return result
}

func (x x86) storeParts(value vector, to func(part int) memory) {
	asm.VMOVDQU(value.AsX(), to(0))
	if !x.wide {
		asm.VEXTRACTI128(operand.U8(1), value, to(1))
		return
	}
	for part := 1; part < 4; part++ {
		asm.VEXTRACTI32X4(operand.U8(part), value, to(part))
	}
}

func (x x86) laneBits(mask vector) scalar {
	bits := asm.GP64()
	if x.wide {
		set := asm.K()
		asm.VPMOVW2M(mask, set)
		asm.KMOVD(set, bits.As32())
		return bits
	}
	bytes := asm.XMM()
	asm.VEXTRACTI128(operand.U8(1), mask, bytes)
	asm.VPACKSSWB(bytes, mask.AsX(), bytes)
	asm.VPMOVMSKB(bytes, bits.As32())
	return bits
}

func (x x86) number(value int) scalar {
	result := asm.GP64()
	asm.MOVQ(operand.I32(value), result)
	return result
}

func (x x86) address(of memory) scalar {
	pointer := asm.GP64()
	asm.LEAQ(of, pointer)
	return pointer
}

func (x x86) loadScalar(from memory, bytes int) scalar {
	value := asm.GP64()
	map[int]func(from, to op){1: asm.MOVBQZX, 2: asm.MOVWQZX, 4: asm.MOVLQZX, 8: asm.MOVQ}[bytes](from, value)
	return value
}

func (x x86) storeScalar(value scalar, to memory, bytes int) {
	part := map[int]reg.Register{1: value.As8(), 2: value.As16(), 4: value.As32(), 8: value}[bytes]
	map[int]func(from, to op){1: asm.MOVB, 2: asm.MOVW, 4: asm.MOVL, 8: asm.MOVQ}[bytes](part, to)
}

func (x x86) advance(value reg.Register, by int)  { asm.ADDQ(operand.I32(by), value) }
func (x x86) addScalar(value, other reg.Register) { asm.ADDQ(other, value) }
func (x x86) label(name string)                   { asm.Label(name) }
func (x x86) jump(label string)                   { asm.JMP(operand.LabelRef(label)) }

func (x x86) jumpIfZero(value scalar, label string) {
	asm.TESTQ(value, value)
	asm.JZ(operand.LabelRef(label))
}

func (x x86) countDown(counter reg.Register, label string) {
	asm.DECQ(counter)
	asm.JNZ(operand.LabelRef(label))
}

func (x x86) jumpIfNone(test vector, label string) {
	testForNone(test)
	asm.JZ(operand.LabelRef(label))
}

// testForNone sets the zero flag if a vector has no bit set.
func testForNone(test vector) {
	if target == avx512 {
		mask := asm.K()
		asm.VPTESTMD(test, test, mask)
		asm.KORTESTW(mask, mask)
	} else {
		asm.VPTEST(test, test)
	}
}

// copyOf puts a word in a new register.
func copyOf(from op) scalar {
	value := asm.GP64()
	asm.MOVQ(from, value)
	return value
}
