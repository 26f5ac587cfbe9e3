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

// wordOf is 64 of a set's cells.
func wordOf(cells *cellBits, word int) uint64 { return cells[word] }

// gather gives some nodes on one level all that their arrows reach on another. A cell adds its
// own loss, and a wrong candidate its own foes.
func (w *web) gather(to, from *level, first, end int) {
	words := min((w.cells+63)>>6, len(cellBits{}))
	for n := first; n < end; n++ {
		to.lost[n], to.foes[n] = cellBits{}, w.levels[0].foes[n]
		if n <= w.cells {
			to.lost[n].Add(n - 1)
		}
		addReached(to.lost[n][:words], &from.lost, &w.arrows[n])
		addReached(to.foes[n][:words], &from.foes, &w.arrows[n])
	}
}

func addReached(words []uint64, from *[maxNodes]cellBits, to *arrows) {
	a, b, c, d, e, f := &from[to[0]&lastNode], &from[to[1]&lastNode], &from[to[2]&lastNode], &from[to[3]&lastNode], &from[to[4]&lastNode], &from[to[5]&lastNode]
	for i := range min(len(words), len(a)) {
		words[i] |= a[i] | b[i] | c[i] | d[i] | e[i] | f[i]
	}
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
