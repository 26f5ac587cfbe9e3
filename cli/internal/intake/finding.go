package intake

import (
	"fmt"

	"ninefold/internal/note"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
)

// Finding is one thing found about a puzzle. The zero value is none.
type Finding struct {
	Code note.Code

	Clash     *sudoku.Clash // the rule that the givens or the answer break, if that is the cause
	Cell      string        // else the name of a wrong answer's first wrong cell
	Want, Got sudoku.Digit  // in that cell
	Remark    string        // the reader's, on a damaged solution
	Earlier   string        // the source of the puzzle that this one matches
}

// String is the finding in words.
func (f Finding) String() string {
	switch f.Code {
	case note.Ambiguous:
		return "several solutions"
	case note.Unsolvable:
		if f.Clash != nil {
			return "no solution: " + f.Clash.String()
		}
		return "no solution"
	case note.Complete:
		return "complete: no cell is blank"
	case note.WrongAnswer:
		return "wrong answer: " + f.mistake()
	case note.EmptyAnswer:
		return "no answer: its field is empty"
	case note.MalformedAnswer:
		return "malformed answer: it is not a grid of the puzzle's size"
	case note.DamagedSolution:
		return f.Remark
	case note.Repeated:
		return "repeats " + f.Earlier
	case note.Equivalent:
		return "equivalent to " + f.Earlier
	}
	return ""
}

func (f Finding) mistake() string {
	switch {
	case f.Clash == nil && f.Got == 0:
		return f.Cell + " is blank"
	case f.Clash == nil:
		return fmt.Sprintf("%s should be %c, not %c", f.Cell, f.Want.Symbol(), f.Got.Symbol())
	case f.Clash.House.Cells == nil: // in a cage
		return f.Clash.String()
	}
	return fmt.Sprintf("%c stands twice in %s", f.Clash.Digit.Symbol(), f.Clash.House)
}

// addTo records the finding on a row, after those that it has.
func (f Finding) addTo(row *corpus.Row) {
	if f.Code != "" {
		setFindings(row, findingsOf(row).With(f.Code, f.String()))
	}
}

func findingsOf(row *corpus.Row) note.List { return note.List{Findings: row.Findings, Note: row.Note} }

func setFindings(row *corpus.Row, list note.List) { row.Findings, row.Note = list.Findings, list.Note }
