package bands

import "ninefold/sudoku/internal/kernel"

// finishBoxes counts a stack's last column. There each band takes the digits that its box
// lacks. Each digit is in two of the boxes already, so no two bands compete for one.
func (c *counter) finishBoxes(col int) {
	column := &c.columns[col]
	var sums [3][]uint64
	for band := range sums {
		sums[band] = sumLastColumn(&c.rowSums[band], column.parts[band].fillings)
	}
	blanks := [3]uint64{column.blanks.Rows(0), column.blanks.Rows(3), column.blanks.Rows(6)}
	live, count := resize(&column.live, len(column.products)), 0
	var loops, backtracks uint64
	for i := range column.products {
		p := &column.products[i]
		top, middle, bottom := between(sums[0], p[0]), between(sums[1], p[1]), between(sums[2], p[2])
		// Each of a band's nodes goes with every whole filling above it, and every filling so far below it.
		perTop, perMiddle, perBottom := p[1].Size()*p[2].Size(), kernel.LastRow(top)*p[2].Size(), kernel.LastRow(top)*kernel.LastRow(middle)
		loops += perTop*kernel.SumRows(top) + perMiddle*kernel.SumRows(middle) + perBottom*kernel.SumRows(bottom)
		backtracks += perTop*kernel.SumRows(top&blanks[0]) + perMiddle*kernel.SumRows(middle&blanks[1]) + perBottom*kernel.SumRows(bottom&blanks[2])
		live[count] = uint32(i)
		count += oneUnlessZero(perBottom * kernel.LastRow(bottom))
	}
	column.loops += loops
	column.backtracks += backtracks
	if col == len(c.columns)-1 {
		return
	}
	for _, i := range live[:count] {
		p := &column.products[i]
		left := func(band int) tripleID { return tripleOf[column.parts[band].fillings[p[band].First].boxLacks()] }
		if c.steps.add(p, newDeal(left(0), left(1), left(2))) {
			c.passOn(col)
		}
	}
}

// sumLastColumn gives running sums of the fillings' nodes in each row, packed as in kernel.PatternNodes.
func sumLastColumn(store *[]uint64, fillings []filling) []uint64 {
	sums, sum := resize(store, len(fillings)+1), uint64(0)
	for i, f := range fillings {
		sums[i] = sum
		sum += kernel.PatternNodes[tripleOf[f.boxLacks()].triple().pattern(f)]
	}
	sums[len(fillings)] = sum
	return sums
}

// between is a class's share of running sums. What one packed count has carried into another cancels out.
func between(sums []uint64, c kernel.Class) uint64 { return sums[c.End] - sums[c.First] }
