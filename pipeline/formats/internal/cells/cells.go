// Package cells makes a puzzle of the cells that were written, and finds them on a line
// or in a field. Its errors are predicates such as "has 80 cells", which the caller gives a subject.
package cells

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"unicode"

	"ninefold/internal/wording"
	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

// Parser reads puzzles by what the user has said of them, and the record itself.
type Parser struct {
	Largest int // the size of the largest grid so far, whole or damaged; 9 may stand for more

	asked    Stated // by the user
	alphabet byte   // the user's, by its first symbol; or 0
	settled  byte   // the alphabet of the last grid that left no doubt

	stated   Stated // by the record
	size     int    // of both together; 0 for any
	rules    string
	conflict error // why the two do not go together
	clean    bool  // 81 cells make a compact grid

	tokens []token
	spans  []span
}

// NewParser takes the user's size, rules and alphabet, any of which may be left zero.
func NewParser(size int, rules, alphabet string) Parser {
	p := Parser{asked: Stated{Size: size, Rules: rules}, alphabet: (alphabet + "\x00")[0]}
	p.State(Stated{})
	return p
}

// Faults that several layouts share.
var (
	ErrRounded = errors.New("was rounded by a spreadsheet, which keeps 15 digits of a number: import the column as text")
	ErrShifted = errors.New("has cells left over after its last row, and its givens clash: look for an extra cell")
	ErrPencil  = errors.New("holds pencil marks, in which a cell with one candidate looks like a given: save the givens alone")
)

// Sizes are those of grids, the likeliest first. There is no kind of the last, but it is named as what it is.
var Sizes = []int{9, 6, 4, 16, 12, 8, 25}

// A samurai is written as its cells alone, or as its whole picture.
const samuraiCells, samuraiPicture = 369, 21 * 21

// Samurai is the one kind whose picture has gaps.
var Samurai, _ = sudoku.KindOf(9, "samurai")

// InRow is the number of cells in one row of a grid of some height.
func InRow(row, size int) int {
	if size == Samurai.Side() {
		return [...]int{18, 18, 21, 9, 21, 18, 18}[row/3]
	}
	return size
}

// IsSize reports whether some grid has that many rows.
func IsSize(rows int) bool { return slices.Contains(Sizes, rows) }

// SizeOf is the size of the grid with a number of cells, or 0 if there is none.
func SizeOf(cells int) int {
	if size := int(math.Sqrt(float64(cells))); size*size == cells && IsSize(size) {
		return size
	} else if cells == samuraiCells || cells == samuraiPicture {
		return 9
	}
	return 0
}

// Grid makes a grid of cells in reading order. It may change them.
func (p *Parser) Grid(symbols []Symbol) (grid Grid, err error) {
	var text [81]byte
	for i := 0; len(symbols) == len(text) && i < len(text); i++ {
		text[i] = byte(min(symbols[i], unicode.MaxASCII))
	}
	if p.Clean(text[:], &grid.Compact) {
		return grid, nil
	} else if grid = (Grid{}); len(symbols) == samuraiPicture {
		place := -1
		symbols = slices.DeleteFunc(symbols, func(symbol Symbol) bool {
			place++
			_, isCell := Samurai.CellAt(place/Samurai.Side(), place%Samurai.Side())
			return !isCell && (symbol < '1' || symbol > '9')
		})
	}
	size, rules := SizeOf(len(symbols)), p.rules
	if len(symbols) == samuraiCells && rules == "sudoku" {
		rules = "samurai"
	}
	if size == 0 || p.size != 0 && size != p.size || (rules == "samurai") != (len(symbols) == samuraiCells) {
		return Grid{}, p.countError(len(symbols), "")
	}
	layout, err := p.layout(size, rules)
	alphabet := byte('1')
	if markBlanks(symbols, size); err == nil && size > 9 {
		alphabet, err = p.alphabetOf(symbols, size)
	}
	if err != nil {
		return grid, err
	}
	digits := make([]sudoku.Digit, len(symbols), samuraiCells)
	for cell, symbol := range symbols {
		if digits[cell] = digitOf(symbol, alphabet); int(digits[cell]) <= size {
			continue
		} else if Usual(symbol) && size < 9 {
			return grid, fmt.Errorf("has %d cells, but %s holds %c and a %s has the digits 1 to %d: a 9 × 9 needs 81 cells",
				len(symbols), layout.CellName(cell), symbol, layout.Kind(), size)
		}
		return grid, &SymbolError{cell, symbol}
	}
	p.Largest = max(p.Largest, size)
	puzzle, err := layout.With(digits)
	return GridOf(puzzle), err
}

func (p *Parser) countError(cells int, hint string) error {
	if cells > 40 {
		p.Largest = max(p.Largest, int(math.Sqrt(float64(cells)))+1)
	}
	needed := "81 are needed"
	switch {
	case p.rules == "samurai":
		needed = "369 are needed for a samurai"
	case p.asked.Size != 0:
		needed = fmt.Sprintf("%d are needed for --size %d", p.size*p.size, p.size)
	case p.size != 0:
		needed = fmt.Sprintf("%d are needed for its size of %d", p.size*p.size, p.size)
	case cells <= 66:
		needed += " (or 64, 36 or 16 for a small grid)"
	case cells > 120:
		needed += " (or 144 or 256 for a large grid, or 369 for a samurai)"
	}
	return fmt.Errorf("has %s, %s%s", wording.Counted(int64(cells), "cell", "cells"), needed, hint)
}

// Grid is a puzzle of any layout. One that has a compact form is kept in that, which needs no allocation.
type Grid struct {
	Compact sudoku.Grid
	Wide    sudoku.Puzzle // the zero value if the grid is compact
}

// GridOf keeps a puzzle in the form that suits it.
func GridOf(puzzle sudoku.Puzzle) Grid {
	if compact, ok := puzzle.Grid(); ok {
		return Grid{Compact: compact}
	}
	return Grid{Wide: puzzle}
}

func (g *Grid) wide() bool { return g.Wide.Kind() != sudoku.Kind{} }

// Puzzle is the grid in the general form.
func (g Grid) Puzzle() sudoku.Puzzle {
	if g.wide() {
		return g.Wide
	}
	return g.Compact.Puzzle()
}

// Kind is the grid's size and rules.
func (g Grid) Kind() sudoku.Kind {
	if g.wide() {
		return g.Wide.Kind()
	}
	return g.Compact.Shape.Kind()
}

// Clues is the number of cells that are not blank.
func (g *Grid) Clues() int { return g.Compact.Clues() + g.Wide.Clues() }

// Full reports whether no cell is blank.
func (g *Grid) Full() bool { return g.Compact.Full() || g.wide() && g.Wide.Full() }

// NearlyFull reports whether the grid is a solution, perhaps a damaged one, more likely than a puzzle.
func (g *Grid) NearlyFull() bool { return g.Clues()*10 >= g.Kind().Cells()*9 }

// Sound reports whether the grid has one solution, as a piece of a puzzle or a shifted one all but
// never has. Of a large grid, whose search may be long, it asks only that the givens do not clash.
func (g *Grid) Sound() bool {
	if g.wide() && g.Wide.Cells() > 81 {
		return !g.Clashes()
	}
	solutions, _ := solve.Solutions(context.Background(), g.Puzzle(), 2)
	return len(solutions) == 1
}

// Clashes reports whether the givens break a rule.
func (g *Grid) Clashes() bool {
	_, clashes := g.Puzzle().Clash()
	return clashes
}

// Like puts another grid's digits in this one's layout. It reports false if they do not fit.
func (g *Grid) Like(other *Grid) (Grid, bool) {
	if !g.wide() && !other.wide() {
		return *other, g.Compact.Shape == other.Compact.Shape
	}
	puzzle, err := g.Puzzle().Layout().With(other.Puzzle().Digits())
	return GridOf(puzzle), err == nil
}
