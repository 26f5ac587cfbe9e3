package generate

import (
	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
)

// skipDeadBranch takes the end of a path, where no cell is open, and finds the first placement before
// which its digit already cannot be finished. It charges the backtracks of all that one's choices.
// It looks no further back than live, a placement that is known to be outside the branch.
func (t *try) skipDeadBranch(live, end int) (start int) {
	for start = end; start > live+1 && int(t.path[start].Lacking) < t.Size; start-- {
		before := &t.path[start-1]
		if others := before.Open.Without(t.Alone[before.Cell]); others.Rows() == before.Lacking && t.canPlace(before.Lacking, others) {
			break
		}
		// The branch holds at least every sequence of the cells that the path took in it.
		if sequences[end-start+1] > t.allowed {
			t.allowed = -1
			return start
		}
	}
	if start < end {
		open := t.path[start].Open
		t.allowed -= open.Size()
		if t.uncharged = append(t.uncharged, open); open.Size() > smallBranch || len(t.uncharged) > maxUncharged {
			t.chargeBranches()
		}
		t.path[start].Choices = kernel.CellSet{}
	}
	return start
}

// Most tries end in one large dead branch, and then the small ones before it need no count. So those wait.
const (
	smallBranch  = 10 // open cells
	maxUncharged = 32
)

// chargeBranches completes the charges that wait, the latest first.
func (t *try) chargeBranches() {
	for i := len(t.uncharged) - 1; i >= 0 && t.allowed >= 0; i-- {
		open := t.uncharged[i]
		lastRow := t.row[open.Last()]
		t.chargeSequences(open.Without(lastRow), open.Within(lastRow), 2)
	}
	t.uncharged = t.uncharged[:0]
}

var (
	factorials = [...]int64{1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880}

	// sequences[n] counts the ways to put one or more of n things in a row.
	sequences = [...]int64{0, 1, 4, 15, 64, 325, 1956, 13699, 109600}
)

// canPlace reports whether the digit fits in open as many times as there are rows that lack it.
func (t *try) canPlace(times int32, open kernel.CellSet) bool {
	cell, row := open.First()
	for row = row.Within(t.row[cell]); ; cell, row = row.First() {
		if rest := open.Without(t.Takes[cell]); rest.Rows() == times-1 && (times <= 2 || t.canPlace(times-1, rest)) {
			return true
		} else if row.Empty() {
			return false
		}
	}
}

// chargeSequences counts each set of open cells that share no house once, and charges a backtrack for
// each of its orders. The next two cells bring a set to the given size. Those of the last row are
// kept apart, since nothing can follow them: they are counted, but not visited.
func (t *try) chargeSequences(open, lastRow kernel.CellSet, size int) {
	for !open.Empty() && t.allowed >= 0 {
		var cell sudoku.Cell
		cell, open = open.First()
		rest, restOfLast := open.Without(t.Takes[cell]), lastRow.Without(t.Takes[cell])
		t.allowed -= factorials[size] * rest.With(restOfLast).Size()
		if !rest.Empty() {
			t.chargeSequences(rest, restOfLast, size+1)
		}
	}
}
