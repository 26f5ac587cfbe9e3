package tally

import (
	"math/rand/v2"
	"testing"
)

func TestRepeatsPastTheExactRange(t *testing.T) {
	for name, draw := range map[string]func(i int, random *rand.Rand) int{
		"none":       func(i int, _ *rand.Rand) int { return i },
		"rare":       func(i int, _ *rand.Rand) int { return i - i%1000/999 },
		"common":     func(_ int, random *rand.Rand) int { return random.IntN(300_000) },
		"one, often": func(i int, _ *rand.Rand) int { return i * (i % 2) },
	} {
		random := rand.New(rand.NewPCG(5, 6))
		hashes := make([]uint64, 450_000)
		for i := range hashes {
			hashes[i] = random.Uint64()
		}
		var whole, merged Distinct
		var parts [3]Distinct
		seen, want := make([]bool, len(hashes)), 0.0
		for i := range hashes {
			item := draw(i, random)
			if seen[item] {
				want++
			}
			seen[item] = true
			whole.add(hashes[item])
			parts[min(i/20_000, 2)].add(hashes[item])
		}
		estimate, low, high := whole.Repeats()
		if whole.Exact() || want < low || want > high || high-low > 3000 || len(whole.items) > ExactUpTo {
			t.Errorf("%s: %v repeats (%v to %v), want %v", name, estimate, low, high, want)
		}
		for i := range parts {
			merged.Merge(&parts[i])
		}
		if got, _, _ := merged.Repeats(); got != estimate {
			t.Errorf("%s: %v repeats after merging, but %v in one pass", name, got, estimate)
		}
	}
}

func TestRepeatsAreExactUpToTheLimit(t *testing.T) {
	var d Distinct
	for i := range uint64(ExactUpTo + 50_000) {
		d.add(i % ExactUpTo * 0x9e3779b97f4a7c15)
	}
	if repeats, low, high := d.Repeats(); !d.Exact() || repeats != 50_000 || low != high {
		t.Errorf("%v repeats (%v to %v), want exactly 50,000", repeats, low, high)
	}
	if d.add(12345); d.Exact() {
		t.Error("it is still exact past the limit")
	}
}

func TestEveryValueLiesInItsLogStep(t *testing.T) {
	for value := int64(1); value < 1e15; value += 1 + value/200 {
		step := LogStep(value)
		if float64(value) < LogEdge(step) || float64(value) >= LogEdge(step+1) {
			t.Fatalf("%d is outside step %d", value, step)
		}
		if lowest := lowestIn(slotOf(value)); LogStep(lowest) != step || lowest > value || lowest < value-value/100 {
			t.Fatalf("%d is kept as %d", value, lowest)
		}
	}
}
