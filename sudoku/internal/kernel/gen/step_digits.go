package main

import asm "github.com/mmcloughlin/avo/build"

var (
	minimumBytes        = alike(asm.VPMINUB, named("VUMIN", "B16"))
	interleaveLowBytes  = alike(asm.VPUNPCKLBW, named("VZIP1", "B16"))
	interleaveHighBytes = alike(asm.VPUNPCKHBW, named("VZIP2", "B16"))
	packBytes           = alike(asm.VPACKUSWB, named("VUZP1", "B16")) // of lanes below 256
)

// eachSixteenCells covers the grid with runs of 16 cells, one for each part of a vector. The last runs overlap.
func (s isa) eachSixteenCells(digits, cells memory, body func(digits, firstCells, lastCells func(part int) memory)) {
	for start := 0; start < 81; start += s.bytes {
		cell := func(part int) int { return min(start+16*part, 81-16) }
		body(
			func(part int) memory { return digits.Offset(cell(part)) },
			func(part int) memory { return cells.Offset(2 * cell(part)) },
			func(part int) memory { return cells.Offset(2*cell(part) + partBytes) })
	}
}

// fromDigits looks up the two bytes of each digit's candidates.
func (s isa) fromDigits() {
	lowTable := s.lookUpTable("lowCandidates", [partBytes]byte{0xff, 1, 2, 4, 8, 16, 32, 64, 128})
	highTable := s.lookUpTable("highCandidates", [partBytes]byte{0: 1, 9: 1})
	s.begin("fromDigits"+s.name, "func(cells, digits *byte)")
	lows, highs, lastEntry := s.load(lowTable), s.load(highTable), s.each(0x0f0f)
	s.eachSixteenCells(parameter("digits"), parameter("cells"), func(digits, firstCells, lastCells func(int) memory) {
		indexes := s.do(minimumBytes, s.loadParts(digits), lastEntry)
		low, high := s.do(lookUp, lows, indexes), s.do(lookUp, highs, indexes)
		s.storeParts(s.do(interleaveLowBytes, low, high), firstCells)
		s.storeParts(s.do(interleaveHighBytes, low, high), lastCells)
	})
	s.end()
}

// toDigits narrows each cell to a byte, in which 9 is all ones, and looks up its halves.
func (s isa) toDigits() {
	lowTable := s.lookUpTable("lowDigits", [partBytes]byte{1: 1, 2: 2, 4: 3, 8: 4})
	highTable := s.lookUpTable("highDigits", [partBytes]byte{1: 5, 2: 6, 4: 7, 8: 8, 15: 9})
	s.begin("toDigits"+s.name, "func(digits, cells *byte)")
	lows, highs, half, largest := s.load(lowTable), s.load(highTable), s.each(0x0f0f), s.each(0xff)
	s.eachSixteenCells(parameter("digits"), parameter("cells"), func(digits, firstCells, lastCells func(int) memory) {
		packed := s.do(packBytes, s.min(s.loadParts(firstCells), largest), s.min(s.loadParts(lastCells), largest))
		low, high := s.and(packed, half), s.and(s.shiftRight(packed, 4), half)
		s.storeParts(s.or(s.do(lookUp, lows, low), s.do(lookUp, highs, high)), digits)
	})
	s.end()
}
