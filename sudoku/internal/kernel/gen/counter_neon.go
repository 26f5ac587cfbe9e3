package main

import (
	"unsafe"

	"ninefold/sudoku/internal/kernel"
)

// NEON counts bits directly and cannot gather top bits, so Slice, Meet and Pass have forms of their own there.

var (
	addBytes     = operation{neon: named("VADD", "B16")}
	addBytePairs = operation{neon: named("VADDP", "B16")}
	bytesShare   = operation{neon: named("VCMTST", "B16")}
	evenBytes    = operation{neon: named("VUZP1", "B16")}
	oddBytes     = operation{neon: named("VUZP2", "B16")}
)

// eachBit emits a body for each bit of a set that is not empty, and empties the set. The body gets the bit's number.
func (a *arm64) eachBit(label string, set scalar, body func(bit scalar)) {
	a.label(label)
	bit, below := a.scalar(), a.scalar()
	a.emit("RBIT %v, %v", set, bit)
	a.emit("CLZ %v, %v", bit, bit)
	body(bit)
	a.emit("SUB $1, %v, %v", set, below)
	a.emit("ANDS %v, %v", below, set)
	a.emit("BNE %v", jumpTo(label))
}

// element is the address of a list's element.
func (a *arm64) element(list memory, index, bytes scalar) memory {
	at := a.scalar()
	a.emit("MADD %v, %v, %v, %v", index, list.Base, bytes, at)
	return memory{Base: at, Disp: list.Disp}
}

// groupsOf is the number of groups of 1<<shift that hold a count.
func (a *arm64) groupsOf(count scalar, shift int) scalar {
	groups := a.scalar()
	a.emit("ADD $%v, %v, %v", 1<<shift-1, count, groups)
	a.emit("LSR $%v, %v", shift, groups)
	return groups
}

// slice emits Slice. It takes 64 keys at a time:
//
//	unzip   vector [b][g] holds byte b of the 16 keys of group g
//	test    a key that has the plane's bit leaves the weight of its place among eight keys
//	add     three rounds of adding neighbours give the plane's word
func (a *arm64) slice() {
	s := neon
	weightData := a.data("placeWeights", []byte{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128})
	a.begin("sliceNEON", "func(planes, keys *byte, count int)")
	planes, keys, weights := parameter("planes"), parameter("keys"), s.load(weightData)
	words := a.groupsOf(s.argument("count"), 9)
	a.emit("LSL $3, %v", words)
	loop("keys", words, func() {
		var bytes [4][4]vector
		for group := range 4 {
			var rows [4]vector
			for i := range rows {
				rows[i] = s.load(keys.Offset((4*group + i) * s.bytes))
			}
			for range 2 {
				rows = [4]vector{
					s.do(evenBytes, rows[0], rows[1]), s.do(evenBytes, rows[2], rows[3]),
					s.do(oddBytes, rows[0], rows[1]), s.do(oddBytes, rows[2], rows[3]),
				}
			}
			for b, row := range rows {
				bytes[b][group] = row
			}
		}
		for bit := range 8 {
			mask := s.each(0x101 << bit)
			for b, groups := range bytes {
				for i, group := range groups {
					groups[i] = s.and(s.do(bytesShare, group, mask), weights)
				}
				sums, word := s.do(addBytePairs, s.do(addBytePairs, groups[0], groups[1]), s.do(addBytePairs, groups[2], groups[3])), a.scalar()
				a.emit("VMOV %v.D[0], %v", s.do(addBytePairs, sums, sums), word)
				a.storeScalar(word, planes.Offset((8*b+bit)*planeBytes), 8)
			}
		}
		advance(keys.Base, 64*4)
		advance(planes.Base, 8)
	})
	a.end()
}

// meet emits Meet. It sums the counts of bits by byte, where a whole plane adds at most 128.
func (a *arm64) meet() {
	s := neon
	a.begin("meetNEON", "func(met, planes, set *byte, candidates uint32, blocks int) (size int, live uint32)")
	met, planes, stride := parameter("met"), parameter("planes"), a.number(planeBytes)
	size, live, countBits := a.number(0), a.number(0), s.bitCounter(memory{})
	a.eachBit("candidate", s.argument("candidates"), func(bit scalar) {
		both, plane, states, sums := a.element(met, bit, stride), a.element(planes, bit, stride), parameter("set"), s.each(0)
		loop("block", s.argument("blocks"), func() {
			for at := 0; at < kernel.BlockStates/8; at += s.bytes {
				shared := s.and(s.load(states.Offset(at)), plane.Offset(at))
				s.store(shared, both.Offset(at))
				s.update(addBytes, sums, countBits(shared))
			}
			for _, pointer := range []memory{both, plane, states} {
				advance(pointer.Base, kernel.BlockStates/8)
			}
		})
		total, count, some := a.vector(), a.scalar(), a.scalar()
		a.emit("VUADDLV %v.B16, %v", sums, total)
		a.emit("VMOV %v.H[0], %v", total, count)
		a.addScalar(size, count)
		a.emit("CMP $0, %v", count)
		a.emit("CSET NE, %v", some)
		a.emit("LSL %v, %v", bit, some)
		a.emit("ORR %v, %v", some, live)
	})
	s.result(0, size)
	s.result(1, live)
	a.end()
}

// pass emits Pass. Whole vectors are copied, and what runs past a state's end is overwritten by the next state.
func (a *arm64) pass() {
	s := neon
	var q kernel.Queue
	a.begin("passNEON", "func(to, from, members, keeps *byte, placed uint32)")
	to, from := parameter("to"), parameter("from")
	loadField := func(queue memory, offset uintptr) scalar { return a.loadScalar(field(queue, offset), 8) }
	stateBytes := func(queue memory) scalar {
		bytes := loadField(queue, unsafe.Offsetof(q.Width))
		a.emit("LSL $2, %v", bytes)
		return bytes
	}
	targetBytes, sourceBytes, added := stateBytes(to), stateBytes(from), loadField(to, unsafe.Offsetof(q.Count))
	keep := make([]vector, keysBytes/s.bytes)
	eachVector := func(done string, body func(keep vector, offset int)) {
		for i := range keep {
			body(keep[i], i*s.bytes)
			a.emit("CMP $%v, %v", (i+1)*s.bytes, targetBytes)
			a.emit("BLE %v", jumpTo(done))
		}
		a.label(done)
	}

	for i := range keep {
		keep[i] = s.each(0xffff)
	}
	keeps, stride := parameter("keeps"), a.number(keysBytes)
	a.eachBit("placed", s.argument("placed"), func(bit scalar) {
		kept := a.element(keeps, bit, stride)
		eachVector("combined", func(keep vector, offset int) { s.andInto(keep, kept.Offset(offset)) })
	})

	members, sources := parameter("members"), memory{Base: loadField(from, unsafe.Offsetof(q.States)), Disp: 4}
	target := a.element(memory{Base: loadField(to, unsafe.Offsetof(q.States))}, added, targetBytes)
	loop("word", a.groupsOf(loadField(from, unsafe.Offsetof(q.Count)), 6), func() {
		word := a.loadScalar(members, 8)
		a.jumpIfZero(word, "passed")
		a.eachBit("member", word, func(bit scalar) {
			source := a.element(sources, bit, sourceBytes)
			eachVector("copied", func(keep vector, offset int) { s.store(s.and(keep, source.Offset(offset)), target.Offset(offset)) })
			a.storeScalar(a.loadScalar(target, 4), field(to, unsafe.Offsetof(q.FirstKeys)).Idx(added, 4), 4)
			a.addScalar(target.Base, targetBytes)
			advance(added, 1)
		})
		a.label("passed")
		advance(members.Base, 8)
		a.emit("ADD %v<<6, %v", sourceBytes, sources.Base)
	})
	a.storeScalar(added, field(to, unsafe.Offsetof(q.Count)), 8)
	a.end()
}
