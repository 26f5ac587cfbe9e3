package grids

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ninefold/pipeline/formats/internal/cells"
)

// fits reports whether rows look like those of a grid of some height.
func fits(rows []Row, size int) bool {
	if rows[0].fields != nil {
		return sheetFits(rows, size)
	}
	votes := 0
	for i := range rows {
		if width := rows[i].Width(); width == size || width == size+1 && numbered(rows) || width == cells.InRow(i, size) {
			votes++
		}
	}
	stacks := func(count int) bool { return len(rows[len(rows)-1].stacks(size)) == count }
	return votes*2 > len(rows) || spaced(rows, size) && (stacks(size) || size <= 9 && stacks(bandHeight(size)))
}

// numbered reports whether rows start with their numbers or letters.
func numbered(rows []Row) bool {
	column, symbols := slices.IndexFunc(rows[0].cells, func(symbol cells.Symbol) bool { return symbol != empty && symbol != words }), []cells.Symbol{}
	for i := range rows {
		symbols = append(symbols, rows[i].at(column))
	}
	return countsUp(symbols)
}

// countsUp reports whether symbols number some rows or columns, from 0, 1 or A.
func countsUp(symbols []cells.Symbol) bool {
	for i := 1; i < len(symbols); i++ {
		if last, next := symbols[i-1], symbols[i]; next != last+1 && !(last == '9' && (next == 10 || next|0x20 == 'a')) && !(last|0x20 == 'h' && next == last+2) {
			return false
		}
	}
	return len(symbols) >= 4 && (symbols[0] == '0' || symbols[0] == '1' || symbols[0]|0x20 == 'a')
}

// read makes a grid of just as many rows as it has.
func (b *block) read(rows []Row) Found {
	size := len(rows)
	switch wide := size / bandHeight(size); {
	case rows[0].fields != nil:
		return b.readSheet(rows)
	case slices.ContainsFunc(rows, func(row Row) bool { return row.Kind == Pencil }):
		return failed(rows, 0, cells.ErrPencil)
	case wide*wide != size && size <= 12 && b.Parser.Boxed() && slices.Contains([]int{wide, wide + 2}, len(rows[size-1].stacks(size))):
		return failed(rows, 0, fmt.Errorf("starts a %d × %[1]d whose boxes are %d rows high, but Ninefold's are %d high and %[2]d wide: transpose it", size, wide, size/wide))
	case spaced(rows, size):
		return b.readSpaced(rows)
	}
	numbers := 0
	if rows[size/2].Width() == size+1 && numbered(rows) {
		numbers = 1
	}
	symbols := make([]cells.Symbol, 0, size*size)
	for i, row := range rows {
		if width := row.Width() - numbers; width != cells.InRow(i, size) && (width != size || rows[0].Width() != row.Width()) {
			return failed(rows, i, fmt.Errorf("has %d cells, a row of the grid needs %d", width, cells.InRow(i, size)))
		}
		symbols = append(symbols, row.cells[numbers:]...)
	}
	return b.finish(rows, symbols)
}

func (a *Assembler) finish(rows []Row, symbols []cells.Symbol) Found {
	grid, err := a.Parser.Grid(symbols)
	if wrong, ok := errors.AsType[*cells.SymbolError](err); ok && len(rows) != cells.Samurai.Side() {
		return failed(rows, wrong.Cell/len(rows), &cells.SymbolError{Cell: wrong.Cell % len(rows), Symbol: wrong.Symbol})
	} else if err != nil {
		return failed(rows, 0, err)
	}
	return Found{Line: rows[0].line, Grid: grid}
}

// spaced reports whether rows leave their blanks empty inside a frame, so that only a
// digit's place tells its cell.
func spaced(rows []Row, size int) bool {
	framed, full := 0, 0
	for i := range rows {
		if row := &rows[i]; row.blanks > 0 || row.Width() > size+1 {
			return false
		} else if framed += min(len(row.framed), 1); row.Width() >= size {
			full++
		}
	}
	return framed*2 > len(rows) && full < len(rows)
}

// stacks splits a row at its uprights. It leaves out what stands outside a closed frame, and imagines the sides of an open one.
func (r *Row) stacks(size int) []string {
	parts := strings.Split(r.framed, "|")
	if len(parts) > size+2 { // more than the cells need, so some are doubled to look heavy
		parts = strings.Split(strings.ReplaceAll(r.framed, "||", "|"), "|")
	}
	if inner := len(parts) - 2; (inner == size || inner == bandHeight(size)) && !strings.ContainsAny(parts[inner+1], "0123456789.") {
		return parts[1 : inner+1]
	} else if inner == 1 {
		parts[0] = fmt.Sprintf("%*s", len(parts[1]), strings.TrimLeft(parts[0], " \t"))
		parts[2] = fmt.Sprintf("%-*s", len(parts[1]), strings.TrimRight(parts[2], " \t"))
	}
	return parts
}

// readSpaced divides each stack evenly among its cells. All digits of a column must then stand in one place.
func (a *Assembler) readSpaced(rows []Row) Found {
	const advice = ", so its blanks cannot be placed: write them as dots"
	size, model := len(rows), rows[len(rows)-1].stacks(len(rows))
	symbols, places, perStack := slices.Repeat([]cells.Symbol{cells.Blank}, size*size), map[int]int{}, max(size/len(model), 1)
	for r := range rows {
		stacks := rows[r].stacks(size)
		for i, stack := range stacks {
			if symbol, single := cells.Single([]byte(strings.TrimFunc(stack, isSpacer))); single && len(stacks) == size && perStack == 1 {
				symbols[r*size+i] = symbol
				continue
			} else if len(stacks)*perStack != size || len(stack) != len(model[0]) || strings.Contains(stack, "\t") {
				return failed(rows, r, errors.New("is wider or narrower than its frame"+advice))
			}
			for place, char := range stack {
				column := place * perStack / len(stack)
				if known, seen := places[column]; isSpacer(char) {
					continue
				} else if seen && known != place {
					return failed(rows, 0, errors.New("starts a grid whose digits do not line up in columns"+advice))
				}
				symbols[r*size+i*perStack+column], places[column] = char, place
			}
		}
	}
	return a.finish(rows, symbols)
}
