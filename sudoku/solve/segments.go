package solve

import (
	"math/bits"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
)

// maxSegments is enough for the empty grid, whose columns take three segments each.
const maxSegments = 27

// state is a point in the backtracker's search, as the candidates that it leaves open:
// one key for each segment, with one bit for each of that segment's candidates.
type state [maxSegments]uint32

// segment is a run of blanks in one column, in the backtracker's order, whose
// candidates fit in one key.
type segment struct {
	blanks []blank
	digits [kernel.KeyBits]sudoku.Digit // of each candidate

	// What stays open when each candidate is placed: here, and in the segments that follow.
	keepsHere  [kernel.KeyBits]uint32
	keepsLater *[kernel.KeyBits]kernel.Keys
}

// digitSet has bit d set for digit d.
type digitSet uint16

func (s digitSet) size() int            { return bits.OnesCount16(uint16(s)) }
func (s digitSet) lowest() sudoku.Digit { return sudoku.Digit(bits.TrailingZeros16(uint16(s))) }

type blank struct {
	cell       sudoku.Cell
	candidates uint32 // its bits of the segment's key
	loops      int64  // calls from placing a digit here up to the call for the next blank
}

// plan is a puzzle cut into segments.
type plan struct {
	keepsStore [maxSegments][kernel.KeyBits]kernel.Keys // first, so that it is aligned

	segments   []segment
	root       state
	firstLoops int64 // calls up to that for the first blank

	segmentStore [maxSegments]segment
	blankStore   [sudoku.MaxCells]blank
}

func (p *plan) cut(houses *cellHouses, givens []sudoku.Digit) {
	size := houses.size
	var given [maxHouses]digitSet
	for cell, digit := range givens[:size*size] {
		if digit != 0 {
			for _, house := range houses.of[cell] {
				given[house] |= 1 << digit
			}
		}
	}
	p.segments, p.root, p.firstLoops = p.segmentStore[:0], state{}, 1
	blanks, loops := p.blankStore[:0], &p.firstLoops
	for column := range size {
		first := len(blanks)
		var open [9]digitSet
		for row := range size {
			cell := sudoku.Cell(row*size + column)
			if givens[cell] != 0 {
				*loops++
				continue
			}
			digits := digitSet(1<<size-1) << 1
			for _, house := range houses.of[cell] {
				digits &^= given[house]
			}
			open[len(blanks)-first] = digits
			blanks = append(blanks, blank{cell: cell, loops: 1})
			loops = &blanks[len(blanks)-1].loops
		}
		p.addColumn(blanks[first:], open[:len(blanks)-first])
	}
	p.link(houses)
}

// addColumn makes segments of a column's blanks. It fills them from the column's end,
// because the search is narrower near the top, and each cut makes a state of every node.
func (p *plan) addColumn(blanks []blank, open []digitSet) {
	start, candidates := len(blanks), 0
	for ; start > 0 && candidates+open[start-1].size() <= kernel.KeyBits; start-- {
		candidates += open[start-1].size()
	}
	if start > 0 {
		p.addColumn(blanks[:start], open[:start])
	}
	if start == len(blanks) {
		return
	}
	index := len(p.segments)
	p.segments = p.segments[:index+1]
	s, bit := &p.segments[index], 0
	s.blanks, s.keepsLater = blanks[start:], &p.keepsStore[index]
	for i, digits := range open[start:] {
		for ; digits != 0; digits &= digits - 1 {
			s.blanks[i].candidates |= 1 << bit
			s.digits[bit] = digits.lowest()
			bit++
		}
		p.root[index] |= s.blanks[i].candidates
	}
}

// link works out which later candidates each candidate closes: its digit in its houses.
func (p *plan) link(houses *cellHouses) {
	var ofDigit [10]state
	var inHouse [maxHouses]state
	count := len(p.segments)
	for index := count - 1; index >= 0; index-- {
		s := &p.segments[index]
		for i := len(s.blanks) - 1; i >= 0; i-- {
			b := &s.blanks[i]
			var seen state
			for _, number := range houses.of[b.cell] {
				house := &inHouse[number]
				for later := index; later < count; later++ {
					seen[later] |= house[later]
				}
				house[index] |= b.candidates
			}
			for rest := b.candidates; rest != 0; rest &= rest - 1 {
				bit := bits.TrailingZeros32(rest)
				same, keeps := &ofDigit[s.digits[bit]], s.keepsLater[bit][:count-index-1]
				s.keepsHere[bit] = ^(seen[index] & same[index])
				seenLater, sameLater := seen[index+1:][:len(keeps)], same[index+1:][:len(keeps)]
				for later := range keeps {
					keeps[later] = ^(seenLater[later] & sameLater[later])
				}
				same[index] |= 1 << bit
			}
		}
	}
}
