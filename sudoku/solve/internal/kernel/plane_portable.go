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

func meetPortable(both, a, b *Plane, blocks int) int {
	size := 0
	for i := range both[:blocks*(BlockStates/64)] {
		both[i] = a[i] & b[i]
		size += bits.OnesCount64(both[i])
	}
	return size
}

func passPortable(to, from *Queue, members *Plane, keeps *Keys) {
	keep := keeps[:to.Width]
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
