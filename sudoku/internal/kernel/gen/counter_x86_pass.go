package main

import (
	"unsafe"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"ninefold/sudoku/internal/kernel"
)

// listMembers writes the numbers of a set's members as 16-bit words, and returns where
// the list starts and ends. The set is sparse, so a loop over each word's bits would
// mispredict once a word. It writes four entries at a time instead, whether or not
// there are so many, and then moves on by the true count.
func (s isa) listMembers(members memory, states op) (start, end scalar) {
	const group = 4
	start = address(asm.AllocLocal(2 * (kernel.ChunkStates + group)))
	end = copyOf(start)
	eachBit("word", s.nonEmptyWords(members, states), 64, func(firstState reg.Register) {
		index := copyOf(firstState)
		asm.SHRQ(operand.U8(3), index)
		bits, entry, count := copyOf(members.Idx(index, 1)), copyOf(end), asm.GP64()
		asm.POPCNTQ(bits, count)
		asm.LEAQ(memory{Base: end, Index: count, Scale: 2}, end)
		asm.Label("group")
		for i := range group {
			member := asm.GP64()
			asm.TZCNTQ(bits, member)
			asm.ADDQ(firstState, member)
			asm.MOVW(member.As16(), memory{Base: entry, Disp: 2 * i})
			asm.BLSRQ(bits, bits)
		}
		asm.LEAQ(memory{Base: entry, Disp: 2 * group}, entry) // keeps the flags of the last BLSR
		asm.JNZ(operand.LabelRef("group"))
	})
	return start, end
}

// nonEmptyWords has a bit for each word of a set that holds any of so many states.
func (s isa) nonEmptyWords(set memory, states op) scalar {
	zero, found, offset := s.each(0), copyOf(operand.U32(0)), copyOf(states)
	asm.DECQ(offset)
	asm.SHRQ(operand.U8(3), offset)
	asm.ANDQ(operand.I32(-s.bytes), offset)
	asm.Label("vector")
	empty := asm.GP64()
	asm.VMOVMSKPD(s.apply(asm.VPCMPEQQ, zero, set.Idx(offset, 1)), empty.As32())
	asm.XORQ(operand.U8(0b1111), empty)
	asm.SHLQ(operand.U8(4), found)
	asm.ORQ(empty, found)
	asm.SUBQ(operand.U8(s.bytes), offset)
	asm.JGE(operand.LabelRef("vector"))
	return found
}

// combineKeeps intersects what the placed candidates keep, as far as the states reach.
func (s isa) combineKeeps() []vector {
	keep := make([]vector, keysBytes/s.bytes)
	for i := range keep {
		keep[i] = s.each(0xffff)
	}
	keeps, width := parameter("keeps"), copyOf(field(parameter("to"), unsafe.Offsetof(kernel.Queue{}.Width)))
	eachBit("placed", s.argument("placed"), keysBytes, func(offset reg.Register) {
		for i := range keep {
			s.andInto(keep[i], keeps.Idx(offset, 1).Offset(i*s.bytes))
			asm.CMPQ(width, operand.U8((i+1)*s.bytes/4))
			asm.JLE(operand.LabelRef("combined"))
		}
		asm.Label("combined")
	})
	return keep
}

// pass emits Pass.
func (s isa) pass() {
	var q kernel.Queue
	count, width := int(unsafe.Offsetof(q.Count)), int(unsafe.Offsetof(q.Width))
	states, firstKeys := int(unsafe.Offsetof(q.States)), int(unsafe.Offsetof(q.FirstKeys))

	s.begin("pass"+s.name, "func(to, from, members, keeps *byte, placed uint32)")
	keep := s.combineKeeps()
	from := parameter("from")
	entry, end := s.listMembers(parameter("members"), from.Offset(count))

	source, sourceWidth := copyOf(from.Offset(states)), copyOf(from.Offset(width))
	to := parameter("to")
	added, target := copyOf(to.Offset(count)), copyOf(to.Offset(width))
	asm.IMULQ(added, target)
	asm.SHLQ(operand.U8(2), target)
	asm.ADDQ(to.Offset(states), target)

	asm.Label("member")
	member := asm.GP64()
	asm.MOVWQZX(memory{Base: entry}, member)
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
	advance(entry, 2)
	asm.CMPQ(entry, end)
	asm.JNE(operand.LabelRef("member"))

	asm.MOVQ(added, to.Offset(count))
	s.end()
}
