package main

import asm "github.com/mmcloughlin/avo/build"

var shareBits = named("VCMTST", "H8")

func (a *arm64) vector() vector { return asm.XMM() }

func (a *arm64) store(from, to op) {
	_, loads := from.(memory)
	_, stores := to.(memory)
	switch {
	case loads:
		a.emit("FMOVQ %v, %v", from, quad{to.(vector)})
	case stores:
		a.emit("FMOVQ %v, %v", quad{from.(vector)}, to)
	default:
		a.emit("VMOV %v.B16, %v.B16", from, to)
	}
}

func (a *arm64) into(result vector, o operation, left vector, right op) {
	if _, inMemory := right.(memory); inMemory {
		right = neon.load(right)
	}
	o.neon(result, left, right.(vector))
}

func (a *arm64) repeated(pattern uint32) vector {
	result := a.vector()
	if low := pattern & 0xff; pattern == low*0x01010101 {
		a.emit("VMOVI $%v, %v.B16", low, result)
	} else {
		a.emit("VDUP %v, %v.S4", a.number(int(pattern)), result)
	}
	return result
}

func (a *arm64) shiftLeft(v vector, bits int) vector  { return a.shift("VSHL", v, bits) }
func (a *arm64) shiftRight(v vector, bits int) vector { return a.shift("VUSHR", v, bits) }

func (a *arm64) shift(mnemonic string, v vector, bits int) vector {
	result := a.vector()
	a.emit(mnemonic+" $%v, %v.H8, %v.H8", bits, v, result)
	return result
}

func (a *arm64) where(value, test vector) vector {
	return neon.and(value, neon.do(operation{neon: shareBits}, test, test))
}

// choose overwrites a mask with the bits of one vector where it has ones, and of another elsewhere.
func (a *arm64) choose(mask, ifSet, ifClear vector) vector {
	named("VBSL", "B16")(mask, ifSet, ifClear)
	return mask
}

func (a *arm64) loadParts(from func(int) memory) vector       { return neon.load(from(0)) }
func (a *arm64) storeParts(value vector, to func(int) memory) { a.store(value, to(0)) }

func (a *arm64) laneBits(mask vector) scalar {
	weights, sum, bits := a.vector(), a.vector(), a.scalar()
	a.emit("VMOVQ $0x0008000400020001, $0x0080004000200010, %v", weights)
	a.emit("VADDV %v.H8, %v", neon.and(mask, weights), sum)
	a.emit("VMOV %v.H[0], %v", sum, bits)
	return bits
}

func (a *arm64) jumpIfNone(test vector, label string) { a.jumpIfZero(a.anyBits(test), label) }

// anyBits is 0 only if a vector is.
func (a *arm64) anyBits(v vector) scalar {
	halved, bits := a.vector(), a.scalar()
	encoded("VUMAXP", "S4", 0x6ea0a400)(halved, v, v)
	a.emit("VMOV %v.D[0], %v", halved, bits)
	return bits
}
