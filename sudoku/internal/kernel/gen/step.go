package main

import (
	"encoding/binary"

	"ninefold/sudoku/internal/kernel"
)

// The step's frame, aligned to a vector, holds one vector for each of these:
//
//	| a board's 88 words | box 0: present × 6, elsewhere × 6, several × 6 | box 1 … box 8 |
const (
	present = iota * 6
	elsewhere
	several // how many of the triad's cells have several candidates
	boxVectors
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

func init() { families["step"] = isa.step }

func (s isa) step() {
	visits := s.visitTable()
	s.begin("step"+s.name, "func(boards *byte)")
	frame := s.local((boardWords + 9*boxVectors) * s.bytes)
	boards := parameter("boards")
	st := stepper{s, frame, visits, s.each(0xffff)}

	s.loadBoards(boards, st.frame)
	st.eachBox("summarise", func(b box) {
		b.confineSingles(b.point(b.summarise(b.loadCell)), b.loadCell)
	})
	repeat("round", kernel.Rounds, func() { st.eachBox("visit", box.visit) })
	st.survey()
	s.storeBoards(boards, st.frame)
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
func (b box) own(set, triad int) memory       { return b.triads[0].Offset((set + triad) * b.bytes) }

// near is a set of the triad that lies distance (1 or 2) boxes along the same line.
func (b box) near(set, triad, distance int) memory {
	return b.triads[triad/3*2+distance].Offset((set + triad) * b.bytes)
}

// beside is the triad distance (1 or 2) places on in the same box, running the same way.
func beside(triad, distance int) int { return triad/3*3 + (triad+distance)%3 }

func (b box) visit() {
	allowed := b.allowed()
	sets := b.point(b.summarise(func(row, column int) vector {
		cell := b.and3(b.loadCell(row, column), allowed[row], allowed[3+column])
		b.store(cell, b.cell(row, column))
		return cell
	}))
	b.confineSingles(sets, func(row, column int) vector {
		cell := b.fillHiddenSingle(b.loadCell(row, column), b.or(sets[row], sets[3+column]))
		b.store(cell, b.cell(row, column))
		return cell
	})
}

// allowed finds for each triad the digits that no other triad of its box or line confines.
func (b box) allowed() (allowed [6]vector) {
	var unclaimed [6]vector
	for t := range 6 {
		inLine := b.or(b.load(b.near(present, t, 1)), b.near(present, t, 2))
		unclaimed[t] = b.and(inLine, b.own(elsewhere, t))
	}
	for t := range 6 {
		inLine := b.and(b.load(b.near(elsewhere, t, 1)), b.near(elsewhere, t, 2))
		allowed[t] = b.and3(inLine, unclaimed[beside(t, 1)], unclaimed[beside(t, 2)])
	}
	return allowed
}

// fold combines the box's nine values along its six triads, with few registers in use.
func fold(combine func(vector, op) vector, value func(row, column int) vector) (triads [6]vector) {
	for row := range 3 {
		for column := range 3 {
			cell := value(row, column)
			for _, t := range []int{row, 3 + column} {
				if triads[t] == nil {
					triads[t] = cell
				} else {
					triads[t] = combine(triads[t], cell)
				}
			}
		}
	}
	return triads
}

// summarise stores and returns each triad's candidates.
func (b box) summarise(cell func(row, column int) vector) [6]vector {
	candidates := fold(b.or, cell)
	for t, set := range candidates {
		b.store(set, b.own(present, t))
	}
	return candidates
}

// point finds for each triad the digits that have a place in the rest of the box.
func (b box) point(candidates [6]vector) (sets [6]vector) {
	for t := range sets {
		sets[t] = b.or(candidates[beside(t, 1)], candidates[beside(t, 2)])
	}
	return sets
}

// fillHiddenSingle keeps only a cell's candidates outside a set, where it has any.
func (b box) fillHiddenSingle(cell, set vector) vector {
	return b.removeFrom(b.where(set, b.removeFrom(set, cell)), cell)
}

// confineSingles stores the sets as `elsewhere`, without each cell's only candidate.
func (b box) confineSingles(sets [6]vector, cell func(row, column int) vector) {
	singles := fold(b.or, func(row, column int) vector { return b.single(cell(row, column)) })
	for t, set := range sets {
		b.store(b.removeFrom(singles[t], set), b.own(elsewhere, t))
	}
}

// single keeps the lanes that have one bit. With l the lowest bit of v, v ^ (v-1) is
// 2l-1, so the difference is 2l-v: l for one bit, and for more it saturates at 0.
func (st stepper) single(v vector) vector {
	less := st.add(v, st.minusOne)
	return st.do(subtractToZero, st.xor(v, less), less)
}

func (st stepper) withoutLowest(v vector) vector { return st.and(v, st.add(v, st.minusOne)) }
