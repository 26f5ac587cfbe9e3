package grids

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"ninefold/pipeline/formats/internal/cells"
)

// block finds the cheapest way to divide rows into grids, spare rows that are left out, and
// rejected rows. Three rules keep it from making up a puzzle:
//
//   - Rejected rows reach from one gap to the next, so grids without gaps must come out even.
//   - No gap inside a grid is stronger than those around it, unless it separates the bands.
//   - A grid has one solution, or else stands clear of its neighbours, or else all rows come out even.
//     Only in that last case may a spare row be its first or last: an empty one, or any if the givens do not clash.
type block struct {
	*Assembler
	steps    []step // by first row
	even     bool   // its last row is where its last grid ends
	hasSpare bool
	used     []int // the columns of a sheet that any of the rows has a symbol in
	from, to int   // the first row that is not spare, and the one after the last
}

// Costs are by the row, and each rejection has one of its own.
const (
	skipCost, innerSkipCost                = 1, 2
	unsoundCost, damagedCost, rejectedCost = 24, 26, 30
	rejectionCost                          = 100
	impossible                             = math.MaxInt / 2
)

// step is the best start for the rows from one on.
type step struct {
	end, cost int
	grid      *Found // nil if the rows are left out or rejected
	tied      bool
	height    int  // of the next grid with its spacing, or 0
	irregular bool // from here on, rows are rejected or grids differ in height
}

// divide emits the grids of the rows so far.
func (a *Assembler) divide(even bool) {
	b := block{Assembler: a, steps: make([]step, len(a.rows)+1), even: even, from: slices.IndexFunc(a.rows, firm)}
	b.steps[len(a.rows)].end = len(a.rows) + 1
	for i := range a.rows {
		if b.hasSpare = b.hasSpare || a.rows[i].spare; !a.rows[i].spare {
			b.to = i + 1
		}
	}
	if a.rows[0].fields != nil {
		b.used, _, _ = extent(a.rows)
	}
	var rejected []Row
	for at := 0; at <= len(b.rows); at = b.best(at).end {
		next := b.best(at)
		rejects := at < len(b.rows) && next.grid == nil && firm(b.rows[at])
		if len(rejected) > 0 && (next.grid != nil || at == len(b.rows) || rejects && len(rejected)+next.end-at > sizeFor(rejected)+1) {
			b.Emit(failed(rejected, 0, rejection(rejected)))
			rejected = nil
		}
		if rejects {
			rejected = append(rejected, b.rows[at:next.end]...)
		} else if next.grid != nil && (next.tied || next.grid.Guessed && b.best(0).irregular) {
			b.Emit(failed(b.rows, at, errUnplaced))
		} else if next.grid != nil {
			b.Emit(*next.grid)
		}
	}
}

var errUnplaced = errors.New("starts a grid with an empty row or column that may be spacing, so it is unclear where it lies: write 0 in its blanks")

func (b *block) best(at int) *step {
	best := &b.steps[at]
	if best.end > 0 {
		return best
	}
	*best = step{end: at + 1, cost: impossible}
	offer := func(end, cost int, grid *Found) {
		next := b.best(end)
		if cost += next.cost; cost < best.cost {
			*best = step{end, cost, grid, false, next.height, next.irregular || grid == nil && firm(b.rows[at])}
			if grid != nil {
				best.height, best.irregular = end-at, next.irregular || next.height != 0 && next.height != end-at
			}
		} else if cost == best.cost {
			best.tied = true
		}
	}
	for _, size := range heights {
		tried := 0
		for _, every := range []int{size, bandHeight(size), 1} {
			if rows, end := b.pick(at, size, every); best.cost > 0 && len(rows) == size && end != tried && fits(rows, size) &&
				(rows[0].fields == nil || every == size || every > 1 && end-at == size+size/every-1 || numbered(rows)) { // a sheet spaces all bands or none
				if grid, cost := b.judge(rows, at, end); grid != nil {
					offer(end, cost+(end-at-size)*innerSkipCost, grid)
				}
				tried = end
			}
		}
	}
	if b.rows[at].spare {
		offer(at+1, skipCost, nil)
	} else if b.gapAt(at) > 0 {
		end := at + 1
		for b.gapAt(end) == 0 {
			end++
		}
		offer(end, rejectionCost+(end-at)*rejectedCost, nil)
	}
	return best
}

// pick takes a grid's rows from one on. It leaves out a spare row after every so many, or a few after each.
func (b *block) pick(at, size, every int) (rows []Row, end int) {
	if end = min(at+size, len(b.rows)); !b.hasSpare || every == size || end-at < size {
		return b.rows[at:end], end
	}
	for end = at; end < len(b.rows) && len(rows) < size; end++ {
		gap := 0
		for end > at && len(rows)%every == 0 && end+1 < len(b.rows) && b.rows[end].spare && (gap == 0 || every == 1 && gap < 8) {
			gap, end = gap+b.rows[end].gap+2, end+1
		}
		rows = append(rows, b.rows[end])
		rows[len(rows)-1].gap += gap
	}
	return rows, end
}

// gapAt is the strength of what may stand between a row and the one before.
func (b *block) gapAt(at int) int {
	if at <= b.from || at >= b.to {
		return impossible
	} else if b.rows[at-1].spare || b.rows[at].spare {
		return b.rows[at].gap + 3
	}
	return b.rows[at].gap
}

// judge reads rows as a grid. It returns nil if the rules of a block forbid that.
func (b *block) judge(rows []Row, at, end int) (*Found, int) {
	size, inner, outer := len(rows), strongestGap(rows), min(b.gapAt(at), b.gapAt(end))
	banded, bare, written := true, false, 0
	for i, row := range rows {
		banded = banded && (i%bandHeight(size) == 0 || row.gap < inner)
		bare = bare || row.spare && (row.fields != nil && !row.Digits() || row.Kind == Frame && !slices.Contains(rows[size/2].cells, row.at(0)))
		written += min(row.blanks, 1)
	}
	if inner > outer && !banded || !slices.ContainsFunc(rows, firm) {
		return nil, 0
	}
	found, cost := b.read(rows), damagedCost
	even := b.even && at%size == 0 && len(b.rows)%size == 0 && end-at == size
	if found.Err == nil && (even && !b.hasSpare || found.Grid.Sound()) {
		return &found, 0
	}
	clashes := found.Err == nil && found.Grid.Clashes()
	if found.Err == nil {
		leftOut := end - at - size
		unevenlySpaced := leftOut > 0 && leftOut < size-1 && !banded
		cost, found.Guessed = unsoundCost, clashes && b.hasSpare || unevenlySpaced || slices.ContainsFunc(rows, func(row Row) bool { return row.spare })
	}
	height := end - at // with the spacing between its bands
	regular := (at-b.from)%height == 0 && (b.to-b.from)%height == 0 && (height == size || banded)
	switch {
	case bare && written*2 > size: // where blanks are written, an empty row or a ruled line is none of them
	case firm(rows[0]) && firm(rows[size-1]) && (even || inner < outer || regular),
		even && (bare || !clashes) && (firm(rows[0]) || rows[1].gap <= rows[2].gap): // or else it is Markdown's empty header
		return &found, cost * size
	}
	return nil, 0
}

func bandHeight(size int) int {
	if size == cells.Samurai.Side() {
		return 3
	}
	return int(math.Sqrt(float64(size)))
}

// sizeFor is the size of the grid that rows may belong to, or 0.
func sizeFor(rows []Row) int {
	return cmp.Or(slices.DeleteFunc(slices.Clone(cells.Sizes), func(size int) bool { return !fits(rows, size) })...)
}

func rejection(rows []Row) error {
	count, size := len(rows), sizeFor(rows)
	switch {
	case slices.ContainsFunc(rows, func(row Row) bool { return row.Kind == Pencil }):
		return cells.ErrPencil
	case count == 1:
		return errors.New("is a single row, and no whole grid")
	case size == 0:
		return fmt.Errorf("starts %d rows of %d cells, but a grid is square: put one below the other, with nothing beside it", count, rows[0].Width())
	case count < size && rows[0].fields != nil:
		return fmt.Errorf("starts a grid of %d rows, %d are needed: add the lost row, or write 0 in the blanks of an empty one", count, size)
	case count < 2*size-2 && count != size:
		return fmt.Errorf("starts a grid of %d rows, %d are needed", count, size)
	}
	return fmt.Errorf("starts %d rows that do not divide into grids of %d: find the lost or extra row, or put an empty line after each grid", count, size)
}
