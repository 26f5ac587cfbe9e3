package main

import (
	"unsafe"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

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

// simulator emits a Simulator.
type simulator struct {
	isa
	run, solve memory
	scratch    memory // four words
}

// These serve only for their fields' offsets.
var (
	aRun   kernel.Run
	aSolve kernel.Solve
)

func field(of memory, offset uintptr) memory { return of.Offset(int(offset)) }

func (s isa) simulate() {
	s.begin("simulate"+s.name, "func(r, solves *byte) (cost uint64)")
	sim := simulator{isa: s, run: parameter("r"), scratch: s.local(s.bytes)}
	cost, step := s.number(0), s.number(0)
	eachSolve := func(label string, body func()) {
		sim.solve = parameter("solves")
		repeat(label, kernel.Solves, func() {
			body()
			advance(sim.solve.Base, int(unsafe.Sizeof(aSolve)))
		})
	}
	s.label("step")
	scale := s.loadScalar(field(sim.run, unsafe.Offsetof(aRun.Blanks)), 8)
	asm.SUBQ(step, scale)
	asm.IMULQ(field(sim.run, unsafe.Offsetof(aRun.Scale)), scale)
	eachSolve("pick", func() { sim.charge(cost, scale, sim.pick(step)) })
	eachSolve("place", func() { sim.place() })
	advance(step, 1)
	asm.CMPQ(step, field(sim.run, unsafe.Offsetof(aRun.Cells)))
	asm.JNE(operand.LabelRef("step"))
	s.result(0, cost)
	s.end()
}

func (sim *simulator) pick(step scalar) (total scalar) {
	singles := field(sim.solve, unsafe.Offsetof(aSolve.Singles))
	total = sim.number(0)
	for way := range kernel.Ways {
		share := sim.loadScalar(singles.Offset(8*way), 8)
		asm.POPCNTQ(share, share)
		asm.IMULQ(field(sim.run, unsafe.Offsetof(aRun.Weights)).Offset(8*way), share)
		asm.ADDQ(share, total)
		asm.MOVQ(total, sim.scratch.Offset(8*way))
	}
	ticket := sim.loadScalar(field(sim.solve, unsafe.Offsetof(aSolve.Draws)).Idx(step, 4), 4)
	asm.IMULQ(total, ticket)
	asm.SHRQ(operand.U8(32), ticket)
	way := sim.number(kernel.Ways - 1)
	for earlier := range kernel.Ways - 1 {
		asm.CMPQ(ticket, sim.scratch.Offset(8*earlier))
		asm.SBBQ(operand.U8(0), way)
	}
	nth, bit := ticket, sim.number(1)
	asm.NOTQ(nth)
	asm.ADDQ(sim.scratch.Idx(way, 8), nth)
	asm.IMULQ(field(sim.run, unsafe.Offsetof(aRun.Reciprocals)).Idx(way, 8), nth)
	asm.SHRQ(operand.U8(32), nth)
	asm.SHLXQ(nth, bit, bit)
	asm.PDEPQ(singles.Idx(way, 8), bit, bit)
	asm.TZCNTQ(bit, bit)
	asm.MOVQ(bit, field(sim.solve, unsafe.Offsetof(aSolve.Picked)))
	return total
}

func (sim *simulator) charge(cost, scale, total scalar) {
	asm.ADDQ(field(sim.run, unsafe.Offsetof(aRun.Luck)), total)
	asm.IMULQ(field(sim.run, unsafe.Offsetof(aRun.Size)), total)
	asm.MOVQ(scale, reg.RAX)
	asm.IMULQ(field(sim.solve, unsafe.Offsetof(aSolve.Digits)), reg.RAX)
	asm.XORL(reg.EDX, reg.EDX)
	asm.DIVL(total.As32())
	asm.ADDQ(reg.RAX, cost)
}

func (sim *simulator) place() {
	cell := sim.loadScalar(field(sim.solve, unsafe.Offsetof(aSolve.Picked)), 8)
	empty := sim.loadScalar(field(sim.solve, unsafe.Offsetof(aSolve.Empty)), 8)
	asm.BTRQ(cell, empty)
	asm.MOVQ(empty, field(sim.solve, unsafe.Offsetof(aSolve.Empty)))
	asm.SHLQ(operand.U8(5), cell) // now the offset of a vector
	sim.narrowHouses(field(sim.run, unsafe.Offsetof(aRun.Houses)).Idx(cell, 1), empty)
	sim.removeRivals(field(sim.run, unsafe.Offsetof(aRun.Removes)).Idx(cell, uint8(len(kernel.Rivals{}))), empty)
}

// narrowHouses finds the last cells of the filled cell's houses, and whether it was the last of its digit.
func (sim *simulator) narrowHouses(houses memory, empty scalar) {
	byHouse := field(sim.solve, unsafe.Offsetof(aSolve.Singles)).Offset(8 * kernel.ByHouse)
	singles := sim.loadScalar(byHouse, 8)
	for house := range 3 {
		left, several := sim.loadScalar(houses.Offset(8*house), 8), asm.GP64()
		asm.ANDQ(empty, left)
		asm.BLSRQ(left, several)
		asm.CMOVQNE(singles, left)
		asm.ORQ(left, singles)
	}
	asm.ANDQ(empty, singles)
	asm.MOVQ(singles, byHouse)

	ofDigit, left := sim.loadScalar(houses.Offset(8*3), 8), asm.GP64()
	asm.MOVQ(ofDigit, left)
	asm.ANDQ(empty, left)
	asm.CMOVQNE(sim.number(0), ofDigit)
	asm.NEGQ(ofDigit) // carries unless it is 0
	asm.SBBQ(operand.U8(0), field(sim.solve, unsafe.Offsetof(aSolve.Digits)))
}

func (sim *simulator) removeRivals(removed memory, empty scalar) {
	removed, rivals := memory{Base: address(removed)}, field(sim.solve, unsafe.Offsetof(aSolve.Rivals))
	depth := sim.loadScalar(field(sim.run, unsafe.Offsetof(aRun.Depth)), 8)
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
	sim.store(rivalled, sim.scratch)
	own, box, line := sim.loadScalar(sim.scratch, 8), sim.loadScalar(sim.scratch.Offset(8), 8), sim.loadScalar(sim.scratch.Offset(16), 8)
	asm.ANDQ(sim.scratch.Offset(24), line)
	for way, cells := range []scalar{kernel.ByBox: box, kernel.ByLine: line, kernel.ByCell: own} {
		if cells != nil {
			asm.ANDNQ(empty, cells, cells)
			asm.MOVQ(cells, field(sim.solve, unsafe.Offsetof(aSolve.Singles)).Offset(8*way))
		}
	}
}
