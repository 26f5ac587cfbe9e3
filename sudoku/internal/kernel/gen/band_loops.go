package main

import (
	"math/bits"
	"unsafe"

	"ninefold/sudoku/internal/kernel"
)

func init() {
	families["band_loops"] = func(s isa) {
		t := s.declareRowTables()
		s.orders(t)
		s.middle(t)
		s.bottom(t)
		s.multiplyBands()
	}
}

// rowTables are looked up by a digit's rows.
type rowTables struct {
	// fits[i] has a bit for each order that the ith digit of a triple can take part in.
	// The orders that all three allow are the bits that their entries share.
	fits      [3]memory
	bitCounts memory
	upper     memory // 1 for the first row, and 16 for the second
	both      memory // 1 for both of those
}

func (s isa) declareRowTables() (t rowTables) {
	declare := func(name string, entry func(rows int) int) memory {
		content := make([]byte, partBytes)
		for rows := range content {
			content[rows] = byte(entry(rows))
		}
		return s.data(name, content)
	}
	for i, name := range []string{"fitsFirst", "fitsSecond", "fitsThird"} {
		t.fits[i] = declare(name, func(rows int) int { return ordersWith(i, rows) })
	}
	t.bitCounts = declare("orderCounts", func(orders int) int { return bits.OnesCount(uint(orders)) })
	t.upper = declare("upperRows", func(rows int) int { return rows&1 | rows&2<<3 })
	t.both = declare("bothRows", func(rows int) int { return rows & (rows >> 1) & 1 })
	return t
}

// ordersWith has a bit for each order that puts the ith digit in one of some rows.
func ordersWith(i, rows int) (orders int) {
	for order, taken := range kernel.RowOrders {
		orders |= rows >> taken[i] & 1 << order
	}
	return orders
}

// digit has the ith digit of each lane's triple in the lane's low byte.
func (s isa) digit(triples vector, i int) vector {
	return s.shiftRight(s.shiftLeft(triples, 12-4*i), 12)
}

// runningSum is a list of kernel.Sums that is being written.
type runningSum struct {
	sum  vector
	next memory
}

func (s isa) startSum(list memory) runningSum {
	r := runningSum{s.each(0), list}
	s.store(r.sum, r.next)
	return r
}

func (s isa) addTo(r runningSum, count vector) {
	s.update(add, r.sum, count)
	advance(r.next.Base, s.bytes)
	s.store(r.sum, r.next)
}

// sumsList finds one of the lists of the argument sums.
func (s isa) sumsList(offset uintptr) memory {
	return memory{Base: s.loadScalar(field(parameter("sums"), offset), 8)}
}

var bandSums kernel.Sums // for its offsets

// eachFilling runs a body on each filling's rows, which it gets in every part of a vector.
func (s isa) eachFilling(body func(rows vector)) {
	fillings := s.sliceStart("fillings")
	loop("filling", s.sliceLength("fillings"), func() {
		body(s.everyPart(fillings))
		advance(fillings.Base, partBytes)
	})
}

func (s isa) orders(t rowTables) {
	s.begin("orders"+s.name, "func(sums, fillings []byte, triples *byte)")
	triples := s.load(parameter("triples"))
	var fits, digits [3]vector
	for i := range digits {
		fits[i], digits[i] = s.everyPart(t.fits[i]), s.or(s.digit(triples, i), s.each(0x8000))
	}
	countBits, sum := s.bitCounter(t.bitCounts), s.startSum(s.sliceStart("sums"))
	s.eachFilling(func(rows vector) {
		var orders [3]vector
		for i := range orders {
			orders[i] = s.do(lookUp, s.do(lookUp, fits[i], rows), digits[i])
		}
		s.addTo(sum, countBits(s.and3(orders[0], orders[1], orders[2])))
	})
	s.end()
}

// nodeSums returns what adds a filling's nodes to the loops and backtracks. It takes those
// of each row after the first, where the filling is one node.
func (s isa) nodeSums(firstRow, rows int, setAside func(vector) op) func(nodes ...vector) {
	blanks, atBlank := s.everyPart(parameter("blanks")), make([]op, rows)
	blank := func(row int) vector { return s.do(lookUp, blanks, s.each(uint16(row)*0x101)) }
	for i := range atBlank {
		atBlank[i] = setAside(blank(firstRow + 1 + i))
	}
	one, firstAtBlank := setAside(s.each(1)), setAside(s.shiftRight(blank(firstRow), 15))
	loops, backtracks := s.startSum(s.sumsList(unsafe.Offsetof(bandSums.Loops))), s.startSum(s.sumsList(unsafe.Offsetof(bandSums.Backtracks)))
	return func(nodes ...vector) {
		all, atBlanks := s.add(nodes[0], one), s.add(s.and(nodes[0], atBlank[0]), firstAtBlank)
		for i := 1; i < rows; i++ {
			s.update(add, all, nodes[i])
			s.update(add, atBlanks, s.and(nodes[i], atBlank[i]))
		}
		s.addTo(loops, all)
		s.addTo(backtracks, atBlanks)
	}
}

// middle emits Middle. If a of the six digits fit the first row, b the second and c both,
// the two rows can be filled in a × b − c ways. Each byte of a lane looks up three digits.
func (s isa) middle(t rowTables) {
	s.begin("middle"+s.name, "func(sums *byte, fillings []byte, some, others, blanks *byte)")
	some, others := s.load(parameter("some")), s.load(parameter("others"))
	var digits [3]vector
	for i := range digits {
		digits[i] = s.or(s.digit(some, i), s.shiftLeft(s.digit(others, i), 8))
	}
	upper, both, lowByte, lowHalf, addNodes := s.everyPart(t.upper), s.everyPart(t.both), s.each(0xff), s.each(0xf), s.nodeSums(2, 2, s.asides())
	s.eachFilling(func(rows vector) {
		overDigits := func(table vector) vector {
			byDigit := s.do(lookUp, table, rows)
			sum := s.add(s.add(s.do(lookUp, byDigit, digits[0]), s.do(lookUp, byDigit, digits[1])), s.do(lookUp, byDigit, digits[2]))
			return s.add(s.and(sum, lowByte), s.shiftRight(sum, 8))
		}
		ab := overDigits(upper)
		a := s.and(ab, lowHalf)
		addNodes(a, s.do(subtract, s.do(multiply, a, s.shiftRight(ab, 4)), overDigits(both)))
	})
	s.end()
}

// bottom emits Bottom. A lane's low byte finds the whole orders. Its high byte lets every
// digit have the last row, and so finds the ways to fill the other two.
func (s isa) bottom(t rowTables) {
	s.begin("bottom"+s.name, "func(sums *byte, fillings []byte, triples, blanks *byte)")
	triples := s.load(parameter("triples"))
	var fits [3]vector
	var digits, lastRow [3]op
	setAside := s.asides()
	for i := range digits {
		fits[i], digits[i] = s.everyPart(t.fits[i]), setAside(s.do(multiply, s.digit(triples, i), s.each(0x101)))
		lastRow[i] = setAside(s.each(uint16(ordersWith(i, 0b100)) << 8))
	}
	one, lowByte := setAside(s.each(0x101)), setAside(s.each(0xff))
	countBits, addNodes, whole := s.bitCounter(t.bitCounts), s.nodeSums(5, 3, setAside), s.startSum(s.sumsList(unsafe.Offsetof(bandSums.Whole)))
	s.eachFilling(func(rows vector) {
		var orders [3]vector
		for i := range orders {
			orders[i] = s.or(s.do(lookUp, s.do(lookUp, fits[i], rows), digits[i]), lastRow[i])
		}
		counts, inFirst := countBits(s.and3(orders[0], orders[1], orders[2])), s.and(rows, one)
		first := s.add(s.add(s.do(lookUp, inFirst, digits[0]), s.do(lookUp, inFirst, digits[1])), s.do(lookUp, inFirst, digits[2]))
		three := s.and(counts, lowByte)
		s.addTo(whole, three)
		addNodes(s.and(first, lowByte), s.shiftRight(counts, 8), three)
	})
	s.end()
}
