package kernel

import "math/bits"

func simulatePortable(r *Run) (cost uint64) {
	for step := range r.Cells {
		var picked [Solves]uint64
		scale := r.Scale * (r.Blanks - uint32(step))
		for i := range r.Solves {
			var total uint32
			picked[i], total = r.pick(&r.Solves[i].Singles, r.Draws[step%MostBlanks][i])
			cost += uint64(scale * r.Digits[i] / ((total + r.Luck) * r.Size))
		}
		for i, cell := range &picked {
			r.Solves[i].Place(r, int(cell%MostBlanks))
			var finished uint32
			if r.Houses[cell%MostBlanks][3]&r.Solves[i].Empty == 0 {
				finished = 1
			}
			r.Digits[i] -= finished
		}
	}
	return cost
}

// pick is the cell on which a draw falls, and the weight of all singles.
func (r *Run) pick(singles *[Ways]uint64, draw uint32) (cell uint64, total uint32) {
	share := func(way int) uint32 { return r.Weights[way] * uint32(bits.OnesCount64(singles[way])) }
	var sums [Ways]uint32
	sums[0] = share(0)
	sums[1] = sums[0] + share(1)
	sums[2] = sums[1] + share(2)
	sums[3] = sums[2] + share(3)
	ticket := uint32(uint64(draw) * uint64(sums[3]) >> 32)
	way := (3 - (ticket-sums[0])>>31 - (ticket-sums[1])>>31 - (ticket-sums[2])>>31) % Ways
	return nthBit(singles[way], uint64((sums[way]-ticket-1)*r.Reciprocals[way]>>ReciprocalBits)), sums[3]
}

// UpTo is the singles that can be spotted in a way from ByBox on, or in an earlier one.
func (s *Solve) UpTo(way int) uint64 {
	cells := s.Singles[ByHouse] | s.Singles[ByBox]
	for _, singles := range s.Singles[ByLine : way+1] {
		cells |= singles
	}
	return cells
}

// Place fills a cell.
func (s *Solve) Place(r *Run, cell int) {
	houses := &r.Houses[cell]
	s.Empty &^= 1 << (cell % MostBlanks)
	s.Singles[ByHouse] = s.Singles[ByHouse]&s.Empty | IfLone(s.Empty&houses[0]) | IfLone(s.Empty&houses[1]) | IfLone(s.Empty&houses[2])
	s.Remove(&r.Removes[cell], r.Depth)
}

// Remove takes away some rivals, and finds the singles that have none.
func (s *Solve) Remove(removed *Rivals, depth int) {
	var own, box, row, column uint64
	for n := range min(depth, len(removed)) {
		left, gone := &s.Rivals[n], &removed[n]
		a, b, c, d := left[0]&^gone[0], left[1]&^gone[1], left[2]&^gone[2], left[3]&^gone[3]
		left[0], left[1], left[2], left[3] = a, b, c, d
		own, box, row, column = own|a, box|b, row|c, column|d
	}
	s.Singles[ByBox], s.Singles[ByLine], s.Singles[ByCell] = s.Empty&^box, s.Empty&^(row&column), s.Empty&^own
}

// IfLone is a set if it has one cell, and else empty.
func IfLone(cells uint64) uint64 {
	if cells&(cells-1) != 0 {
		cells = 0
	}
	return cells
}

// nthBit is the position of a word's set bit with n others below it. It does not branch.
func nthBit(word, n uint64) uint64 {
	const ones, tops = 0x0101_0101_0101_0101, 0x8080_8080_8080_8080
	counts := word - word>>1&(0x55*ones)
	counts = counts&(0x33*ones) + counts>>2&(0x33*ones)
	sums := (counts + counts>>4) & (0x0f * ones) * ones // each byte: the bits up to its end
	shift := uint64(bits.TrailingZeros64(^(n*ones|tops-sums)&tops)) & 56
	return shift + uint64(nthInByte[uint8(word>>shift)][(n-sums<<8>>shift)&7])
}

var nthInByte = func() (table [256][8]uint8) {
	for value := range table {
		for n, rest := 0, uint8(value); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[value][n] = uint8(bits.TrailingZeros8(rest))
		}
	}
	return table
}()
