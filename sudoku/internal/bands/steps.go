package bands

import (
	"slices"

	"ninefold/sudoku/internal/kernel"
)

// try is a filling's index, and in the low byte a triple to put after it.
type try uint32

const nextFilling try = 1 << 8

func (t try) index() uint32    { return uint32(t / nextFilling) }
func (t try) triple() tripleID { return tripleID(t) % tripleIDs }

// child names the class that comes of a class and a triple. Its low half is the first try,
// and its high half the number of tries.
type child uint64

func newChild(parent kernel.Class, id tripleID) child {
	return child(parent.Size())<<32 | child(try(parent.First)*nextFilling|try(id))
}

func (c child) first() try    { return try(c) }
func (c child) tries() uint16 { return uint16(c >> 32) }
func (c child) hash() uint32  { return uint32(c) * 0x9e3779b1 >> (32 - hashBits) }

const (
	maxTries = 1 << 12      // in the three bands together; one step may go past it
	maxSteps = maxTries / 2 // more than fit, since a step has three tries at least
	tryRoom  = 1 << 16      // so that any 16-bit index is in range
	hashBits = 12
)

// steps lists the ways in which products can fill their column, and makes the next column's
// products of them. Steps that give a band the same class and triple share its new class:
//
//	children   A·123  B·457  A·123      one band's class and triple, in each step
//	distinct   A·123  B·457
//	tries      a₀·123 a₁·123 b₀·457     each filling of those classes
//	fillings   x y           z          each order that fits: A·123 is {x, y}, and B·457 is {z}
//
// Classes are short, and the CPU cannot predict where a loop over one ends. So each of
// these lines is made in one long loop.
type steps struct {
	count, allTries int
	children        [3][maxSteps]child

	lastWith [1 << hashBits]uint16 // by hash, a step with such a child
	same     [maxSteps]uint16      // the step whose child stands for each step's
	triedAt  [maxSteps]uint16      // where the tries of such a step begin
	distinct [maxSteps]uint16
	tries    [tryRoom + triesAtOnce]try
	madeAt   [tryRoom]uint32 // where each try's fillings begin
}

// deal has a byte for the triple that each band takes.
type deal uint32

func newDeal(top, middle, bottom tripleID) deal {
	return deal(top) | deal(middle)<<8 | deal(bottom)<<16
}

// add reports whether the list must now be taken.
func (s *steps) add(p *kernel.Product, d deal) (full bool) {
	top, middle, bottom, i := newChild(p[0], tripleID(d)), newChild(p[1], tripleID(d>>8)), newChild(p[2], tripleID(d>>16)), uint(s.count)%maxSteps
	s.children[0][i], s.children[1][i], s.children[2][i] = top, middle, bottom
	s.count++
	s.allTries += int((top + middle + bottom).tries())
	return s.allTries > maxTries
}

// take empties the list, into new products and fillings of the next column.
func (s *steps) take(from, to *column, col int) {
	before := len(to.products)
	products := resize(&to.products, before+s.count)[before:]
	for band := range to.parts {
		children, next := s.children[band][:s.count], &to.parts[band]
		tries := s.listTries(children, s.findDistinct(children))
		m, end, sources := newMover(col, next.open), len(next.fillings), from.parts[band].fillings
		if col < 3 {
			end = m.inFirstBox(resize(&next.fillings, end+6*len(tries)), end, s.madeAt[:], sources, tries)
		} else {
			end = m.inLaterBox(resize(&next.fillings, end+2*len(tries)), end, s.madeAt[:], sources, tries)
		}
		s.madeAt[len(tries)], next.fillings = uint32(end), next.fillings[:end]
		s.setClasses(products, band, children)
	}
	s.clear()
}

func (s *steps) clear() { s.count, s.allTries = 0, 0 }

// findDistinct lists a step for each different child. It may miss that two are the same, which only costs time.
func (s *steps) findDistinct(children []child) []uint16 {
	for step, c := range children {
		s.lastWith[c.hash()] = uint16(step)
	}
	count := uint(0)
	for step, c := range children {
		same := int(s.lastWith[c.hash()])
		if children[same] != c {
			same = step
		}
		s.same[uint(step)%maxSteps], s.distinct[count%maxSteps] = uint16(same), uint16(step)
		if same == step {
			count++
		}
	}
	return s.distinct[:count]
}

const triesAtOnce = 8

// listTries writes past a short class's end, and the next class overwrites that.
func (s *steps) listTries(children []child, distinct []uint16) []try {
	var end uint16
	for _, step := range distinct {
		at, t := end, children[step].first()
		s.triedAt[step%maxSteps] = at
		end += children[step].tries()
		for {
			const n = nextFilling
			to := (*[triesAtOnce]try)(s.tries[at : int(at)+triesAtOnce])
			to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7] = t, t+n, t+2*n, t+3*n, t+4*n, t+5*n, t+6*n, t+7*n
			if at, t = at+triesAtOnce, t+triesAtOnce*n; at >= end {
				break
			}
		}
	}
	return s.tries[:end]
}

func (s *steps) setClasses(products []kernel.Product, band int, children []child) {
	products, band = products[:len(children)], int(uint(band)%3)
	for i, c := range children {
		at := s.triedAt[s.same[uint(i)%maxSteps]%maxSteps]
		products[i][band] = kernel.Class{First: s.madeAt[at], End: s.madeAt[at+c.tries()]}
	}
}

// resize sets a slice's length, and keeps its elements.
func resize[T any](s *[]T, length int) []T {
	if cap(*s) < length {
		*s = slices.Grow(*s, 2*length-len(*s))
	}
	*s = (*s)[:length]
	return *s
}
