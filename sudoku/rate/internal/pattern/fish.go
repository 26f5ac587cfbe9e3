package pattern

// Fish. If n columns have all their places for a digit in n rows, their n copies of the
// digit take up those rows, so the rest of each row loses it. Rows and columns may swap
// parts. Two lines make an X-wing, three a swordfish, four a jellyfish.
//
//	x 7 x x 7 x    Columns 2 and 5 have 7 only in these two rows.
//	  .     .      Whichever diagonal holds, each row has its 7,
//	x 7 x x 7 x    so no x is 7.

import "ninefold/sudoku/rate/internal/board"

// School is a fish: its digit, the first house of each kind, and its lines as offsets from those.
type School struct {
	Digit, FirstBase, FirstCover int
	Bases, Covers                mask
}

// FishScans gives the first base and cover houses in the order scanned.
var FishScans = [2][2]int{{board.FirstColumn, board.FirstRow}, {board.FirstRow, board.FirstColumn}}

// Schools calls visit with each fish of a digit that removes a candidate, until it returns true.
func Schools(b *board.Board, scan [2]int, digit, size int, visit func(School) bool) bool {
	if b.Empty.And(b.Answers[digit]).Count() < 2*size { // the digit is missing too few times
		return false
	}
	var lines [16]mask
	for line := range 9 {
		lines[line] = b.Places[(scan[0]+line)&31][digit&15]
	}
	return Subsets(&lines, size, func(bases, covers mask) bool {
		return Spills(&lines, bases, covers) && visit(School{digit, scan[0], scan[1], bases, covers})
	})
}

// Cells is all the cells of the fish's base lines, and of its cover lines.
func (s School) Cells(g *board.Geometry) (bases, covers set) {
	for line := range s.Bases.All() {
		bases = bases.Or(g.Members[s.FirstBase+line])
	}
	for line := range s.Covers.All() {
		covers = covers.Or(g.Members[s.FirstCover+line])
	}
	return bases, covers
}

// Fish finds an X-wing, a swordfish or a jellyfish: the first by base lines, then digit.
func (f *Finder) Fish(size int) bool {
	for _, scan := range FishScans {
		var first School
		for digit := range f.digitsWithFish().All() {
			Schools(&f.Board, scan, digit, size, func(school School) bool {
				if first.Bases == 0 || school.Bases < first.Bases {
					first = school
				}
				return true
			})
		}
		if first.Bases != 0 {
			bases, covers := first.Cells(f.Geometry)
			f.Found = board.Finding{
				Cells:  bases.And(f.Where[first.Digit]),
				Digits: board.Bit(first.Digit),
				Houses: board.Houses(first.Bases) << first.FirstBase,
				Covers: board.Houses(first.Covers) << first.FirstCover,
			}
			return f.Found.Remove(&f.Board, covers.Minus(bases), f.Found.Digits)
		}
	}
	return false
}
