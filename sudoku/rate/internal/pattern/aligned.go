package pattern

// Aligned exclusion. List the ways to fill two or three cells. A way is barred if it
// repeats a digit in a house, or takes every candidate of an excluder: a small cell that
// sees them all. A candidate that no allowed way uses is false.
//
//	A {12}   B {345}   excluders {13}, {14}, {15}
//	A = 1 goes with none of 3, 4 and 5, so A is not 1.

import "ninefold/sudoku/rate/internal/board"

// AlignedPair finds the first pair, by its later cell, that loses a candidate.
func (f *Finder) AlignedPair() bool {
	pairs := f.Census().Two
	bestLater, bestEarlier := 128, 0
	for cell := range f.Empty.All() {
		excluders := pairs.And(f.Peers[cell])
		if !excluders.Several() {
			continue
		}
		for digit := range (f.Open[cell] &^ board.Bit(int(f.Answer[cell]))).All() {
			its := excluders.And(f.Where[digit])
			if !its.Several() { // with one excluder, the partner would make a naked pair with it
				continue
			}
			if partners := f.barringPartners(cell, digit, its); partners.Any() {
				later, earlier := max(cell, partners.First()), min(cell, partners.First())
				if later < bestLater || later == bestLater && earlier < bestEarlier {
					bestLater, bestEarlier = later, earlier
				}
			}
		}
	}
	return bestLater < 128 && f.exclude([]int{bestEarlier, bestLater}, pairs.And(f.Peers[bestEarlier]).And(f.Peers[bestLater]))
}

// barringPartners is the cells whose every candidate is barred beside a digit in a cell.
func (f *Finder) barringPartners(cell, digit int, excluders set) set {
	var barred [16]set
	barred[digit] = f.Peers[cell]
	for excluder := range excluders.All() {
		other := (f.Open[excluder] &^ board.Bit(digit)).First() & 15
		barred[other] = barred[other].Or(f.Peers[excluder])
	}
	partners := f.Empty.Without(cell)
	for other := range f.Where {
		partners = partners.Minus(f.Where[other].Minus(barred[other]))
	}
	return partners
}

// AlignedTriple finds the first triple that loses a candidate.
func (f *Finder) AlignedTriple() bool {
	census := f.Census()
	small := census.Two.Or(census.Three)
	var buffer [48]uint8
	for second := range f.Empty.All() {
		for first := range f.Empty.All() {
			if first == second {
				break
			}
			common := small.And(f.Peers[first]).And(f.Peers[second])
			if !common.Several() {
				continue
			}
			var once, twice set
			for excluder := range common.All() {
				twice = twice.Or(once.And(f.Peers[excluder]))
				once = once.Or(f.Peers[excluder])
			}
			twice = twice.And(small).Without(first).Without(second)
			for _, third := range f.Around(second, twice.Minus(f.Peers[first]), f.Around(first, twice, buffer[:0])) {
				if f.exclude([]int{first, second, int(third)}, common.And(f.Peers[third])) {
					return true
				}
			}
		}
	}
	return false
}

// exclude finds the candidates of some cells that no allowed way uses.
func (f *Finder) exclude(cells []int, excluders set) bool {
	var used [3]mask
	f.markWays(cells, excluders, make([]mask, 0, 3), &used)
	found := false
	for i, cell := range cells {
		found = found || used[i] != f.Open[cell]
	}
	if found {
		f.Found = board.Finding{Digits: f.Digits, Helpers: excluders, HelperDigits: f.Digits}
		for i, cell := range cells {
			f.Found.Cells = f.Found.Cells.With(cell)
			f.Found.Remove(&f.Board, board.Only(cell), ^used[i])
		}
	}
	return found
}

// markWays adds to used the digits of every allowed way that begins with those chosen.
func (f *Finder) markWays(cells []int, excluders set, chosen []mask, used *[3]mask) {
	var taken mask
	for _, digit := range chosen {
		taken |= digit
	}
	for excluder := range excluders.All() {
		if f.Open[excluder]&^taken == 0 {
			return
		}
	}
	if len(chosen) == len(cells) {
		for i, digit := range chosen {
			used[i] |= digit
		}
		return
	}
	cell := cells[len(chosen)]
	open := f.Open[cell]
	for i, digit := range chosen {
		if f.Peers[cell].Has(cells[i]) {
			open &^= digit
		}
	}
	for ; open != 0; open = open.Rest() {
		f.markWays(cells, excluders, append(chosen, open&-open), used)
	}
}
