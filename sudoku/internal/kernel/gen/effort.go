package main

import (
	"unsafe"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"

	"ninefold/sudoku/internal/kernel"
)

// Most of the work is to count and pick bits, for which only x86 has instructions.
func init() {
	families["effort"] = func(s isa) {
		if s == avx2 {
			s.simulate()
		}
	}
}

// simulator emits a Simulator. It takes the solves in groups, with a 32-bit lane for each. A group
// fills the cells that it last picked, a solve at a time, and then picks the next all at once.
// While the CPU waits for that it can begin on the other group.
type simulator struct {
	isa
	run, solve memory
	lane       scalar // the number of the solve, or of a group's first
	frame      memory
}

const groupSolves = 8

// The frame has a 32-bit word for each solve in each of these.
const (
	counts     = 0 // of singles, for each way
	pickedWay  = kernel.Ways
	pickedNth  = pickedWay + 1
	rivalWords = pickedNth + 1 // not by solve: a vector to take words from
	frameRows  = rivalWords + 1
)

// These serve only for their fields' offsets.
var (
	aRun   kernel.Run
	aSolve kernel.Solve
)

func (sim *simulator) row(number int) memory {
	return sim.frame.Offset(4*kernel.Solves*number).Idx(sim.lane, 4)
}

func (sim *simulator) singles(way int) memory {
	return field(sim.solve, unsafe.Offsetof(aSolve.Singles)).Offset(8 * way)
}

func (sim *simulator) broadcast(offset uintptr, index int) vector {
	result := sim.vector()
	asm.VPBROADCASTD(field(sim.run, offset).Offset(4*index), result)
	return result
}

func (s isa) simulate() {
	s.begin("simulate"+s.name, "func(r *byte) (cost uint64)")
	sim := simulator{isa: s, run: parameter("r"), frame: s.local(4 * kernel.Solves * frameRows)}
	cost, step, blanks := s.each(0), s.number(0), sim.broadcast(unsafe.Offsetof(aRun.Blanks), 0)
	s.label("step")
	sim.solve, sim.lane = memory{Base: address(field(sim.run, unsafe.Offsetof(aRun.Solves)))}, s.number(0)
	s.label("solve")
	s.jumpIfZero(step, "count")
	sim.place()
	s.label("count")
	for way := range kernel.Ways {
		count := s.loadScalar(sim.singles(way), 8)
		asm.POPCNTQ(count, count)
		s.storeScalar(count, sim.row(counts+way), 4)
	}
	advance(sim.solve.Base, int(unsafe.Sizeof(aSolve)))
	advance(sim.lane, 1)
	asm.TESTQ(operand.I32(groupSolves-1), sim.lane)
	asm.JNZ(operand.LabelRef("solve"))

	advance(sim.lane, -groupSolves)
	asm.VPADDD(sim.charge(blanks, sim.pick(step)), cost, cost)
	advance(sim.lane, groupSolves)
	asm.CMPQ(sim.lane, operand.U8(kernel.Solves))
	asm.JNE(operand.LabelRef("solve"))

	asm.VPSUBD(s.repeated(1), blanks, blanks)
	advance(step, 1)
	asm.CMPQ(step, field(sim.run, unsafe.Offsetof(aRun.Cells)))
	asm.JNE(operand.LabelRef("step"))

	s.store(cost, sim.frame)
	sum := s.number(0)
	for lane := range groupSolves {
		s.addScalar(sum, s.loadScalar(sim.frame.Offset(4*lane), 4))
	}
	s.result(0, sum)
	s.end()
}

// pick finds the way on which each draw falls, and how many of that way's singles come before the one drawn.
func (sim *simulator) pick(step scalar) (total vector) {
	var sums [kernel.Ways]vector
	for way := range sums {
		sums[way] = sim.apply(asm.VPMADDWD, sim.broadcast(unsafe.Offsetof(aRun.Weights), way), sim.row(counts+way))
		if way > 0 {
			asm.VPADDD(sums[way-1], sums[way], sums[way])
		}
	}
	total = sums[kernel.Ways-1]
	at := asm.GP64()
	asm.IMUL3Q(operand.U32(kernel.Solves), step, at)
	asm.ADDQ(sim.lane, at)
	draws, odd := sim.load(field(sim.run, unsafe.Offsetof(aRun.Draws)).Idx(at, 4)), operand.U8(32)
	tickets := sim.apply(asm.VPSRLQ, sim.apply(asm.VPMULUDQ, draws, total), odd)
	asm.VPBLENDD(operand.U8(0xaa), sim.apply(asm.VPMULUDQ, sim.apply(asm.VPSRLQ, draws, odd), sim.apply(asm.VPSRLQ, total, odd)), tickets, tickets)
	asm.VPADDD(sim.repeated(1), tickets, tickets)

	// A sum that the ticket has passed leaves a negative. Its sign counts a way, and as an unsigned number it is never the least.
	way, ahead := sim.each(0), sim.apply(asm.VPSUBD, total, tickets)
	for _, sum := range sums[:kernel.Ways-1] {
		left := sim.apply(asm.VPSUBD, sum, tickets)
		asm.VPMINUD(left, ahead, ahead)
		asm.VPADDD(sim.apply(asm.VPSRLD, left, operand.U8(31)), way, way)
	}
	reciprocals := sim.vector()
	asm.VPERMD(field(sim.run, unsafe.Offsetof(aRun.Reciprocals)), way, reciprocals)
	sim.store(way, sim.row(pickedWay))
	sim.store(sim.apply(asm.VPSRLD, sim.apply(asm.VPMULLD, ahead, reciprocals), operand.U8(kernel.ReciprocalBits)), sim.row(pickedNth))
	return total
}

// charge divides floats, which for numbers below 1<<24 rounds down to the same as whole numbers do.
func (sim *simulator) charge(blanks, total vector) vector {
	looks := sim.apply(asm.VPMADDWD, blanks, field(sim.run, unsafe.Offsetof(aRun.Digits)).Idx(sim.lane, 4))
	looks = sim.apply(asm.VPMADDWD, looks, sim.broadcast(unsafe.Offsetof(aRun.Scale), 0))
	chances := sim.apply(asm.VPADDD, total, sim.broadcast(unsafe.Offsetof(aRun.Luck), 0))
	chances = sim.apply(asm.VPMADDWD, chances, sim.broadcast(unsafe.Offsetof(aRun.Size), 0))
	asm.VCVTDQ2PS(looks, looks)
	asm.VCVTDQ2PS(chances, chances)
	asm.VDIVPS(chances, looks, looks)
	asm.VCVTTPS2DQ(looks, looks)
	return looks
}

func (sim *simulator) place() {
	bit, cell, empty := sim.number(1), asm.GP64(), asm.GP64()
	asm.SHLXQ(sim.loadScalar(sim.row(pickedNth), 4), bit, bit)
	asm.PDEPQ(sim.singles(0).Idx(sim.loadScalar(sim.row(pickedWay), 4), 8), bit, bit)
	asm.TZCNTQ(bit, cell)
	asm.ANDNQ(field(sim.solve, unsafe.Offsetof(aSolve.Empty)), bit, empty)
	asm.MOVQ(empty, field(sim.solve, unsafe.Offsetof(aSolve.Empty)))
	asm.SHLQ(operand.U8(5), cell) // now the offset of a vector
	sim.removeRivals(field(sim.run, unsafe.Offsetof(aRun.Removes)).Idx(cell, uint8(len(kernel.Rivals{}))), empty)
	sim.narrowHouses(memory{Base: address(field(sim.run, unsafe.Offsetof(aRun.Houses)).Idx(cell, 1))}, empty)
}

// narrowHouses finds the last cells of the filled cell's houses, and whether it was the last of its digit.
func (sim *simulator) narrowHouses(houses memory, empty scalar) {
	singles := sim.loadScalar(sim.singles(kernel.ByHouse), 8)
	for house := range 3 {
		left, several := sim.loadScalar(houses.Offset(8*house), 8), asm.GP64()
		asm.ANDQ(empty, left)
		asm.BLSRQ(left, several)
		asm.CMOVQNE(singles, left)
		asm.ORQ(left, singles)
	}
	asm.ANDQ(empty, singles)
	asm.MOVQ(singles, sim.singles(kernel.ByHouse))

	left := sim.loadScalar(houses.Offset(8*3), 8)
	asm.ANDQ(empty, left)
	asm.CMPQ(left, operand.U8(1)) // borrows if there are none
	asm.SBBL(operand.U8(0), field(sim.run, unsafe.Offsetof(aRun.Digits)).Idx(sim.lane, 4))
}

func (sim *simulator) removeRivals(removed memory, empty scalar) {
	removed, rivals := memory{Base: address(removed)}, field(sim.solve, unsafe.Offsetof(aSolve.Rivals))
	depth := field(sim.run, unsafe.Offsetof(aRun.Depth))
	var rivalled vector
	for n := range len(kernel.Rivals{}) {
		left := sim.removeFrom(sim.load(removed.Offset(n*sim.bytes)), rivals.Offset(n*sim.bytes))
		sim.store(left, rivals.Offset(n*sim.bytes))
		if n == 0 {
			rivalled = left
			continue
		}
		asm.VPOR(left, rivalled, rivalled)
		if n%2 == 1 && n+1 < len(kernel.Rivals{}) {
			asm.CMPQ(depth, operand.U8(n+1))
			asm.JLE(operand.LabelRef("removed"))
		}
	}
	sim.label("removed")
	words := sim.frame.Offset(4 * kernel.Solves * rivalWords)
	sim.store(rivalled, words)
	own, box, line := sim.loadScalar(words, 8), sim.loadScalar(words.Offset(8), 8), sim.loadScalar(words.Offset(16), 8)
	asm.ANDQ(words.Offset(24), line)
	for way, cells := range []scalar{kernel.ByBox: box, kernel.ByLine: line, kernel.ByCell: own} {
		if cells != nil {
			asm.ANDNQ(empty, cells, cells)
			asm.MOVQ(cells, sim.singles(way))
		}
	}
}
