package chain

// Patterns within a search. Once its offs are erased, a search's copy of the board may
// show locked candidates, a pair or an X-wing that the board does not. What the pattern
// removes is off too, and rests on the erased candidates that were in the pattern's way.
//
//	{12} {123} {125}    With the 3 off, the first two cells are a naked pair,
//	                    so 1 and 2 are off in the third.

import (
	"slices"

	"ninefold/sudoku/rate/internal/board"
	"ninefold/sudoku/rate/internal/pattern"
)

// candidates is some digits in some cells.
type candidates struct {
	cells  board.Set
	digits board.Mask
}

// addPatternOffs adds the removals of every instance of the first pattern that has any.
func (s *search) addPatternOffs() bool {
	if s.copied == 0 {
		s.copy = *s.start
	}
	for ; s.copied < s.offCount; s.copied++ {
		erased := s.list[s.offs[s.copied]]
		s.copy.Remove(erased.Cell(), erased.Digit())
	}
	before := s.count
	for _, add := range [...]func(*search){(*search).addLocks, (*search).addHiddenPairs, (*search).addNakedPairs, (*search).addXWings} {
		if add(s); s.count > before {
			return true
		}
	}
	return false
}

func (s *search) addOffs(removed, inTheWay candidates) {
	for cell := range removed.cells.And(s.copy.Empty).All() {
		for digit := range (s.copy.Open[cell] & removed.digits).All() {
			if s.isNew(off(cell, digit)) {
				s.restOnErased(inTheWay.cells, inTheWay.digits&s.copy.Digits)
				s.add(off(cell, digit))
			}
		}
	}
}

// restOnErased makes the erased candidates among some cells and digits parents of the next fact.
func (s *search) restOnErased(cells board.Set, digits board.Mask) {
	for digit := range digits.All() {
		for cell := range s.start.Where[digit].Minus(s.copy.Where[digit]).And(cells).All() {
			s.restOn(s.indexOf(off(cell, digit)))
		}
	}
}

func (s *search) addLocks() {
	b := &s.copy
	var locks board.Locks
	locks.Read(b)
	for _, direction := range [...]board.Direction{board.FromBoxes, board.FromLines} {
		pattern.EachLock(b, &locks, direction, func(lock pattern.Lock) bool {
			house, crossing, digit := b.Members[lock.House], b.Members[lock.Crossing], board.Bit(lock.Digit)
			s.addOffs(candidates{crossing.Minus(house), digit}, candidates{house.Minus(crossing), digit})
			return false
		})
	}
}

func (s *search) addHiddenPairs() {
	b := &s.copy
	for house := range b.Houses.All() {
		if b.Missing[house].Count() > 4 {
			pattern.Subsets(&b.Places[house], 2, func(digits, positions board.Mask) bool {
				cells := b.CellsAt(house, positions)
				s.addOffs(candidates{cells, ^digits}, candidates{b.Members[house].Minus(cells), digits})
				return false
			})
		}
	}
}

func (s *search) addNakedPairs() {
	b := &s.copy
	for house := range b.Houses.All() {
		if open := b.OpenIn(house); b.Missing[house].Count() >= 4 {
			pattern.Subsets(&open, 2, func(positions, digits board.Mask) bool {
				cells := b.CellsAt(house, positions)
				s.addOffs(candidates{b.Members[house].Minus(cells), digits}, candidates{cells, ^digits})
				return false
			})
		}
	}
}

func (s *search) addXWings() {
	b := &s.copy
	pattern.EachFishScan(b.Geometry, func(grid *board.Grid, scan pattern.Fish) bool {
		var all []pattern.Fish
		for digit := range b.Size {
			pattern.EachFish(b, grid, scan, digit, 2, func(fish pattern.Fish) bool {
				all = append(all, fish)
				return false
			})
		}
		slices.SortStableFunc(all, func(a, b pattern.Fish) int { return int(a.Bases) - int(b.Bases) })
		for _, fish := range all {
			baseLines, coverLines := fish.Lines()
			bases, covers, digit := b.CellsOf(baseLines), b.CellsOf(coverLines), board.Bit(fish.Digit)
			s.addOffs(candidates{covers.Minus(bases), digit}, candidates{bases.Minus(covers), digit})
		}
		return false
	})
}
