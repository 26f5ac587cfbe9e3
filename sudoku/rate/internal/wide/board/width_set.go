package board

import (
	"iter"
	"math/bits"
)

// Houses is a set of houses, by their numbers in Geometry.
type Houses struct{ a, b, c uint64 }

// HouseIf is the set with one house if flag is 1, and empty if it is 0.
func HouseIf(house int, flag Mask) Houses {
	bit, shift := uint64(flag), uint(house) // a shift out of range leaves 0
	return Houses{bit << shift, bit << (shift - 64), bit << (shift - 128)}
}

func (h Houses) And(o Houses) Houses   { return Houses{h.a & o.a, h.b & o.b, h.c & o.c} }
func (h Houses) Or(o Houses) Houses    { return Houses{h.a | o.a, h.b | o.b, h.c | o.c} }
func (h Houses) Minus(o Houses) Houses { return Houses{h.a &^ o.a, h.b &^ o.b, h.c &^ o.c} }
func (h Houses) Any() bool             { return h.a|h.b|h.c != 0 }

// First is the first house of a set that has one.
func (h Houses) First() int {
	switch {
	case h.a != 0:
		return bits.TrailingZeros64(h.a)
	case h.b != 0:
		return 64 + bits.TrailingZeros64(h.b)
	}
	return 128 + bits.TrailingZeros64(h.c)
}

// Rest is the set without its first house.
func (h Houses) Rest() Houses {
	switch {
	case h.a != 0:
		h.a &= h.a - 1
	case h.b != 0:
		h.b &= h.b - 1
	default:
		h.c &= h.c - 1
	}
	return h
}

// Set is a set of cells, 64 to a word.
type Set [CellRoom / 64]uint64

// Only is the set with one cell.
func Only(cell int) Set { return Set{}.With(cell) }

func (s Set) And(t Set) Set {
	return Set{s[0] & t[0], s[1] & t[1], s[2] & t[2], s[3] & t[3], s[4] & t[4], s[5] & t[5]}
}

func (s Set) Or(t Set) Set {
	return Set{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3], s[4] | t[4], s[5] | t[5]}
}

func (s Set) Minus(t Set) Set {
	return Set{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3], s[4] &^ t[4], s[5] &^ t[5]}
}

func (s Set) Meets(t Set) bool {
	return s[0]&t[0]|s[1]&t[1]|s[2]&t[2]|s[3]&t[3]|s[4]&t[4]|s[5]&t[5] != 0
}

func (s Set) Any() bool         { return s[0]|s[1]|s[2]|s[3]|s[4]|s[5] != 0 }
func (s Set) Has(cell int) bool { return s[cell>>6]>>(cell&63)&1 != 0 }
func (s *Set) Add(cell int)     { s[cell>>6] |= 1 << (cell & 63) }
func (s *Set) Delete(cell int)  { s[cell>>6] &^= 1 << (cell & 63) }

// DeleteAll takes out the cells of another set.
func (s *Set) DeleteAll(t *Set) {
	s[0], s[1], s[2], s[3], s[4], s[5] = s[0]&^t[0], s[1]&^t[1], s[2]&^t[2], s[3]&^t[3], s[4]&^t[4], s[5]&^t[5]
}

// AddUnless adds a cell if a count is 0.
func (s *Set) AddUnless(cell int, count uint32) {
	s[cell>>6] |= (uint64(count) - 1) >> 63 << (cell & 63)
}

// WithoutUnless takes out a cell if a flag is 0.
func (s Set) WithoutUnless(cell, flag int) Set {
	s[cell>>6] &^= uint64(1-flag) << (cell & 63)
	return s
}

func (s Set) With(cell int) Set {
	s.Add(cell)
	return s
}

func (s Set) Without(cell int) Set {
	s.Delete(cell)
	return s
}

func (s Set) Count() (count int) {
	for _, word := range &s {
		count += bits.OnesCount64(word)
	}
	return count
}

// Several reports whether the set has two cells or more.
func (s Set) Several() bool { return s.Count() > 1 }

// IfLone is the set if it has one cell, and else empty.
func (s Set) IfLone() Set {
	if s.Several() {
		return Set{}
	}
	return s
}

// First is the first cell in reading order of a set that has one.
func (s Set) First() int {
	for i, word := range &s {
		if word != 0 {
			return i<<6 + bits.TrailingZeros64(word)
		}
	}
	return NoCell
}

// Rest is the set without its first cell.
func (s Set) Rest() Set {
	for i, word := range &s {
		if word != 0 {
			s[i] = word & (word - 1)
			break
		}
	}
	return s
}

// All yields the cells in reading order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range &s {
			for ; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
