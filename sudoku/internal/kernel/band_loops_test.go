package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// nodesByRow counts the ways to fill the first row, the first two and all three with some digits.
func nodesByRow(rows Rows, digits ...uint8) (nodes [3]uint64) {
	var fill func(row int, left []uint8)
	fill = func(row int, left []uint8) {
		for i, digit := range left {
			if row < 3 && rows[digit]>>row&1 == 1 {
				nodes[row]++
				fill(row+1, slices.Delete(slices.Clone(left), i, i+1))
			}
		}
	}
	fill(0, digits)
	return nodes
}

func TestBandRoutinesMatchAFillingByFillingTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, kernel := range Available() {
		k := BandCounters[kernel]
		for _, count := range []int{1, 2, 30, 800} { // the last gives products past 15 bits
			var fillings [3][]Rows
			var products []Product
			for band := range fillings {
				fillings[band] = make([]Rows, count)
				for i := range fillings[band] {
					for digit := range 9 {
						fillings[band][i][digit] = uint8(random.IntN(8))
					}
				}
			}
			for range 6 {
				var p Product
				for band := range p {
					first := random.IntN(count/2 + 1)
					p[band] = Class{uint32(first), uint32(count - random.IntN(1+(count-first)/4))}
				}
				products = append(products, p)
			}
			var blanks Blanks
			for row := range 9 {
				blanks[row] = uint8(255 * random.IntN(2))
			}
			var lanes [3]Triples
			for lane := range k.Lanes {
				for i, digit := range random.Perm(9) {
					lanes[i/3][lane] |= Triple(digit) << (i % 3 * 4)
				}
			}
			if k.Lanes > 1 {
				lanes[0][1] = NoOrder
			}

			// nodes has a class's size, and then its nodes in each row with the digits of some triples.
			nodes := func(p Product, band int, triples ...Triple) (sum [4]uint64) {
				var digits []uint8
				for _, t := range triples {
					digits = append(digits, t.Digit(0), t.Digit(1), t.Digit(2))
				}
				for _, rows := range fillings[band][p[band].First:p[band].End] {
					n := nodesByRow(rows, digits...)
					sum = [4]uint64{sum[0] + 1, sum[1] + n[0], sum[2] + n[1], sum[3] + n[2]}
				}
				return sum
			}
			var wantLoops, wantBacktracks uint64
			wantDead := make([]uint32, len(products))
			for i, p := range products {
				for lane := range k.Lanes {
					top, outside := nodes(p, 0, lanes[0][lane])[3], nodes(p, 1, lanes[1][lane], lanes[2][lane])
					middle, bottom := nodes(p, 1, lanes[1][lane])[3], nodes(p, 2, lanes[2][lane])
					for row := 2; row < 9; row++ {
						n := top * middle * bottom[max(row-5, 0)]
						if row < 5 {
							n = top * outside[row-2] * bottom[0]
						}
						wantLoops += n
						wantBacktracks += n * uint64(blanks[row]&1)
					}
					if top*middle*bottom[3] == 0 {
						wantDead[i] |= 1 << lane
					}
				}
			}

			var sums Sums
			var totals Totals
			dead := make([]uint32, len(products))
			sums.Reserve(count, k.Lanes)
			k.Orders(sums.Orders[0], fillings[0], &lanes[0])
			k.Middle(&sums, fillings[1], &lanes[1], &lanes[2], &blanks)
			k.Multiply(&totals, dead, &sums, products, 2, 1)
			k.Orders(sums.Orders[1], fillings[1], &lanes[1])
			k.Bottom(&sums, fillings[2], &lanes[2], &blanks)
			k.Multiply(&totals, dead, &sums, products, 1, 2)
			if loops, backtracks := totals.Sum(); loops != wantLoops || backtracks != wantBacktracks || !slices.Equal(dead, wantDead) {
				t.Errorf("%s, %d fillings: got %d, %d and %x; want %d, %d and %x", kernel, count, loops, backtracks, dead, wantLoops, wantBacktracks, wantDead)
			}
		}
	}
}
