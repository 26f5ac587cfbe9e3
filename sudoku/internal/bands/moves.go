package bands

import "ninefold/sudoku/internal/kernel"

// move puts a triple after a filling.
type move struct {
	keeps [8]filling // the bits that stay with each of kernel.RowOrders
	gatherer
}

// A move within a box takes its digits from what the box lacks, and closes them in the next
// column. That leaves the first column's digits open in the third, which looks only at the box.
var withinBox, intoNextBox = func() (within, into [tripleIDs]move) {
	for id, t := range triples {
		within[id].gatherer, into[id].gatherer = t.gatherer, t.gatherer
		for order, rows := range kernel.RowOrders {
			var placed places
			for i, row := range rows {
				placed |= 1 << (digitBits*t.digits.Digit(i) + uint8(row))
			}
			within[id].keeps[order] = ^(newFilling(t.set, placed, 0) | filling(t.places))
			into[id].keeps[order] = ^newFilling(0, placed, placed)
		}
	}
	return within, into
}()

// orderList has some of kernel.RowOrders in three bits each, and in its top three bits how many.
type orderList uint32

func (l orderList) at(i int) orderList { return l >> (3 * i) % 8 }
func (l orderList) length() int        { return int(l >> 29) }

// patternOrders are those that fit each pattern.
var patternOrders = func() (all [512]orderList) {
	for pattern := range all {
		for order, rows := range kernel.RowOrders {
			if pattern>>(6+rows[0])&(pattern>>(3+rows[1]))&(pattern>>rows[2])&1 != 0 {
				all[pattern] += orderList(order)<<(3*all[pattern].length()) + 1<<29
			}
		}
	}
	return all
}()

// mover makes a band's fillings for the next column. Its methods write what comes of each
// try from a place in to, note in madeAt where that begins, and return where the last ends.
// They write every order that might fit, and then move on by the number that do.
type mover struct {
	moves  *[tripleIDs]move
	open   filling // in the next column
	newBox filling
}

func newMover(col int, open places) mover {
	if endsStack(col) {
		return mover{&intoNextBox, filling(open), newFilling(allDigits, 0, 0)}
	}
	return mover{&withinBox, filling(open), 0}
}

// reopen opens the next column's places, in a filling that has yet to take its triple.
func (m *mover) reopen(f filling) filling { return f&^filling(allPlaces) | f>>3&m.open | m.newBox }

func (m *mover) inFirstBox(to []filling, at int, madeAt []uint32, from []filling, tries []try) int {
	for i, try := range tries {
		madeAt[i] = uint32(at)
		f, move := from[try.index()], &m.moves[try.triple()]
		orders, reopened, made := patternOrders[move.pattern(f)], m.reopen(f), to[at:at+6]
		made[0], made[1] = reopened&move.keeps[orders.at(0)], reopened&move.keeps[orders.at(1)]
		made[2], made[3] = reopened&move.keeps[orders.at(2)], reopened&move.keeps[orders.at(3)]
		made[4], made[5] = reopened&move.keeps[orders.at(4)], reopened&move.keeps[orders.at(5)]
		at += orders.length()
	}
	return at
}

// inLaterBox has two orders at most, since every digit has used up a row.
func (m *mover) inLaterBox(to []filling, at int, madeAt []uint32, from []filling, tries []try) int {
	moves, madeAt := m.moves[:], madeAt[:len(tries)]
	for i, try := range tries {
		madeAt[i] = uint32(at)
		f, move := from[try.index()], &moves[try.triple()]
		orders, reopened := patternOrders[move.pattern(f)], m.reopen(f)
		to[at+1] = reopened & move.keeps[orders.at(1)]
		to[at] = reopened & move.keeps[orders.at(0)]
		at += orders.length()
	}
	return at
}
