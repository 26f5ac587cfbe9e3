package chain

import (
	"iter"
	"math/bits"

	"ninefold/sudoku/rate/internal/step"
)

const (
	statementCount = 1 << 12

	// maxCells fits a word. No shape's puzzle with one solution is known to have more blanks.
	maxCells = 64
	maxNodes = 1024
)

// cellBits is a set of a web's cells.
type cellBits uint64

func (s cellBits) And(t cellBits) cellBits   { return s & t }
func (s cellBits) Or(t cellBits) cellBits    { return s | t }
func (s cellBits) Minus(t cellBits) cellBits { return s &^ t }
func (s cellBits) Meets(t cellBits) bool     { return s&t != 0 }
func (s cellBits) Any() bool                 { return s != 0 }
func (s cellBits) Count() int                { return bits.OnesCount64(uint64(s)) }
func (s cellBits) Has(bit int) bool          { return s>>(bit&63)&1 != 0 }
func (s cellBits) With(bit int) cellBits     { return s | 1<<(bit&63) }
func (s cellBits) Without(bit int) cellBits  { return s &^ (1 << (bit & 63)) }
func (s *cellBits) Add(bit int)              { *s |= 1 << (bit & 63) }
func (s cellBits) All() iter.Seq[int]        { return step.Members(uint64(s)) }

// wordOf is 64 of a set's cells. Here they are all in one word.
func wordOf(cells *cellBits, _ int) uint64 { return uint64(*cells) }

// gather gives some nodes on one level all that their arrows reach on another. A cell adds its
// own loss, and a wrong candidate its own foes.
func (w *web) gather(to, from *level, first, end int) {
	arrows := w.arrows[first:end]
	lost, foes := to.lost[first:][:len(arrows)], to.foes[first:][:len(arrows)]
	ownFoes, ownLoss := w.levels[0].foes[first:][:len(arrows)], cellBits(oneIf(first == 1))
	for i := range arrows {
		all := packed(&arrows[i])
		a, b, c, d := all&lastNode, all>>16&lastNode, all>>32&lastNode, all>>48&lastNode
		lost[i] = ownLoss | from.lost[a] | from.lost[b] | from.lost[c] | from.lost[d]
		foes[i] = ownFoes[i] | from.foes[a] | from.foes[b] | from.foes[c] | from.foes[d]
		ownLoss <<= 1
	}
}

// share reports whether two nodes have an arrow in common.
func share(a, b *arrows) bool {
	// Adding rest carries into the top bit of each lane that is not 0.
	const top, rest = 0x8000_8000_8000_8000, 0x7fff_7fff_7fff_7fff
	x, y := packed(a), packed(b)
	return (x+rest)&^((x^y)+rest)&top != 0
}

func packed(a *arrows) uint64 {
	return uint64(a[0]) | uint64(a[1])<<16 | uint64(a[2])<<32 | uint64(a[3])<<48
}
