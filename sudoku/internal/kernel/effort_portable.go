package kernel

import "math/bits"

func simulatePortable(r *Run) (cost uint64) {
	for step := range r.Cells {
		var picked [Solves]uint64
		scale := r.Scale * (r.Blanks - uint32(step))
		for i := range r.Solves {
			var total uint32
			picked[i], total = r.pick(&r.Solves[i].Singles, r.Draws[step%MostBlanks][i])
			cost += uint64(scale * r.Digits[i] / ((total + r.Luck) * r.Size))
		}
		for i, cell := range &picked {
			r.Solves[i].Place(r, int(cell%MostBlanks))
			var finished uint32
			if r.Houses[cell%MostBlanks][3]&r.Solves[i].Empty == 0 {
				finished = 1
			}
			r.Digits[i] -= finished
		}
	}
	return cost
}

// pick is the cell on which a draw falls, and the weight of all singles.
func (r *Run) pick(singles *[Ways]uint64, draw uint32) (cell uint64, total uint32) {
	share := func(way int) uint32 { return r.Weights[way] * uint32(bits.OnesCount64(singles[way])) }
	var sums [Ways]uint32
	sums[0] = share(0)
	sums[1] = sums[0] + share(1)
	sums[2] = sums[1] + share(2)
	sums[3] = sums[2] + share(3)
	ticket := uint32(uint64(draw) * uint64(sums[3]) >> 32)
	way := (3 - (ticket-sums[0])>>31 - (ticket-sums[1])>>31 - (ticket-sums[2])>>31) % Ways
	return nthBit(singles[way], uint64((sums[way]-ticket-1)*r.Reciprocals[way]>>ReciprocalBits)), sums[3]
}
