package generate

import "ninefold/sudoku"

// skipDeadBranch takes the end of a path, where no cell is open, and finds the first placement before
// which its digit already cannot be finished. It charges the backtracks of all that one's choices.
func (t *try) skipDeadBranch(end int) (start int) {
	for start = end; int(t.path[start].lacking) < t.size; start-- {
		before := &t.path[start-1]
		if others := before.open.without(t.alone[before.cell]); others.rows() == before.lacking && t.canPlace(before.lacking, others) {
			break
		}
		// The branch holds at least every sequence of the cells that the path took in it.
		if sequences[end-start+1] > t.allowed {
			t.allowed = -1
			return start
		}
	}
	if start < end {
		open := t.path[start].open
		lastRow := t.row[open.last()]
		t.allowed -= open.size()
		t.chargeSequences(open.without(lastRow), open.within(lastRow), 2)
		t.path[start].choices = cellSet{}
	}
	return start
}

var (
	factorials = [...]int64{1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880}

	// sequences[n] counts the ways to put one or more of n things in a row.
	sequences = [...]int64{0, 1, 4, 15, 64, 325, 1956, 13699, 109600}
)

// canPlace reports whether the digit fits in open as many times as there are rows that lack it.
func (t *try) canPlace(times int32, open cellSet) bool {
	cell, _ := open.first()
	for row := open.within(t.row[cell]); !row.empty(); {
		cell, row = row.first()
		if rest := open.without(t.takes[cell]); rest.rows() == times-1 && (times <= 2 || t.canPlace(times-1, rest)) {
			return true
		}
	}
	return false
}

// chargeSequences counts each set of open cells that share no house once, and charges a backtrack for
// each of its orders. The next two cells bring a set to the given size. Those of the last row are
// kept apart, since nothing can follow them: they are counted, but not visited.
func (t *try) chargeSequences(open, lastRow cellSet, size int) {
	for !open.empty() && t.allowed >= 0 {
		var cell sudoku.Cell
		cell, open = open.first()
		rest, restOfLast := open.without(t.takes[cell]), lastRow.without(t.takes[cell])
		t.allowed -= factorials[size] * rest.with(restOfLast).size()
		if !rest.empty() {
			t.chargeSequences(rest, restOfLast, size+1)
		}
	}
}
