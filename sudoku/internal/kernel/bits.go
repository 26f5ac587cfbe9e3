package kernel

import "math/bits"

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
