package pattern

// mostLoopSteps bounds a search for unique loops, whose number can grow exponentially with
// the cells that have the same two digits.
const mostLoopSteps = 1 << 20

// allOnLoops reports whether every arrow among some items lies on a loop.
func (a *arrows) allOnLoops(items mask) bool {
	// Each item has a lane of 16 bits, and comes to point at all that it reaches.
	const eachLane = 0x0001_0001_0001_0001
	var words [4]uint64
	for i := range words {
		words[i] = uint64(a[4*i]) | uint64(a[4*i+1])<<16 | uint64(a[4*i+2])<<32 | uint64(a[4*i+3])<<48
	}
	of := func(item int) uint64 { return words[item>>2&3] >> (item & 3 * 16) & 0xffff }
	for rest := items; rest != 0; rest = rest.Rest() {
		via := rest.First() & 15
		onward := of(via)
		words[0] |= words[0] >> via & eachLane * onward
		words[1] |= words[1] >> via & eachLane * onward
		words[2] |= words[2] >> via & eachLane * onward
		words[3] |= words[3] >> via & eachLane * onward
	}
	// Then an item reaches the same items as all that it reaches.
	for items != 0 {
		item := items.First() & 15
		reached := of(item)
		for _, lanes := range words {
			shared := lanes & (reached * eachLane)
			meeting := (shared&(0x7fff*eachLane) + 0x7fff*eachLane | shared) >> 15 & eachLane
			if (lanes^reached*eachLane)&(meeting*0xffff) != 0 {
				return false
			}
		}
		items &^= mask(reached) | 1<<item
	}
	return true
}
