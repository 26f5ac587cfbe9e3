// Package bands counts the plain backtracker's loops on a classic 9 × 9 Sudoku, without
// making the nodes of its search.
//
// The backtracker fills column after column, and columns are all that the three bands share.
// So once it is settled which three digits each band has in each column so far, the bands
// can be filled independently. The fillings of one band with those triples are a class, and
// a product of three classes stands for every way to take one filling from each:
//
//	band 0   1 4 …   2 4 …           class of 2 ┐
//	         2 5     1 5                        │
//	         3 9     3 9                        │
//	band 1   4 7 …   5 7 …   4 8 …   class of 3 ├ one product, 6 nodes
//	         5 8     4 8     5 7                │
//	         6 1     6 1     6 1                │
//	band 2   7 2 …                   class of 1 ┘
//	         8 3
//	         9 6
//
// The nodes that a product has in the next column are then sums of products of three
// counts, one for each band. A minimal puzzle has about 400 products where the backtracker
// fills a column 7,500 times.
//
// A class has at most 6³ × 2³ = 1,728 fillings: a triple has six orders in the first box,
// two in the second, and one in the third. That keeps a class's counts within 15 bits.
package bands

import (
	"context"
	"runtime"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
)

// part is the three cells that a band has in a column.
type part struct {
	open     places    // what the givens allow; a given's own cell allows just its digit
	fillings []filling // of the columns before, class by class
}

// column holds the products that wait before a column of the grid.
type column struct {
	parts    [3]part
	blanks   kernel.Blanks
	products []kernel.Product

	// These are added to the counter's once all the products are counted. Until then they may wrap below 0.
	loops, backtracks uint64

	dealer
}

// A column is counted as soon as more than this many products or fillings wait, which bounds the memory.
const maxWaiting = 1 << 11

func (c *column) crowded() bool {
	return max(len(c.products), len(c.parts[0].fillings)+len(c.parts[1].fillings)+len(c.parts[2].fillings)) > maxWaiting
}

type counter struct {
	columns [9]column

	ctx                      context.Context
	limit, loops, backtracks uint64

	// The columns take turns with these.
	sums    kernel.Sums
	rowSums [3][]uint64
	steps   steps
}

// idle keeps counters with the lists that they have grown. A sync.Pool would lose them
// whenever a goroutine changes threads, and growing them again is slow.
var idle = make(chan *counter, runtime.NumCPU())

// Count takes givens that do not clash, and their least solution, or nil if they have none.
// It stops early once the loops pass a limit, which is below 1<<63, or the context ends.
func Count(ctx context.Context, givens, least []sudoku.Digit, limit uint64) (loops, backtracks uint64) {
	var c *counter
	select {
	case c = <-idle:
	default:
		c = new(counter)
	}
	c.ctx, c.limit, c.loops, c.backtracks = ctx, limit, 1, 0
	c.readGivens(givens)
	if least == nil {
		c.countAll()
	} else {
		c.countUpTo(least)
	}
	loops, backtracks = c.loops, c.backtracks
	c.ctx = nil
	select {
	case idle <- c:
	default:
	}
	return loops, backtracks
}

// count counts the nodes within a column for all its products, and passes on those that fill it.
// A node is a digit in a cell, given or not, and makes one call.
func (c *counter) count(col int) {
	column := &c.columns[col]
	if len(column.products) > 0 && !c.stopped() {
		if endsStack(col) {
			c.finishBoxes(col)
		} else {
			c.dealDigits(col)
		}
		c.passOn(col)
		c.loops += column.loops
		c.backtracks += column.backtracks
	}
	column.products, column.loops, column.backtracks = column.products[:0], 0, 0
	for band := range column.parts {
		column.parts[band].fillings = column.parts[band].fillings[:0]
	}
}

func (c *counter) stopped() bool { return c.loops > c.limit || c.ctx.Err() != nil }

func endsStack(col int) bool { return col%3 == 2 }

// passOn makes products in the next column of this one's steps.
func (c *counter) passOn(col int) {
	if c.steps.count == 0 || c.stopped() {
		c.steps.clear()
		return
	}
	next := &c.columns[col+1]
	c.steps.take(&c.columns[col], next, col)
	if next.crowded() {
		c.count(col + 1)
	}
}
