package kernel

import "math/bits"

func slicePortable(planes *[KeyBits]Plane, keys *[ChunkStates]uint32, count int) {
	for word := range (count + BlockStates - 1) / BlockStates * (BlockStates / 64) {
		var square [KeyBits]uint64 // two 32 × 32 squares of bits, side by side
		if word*64 < count {
			for i := range square {
				square[i] = uint64(keys[word*64+i]) | uint64(keys[word*64+32+i])<<32
			}
			swapCorners(&square, 16, 0x0000ffff0000ffff)
			swapCorners(&square, 8, 0x00ff00ff00ff00ff)
			swapCorners(&square, 4, 0x0f0f0f0f0f0f0f0f)
			swapCorners(&square, 2, 0x3333333333333333)
			swapCorners(&square, 1, 0x5555555555555555)
		}
		for bit := range square {
			planes[bit][word] = square[bit]
		}
	}
}

// swapCorners is one stage of a transposition: within each tile of twice the given
// size, it swaps the two quarters off the diagonal.
func swapCorners(square *[KeyBits]uint64, size int, low uint64) {
	for row := 0; row < KeyBits; row = (row + size + 1) &^ size {
		upper, lower := &square[row%KeyBits], &square[(row+size)%KeyBits]
		differ := (*upper>>size ^ *lower) & low
		*upper ^= differ << size
		*lower ^= differ
	}
}

func meetPortable(met, planes *[KeyBits]Plane, set *Plane, candidates uint32, blocks int) (size int, live uint32) {
	for ; candidates != 0; candidates &= candidates - 1 {
		bit, before := bits.TrailingZeros32(candidates), size
		both, plane := &met[bit], &planes[bit]
		for i, states := range set[:blocks*(BlockStates/64)] {
			both[i] = states & plane[i]
			size += bits.OnesCount64(both[i])
		}
		if size > before {
			live |= 1 << bit
		}
	}
	return size, live
}

func passPortable(to, from *Queue, members *Plane, keeps *[KeyBits]Keys, placed uint32) {
	kept := keeps[bits.TrailingZeros32(placed)]
	keep := kept[:to.Width]
	for placed &= placed - 1; placed != 0; placed &= placed - 1 {
		for i, key := range keeps[bits.TrailingZeros32(placed)][:len(keep)] {
			keep[i] &= key
		}
	}
	for word, states := range members[:(from.Count+63)/64] {
		for ; states != 0; states &= states - 1 {
			source := from.States[(word*64+bits.TrailingZeros64(states))*from.Width+1:][:len(keep)]
			target := to.States[to.Count*len(keep):][:len(keep)]
			for i := range keep {
				target[i] = source[i] & keep[i]
			}
			to.FirstKeys[to.Count] = target[0]
			to.Count++
		}
	}
}
