package grids

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

// Drawing gathers the rows of grids that are drawn in text. Empty lines and frames may
// stand inside a grid as well as between two, so each gap has a strength, and rows are
// divided at the strongest gaps first.
type Drawing struct {
	Parser *cells.Parser
	Emit   func(Found)

	rows []Row
	gap  int
}

// Unfinished reports whether the rows so far end in the middle of a grid.
func (d *Drawing) Unfinished() bool {
	return len(d.rows) > 0 && d.gap < 2 && len(d.rows)%9 != 0 && d.rows[len(d.rows)-1].Width() == 9
}

// Skip notes an empty line.
func (d *Drawing) Skip() { d.gap += 2 }

// Add takes a frame line or a row.
func (d *Drawing) Add(line int, row Row) error {
	if row.Kind == Frame {
		d.gap++
		return nil
	}
	if d.gap > 0 && d.endsInWholeGrid() {
		d.Flush()
	}
	if len(d.rows) == MaxRows {
		d.rows = nil
		return ErrTooManyRows
	}
	row.line, row.gap, d.gap = line, d.gap, 0
	d.rows = append(d.rows, row)
	return nil
}

func (d *Drawing) endsInWholeGrid() bool {
	for _, size := range []int{9, 6, 4} {
		if start := len(d.rows) - size; start >= 0 {
			last := d.rows[start:]
			if inner := strongestGap(last); d.gap > inner && (start == 0 || last[0].gap > inner) && sizeOf(last) == size {
				return true
			}
		}
	}
	return false
}

// Flush ends the rows so far, as a title or the end of the file does.
func (d *Drawing) Flush() {
	if len(d.rows) > 0 {
		d.divide(withoutNumbering(withoutPadding(d.rows)))
		d.rows = d.rows[:0]
	}
	d.gap = 0
}

func strongestGap(rows []Row) (gap int) {
	for i := 1; i < len(rows); i++ {
		gap = max(gap, rows[i].gap)
	}
	return gap
}

// sizeOf is the size of grid that most of the rows belong to.
func sizeOf(rows []Row) int {
	if spaced(rows) {
		return spacedSize(rows)
	}
	var votes [10]int
	for i := range rows {
		if width := rows[i].Width(); rows[i].Kind == Pencil || width > 7 {
			votes[9]++
		} else if cells.IsSize(width) {
			votes[width]++
		}
	}
	size := 9
	for _, smaller := range []int{6, 4} {
		if votes[smaller] > votes[size] && votes[smaller]*2 > len(rows) {
			size = smaller
		}
	}
	return size
}

func (d *Drawing) divide(rows []Row) {
	if len(rows) == 0 {
		return
	}
	size := sizeOf(rows)
	if len(rows) == size+1 && countsUp(rows[0].digits, 1) {
		rows = rows[1:] // the columns' numbers
	}
	if parts := betweenNumericTitles(rows, size); parts != nil {
		for _, part := range parts {
			d.divide(part)
		}
		return
	}
	strongest := strongestGap(rows)
	if len(rows) == size || strongest == 0 {
		d.cut(rows, size)
		return
	}
	short := 0 // where the present run of pieces smaller than a grid starts
	for start, end := 0, 1; end <= len(rows); end++ {
		if end < len(rows) && rows[end].gap < strongest {
			continue
		}
		if piece := rows[start:end]; len(piece) >= sizeOf(piece) {
			d.join(rows[short:start], strongest)
			d.divide(piece)
			short = end
		}
		start = end
	}
	d.join(rows[short:], strongest)
}

// join reads pieces that are each less than a grid: bands, rows with a line after
// each, or damaged grids.
func (d *Drawing) join(rows []Row, gap int) {
	if len(rows) == 0 {
		return
	}
	size := sizeOf(rows)
	pieces, onBands := [][]Row{rows[:1]}, true
	for i := 1; i < len(rows); i++ {
		if rows[i].gap < gap {
			last := &pieces[len(pieces)-1]
			*last = (*last)[:len(*last)+1]
			onBands = onBands && (i%size != 0 || rows[i].gap > 0)
			continue
		}
		pieces = append(pieces, rows[i:i+1])
		onBands = onBands && i%bandHeight(size) == 0
	}
	large := slices.ContainsFunc(pieces, func(piece []Row) bool { return len(piece) > bandHeight(size)+1 })
	if len(rows) == size || !large && len(rows)%size != 0 || onBands && len(rows)%size == 0 || len(pieces) == len(rows) {
		d.cut(rows, size)
		return
	}
	for _, piece := range pieces {
		d.cut(piece, size)
	}
}

// cut reads rows as one grid after another, if they come out even.
func (d *Drawing) cut(rows []Row, size int) {
	first := &rows[0]
	switch {
	case len(rows)%size == 0:
		for grid := range slices.Chunk(rows, size) {
			d.Emit(d.read(grid))
		}
	case slices.ContainsFunc(rows, func(row Row) bool { return row.Kind == Pencil }):
		d.Emit(failed(first.line, first.line, cells.ErrPencil))
	case len(rows) > 1 && first.Width() > 12 && rows[1].Width() == first.Width():
		d.Emit(failed(first.line, first.line, fmt.Errorf("starts rows of %d cells, but a grid's rows have 9, 6 or 4", first.Width())))
	case len(rows) == 1 && first.Width() > 9:
		d.Emit(failed(first.line, first.line, d.Parser.Fault(first.text)))
	case len(rows) > 1 || first.Width() > 0 && (first.Width() >= 9 || !numeric(first)):
		d.Emit(failed(first.line, first.line, rowCountError(len(rows), size)))
	}
}

func (d *Drawing) read(rows []Row) Found {
	first, size := rows[0].line, len(rows)
	if slices.ContainsFunc(rows, func(row Row) bool { return row.Kind == Pencil }) {
		return failed(first, first, cells.ErrPencil)
	}
	for _, row := range rows {
		if row.foreign != 0 {
			return failed(first, row.line, fmt.Errorf("has %q, which is neither a digit nor a blank (. 0 _ X)", row.foreign))
		}
	}
	if size == 6 && stacks(rows) == 3 && d.Parser.Rules != "latin" {
		return failed(first, first, errors.New("starts a 6 × 6 whose boxes are 3 rows high, but Ninefold's are 2 high and 3 wide: transpose it"))
	}
	if spaced(rows) {
		found := d.readSpaced(rows)
		// A Markdown table has an empty header, which must not stand in for a lost row.
		if headed := rows[0].Width() == 0 && rows[1].gap > strongestGap(rows[1:]); headed && found.Err == nil && solve.One(found.Grid).Count != 1 {
			return failed(first, rows[1].line, rowCountError(size-1, size))
		}
		return found
	}
	digits := make([]sudoku.Digit, 0, sudoku.MaxCells)
	for _, row := range rows {
		if row.Width() != size {
			return failed(first, row.line, fmt.Errorf("has %d cells, a row of the grid needs %d", row.Width(), size))
		}
		digits = append(digits, row.digits...)
	}
	return finish(d.Parser, first, digits)
}

// numeric reports whether a row could as well be a number, or a code such as "E40003".
func numeric(row *Row) bool {
	return !bytes.ContainsAny(bytes.TrimRight(row.text, " \t."), "._Xx|") && !bytes.HasSuffix(row.text, []byte("..")) &&
		bytes.ContainsAny(row.text, "123456789")
}
