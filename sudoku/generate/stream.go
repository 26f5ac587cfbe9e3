package generate

import (
	"math/bits"
	"math/rand/v2"
)

// stream is one row's random numbers: PCG-DXSM with 128 bits of state. The bounded
// draws are written here, because math/rand/v2 does not promise to keep its own.
type stream struct{ pcg rand.PCG }

// newStream gives each pair of seed and id its own starting state.
func newStream(seed, id int64) (s stream) {
	mixer := splitMix(seed)
	high := mixer.next()
	mixer = splitMix(high + uint64(id))
	low := mixer.next()
	s.pcg.Seed(high^mixer.next(), low)
	return s
}

// below draws uniformly from 0 to n-1.
func (s *stream) below(n uint64) uint64 {
	for {
		if value, fraction := bits.Mul64(s.pcg.Uint64(), n); unbiased(fraction, n) {
			return value
		}
	}
}

// unbiased is Lemire's test. Scaling a word to n values gives some of them one word
// more than others, and it turns those words down.
func unbiased(fraction, n uint64) bool { return fraction >= n || fraction >= -n%n }

// IntN makes a stream a sudoku.Chooser.
func (s *stream) IntN(n int) int { return int(s.below(uint64(n))) }

// shuffle is Fisher and Yates's, from the last item down.
func (s *stream) shuffle(items []uint8) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.below(uint64(i + 1))
		items[i], items[j] = items[j], items[i]
	}
}

// splitMix is the SplitMix64 generator.
type splitMix uint64

func (s *splitMix) next() uint64 {
	*s += 0x9e3779b97f4a7c15
	word := uint64(*s)
	word = (word ^ word>>30) * 0xbf58476d1ce4e5b9
	word = (word ^ word>>27) * 0x94d049bb133111eb
	return word ^ word>>31
}
