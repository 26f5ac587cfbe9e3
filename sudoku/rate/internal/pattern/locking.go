package pattern

// Locked candidates. Where a box and a line cross, and one of them has all its places
// for a digit in the crossing, the digit is in the crossing, and so nowhere else in the
// other. From the box to the line this is pointing; from the line to the box, claiming.
//
//	5 5 . | x x x | x x x    Box 1 has 5 only in row 1,
//	. . . |                  so no x is 5.
//	. . . |
//
// Direct pointing counts only when that leaves a single place in another box on the line.
// The scale has a direct claiming too, but no search is needed for it: when a line claims
// a digit and leaves a parallel line one place, a third box points at the same cell.

import "ninefold/sudoku/rate/internal/board"

// Lock is a digit whose places in a house all lie in a crossing house.
type Lock struct{ House, Crossing, Digit int }

// Crossings has the candidates of each crossing of a box and a line, by its number in Geometry.
type Crossings [64]mask

// Read fills the crossings from a board.
func (c *Crossings) Read(b *board.Board) {
	for i, cells := range b.CrossingCells {
		c[(i+1)&63] = b.Open[cells[0]&127] | b.Open[cells[1]&127] | b.Open[cells[2]&127]
	}
}

// Locks calls visit with each lock that removes a candidate, until it returns true.
func (c *Crossings) Locks(b *board.Board, direction board.Direction, visit func(Lock) bool) bool {
	for i := range b.Crossings[direction] {
		at := &b.Crossings[direction][i]
		inHouse, inOther := c[at.InHouse[0]&63]|c[at.InHouse[1]&63], c[at.InOther[0]&63]|c[at.InOther[1]&63]
		for digits := c[at.Number&63] &^ inHouse & inOther; digits != 0; digits = digits.Rest() {
			if digit := digits.First(); b.Places[at.House][digit].Rest() != 0 && visit(Lock{int(at.House), int(at.Other), digit}) {
				return true
			}
		}
	}
	return false
}

func (f *Finder) locks(direction board.Direction, visit func(Lock) bool) bool {
	if f.staleCrossings {
		f.crossings.Read(&f.Board)
		f.staleCrossings = false
	}
	return f.crossings.Locks(&f.Board, direction, visit)
}

// Locking finds pointing or claiming.
func (f *Finder) Locking(direction board.Direction) bool {
	return f.locks(direction, func(lock Lock) bool {
		f.foundLock(lock)
		return f.Found.Remove(&f.Board, f.Members[lock.Crossing].Minus(f.Members[lock.House]), board.Bit(lock.Digit))
	})
}

// DirectPointing finds pointing that leaves a hidden single.
func (f *Finder) DirectPointing() bool {
	return f.locks(board.FromBoxes, func(lock Lock) bool {
		for boxes := f.BoxesOn[lock.Crossing] &^ board.House(lock.House); boxes != 0; boxes &= boxes - 1 {
			box := boxes.First()
			if left := f.Where[lock.Digit].And(f.Members[box]).Minus(f.Members[lock.Crossing]); left.Count() == 1 {
				f.foundLock(lock)
				f.Found.Target = box
				return f.Found.Place(left.First(), lock.Digit)
			}
		}
		return false
	})
}

func (f *Finder) foundLock(lock Lock) {
	f.Found = board.Finding{
		Cells:  f.Where[lock.Digit].And(f.Members[lock.House]),
		Digits: board.Bit(lock.Digit),
		Houses: board.House(lock.House),
		Covers: board.House(lock.Crossing),
	}
}
