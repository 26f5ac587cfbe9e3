package formats

import (
	"errors"
	"fmt"
	"strings"

	"ninefold/internal/quote"
	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/grids"
	"ninefold/sudoku"
)

// scan is the reading of one file. Its methods, one for each layout, put records
// straight into the caller's batch.
type scan struct {
	options Options
	parser  cells.Parser
	origin  *origin

	batch []Record
	count int    // of the records in batch
	total int    // of all records so far
	full  func() // makes room in batch

	answered      bool   // the last record has had its answer, or can have none
	answerFollows bool   // a caption has announced one
	tabular       bool   // the file was found to hold a table
	extra         []byte // the members of the next record's Extra, each after a comma

	afterSmall [sudoku.MaxSize + 1]int // by size, the number of the record after the last that was not in doubt
	warned     *origin                 // of the last grid that spacing may have shifted
	warnings   []string
}

func newScan(name string, options Options) scan {
	if options.Format == "auto" {
		options.Format = ""
	}
	return scan{options: options, parser: cells.NewParser(options.Size, options.Rules, options.Alphabet), origin: &origin{name, "line"}}
}

// add returns a new record. The batch is handed on only when the next record needs
// room, so the last one can still be changed.
func (s *scan) add(line int, grid *cells.Grid) *Record {
	if s.count == len(s.batch) {
		s.full()
	}
	s.batch[s.count] = Record{Puzzle: grid.Compact, givens: grid.Wide}
	return s.keep(line)
}

// keep counts the record that stands after the last.
func (s *scan) keep(line int) *Record {
	record := &s.batch[s.count]
	record.origin, record.line = s.origin, line
	s.count, s.total, s.answered, s.answerFollows = s.count+1, s.total+1, false, false
	return record
}

func (s *scan) reject(line int, fault error) {
	s.add(line, &cells.Grid{}).Err = &recordError{s.origin, line, fault}
}

// takeAsAnswer gives a full grid to the puzzle before it, if it is that one's answer.
func (s *scan) takeAsAnswer(found *cells.Found) bool {
	if !found.Puzzle.Full() || found.HasSolution || found.SolutionErr != nil || s.count == 0 || s.answered {
		return false
	}
	last := &s.batch[s.count-1]
	puzzle := last.grid()
	answer, fits := puzzle.Like(&found.Puzzle)
	announced := s.answerFollows && !last.HasSolution
	if last.Err != nil { // an announced answer goes with its rejected puzzle
		s.answered = announced
	} else if last.origin == s.origin && fits && !puzzle.Full() && (announced || answer.Puzzle().Solves(puzzle.Puzzle()) && puzzle.Sound()) {
		if s.answered = true; !last.HasSolution {
			last.Solution, last.answer, last.HasSolution = answer.Compact, answer.Wide, true
		}
	}
	return s.answered
}

// addFound adds what a line, a field or a drawing held, unless that is the answer to the puzzle before it.
func (s *scan) addFound(line int, found *cells.Found) {
	if !s.takeAsAnswer(found) {
		s.addSolved(line, found)
	}
	s.extra = s.extra[:0]
}

// addSolved adds a record with the file's solution, if any, or with a note on why that cannot be used.
func (s *scan) addSolved(line int, found *cells.Found) *Record {
	record := s.add(line, &found.Puzzle)
	if len(s.extra) > 0 {
		s.extra[0] = '{'
		object := append(s.extra, '}')
		record.Extra, s.extra = string(object), object[:0]
	}
	if found.HasSolution {
		if answer, fits := found.Puzzle.Like(&found.Solution); fits {
			record.Solution, record.answer, record.HasSolution = answer.Compact, answer.Wide, true
		} else {
			found.SolutionErr = errors.New("is of another size")
		}
	}
	if found.SolutionErr != nil {
		cause, _, _ := strings.Cut(found.SolutionErr.Error(), ": ")
		cause, _, _ = strings.Cut(cause, ", which keeps")
		record.Note = "its solution " + cause + ", so the puzzle was solved again"
	}
	if !found.Stated && !found.HasSolution && s.options.Size == 0 && (record.Puzzle.Shape != sudoku.Sudoku9 || !record.Compact()) {
		s.checkSize(record, &found.Puzzle)
	}
	return record
}

// checkSize keeps a line that was cut to 64, 36 or 16 cells from passing as a small grid. Among larger
// puzzles, a small one must follow its like or have one solution, which a fragment all but never has.
func (s *scan) checkSize(record *Record, grid *cells.Grid) {
	kind := grid.Kind()
	if size := kind.Size(); size >= min(s.parser.Largest, 9) || s.total == s.afterSmall[size] || grid.Sound() {
		s.afterSmall[size] = s.total + 1
	} else {
		record.Err = &recordError{s.origin, record.line, fmt.Errorf(
			"has %d cells, but the file's other puzzles are larger: if it is a %s and was not cut short, read it with --size %d", kind.Cells(), kind, size)}
	}
}

func (s *scan) addSquare(found grids.Found) {
	if found.Err == grids.ErrTooManyRows {
		panic(ending{found.Err})
	} else if found.Err != nil {
		s.reject(found.Line, found.Err)
	} else if s.addFound(found.Line, &cells.Found{Puzzle: found.Grid, Stated: true}); found.Guessed && s.warned != s.origin {
		s.warned, s.warnings = s.origin, append(s.warnings, fmt.Sprintf(
			"check the grid at %s:%d, and any later one that does not have one solution: spacing may have made up for a lost or doubled row", s.origin.name, found.Line))
	}
}

// extraKey spells the start of a member of Extra.
func extraKey(name string) []byte { return append(quote.AppendJSON([]byte{','}, []byte(name)), ':') }

func (s *scan) addExtra(key, value []byte) {
	s.extra = quote.AppendJSON(append(s.extra, key...), value)
}
