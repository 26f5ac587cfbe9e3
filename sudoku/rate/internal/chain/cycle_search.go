package chain

import (
	"slices"

	"ninefold/sudoku/rate/internal/board"
)

// cycleSearch goes through a web breadth first for a cycle through an on. From a false on it follows
// the arrows. From a true one it goes against them, and each node stands for its opposite.
type cycleSearch struct {
	reached [maxNodes]bool
	steps   []trailStep
	path    []Statement
	cycle   []Statement // the best so far
}

// trailStep is the node of an on, with the off and the step that it was first reached from.
type trailStep struct {
	on, through  uint16
	before, size int32
}

// run sets path to the first loop through an on, up to a size, that removes something.
// An on keeps its first path; an off may lie on many.
func (c *cycleSearch) run(b *board.Board, w *web, from Statement, largest int) (found bool) {
	start, isTrue := w.node(from.Cell(), from.Digit()), from.holds(b)
	c.steps = append(c.steps[:0], trailStep{on: start, before: -1, size: 2})
	var buffer [48]uint16
	for i := int32(0); !found && int(i) < len(c.steps) && int(c.steps[i].size) <= largest; i++ {
		taken := c.steps[i]
		level := w.after((largest-int(taken.size))/2 + 1) // of the hops left to get back in
		offs := w.arrows[taken.on&lastNode][:]
		if isTrue {
			offs = w.turnedOffBy(b, taken.on, buffer[:0])
		}
		for _, through := range offs {
			// Either way round, a false trail must lead to a cell whose partner is an on of the loop.
			cell, partner := through, start
			if isTrue {
				cell, partner = start, through
			}
			if !level.lost[cell&lastNode].Meets(w.owners[partner&lastNode]) {
				continue
			}
			for arrow, next := range w.arrows[through&lastNode] {
				switch {
				case next == 0 || isTrue && w.arrows[next&lastNode][arrow] != through:
				case next == start:
					found = found || i > 0 && c.trace(w, i, through, isTrue) && victims(b, c.path, new([board.MaxDigits]board.Set))
				case !c.reached[next&lastNode]:
					c.reached[next&lastNode] = true
					c.steps = append(c.steps, trailStep{next, through, i, taken.size + 2})
				}
			}
		}
	}
	for _, taken := range c.steps {
		c.reached[taken.on&lastNode] = false
	}
	return found
}

// turnedOffBy appends the wrong candidates that a cell's answer turns off, in the scale's order.
func (w *web) turnedOffBy(b *board.Board, node uint16, list []uint16) []uint16 {
	var buffer [48]Statement
	for _, s := range w.builtFrom.links.implied(b, w.says[node&lastNode].opposite(), buffer[:0]) {
		if w.builtFrom.cells.Has(s.Cell()) {
			list = append(list, w.node(s.Cell(), s.Digit()))
		}
	}
	return list
}

// trace sets path to the way to a step and on to a last off, unless that off is already on it.
func (c *cycleSearch) trace(w *web, end int32, last uint16, isTrue bool) bool {
	says := func(node uint16) Statement { return w.says[node&lastNode] ^ Statement(oneIf(isTrue)) }
	for c.path = append(c.path[:0], says(last)); end > 0; end = c.steps[end].before {
		if c.steps[end].through == last {
			return false
		}
		c.path = append(c.path, says(c.steps[end].on), says(c.steps[end].through))
	}
	c.path = append(c.path, says(c.steps[0].on))
	slices.Reverse(c.path)
	return true
}
