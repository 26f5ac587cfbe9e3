package formats

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/fpuzzles"
	"ninefold/pipeline/formats/internal/text"
	"ninefold/sudoku"
)

// ParsePuzzle reads one puzzle that was typed or pasted, in any layout of text. It refuses
// one that a Grid cannot hold, which ParseRecord takes.
func ParsePuzzle(typed string, options Options) (sudoku.Grid, error) {
	record, err := ParseRecord(typed, options)
	if !record.Compact() {
		err = fmt.Errorf("the puzzle is a %s, which a Grid cannot hold", record.givens.Kind())
	}
	return record.Puzzle, err
}

// ParseRecord reads one puzzle of any kind that was typed or pasted. Record.Givens is the puzzle.
func ParseRecord(typed string, options Options) (Record, error) {
	if err := options.Check(); err != nil {
		return Record{}, err
	}
	s := newScan("", options)
	var found cells.Found
	if err := s.value([]byte(typed), &found); err != nil {
		return Record{}, fmt.Errorf("the puzzle %w", err)
	}
	return Record{Puzzle: found.Puzzle.Compact, givens: found.Puzzle.Wide}, nil
}

// LooksTyped reports whether an argument that names no file was meant as a puzzle,
// even a damaged one.
func LooksTyped(argument string) bool {
	folded, count, letters := text.Fold([]byte(argument)), 0, 0
	for _, char := range string(folded) {
		if cells.Usual(cells.Of(char)) {
			count++
		} else if unicode.IsLetter(char) {
			letters++
		}
	}
	s := newScan("", Options{})
	return count >= 14 && letters*12 <= count || count >= 60 && letters*3 <= count ||
		(strings.Contains(argument, "://") || strings.Contains(argument, "cages=") || !strings.Contains(argument, "/")) && s.contentOf(folded) != nothing
}

// value reads a field or a JSON string that ought to hold one puzzle.
func (s *scan) value(field []byte, found *cells.Found) error {
	if *found = (cells.Found{}); s.parser.Clean(field, &found.Puzzle.Compact) {
		return nil
	}
	if err := s.search(field, found); err != cells.ErrNoPuzzle {
		return err
	} else if field = bytes.TrimSpace(text.Fold(field)); len(field) == 0 || string(field) == "null" {
		return errors.New("has no puzzle: its field is empty")
	}
	return s.parser.Fault(field)
}

// search is like value, but gives cells.ErrNoPuzzle for what is nothing like a puzzle.
func (s *scan) search(field []byte, found *cells.Found) error {
	switch trimmed := bytes.TrimSpace(field); {
	case fpuzzles.Matches(trimmed):
		*found = cells.Found{Stated: true}
		return fpuzzles.Read(&s.parser, trimmed, found)
	case !bytes.ContainsAny(trimmed, "\r\n") || trimmed[0] == '[' || len(trimmed) > text.Lookahead:
		return s.parser.Line(text.Fold(trimmed), found)
	}
	inner := scan{parser: s.parser, origin: s.origin}
	inner.parser.Largest = 0
	inner.full = func() { inner.batch = append(inner.batch, Record{}) }
	if err := inner.prose(text.LinesOf(field)); err != nil || len(inner.batch) == 0 {
		return cmp.Or(err, cells.ErrNoPuzzle)
	}
	for _, record := range inner.batch {
		if rejection, ok := errors.AsType[*recordError](record.Err); ok {
			return fmt.Errorf("holds a grid whose line %d %w", rejection.line, rejection.fault)
		}
	}
	if len(inner.batch) > 1 {
		return fmt.Errorf("holds %d puzzles where one belongs", len(inner.batch))
	}
	only := &inner.batch[0]
	*found = cells.Found{Puzzle: only.grid(), Solution: cells.Grid{Compact: only.Solution, Wide: only.answer}, HasSolution: only.HasSolution, Stated: true}
	if found.Puzzle.Clashes() { // an extra cell may have shifted its rows, which as groups on one line would show
		if err := s.parser.Line(text.Fold(field), new(cells.Found)); errors.Is(err, cells.ErrShifted) {
			return err
		}
	}
	return nil
}

// content is what a field holds, as far as choosing among columns goes.
type content int

const (
	nothing content = iota
	damagedGrid
	puzzleGrid
	fullGrid
)

func (s *scan) contentOf(field []byte) content {
	if len(field) < 5 || cells.IsSingle(field) {
		return nothing
	}
	var found cells.Found
	switch err := s.search(field, &found); {
	case err == cells.ErrNoPuzzle:
		return nothing
	case err != nil:
		return damagedGrid
	case found.Puzzle.NearlyFull():
		return fullGrid
	}
	return puzzleGrid
}
