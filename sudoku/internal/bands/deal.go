package bands

import (
	"math/bits"
	"slices"

	"ninefold/sudoku/internal/kernel"
)

// dealer is what the kernel reads and writes for a column. Each lane tries one deal on every product.
type dealer struct {
	rows   [3][]kernel.Rows // of the parts' fillings
	lanes  [3]kernel.Triples
	deals  [kernel.MaxBandLanes]deal
	totals kernel.Totals
	dead   []uint32 // for each product, the lanes in which it cannot fill the column
	live   []uint32 // the products that can
}

// dealDigits counts a column in which the bands compete for digits.
func (c *counter) dealDigits(col int) {
	column, k := &c.columns[col], &kernel.BandCounters[kernel.Active]
	var open [3]places
	for band := range column.parts {
		fillings := column.parts[band].fillings
		open[band] = spread(resize(&column.rows[band], len(fillings)), fillings)
		c.sums.Reserve(len(fillings), k.Lanes)
	}
	resize(&column.dead, len(column.products))
	column.totals = kernel.Totals{}
	tops := likelyTriples(open[0])
	c.countTop(column)
	c.countMiddle(column, k, tops)
	c.countBottom(col, k, tops, likelyTriples(open[1]))
	loops, backtracks := column.totals.Sum()
	column.loops += loops
	column.backtracks += backtracks
}

// countTop counts rows 0 and 1. If a digits fit the first, b the second and c both, the second has a × b − c nodes.
func (c *counter) countTop(column *column) {
	fillings := column.parts[0].fillings
	sums, sum := resize(&c.rowSums[0], len(fillings)+1), uint64(0)
	for i, f := range fillings {
		first, second := places(f), places(f)>>1
		sums[i] = sum
		sum += first.topSize() | (first.topSize()*second.topSize()-(first&second).topSize())<<32
	}
	sums[len(fillings)] = sum
	var first, second uint64
	for i := range column.products {
		p := &column.products[i]
		nodes, below := between(sums, p[0]), p[1].Size()*p[2].Size()
		first += below * uint64(uint32(nodes))
		second += below * (nodes >> 32)
	}
	column.loops += first + second
	column.backtracks += first*uint64(column.blanks[0]&1) + second*uint64(column.blanks[1]&1)
}

// countMiddle counts rows 2 to 4, with a lane for each triple that band 0 may take.
func (c *counter) countMiddle(column *column, k *kernel.BandCounter, tops tripleSet) {
	lanes := &column.lanes
	for !tops.empty() {
		lanes[0] = noOrders
		for lane := 0; lane < k.Lanes && !tops.empty(); lane++ {
			var top tripleID
			top, tops = tops.take()
			t := top.triple()
			lanes[0][lane], lanes[1][lane], lanes[2][lane] = t.digits, t.some, t.others
		}
		k.Orders(c.sums.Orders[0], column.rows[0], &lanes[0])
		k.Middle(&c.sums, column.rows[1], &lanes[1], &lanes[2], &column.blanks)
		k.Multiply(&column.totals, column.dead, &c.sums, column.products, 2, 1)
	}
}

// countBottom counts rows 5 to 8, with a lane for each pair of triples that bands 0 and 1 may take.
func (c *counter) countBottom(col int, k *kernel.BandCounter, tops, middles tripleSet) {
	column, lane := &c.columns[col], 0
	for !tops.empty() {
		var top, middle tripleID
		top, tops = tops.take()
		t := top.triple()
		for rest := middles.without(triplesWith[t.set&allDigits]); !rest.empty(); {
			middle, rest = rest.take()
			m := middle.triple()
			bottom := tripleOf[allDigits&^(t.set|m.set)]
			column.lanes[0][lane], column.lanes[1][lane], column.lanes[2][lane] = t.digits, m.digits, bottom.triple().digits
			column.deals[lane] = newDeal(top, middle, bottom)
			if lane++; lane == k.Lanes {
				if c.countDeals(col, k); c.stopped() {
					return
				}
				lane = 0
			}
		}
	}
	if lane > 0 {
		copy(column.lanes[0][lane:], noOrders[:])
		c.countDeals(col, k)
	}
}

// countDeals counts the deals in the lanes, and adds a step for each that a product can fill.
func (c *counter) countDeals(col int, k *kernel.BandCounter) {
	column := &c.columns[col]
	k.Orders(c.sums.Orders[0], column.rows[0], &column.lanes[0])
	k.Orders(c.sums.Orders[1], column.rows[1], &column.lanes[1])
	k.Bottom(&c.sums, column.rows[2], &column.lanes[2], &column.blanks)
	k.Multiply(&column.totals, column.dead, &c.sums, column.products, 1, 2)
	all, live, count := uint32(1)<<k.Lanes-1, resize(&column.live, len(column.dead)), 0
	for i, dead := range column.dead {
		live[count] = uint32(i)
		count += oneUnlessZero(uint64(dead ^ all))
	}
	for _, i := range live[:count] {
		for lanes := all &^ column.dead[i]; lanes != 0; lanes &= lanes - 1 {
			if c.steps.add(&column.products[i], column.deals[bits.TrailingZeros32(lanes)]) {
				c.passOn(col)
			}
		}
	}
}

var noOrders = kernel.Triples(slices.Repeat([]kernel.Triple{kernel.NoOrder}, kernel.MaxBandLanes))
