package sudoku

import (
	"math"
	"math/bits"
	"sync"
)

// CanonicalRevision rises whenever a grid comes to have another canonical form.
const CanonicalRevision = 1

// Canonical returns the least grid that is equivalent to g, comparing cells in reading
// order with a blank below 1. Grids are equivalent when relabelling, transposing (not for
// 6 × 6) and reordering bands, stacks and the lines within them turn one into the other.
// It is exact for any givens, clashing ones too. A Latin square has none.
func (g *Grid) Canonical() (Grid, bool) {
	if g.Shape.Latin() {
		return Grid{}, false
	}
	search := canonicalSearches.Get().(*canonicalSearch)
	search.start(g)
	for search.depth < 9 {
		search.keepLeastRows()
	}
	least, rows, columns := Grid{Shape: g.Shape}, paddedRows[g.Shape], paddedColumns[g.Shape]
	for i, row := range rows {
		for j, column := range columns {
			least.Cells[i*len(columns)+j] = Digit(search.least[row] >> (32 - 4*column) & 15)
		}
	}
	canonicalSearches.Put(search)
	return least, true
}

// A small grid is searched as these lines of an otherwise blank 9 × 9 one. The least form
// puts blank bands, stacks and lines first, so the padding stays where it is.
var (
	paddedRows    = [...][]uint8{Sudoku9: {0, 1, 2, 3, 4, 5, 6, 7, 8}, Sudoku6: {1, 2, 4, 5, 7, 8}, Sudoku4: {4, 5, 7, 8}}
	paddedColumns = [...][]uint8{Sudoku9: {0, 1, 2, 3, 4, 5, 6, 7, 8}, Sudoku6: {3, 4, 5, 6, 7, 8}, Sudoku4: {4, 5, 7, 8}}
)

// canonicalSearch builds the least grid a row at a time, and keeps every arrangement
// that gives the least rows so far. For a typical puzzle that is a handful.
type canonicalSearch struct {
	lines    [2][9]line   // the grid's rows, then its columns
	sameAs   [2][9]uint16 // the earlier lines of the band with the same digits
	clashing bool

	depth      int       // rows settled
	least      [9]uint64 // those rows, four bits a cell, first cell highest
	kept, next []arrangement
	winners    []continuation
}

var canonicalSearches = sync.Pool{New: func() any { return new(canonicalSearch) }}

// line is a row or column, padded so that any four bits index it.
type line [16]Digit

// continuation is a kept arrangement with a choice for its next row.
type continuation struct {
	from int32
	row  uint8
	view rowView
}

func (s *canonicalSearch) keepLeastRows() {
	least, winners := uint64(math.MaxUint64), s.winners[:0]
	for i := range s.kept {
		from := &s.kept[i]
		for rows := from.nextRows(); rows != 0; rows &= rows - 1 {
			row := bits.TrailingZeros16(rows)
			if s.sameAs[from.side][row]&from.unused != 0 {
				continue
			}
			view := s.view(from, &s.lines[from.side][row])
			if text := view.text(); text <= least {
				if text < least {
					least, winners = text, winners[:0]
				}
				winners = append(winners, continuation{int32(i), uint8(row), view})
			}
		}
	}
	next := s.next[:0]
	for i := range winners {
		winner := &winners[i]
		first := len(next)
		next = s.kept[winner.from].appendOrders(next, &winner.view)
		for i := first; i < len(next); i++ {
			s.least[s.depth] = next[i].take(winner.row, &s.lines[next[i].side][winner.row])
		}
	}
	s.kept, s.next, s.winners = next, s.kept, winners
	s.depth++
}

func (s *canonicalSearch) view(from *arrangement, digits *line) rowView {
	if s.clashing {
		// An unnamed digit may come twice in the row, so it takes its name first.
		named := *from
		named.name(digits)
		return named.view(digits)
	}
	return from.view(digits)
}
