package pattern

// Singles. Each house holds every digit, and each cell holds one. So a digit with one
// place left in a house goes there (a hidden single), and a cell with one candidate
// left takes it (a naked single). A house's last empty cell is both.
//
//	. . . | 3 . . | . . .    The 3s in rows 1 and 2 leave box 1 only its bottom row,
//	. . . | . . . | . 3 .    where just the marked cell is empty: it is 3.
//	1 * 2 | . . . | . . .

import "ninefold/sudoku/rate/internal/board"

// lineBonus is how much harder a hidden single is to see in any other house than in a box.
const lineBonus = 3

// FullHouse finds a house with one empty cell.
func (f *Finder) FullHouse() bool {
	for house := range f.LoneHouses.All() {
		if missing := f.Missing[house]; missing.Count() == 1 {
			return f.foundSingle(house, missing.First())
		}
	}
	return false
}

// HiddenSingle finds a digit with one place in a house.
func (f *Finder) HiddenSingle() bool {
	house, digit, ok := f.FirstHiddenSingle()
	if ok && f.foundSingle(house, digit) && f.Slot[house] != 0 {
		f.Found.Bonus = lineBonus
	}
	return ok
}

func (f *Finder) foundSingle(house, digit int) bool {
	cell := f.Cell(house, f.Places[house][digit].First())
	f.Found = board.Finding{Cells: board.Only(cell), Digits: board.Bit(digit), Houses: board.House(house)}
	return f.Found.Place(cell, digit)
}

// NakedSingle finds a cell with one candidate.
func (f *Finder) NakedSingle() bool {
	cells := f.Census().One
	if !cells.Any() {
		return false
	}
	cell := cells.First()
	f.Found = board.Finding{Cells: board.Only(cell), Digits: f.Open[cell]}
	return f.Found.Place(cell, f.Open[cell].First())
}
