package chain

// Forcing chains. If assuming a statement leads, link by link, to its opposite, the
// opposite is true.
//
//	5 . . | . 5    Two rows have 5 only in these cells. If the marked cell is 5, the
//	. . . | * .    top right one is not, so the top left one is, so the bottom left one
//	------+----    is not, so the bottom right one is, so the marked cell is not.
//	5 . . | 5 .
//
// Chains and cycles share one rung, and the lowest rated of them all is taken. A pass
// over one digit's house links gives X-cycles and X-chains, one over two-candidate
// cells gives Y-cycles, and one over every link gives the mixed kinds.

import (
	"math"

	"ninefold/sudoku/rate/internal/board"
	"ninefold/sudoku/rate/internal/step"
)

// form is a technique of this rung.
type form struct {
	number int // Finding.Form
	tenths int // above the rung's lowest rating
	pass   int
	links  links
}

var (
	xCycle       = form{0, 0, 0, digitOnly}
	xChain       = form{1, 1, 0, digitOnly}
	yCycle       = form{2, 0, 1, pairsOnly}
	mixedCycle   = form{3, 5, 2, allLinks}
	forcingChain = form{4, 5, 2, allLinks}
)

// contest keeps the best finding: by rating, size, pass and start, a cycle before a chain.
type contest struct {
	Argument
	form   form
	tenths int
	rank   int64
}

func (f form) rank(argument Argument) (tenths int, rank int64) {
	tenths = f.tenths + step.LengthBonus(argument.size)
	return tenths, int64(tenths)<<40 | int64(argument.size)<<24 | int64(f.pass)<<20 | int64(argument.Start>>1)<<4 | int64(argument.Kind)
}

func (c *contest) losesTo(form form, argument Argument) bool {
	_, rank := form.rank(argument)
	return c.size == 0 || rank < c.rank
}

// offer reports whether an argument is the best so far, and if so keeps it.
func (c *contest) offer(form form, argument Argument) bool {
	if !c.losesTo(form, argument) {
		return false
	}
	argument.rules = rules{form.links, pastClashes}
	c.Argument, c.form = argument, form
	c.tenths, c.rank = form.rank(argument)
	return true
}

// largest bounds the size of a finding of a form that could still win.
func (c *contest) largest(form form) int {
	switch bonus := c.tenths - form.tenths; {
	case c.size == 0:
		return math.MaxInt16
	case bonus < 0:
		return 0
	case bonus == 0:
		return min(c.size, step.LargestSize(0))
	default:
		return max(step.LargestSize(bonus-1), min(c.size, step.LargestSize(bonus)))
	}
}

// Simple finds the best cycle or forcing chain.
func (f *Finder) Simple() bool {
	b := f.board
	if !fitsWeb(b) {
		return false
	}
	var best contest
	var changed board.Mask
	for digit, places := range b.Where[:b.Size] {
		if places != f.noXChain[digit] && anyAtOdds(b, places.Minus(b.Answers[digit])) {
			changed |= board.Bit(digit)
		}
	}
	f.web.build(b, b.Empty, changed, digitOnly)
	// Whatever a cycle removes, a chain removes too: no chain, no cycle.
	if f.offerChains(&best, xChain); best.size == 0 {
		f.noXChain = b.Where
	} else {
		f.offerCycles(&best, xCycle)
	}
	if best.largest(forcingChain) > 0 {
		f.web.build(b, b.Empty, b.Digits, allLinks)
		if f.offerChains(&best, forcingChain); best.size == 0 {
			return false
		}
		f.offerCycles(&best, mixedCycle)
	}
	f.offerYCycles(&best)
	return f.conclude(best.Argument, best.form.number)
}

// anyAtOdds reports whether two of some cells see each other, as the wrong candidates in the middle of a chain do.
func anyAtOdds(b *board.Board, cells board.Set) bool {
	for rest := cells; rest.Any(); rest = rest.Rest() {
		if cells.Meets(b.Peers[rest.First()&cellMask]) {
			return true
		}
	}
	return false
}

// offerChains offers the web's shortest chain. One of n hops has 2n statements if it
// starts from a cell's answer being off, and two more if from a wrong candidate being on.
func (f *Finder) offerChains(best *contest, form form) {
	w, largest := &f.web, best.largest(form)
	for hops := 2; 2*hops+2 <= largest && !(w.settled && hops > 2*w.hops); hops++ {
		if start := min(w.firstChain(hops+1, 1, w.cells+1), w.firstChain(hops, w.cells+1, w.nodes)); start != noStatement {
			best.offer(form, Argument{Kind: step.Forcing, Start: start, Conclusion: start.opposite(), size: 2*hops + 2})
			return
		}
	}
}

const noStatement Statement = math.MaxUint16

// firstChain is the least statement of some nodes that is at odds with itself over so many hops.
func (w *web) firstChain(hops, firstNode, endNode int) Statement {
	first := noStatement
	w.after(hops)
	// The longer trail may be either one, so taking it for the first is enough. And once
	// the web has settled, a pair of levels holds all that the pairs before it do.
	for shorter := min(max(hops-w.hops, 0), hops/2); 2*shorter <= hops; shorter++ {
		lost, foes := w.after(hops - shorter).lost[firstNode:endNode], w.after(shorter).foes[firstNode:endNode]
		first = min(first, firstMeeting(lost, foes, w.says[firstNode:endNode]))
	}
	return first
}

// firstMeeting is the least of some statements whose sets meet. On its own, its loop stays in registers.
//
//go:noinline
func firstMeeting(lost, foes []cellBits, says []Statement) Statement {
	first, foes, says := noStatement, foes[:len(lost)], says[:len(lost)]
	for i := range lost {
		if lost[i].Meets(foes[i]) {
			first = min(first, says[i])
		}
	}
	return first
}
