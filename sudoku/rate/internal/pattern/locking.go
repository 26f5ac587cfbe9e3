package pattern

// Locked candidates. Where a box and a line cross, and one of them has all its places
// for a digit in the crossing, the digit is in the crossing, and so nowhere else in the
// other. From the box to the line this is pointing; from the line to the box, claiming.
//
//	5 5 . | x x x | x x x    Box 1 has 5 only in row 1,
//	. . . |                  so no x is 5.
//	. . . |
//
// A direct step counts only when that leaves a single place in a house that runs beside the
// first. With three lines through each box, direct claiming never comes first: when a line
// claims a digit and leaves a parallel line one place, a third box points at the same cell.

import "ninefold/sudoku/rate/internal/board"

// Lock is a digit whose places in a house all lie in a crossing house.
type Lock struct{ House, Crossing, Digit int }

// EachLock calls visit with each lock that removes a candidate, until it returns true.
func EachLock(b *board.Board, locks *board.Locks, direction board.Direction, visit func(Lock) bool) bool {
	if !locks.MayHave(direction) {
		return false
	}
	for i := range b.Crossings[direction] {
		at := &b.Crossings[direction][i]
		for digits := locks.In(direction, at); digits != 0; digits = digits.Rest() {
			if digit := digits.First(); b.Places[at.House][digit].Rest() != 0 && visit(Lock{int(at.House), int(at.Other), digit}) {
				return true
			}
		}
	}
	return false
}

func (f *Finder) eachLock(direction board.Direction, visit func(Lock) bool) bool {
	if f.staleLocks {
		f.locks.Read(&f.Board)
		f.staleLocks = false
	}
	return EachLock(&f.Board, &f.locks, direction, visit)
}

// Locking finds pointing or claiming.
func (f *Finder) Locking(direction board.Direction) bool {
	return f.eachLock(direction, func(lock Lock) bool {
		f.foundLock(lock)
		return f.Found.Remove(&f.Board, f.Members[lock.Crossing].Minus(f.Members[lock.House]), board.Bit(lock.Digit))
	})
}

// DirectLocking finds pointing or claiming that leaves a hidden single.
func (f *Finder) DirectLocking(direction board.Direction) bool {
	return f.eachLock(direction, func(lock Lock) bool {
		for houses := f.Across[lock.Crossing].Minus(board.House(lock.House)); houses.Any(); houses = houses.Rest() {
			beside := houses.First() & houseMask
			left := f.Where[lock.Digit].And(f.Members[beside]).Minus(f.Members[lock.Crossing])
			if left.Count() == 1 && f.Rows.Has(beside) == f.Rows.Has(lock.House) && !f.Members[beside].Meets(f.Members[lock.House]) {
				f.foundLock(lock)
				f.Found.Target = beside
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
