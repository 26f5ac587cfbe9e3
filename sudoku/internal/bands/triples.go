package bands

import (
	"math/bits"

	"ninefold/sudoku/internal/kernel"
)

// triple is three digits that a band may hold in a column.
type triple struct {
	set          digitSet
	digits       kernel.Triple
	some, others kernel.Triple // the six digits left
	gatherer
}

// gatherer picks three digits out of a filling.
type gatherer struct {
	places places
	gather places // a multiplier that moves those to a word's top nine bits; with six bits a digit, nothing else gets there
}

// pattern is the rows where the digits are open, as kernel.PatternNodes takes them.
func (g *gatherer) pattern(f filling) uint64 { return uint64(places(f)&g.places*g.gather) >> 55 }

// tripleID numbers the 84 triples.
type tripleID uint8

const tripleIDs = 128 // room for any seven bits, which spares a bounds check

func (id tripleID) triple() *triple { return &triples[id%tripleIDs] }

// tripleOf is by the set of digits.
var triples, tripleOf = func() (all [tripleIDs]triple, ids [allDigits + 1]tripleID) {
	var next tripleID
	for set := range allDigits + 1 {
		if bits.OnesCount16(uint16(set)) == 3 {
			all[next], ids[set] = newTriple(set), next
			next++
		}
	}
	return all, ids
}()

func newTriple(set digitSet) triple {
	t, taken, left := triple{set: set, gatherer: gatherer{places: placesOf[set]}}, 0, 0
	for digit := range 9 {
		if set>>digit&1 == 0 {
			left = left<<4 | digit
			continue
		}
		t.digits |= kernel.Triple(digit) << (4 * taken)
		t.gather |= 1 << (61 - 3*taken - digitBits*digit)
		taken++
	}
	t.some, t.others = kernel.Triple(left&0xfff), kernel.Triple(left>>12)
	return t
}

// tripleSet has a bit for each tripleID.
type tripleSet struct{ low, high uint64 }

func (s tripleSet) and(t tripleSet) tripleSet     { return tripleSet{s.low & t.low, s.high & t.high} }
func (s tripleSet) without(t tripleSet) tripleSet { return tripleSet{s.low &^ t.low, s.high &^ t.high} }

// take removes the lowest triple of a set that is not empty.
func (s tripleSet) take() (tripleID, tripleSet) {
	low, borrow := bits.Sub64(s.low, 1, 0)
	return tripleID(bits.TrailingZeros64(s.low|s.high&-borrow) + 64*int(borrow)), s.and(tripleSet{low, s.high - borrow})
}

func (s tripleSet) empty() bool { return s.low|s.high == 0 }

// triplesWith has the triples that have any digit of a set.
var triplesWith = func() (all [allDigits + 1]tripleSet) {
	for digit := range 9 {
		var with [2]uint64
		for id, t := range triples {
			with[id/64] |= uint64(t.set>>digit&1) << (id % 64)
		}
		for rest := range 1 << digit {
			all[1<<digit|rest] = tripleSet{with[0] | all[rest].low, with[1] | all[rest].high}
		}
	}
	return all
}()

// likelyTriples has those with a digit for each row and a row for each digit, among some places.
func likelyTriples(open places) tripleSet {
	a, b, c := open.inRow(0), open.inRow(1), open.inRow(2)
	return triplesWith[a].and(triplesWith[b]).and(triplesWith[c]).without(triplesWith[^(a|b|c)&allDigits])
}
