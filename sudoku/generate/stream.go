package generate

import (
	"math/bits"
	"math/rand/v2"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
)

// stream is one row's random numbers: PCG-DXSM with 128 bits of state. The bounded
// draws are written here, because math/rand/v2 does not promise to keep its own.
type stream struct{ pcg rand.PCG }

// newStream gives each pair of seed and id its own starting state.
func newStream(seed, id int64) (s stream) {
	mixer := kernel.SplitMix(seed)
	high := mixer.Next()
	mixer = kernel.SplitMix(high + uint64(id))
	low := mixer.Next()
	s.pcg.Seed(high^mixer.Next(), low)
	return s
}

// below draws uniformly from 0 to n-1.
func (s *stream) below(n uint64) uint64 {
	for {
		if value, fraction := bits.Mul64(s.pcg.Uint64(), n); kernel.Unbiased(fraction, n) {
			return value
		}
	}
}

// index is below, for an int.
func (s *stream) index(n int) int { return int(s.below(uint64(n))) }

// IntN is index, by the name that a sudoku.Chooser has for it.
func (s *stream) IntN(n int) int { return s.index(n) }

// order is the numbers below n in a uniformly drawn order.
func (s *stream) order(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		drawn := s.index(i + 1)
		numbers[i] = numbers[drawn]
		numbers[drawn] = i
	}
	return numbers
}

// shuffle is Fisher and Yates's, from the last item down. It takes eight draws at a time,
// as the digits of one number drawn below the product of their bounds.
func (s *stream) shuffle(items []uint8) {
	for bound := len(items); bound > 1; {
		product, word := eightBounds[bound], s.pcg.Uint64()
		if !kernel.Unbiased(word*product, product) {
			continue
		}
		for end := max(bound-8, 1); bound > end; bound-- {
			var drawn uint64
			drawn, word = bits.Mul64(word, uint64(bound))
			items[bound-1], items[drawn] = items[drawn], items[bound-1]
		}
	}
}

// eightBounds[n] is the product of n and the seven numbers below it, or of as many as are above 0.
var eightBounds = func() (products [sudoku.MaxCells + 1]uint64) {
	for n := range products {
		products[n] = 1
		for bound := n; bound > max(n-8, 1); bound-- {
			products[n] *= uint64(bound)
		}
	}
	return products
}()
