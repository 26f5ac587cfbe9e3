package main

import (
	"encoding/binary"

	"ninefold/sudoku/internal/kernel"
)

// The step's frame, aligned to a vector, holds one vector for each of these:
//
//	| a board's 88 words | box 0: present × 6, elsewhere × 6 | box 1 … box 8 | 81 spare cells |
const (
	present = iota * 6
	elsewhere
	boxVectors

	// The survey needs no `elsewhere`, and in its place counts the triad's cells that have several candidates.
	several = elsewhere

	spareCells = boardWords + 9*boxVectors
)

// stepper emits Step.
type stepper struct {
	isa
	frame    memory
	visits   memory // for each visit, six offsets into the frame: the fields of a box
	minusOne vector
}

// box is where the box being visited lies.
type box struct {
	stepper
	corner memory
	triads [5]memory // its own, then its two neighbours across and its two down
}

func init() {
	families["step"] = func(s isa) {
		s.step()
		s.fromDigits()
		s.toDigits()
	}
}

func (s isa) step() {
	visits := s.visitTable()
	s.begin("step"+s.name, "func(from, to *byte, rounds int) (dead, filled uint32)")
	st := stepper{s, s.local((spareCells + 81) * s.bytes), visits, s.each(0xffff)}
	s.loadBoards(parameter("from"), st.frame)
	st.eachBox("summarise", func(b box) { b.summarise(b.loadCell) })
	rounds := s.argument("rounds")
	advance(rounds, -1)
	s.jumpIfZero(rounds, "lastRound")
	loop("round", rounds, func() { st.eachBox("visit", box.visit) })
	s.label("lastRound")
	st.eachBox("lastVisit", box.lastVisit)
	st.survey()
	s.storeBoards(parameter("to"), st.frame)
	s.end()
}

func (s isa) visitTable() memory {
	var table []byte
	for _, b := range kernel.VisitOrder {
		vectors := []int{kernel.BoxCell(b, 0)}
		for _, near := range []int{b, kernel.Neighbour(b, 0, 1), kernel.Neighbour(b, 0, 2), kernel.Neighbour(b, 3, 1), kernel.Neighbour(b, 3, 2)} {
			vectors = append(vectors, boardWords+near*boxVectors)
		}
		for _, index := range vectors {
			table = binary.LittleEndian.AppendUint64(table, uint64(index*s.bytes))
		}
	}
	return s.data("visits", table)
}

// eachBox runs a body for the nine boxes in their order of visits.
func (st stepper) eachBox(label string, body func(box)) {
	entry := address(st.visits)
	field := func(index int) memory {
		pointer := st.loadScalar(memory{Base: entry, Disp: 8 * index}, 8)
		st.addScalar(pointer, st.frame.Base)
		return memory{Base: pointer}
	}
	repeat(label, 9, func() {
		body(box{st, field(0), [5]memory{field(1), field(2), field(3), field(4), field(5)}})
		advance(entry, 6*8)
	})
}

func (b box) cell(row, column int) memory     { return b.corner.Offset((9*row + column) * b.bytes) }
func (b box) loadCell(row, column int) vector { return b.load(b.cell(row, column)) }
func (b box) spare(row, column int) memory    { return b.cell(row, column).Offset(spareCells * b.bytes) }
func (b box) own(set, triad int) memory       { return b.triads[0].Offset((set + triad) * b.bytes) }

// near is a set of the triad that lies distance (1 or 2) boxes along the same line.
func (b box) near(set, triad, distance int) memory {
	return b.triads[triad/3*2+distance].Offset((set + triad) * b.bytes)
}

// beside is the triad distance (1 or 2) places on in the same box, running the same way.
func beside(triad, distance int) int { return triad/3*3 + (triad+distance)%3 }

func (st stepper) withoutLowest(v vector) vector { return st.and(v, st.add(v, st.minusOne)) }

// single keeps the lanes that have one bit. With l the lowest bit of v, v ^ (v-1) is
// 2l-1, so the difference is 2l-v: l for one bit, and for more it saturates at 0.
func (st stepper) single(v vector) vector {
	less := st.add(v, st.minusOne)
	return st.do(subtractToZero, st.xor(v, less), less)
}
