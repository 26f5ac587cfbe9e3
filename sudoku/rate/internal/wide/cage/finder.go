// Package cage finds the techniques of killer Sudoku. Its finders answer as those of
// package pattern do.
//
// They all work on empty cells with a known total: what is left of a cage, or what the rule
// of 45 leaves. Each file argues why the total is known. Its value is then read off the
// solution, which is quicker than subtracting.
package cage

import (
	"ninefold/sudoku"
	"ninefold/sudoku/rate/internal/step"
	"ninefold/sudoku/rate/internal/wide/board"
)

type (
	mask = board.Mask
	set  = board.Set
)

// maxSize is the most digits that a killer has, and so the most cells in a cage.
const maxSize = 9

// Finder searches one board's cages.
type Finder struct {
	board *board.Board
	found *board.Finding

	cages []cage
	seen  [maxSize]set // the digits' places when the cages were last read

	layout        sudoku.Layout // that the tables below are for
	seats         [maxSize * maxSize]seat
	houses, broad []area
	ways          search

	// Of the last finding: its cage, or else its area.
	cage    int
	area    *area
	outside bool
}

// seat is a cell's position in its cage. A cell without one has no position.
type seat struct {
	cage     int
	position mask
}

// group is some empty cells with a known total.
type group struct {
	count, total int
	cells        [maxSize]uint8
	open         [maxSize]mask
}

// cage is what is left of a cage, and what is known of that.
type cage struct {
	group
	empty mask // its positions

	hasWays bool // ways has been worked out
	ways    ways
	mayFind uint8 // the searches that may yet find something here
}

// The searches that need not look at a cage again until it changes.
const (
	forCombination uint8 = 1 << iota
	forPointing
)

// Attach readies the finder for a new puzzle.
func (f *Finder) Attach(b *board.Board, found *board.Finding) {
	if !b.Layout.HasCages() {
		return
	}
	f.board, f.found, f.seen = b, found, [maxSize]set{}
	if f.layout != b.Layout {
		f.layout, f.houses, f.broad = b.Layout, f.houses[:0], f.broad[:0]
		clear(f.seats[:])
		for index, cage := range b.Cages {
			for position, cell := range cage.Cells {
				f.seats[cell] = seat{index, board.Bit(position)}
			}
		}
	}
	f.cages = append(f.cages[:0], make([]cage, len(b.Cages))...)
	for _, areas := range [...][]area{f.houses, f.broad} {
		for i := range areas {
			areas[i].vainAt = [2]int{}
		}
	}
}

// read brings the cages up to date with the board.
func (f *Finder) read() []cage {
	b := f.board
	var changed set
	for digit := range b.Size {
		// Only the first two words hold cells.
		seen, places := &f.seen[digit], &b.Where[digit]
		changed[0], changed[1] = changed[0]|(seen[0]^places[0]), changed[1]|(seen[1]^places[1])
		seen[0], seen[1] = places[0], places[1]
	}
	for changed.Any() {
		seat := f.seats[changed.First()]
		if seat.position == 0 {
			changed = changed.Rest()
			continue
		}
		c := &f.cages[seat.cage]
		*c = cage{mayFind: forCombination | forPointing}
		for position, cell := range b.Cages[seat.cage].Cells {
			if b.Open[cell] != 0 {
				c.empty |= board.Bit(position)
				c.add(b, cell)
			}
		}
		changed.DeleteAll(&b.Cages[seat.cage].Members)
	}
	return f.cages
}

func (g *group) add(b *board.Board, cell int) {
	g.cells[g.count], g.open[g.count] = uint8(cell), b.Open[cell]
	g.count, g.total = g.count+1, g.total+int(b.Answer[cell])+1
}

func (g *group) members() (cells set) {
	for _, cell := range g.cells[:g.count] {
		cells.Add(int(cell))
	}
	return cells
}

// digits is the candidates that the cells have between them.
func (g *group) digits() (digits mask) {
	for _, open := range g.open[:g.count] {
		digits |= open
	}
	return digits
}

// waysOf works out the ways to fill a cage when first asked.
func (f *Finder) waysOf(c *cage) *ways {
	if !c.hasWays {
		c.ways, c.hasWays = f.ways.different(&c.group, 0), true
	}
	return &c.ways
}

// foundIn begins a finding about some digits in a cage.
func (f *Finder) foundIn(index int, digits mask) {
	f.cage, f.area = index, nil
	*f.found = board.Finding{Cells: f.cages[index].members(), Digits: digits}
}

// removeUnused adds to the finding the candidates of a group that no way uses.
func (f *Finder) removeUnused(g *group, used *[maxSize]mask) bool {
	for i, cell := range g.cells[:g.count] {
		f.found.Remove(f.board, board.Only(int(cell)), ^used[i])
	}
	return true
}

// Explain gives the sum behind the last finding, before it is applied, in the memory of an empty one.
func (f *Finder) Explain(sum *step.Sum) {
	if f.area != nil {
		f.explainArea(sum)
		return
	}
	c := &f.cages[f.cage]
	sum.Cages, sum.Total = append(sum.Cages, f.cage), c.total
	for choice := range f.waysOf(c).combinations.All() {
		sum.Combinations = append(sum.Combinations, combinations[c.count][c.total][choice])
	}
}
