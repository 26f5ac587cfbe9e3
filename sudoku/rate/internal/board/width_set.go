package board

import (
	"iter"
	"math/bits"
)

// Houses is a set of houses, by their numbers in Geometry.
type Houses uint32

// HouseIf is the set with one house if flag is 1, and empty if it is 0.
func HouseIf(house int, flag Mask) Houses { return Houses(flag) << (house & HouseMask) }

func (h Houses) And(o Houses) Houses   { return h & o }
func (h Houses) Or(o Houses) Houses    { return h | o }
func (h Houses) Minus(o Houses) Houses { return h &^ o }
func (h Houses) Any() bool             { return h != 0 }
func (h Houses) First() int            { return bits.TrailingZeros32(uint32(h)) }
func (h Houses) Rest() Houses          { return h & (h - 1) }

// Set is a set of cells: 0 to 63 in the low word, the rest in the high one.
type Set struct{ lo, hi uint64 }

var onlyCell = func() (sets [CellRoom]Set) {
	for cell := range 64 {
		sets[cell].lo, sets[cell+64].hi = 1<<cell, 1<<cell
	}
	return sets
}()

// Only is the set with one cell.
func Only(cell int) Set { return onlyCell[cell&CellMask] }

func (s Set) And(t Set) Set        { return Set{s.lo & t.lo, s.hi & t.hi} }
func (s Set) Or(t Set) Set         { return Set{s.lo | t.lo, s.hi | t.hi} }
func (s Set) Minus(t Set) Set      { return Set{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s Set) With(cell int) Set    { return s.Or(Only(cell)) }
func (s Set) Without(cell int) Set { return s.Minus(Only(cell)) }
func (s Set) Has(cell int) bool    { return s.Meets(Only(cell)) }
func (s Set) Meets(t Set) bool     { return s.lo&t.lo|s.hi&t.hi != 0 }
func (s Set) Any() bool            { return s.lo|s.hi != 0 }
func (s Set) Count() int           { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

func (s *Set) Add(cell int)     { *s = s.With(cell) }
func (s *Set) Delete(cell int)  { *s = s.Without(cell) }
func (s *Set) DeleteAll(t *Set) { *s = s.Minus(*t) }

// WithoutUnless takes out a cell if a flag is 0. To save a branch, it takes out NoCell if it is 1.
func (s Set) WithoutUnless(cell, flag int) Set { return s.Without(cell | -flag) }

// Several reports whether the set has two cells or more.
func (s Set) Several() bool { return s.Rest().Any() }

// IfLone is the set if it has one cell, and else empty. It does not branch.
func (s Set) IfLone() Set {
	rest := s.Rest()
	more := rest.lo | rest.hi
	keep := (more|-more)>>63 - 1
	return Set{s.lo & keep, s.hi & keep}
}

// First is the first cell in reading order of a set that has one.
func (s Set) First() int {
	low, high := bits.TrailingZeros64(s.lo), bits.TrailingZeros64(s.hi)
	return low + high&-(low>>6)
}

// Rest is the set without its first cell.
func (s Set) Rest() Set {
	lo, borrow := bits.Sub64(s.lo, 1, 0)
	return Set{s.lo & lo, s.hi & (s.hi - borrow)}
}

// All yields the cells in reading order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; s.Any() && yield(s.First()); s = s.Rest() {
		}
	}
}
