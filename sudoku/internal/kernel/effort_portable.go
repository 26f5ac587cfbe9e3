package kernel

import "math/bits"

func simulatePortable(r *Run, solves *[Solves]Solve) (cost uint64) {
	for step := range r.Cells {
		scale := r.Scale * (r.Blanks - uint64(step))
		for i := range solves {
			s := &solves[i]
			total := s.pick(r, s.Draws[step%RunCells])
			cost += uint64(uint32(scale*s.Digits) / uint32((total+r.Luck)*r.Size))
		}
		for i := range solves {
			solves[i].place(r)
		}
	}
	return cost
}

// pick finds the cell on which a draw falls, and returns the weight of all singles.
func (s *Solve) pick(r *Run, draw uint32) (total uint64) {
	share := func(way int) uint64 { return r.Weights[way] * uint64(bits.OnesCount64(s.Singles[way])) }
	var sums [Ways]uint64
	sums[0] = share(0)
	sums[1] = sums[0] + share(1)
	sums[2] = sums[1] + share(2)
	sums[3] = sums[2] + share(3)
	ticket := uint64(draw) * sums[3] >> 32
	way := (3 - (ticket-sums[0])>>63 - (ticket-sums[1])>>63 - (ticket-sums[2])>>63) % Ways
	s.Picked = nthBit(s.Singles[way], (sums[way]-ticket-1)*r.Reciprocals[way]>>32)
	return sums[3]
}

func (s *Solve) place(r *Run) {
	cell := s.Picked % RunCells
	houses := &r.Houses[cell]
	if houses[3]&s.Empty == 1<<cell {
		s.Digits--
	}
	s.Empty &^= 1 << cell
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
