package pattern

import "math"

// mostLoopSteps is no bound: 81 cells have room for few enough loops.
const mostLoopSteps = math.MaxInt

// allOnLoops reports whether every arrow among some items lies on a loop.
func (a *arrows) allOnLoops(items mask) bool {
	// Each item has a lane of ten bits, and comes to point at all that it reaches.
	const eachLane, lane = 1 | 1<<10 | 1<<20 | 1<<30 | 1<<40, 1<<9 - 1
	low := uint64(a[0]) | uint64(a[1])<<10 | uint64(a[2])<<20 | uint64(a[3])<<30 | uint64(a[4])<<40
	high := uint64(a[5]) | uint64(a[6])<<10 | uint64(a[7])<<20 | uint64(a[8])<<30
	via := func(item uint, onward uint64) {
		low, high = low|low>>item&eachLane*(onward&lane), high|high>>item&eachLane*(onward&lane)
	}
	via(0, low)
	via(1, low>>10)
	via(2, low>>20)
	via(3, low>>30)
	via(4, low>>40)
	via(5, high)
	via(6, high>>10)
	via(7, high>>20)
	via(8, high>>30)
	// Then the items that reach one are the items that it reaches, and reach the same.
	for items != 0 {
		item := uint(items.First())
		reached := [2]uint64{low, high}[item/5&1] >> (item % 5 * 10) & lane * eachLane
		differs := func(lanes uint64) uint64 {
			return (lanes&reached + lane*eachLane) & ((lanes ^ reached) + lane*eachLane)
		}
		if (differs(low)|differs(high))&(eachLane<<9) != 0 {
			return false
		}
		items &^= mask(reached&lane) | 1<<item
	}
	return true
}
