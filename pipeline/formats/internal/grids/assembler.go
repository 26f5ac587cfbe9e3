// Package grids reads puzzles that are laid out as squares: drawn in text, or spread
// over the cells of a sheet. Rows arrive one by one, and where one grid ends is
// decided only when it is certain, so that a lost row never shifts the next puzzle.
package grids

import (
	"fmt"
	"slices"

	"ninefold/pipeline/formats/internal/cells"
)

// maxRows is the most rows that may wait for something to tell their grids apart.
const maxRows = 200_000

// ErrTooManyRows is a fault of the whole file: nothing may be added after it.
var ErrTooManyRows = fmt.Errorf("more than %d rows of grids follow one another with nothing to separate the grids: put an empty line after each", maxRows)

// heights are the numbers of rows that a grid may have.
var heights = append(slices.Clone(cells.Sizes), cells.Samurai.Side())

// Found is a grid, or rows that should have been one.
type Found struct {
	Line int // of the first row, or of the one that Err is about
	Grid cells.Grid
	Err  error // a predicate

	// Guessed says that the grid has not one solution, and that it would be the same if a row
	// were lost or doubled and spacing had made up for it.
	Guessed bool
}

func failed(rows []Row, at int, err error) Found { return Found{Line: rows[at].line, Err: err} }

// Assembler gathers rows into blocks, and finds the grids of each. Empty lines and frames
// may stand inside a grid as well as between two, so each gap has a strength.
type Assembler struct {
	Parser *cells.Parser
	Emit   func(Found)
	// Open says that empty cells at the ends of rows, and empty last rows, are not stored, as in a workbook.
	Open bool

	rows []Row
	gap  int
}

// Awaits reports whether a row would go on from a like one, with no empty line between.
func (a *Assembler) Awaits(row *Row) bool {
	return len(a.rows) > 0 && a.gap < 2 && a.rows[len(a.rows)-1].Width() == row.Width()
}

// Skip notes an empty line.
func (a *Assembler) Skip() { a.widen(2) }

// widen adds to the gap after the last row. One that is stronger than all inside a whole grid ends that,
// though not at once after rows that are left over: they may show that its rows belong to two grids.
func (a *Assembler) widen(strength int) {
	a.gap += strength
	for _, size := range heights {
		if before := len(a.rows) - size; before >= 0 && (before < 3 || before > 100) &&
			a.gap > strongestGap(a.rows[before:]) && firm(a.rows[before]) && fits(a.rows[before:], size) {
			a.Flush()
		}
	}
}

// Add takes a frame line or a row.
func (a *Assembler) Add(line int, row Row) {
	recent, last := a.rows[max(len(a.rows)-9, 0):], &row
	if len(recent) > 0 {
		last = &recent[len(recent)-1]
	}
	switch inSheet := row.fields != nil; {
	case row.Kind == Frame && (!row.spare || last.fields != nil || firm(*last) && last.blanks > 0 && !slices.Contains(last.cells, row.at(0))), inSheet && row.spare && last.fields == nil:
		a.widen(1)
		return
	case inSheet && row.spare && len(recent) == 9 && !slices.ContainsFunc(recent, firm):
		return // more empty rows say nothing new, and a workbook may have a million
	case inSheet != (last.fields != nil):
		a.Flush()
	case len(a.rows) == maxRows:
		a.Emit(Found{Err: ErrTooManyRows})
	}
	if last != &row && slices.Equal(row.cells, last.cells) && row.framed == last.framed && slices.ContainsFunc(row.cells, func(symbol cells.Symbol) bool { return symbol > '0' }) {
		a.gap++ // no puzzle has a row twice, so its grid may end between them
	}
	row.line, row.gap, a.gap = line, a.gap, 0
	row.spare = row.spare || len(row.fields) == 1 && !a.Open // a number without separators may be a title
	a.rows = append(a.rows, row)
}

func firm(row Row) bool { return !row.spare }

func strongestGap(rows []Row) (gap int) {
	for i := 1; i < len(rows); i++ {
		gap = max(gap, rows[i].gap)
	}
	return gap
}

// Title ends a sheet's rows so far. An empty row right above it is more likely spacing than blanks.
func (a *Assembler) Title() {
	if len(a.rows) > 0 && a.rows[0].fields != nil {
		a.end(true)
	}
}

// Flush ends the rows so far.
func (a *Assembler) Flush() { a.end(false) }

func (a *Assembler) end(spacedEnd bool) {
	if a.gap = 0; len(a.rows) == 0 {
		return
	}
	open := a.Open && a.rows[0].fields != nil
	if open {
		a.rows = append(a.rows, SheetRow(nil), SheetRow(nil))
	}
	// Titles and labelled remarks come alone, and the rows of a grid together.
	for start, end := 0, 0; start < len(a.rows); start = end {
		first := &a.rows[start]
		for end < len(a.rows) && a.rows[end].Width() == first.Width() && a.rows[end].Labelled == first.Labelled && a.rows[end].bars() == first.bars() {
			end++
		}
		for i := start; i < end && (end-start == 1 || end-start == 2 && first.Labelled); i++ {
			a.rows[i].spare = a.rows[i].spare || a.rows[i].doubtful
		}
	}
	a.divide(!open && !(spacedEnd && a.rows[len(a.rows)-1].spare))
	a.rows = a.rows[:0]
}
