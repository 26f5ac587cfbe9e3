package chain

import "ninefold/sudoku/rate/internal/wide/board"

const (
	statementCount = 1 << 14

	maxCells = board.CellRoom
	// maxNodes is about twice the candidates of a hard 16 × 16 or samurai.
	maxNodes = 2048
)

// cellBits is a set of a web's cells.
type cellBits = board.Set

func wordOf(cells *cellBits, word int) uint64 { return cells[word] }

// withIf adds a cell, by its node, if a flag is 1.
func withIf(cells cellBits, node uint16, flag board.Mask) cellBits {
	if flag != 0 {
		cells.Add(int(node) - 1)
	}
	return cells
}

// gather is all that some arrows reach on a level of a web with so many cells.
func gather(level *[maxNodes]reach, to *arrows, cells int) (r reach) {
	a, b, c := &level[to[0]&lastNode], &level[to[1]&lastNode], &level[to[2]&lastNode]
	d, e, f := &level[to[3]&lastNode], &level[to[4]&lastNode], &level[to[5]&lastNode]
	for i := range min((cells+63)>>6, len(r.lost)) {
		r.lost[i] = a.lost[i] | b.lost[i] | c.lost[i] | d.lost[i] | e.lost[i] | f.lost[i]
		r.foes[i] = a.foes[i] | b.foes[i] | c.foes[i] | d.foes[i] | e.foes[i] | f.foes[i]
	}
	return r
}

// share reports whether two nodes have an arrow in common.
func share(a, b *arrows) bool {
	for i, node := range a {
		if node == b[i] && node != 0 {
			return true
		}
	}
	return false
}
