package pattern

// Locked candidates. Where a box and a line cross, and one of them has all its places
// for a digit in the crossing, the digit is in the crossing, and so nowhere else in the
// other. From the box to the line this is pointing; from the line to the box, claiming.
//
//	5 5 . | x x x | x x x    Box 1 has 5 only in row 1,
//	. . . |                  so no x is 5.
//	. . . |
//
// The direct forms count only when that leaves a single place in a house beside the
// first: another box on the line, or a parallel line through the box.

import (
	"iter"

	"ninefold/sudoku/rate/internal/board"
)

// Lock is a digit whose places in a house all lie in a crossing house.
type Lock struct{ House, Crossing, Digit int }

// Direction is the kinds of house that a lock goes from and to, in the order scanned.
type Direction int

const (
	FromBoxes Direction = iota
	FromLines
)

var lockScans = [2][2]struct{ from, to board.Houses }{
	FromBoxes: {{board.Boxes, board.Columns}, {board.Boxes, board.Rows}},
	FromLines: {{board.Columns, board.Boxes}, {board.Rows, board.Boxes}},
}

// Locks yields the locks of some digits that remove a candidate.
func Locks(b *board.Board, direction Direction, digits mask) iter.Seq[Lock] {
	return func(yield func(Lock) bool) {
		for _, scan := range &lockScans[direction] {
			for house := range (scan.from & b.Houses).All() {
				for crossing := range (scan.to & b.Crossing[house]).All() {
					locked := digits & b.Missing[house] &^ openOutside(b, house, crossing)
					if locked == 0 {
						continue
					}
					for digit := range (locked & openOutside(b, crossing, house)).All() {
						if b.Places[house][digit].Rest() != 0 && !yield(Lock{house, crossing, digit}) {
							return
						}
					}
				}
			}
		}
	}
}

// openOutside is the candidates of a house's cells outside a crossing house.
func openOutside(b *board.Board, house, crossing int) (digits mask) {
	for position := range (b.Digits &^ b.Overlap[house][crossing]).All() {
		digits |= b.Open[b.Cell(house, position)]
	}
	return digits
}

// Locking finds pointing or claiming.
func (f *Finder) Locking(direction Direction) bool {
	for lock := range Locks(&f.Board, direction, f.stale.locking[direction]) {
		f.foundLock(lock)
		return f.Found.Remove(&f.Board, f.Members[lock.Crossing].Minus(f.Members[lock.House]), board.Bit(lock.Digit))
	}
	f.stale.locking[direction] = 0
	return false
}

// DirectLocking finds pointing or claiming that leaves a hidden single.
func (f *Finder) DirectLocking(direction Direction) bool {
	for lock := range Locks(&f.Board, direction, f.stale.directLocking[direction]) {
		sameKind := board.Boxes << (lock.House / 9 * 9)
		for beside := range (f.Crossing[lock.Crossing] & sameKind &^ board.House(lock.House)).All() {
			if left := f.Places[beside][lock.Digit] &^ f.Overlap[beside][lock.Crossing]; left.Count() == 1 {
				f.foundLock(lock)
				f.Found.Target = beside
				return f.Found.Place(f.Cell(beside, left.First()), lock.Digit)
			}
		}
	}
	f.stale.directLocking[direction] = 0
	return false
}

func (f *Finder) foundLock(lock Lock) {
	f.Found = board.Finding{
		Cells:  f.Where[lock.Digit].And(f.Members[lock.House]),
		Digits: board.Bit(lock.Digit),
		Houses: board.House(lock.House),
		Covers: board.House(lock.Crossing),
	}
}
