package main

import (
	"unsafe"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"ninefold/sudoku/solve/internal/kernel"
)

// Pass visits a sparse set, where a loop over each word's bits would mispredict once a
// word. So the words that are not empty wait in a ring. Each turn takes one bit of the
// oldest, and puts what is left of it back at the tail, which moves on only if there is any.
//
//	        head                          tail
//	… | bits, first state | … | bits, first state |
const (
	ringEntry = 16
	ringBytes = 2 * ringEntry * len(kernel.Plane{})
)

type ring struct {
	entries    memory
	head, tail reg.GPVirtual
}

func (r ring) at(position reg.GPVirtual) memory {
	offset := asm.GP64()
	asm.MOVQ(position, offset)
	asm.ANDQ(operand.U32(ringBytes-1), offset)
	return r.entries.Idx(offset, 1)
}

func (r ring) putUnlessEmpty(bits, firstState reg.Register) {
	entry, next := r.at(r.tail), address(memory{Base: r.tail, Disp: ringEntry})
	asm.MOVQ(bits, entry)
	asm.MOVQ(firstState, entry.Offset(8))
	asm.TESTQ(bits, bits)
	asm.CMOVQNE(next, r.tail)
}

// take removes a member, and returns its number.
func (r ring) take() reg.GPVirtual {
	entry := r.at(r.head)
	bits, firstState, member := word(entry), word(entry.Offset(8)), asm.GP64()
	advance(r.head, ringEntry)
	asm.TZCNTQ(bits, member) // runs as BSF without BMI1, and bits is not 0
	asm.ADDQ(firstState, member)
	asm.ANDQ(address(memory{Base: bits, Disp: -1}), bits)
	r.putUnlessEmpty(bits, firstState)
	return member
}

func word(from op) reg.GPVirtual {
	value := asm.GP64()
	asm.MOVQ(from, value)
	return value
}

// combineKeeps intersects what the placed candidates keep, as far as the states reach.
func (s isa) combineKeeps() []vector {
	const keysBytes = int(unsafe.Sizeof(kernel.Keys{}))
	keep := make([]vector, keysBytes/s.bytes)
	for i := range keep {
		keep[i] = s.each(0xffff)
	}
	keeps, width := parameter("keeps"), word(parameter("to").Offset(int(unsafe.Offsetof(kernel.Queue{}.Width))))
	eachBit("placed", asm.Load(asm.Param("placed"), asm.GP32()), keysBytes, func(offset reg.Register) {
		for i := range keep {
			s.andInto(keep[i], keeps.Idx(offset, 1).Offset(i*s.bytes))
			asm.CMPQ(width, operand.U8((i+1)*s.bytes/4))
			asm.JLE(operand.LabelRef("combined"))
		}
		asm.Label("combined")
	})
	return keep
}

func (s isa) pass() {
	var q kernel.Queue
	count, width := int(unsafe.Offsetof(q.Count)), int(unsafe.Offsetof(q.Width))
	states, firstKeys := int(unsafe.Offsetof(q.States)), int(unsafe.Offsetof(q.FirstKeys))

	asm.TEXT("pass"+s.name, 0, "func(to, from, members, keeps *byte, placed uint32)")
	keep := s.combineKeeps()
	zero := operand.U32(0)
	r := ring{asm.AllocLocal(ringBytes), word(zero), word(zero)}
	from, members, firstState := parameter("from"), parameter("members"), word(zero)
	asm.Label("word")
	r.putUnlessEmpty(word(members), firstState)
	advance(members.Base, 8)
	advance(firstState, 64)
	asm.CMPQ(firstState, from.Offset(count))
	asm.JLT(operand.LabelRef("word"))

	source, sourceWidth := word(from.Offset(states)), word(from.Offset(width))
	to := parameter("to")
	added, target := word(to.Offset(count)), word(to.Offset(width))
	asm.IMULQ(added, target)
	asm.SHLQ(operand.U8(2), target)
	asm.ADDQ(to.Offset(states), target)

	asm.Label("member")
	member := r.take()
	asm.IMULQ(sourceWidth, member)
	state := memory{Base: address(memory{Base: source, Index: member, Scale: 4, Disp: 4})}
	// Whole vectors are copied. What runs past a state's end is overwritten by the next state.
	for i := range keep {
		offset := i * s.bytes
		keys := s.and(keep[i], state.Offset(offset))
		s.store(keys, memory{Base: target, Disp: offset})
		if offset == 0 {
			asm.VMOVD(keys.AsX(), to.Offset(firstKeys).Idx(added, 4))
		}
		asm.CMPQ(sourceWidth, operand.U8(1+(offset+s.bytes)/4))
		asm.JLE(operand.LabelRef("copied"))
	}
	asm.Label("copied")
	asm.LEAQ(memory{Base: target, Index: sourceWidth, Scale: 4, Disp: -4}, target)
	asm.INCQ(added)
	asm.CMPQ(r.head, r.tail)
	asm.JNE(operand.LabelRef("member"))

	asm.MOVQ(added, to.Offset(count))
	asm.VZEROUPPER()
	asm.RET()
}
