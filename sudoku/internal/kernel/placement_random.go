package kernel

// SplitMix is the SplitMix64 generator.
type SplitMix uint64

// Next draws a word.
func (s *SplitMix) Next() uint64 {
	*s += 0x9e3779b97f4a7c15
	word := uint64(*s)
	word = (word ^ word>>30) * 0xbf58476d1ce4e5b9
	word = (word ^ word>>27) * 0x94d049bb133111eb
	return word ^ word>>31
}

// Unbiased is Lemire's test. Scaling a word to n values gives some of them one word
// more than others, and it turns those words down.
func Unbiased(fraction, n uint64) bool { return fraction >= n || fraction >= -n%n }
