package kernel

import (
	"maps"
	"math/rand/v2"
	"testing"
)

func TestSliceAndMeetMatchABitByBitTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, k := range Available() {
		for _, count := range []int{1, 63, 64, BlockStates, BlockStates + 1, ChunkStates - 1, ChunkStates} {
			var keys [ChunkStates]uint32
			var want, got [KeyBits]Plane
			for state := range count {
				keys[state] = random.Uint32() | 3<<30 // two full planes give the largest count
				for bit := range KeyBits {
					want[bit][state/64] |= uint64(keys[state]>>bit&1) << (state % 64)
				}
			}
			if Counters[k].Slice(&got, &keys, count); got != want {
				t.Fatalf("%s: wrong planes for %d keys", k, count)
			}
			for bit := range KeyBits {
				var met, wantMet [KeyBits]Plane
				candidates, wantSize, wantLive := random.Uint32()&random.Uint32()|1<<(KeyBits-1), 0, uint32(0)
				for state, key := range keys {
					for candidate := range KeyBits {
						if key>>bit&(key&candidates>>candidate)&1 == 1 {
							wantMet[candidate][state/64] |= 1 << (state % 64)
							wantSize, wantLive = wantSize+1, wantLive|1<<candidate
						}
					}
				}
				size, live := Counters[k].Meet(&met, &got, &got[bit], candidates, (count+BlockStates-1)/BlockStates)
				if size != wantSize || live != wantLive || met != wantMet {
					t.Fatalf("%s: %d keys, bit %d: %d in %b, want %d in %b", k, count, bit, size, live, wantSize, wantLive)
				}
			}
		}
	}
}

func TestPassMatchesAStateByStateTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, k := range Available() {
		for width := 1; width < 27; width++ {
			var from, to Queue
			var members Plane
			var keeps [KeyBits]Keys
			from.Reset(width + 1)
			to.Reset(width)
			for i := range KeyBits * width {
				keeps[i/width][i%width] = random.Uint32() | random.Uint32()
			}
			want, rarity := map[Keys]int{}, 1+width%3*20
			for state := range max(1, ChunkStates>>(width%4*4)-width%5) {
				var keys, kept Keys
				for i := range width + 1 {
					keys[i] = random.Uint32()
				}
				from.Add(keys[:width+1])
				if state == 0 || random.IntN(rarity) == 0 {
					members[state/64] |= 1 << (state % 64)
					for i := range width {
						kept[i] = keys[i+1] & keeps[width][i] & keeps[KeyBits-1][i]
					}
					want[kept]++
				}
			}
			Counters[k].Pass(&to, &from, &members, &keeps, 1<<width|1<<(KeyBits-1))
			got := map[Keys]int{}
			for state, first := range to.FirstKeys[:to.Count] {
				var keys Keys
				copy(keys[:width], to.States[state*width:])
				if keys[0] == first {
					got[keys]++
				}
			}
			if !maps.Equal(got, want) {
				t.Fatalf("%s, width %d: got %d states, want %d others", k, width, to.Count, len(want))
			}
		}
	}
}
