package chain

import (
	"math"
	"slices"

	"ninefold/sudoku/rate/internal/board"
	"ninefold/sudoku/rate/internal/step"
)

// pool runs each of a board's searches at most once, and keeps the best finding.
type pool struct {
	board     *board.Board
	rules     rules
	search    *search
	best      Argument
	sizeLimit int // no fact of this size or more can be part of a better finding

	outcomes [statementCount]outcome
	round    uint32
	truths   []truth // the outcomes' lists, end to end

	tallies [statementCount]struct{ turn, sum uint32 }
	turn    uint32
}

// outcome is what a search leaves: its clash, and the true statements that it reached.
// A false one cannot follow from every branch.
type outcome struct {
	round uint32
	span
	clashSize uint32
}

type truth struct {
	Statement
	size uint16
}

func (p *pool) reset(b *board.Board, r rules, s *search) {
	if p.turn > 1<<31 { // long before a counter could come round again
		*p = pool{}
	}
	p.board, p.rules, p.search, p.best, p.truths = b, r, s, Argument{}, p.truths[:0]
	s.prepare(b, r)
	p.round, p.sizeLimit = p.round+1, math.MaxInt16
}

func (p *pool) outcomeOf(start Statement) *outcome {
	o := &p.outcomes[start]
	if o.round == p.round {
		return o
	}
	p.search.runWithin(start, p.sizeLimit)
	o.round, o.first, o.clashSize = p.round, uint32(len(p.truths)), uint32(p.search.clashSize())
	reached := p.search.reached()
	truths, count := slices.Grow(p.truths, len(reached))[:len(p.truths)+len(reached)], len(p.truths)
	for i := range reached {
		fact := &reached[i]
		truths[count] = truth{fact.Statement, fact.size}
		count += oneIf(fact.holds(p.board)) & oneIf(fact.size < p.search.sizeLimit)
	}
	p.truths = truths[:count]
	o.end = uint32(len(p.truths))
	return o
}

// offer keeps the smaller finding, then the earlier kind, then the first found.
func (p *pool) offer(a Argument) {
	if a.size != 0 && (p.best.size == 0 || a.size < p.best.size || a.size == p.best.size && a.Kind < p.best.Kind) {
		a.rules = p.rules
		p.best, p.sizeLimit = a, a.size
	}
}

// offerContradiction tries whichever of a statement and its opposite is false.
func (p *pool) offerContradiction(start Statement) {
	if start.holds(p.board) {
		start = start.opposite()
	}
	p.offer(Argument{Kind: step.Contradiction, Start: start, Conclusion: start.opposite(), size: int(p.outcomeOf(start).clashSize)})
}

// offerShared offers the smallest statement that all of an argument's searches reach:
// an on before an off, then the one that the first search reached first.
func (p *pool) offerShared(a Argument) {
	var buffer, sorted [board.MaxDigits]Statement
	branches := a.assumptions(p.board, buffer[:0])
	// The false branches reach few true statements, and are searched anyway for their clashes.
	order := sorted[:0]
	for _, holds := range [2]bool{false, true} {
		for _, branch := range branches {
			if branch.holds(p.board) == holds {
				order = append(order, branch)
			}
		}
	}
	p.turn++
	for i, branch := range order {
		if !p.tally(p.outcomeOf(branch), i == 0, len(order)-1-i) {
			return
		}
	}
	a.size = 0
	first := p.outcomeOf(branches[0])
	for _, t := range p.truths[first.first:first.end] {
		tally := p.tallies[t.Statement%statementCount]
		if sum := int(tally.sum); tally.turn == p.turn && (a.size == 0 || sum < a.size || sum == a.size && t.On() && !a.Conclusion.On()) {
			a.size, a.Conclusion = sum, t.Statement
		}
	}
	p.offer(a)
}

// tally adds a search's sizes to those of the statements that all before it reached. It
// reports whether any of them is still small enough, with some searches to come.
func (p *pool) tally(o *outcome, isFirst bool, toCome int) bool {
	p.turn++
	turn, most, alive := p.turn, uint32(max(p.sizeLimit-toCome, 0)), 0
	for _, t := range p.truths[o.first:o.end] {
		tally := &p.tallies[t.Statement%statementCount]
		if isFirst {
			tally.turn, tally.sum = turn-1, 0
		}
		if sum := tally.sum + uint32(t.size); tally.turn == turn-1 && sum <= most {
			tally.turn, tally.sum = turn, sum
			alive++
		}
	}
	return alive > 0
}
