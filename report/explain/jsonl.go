package explain

import (
	"encoding/json"
	"io"
	"strings"

	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

// The keys below are promised, and docs/explain.md lists them. A list is never null.

type stepLine struct {
	Type       string      `json:"type"`
	Step       int         `json:"step"`
	Technique  string      `json:"technique"`
	Rating     float64     `json:"rating"`
	Text       string      `json:"text"`
	Placements []candidate `json:"placements"`
	Removals   []candidate `json:"removals"`
	Cells      []string    `json:"cells"`
	Houses     []string    `json:"houses"`
	Candidates []candidate `json:"candidates"`
	Links      []link      `json:"links"`
	Proof      []string    `json:"proof"`
	Grid       string      `json:"grid"`
}

type candidate struct {
	Cell  string       `json:"cell"`
	Digit sudoku.Digit `json:"digit"`
}

type statement struct {
	candidate
	On bool `json:"on"`
}

type link struct {
	From   statement `json:"from"`
	To     statement `json:"to"`
	Branch int       `json:"branch"`
}

type resultLine struct {
	Type           string   `json:"type"`
	Outcome        outcome  `json:"outcome"`
	Text           string   `json:"text"`
	Puzzle         string   `json:"puzzle"`
	Size           int      `json:"size"`
	Rules          string   `json:"rules"`
	Solutions      int      `json:"solutions"`
	Solution       *string  `json:"solution"`
	OtherSolution  *string  `json:"other_solution"`
	Steps          int      `json:"steps"`
	HardestStep    *int     `json:"hardest_step"`
	Technique      *string  `json:"technique"`
	Rating         *float64 `json:"rating"`
	TechniqueGrade *string  `json:"technique_grade"`
	Cells          []string `json:"cells"`
}

// WriteJSONL prints a line for each step, and a last one with the result.
func (e *Explanation) WriteJSONL(out io.Writer) error {
	encoder := json.NewEncoder(out)
	for i := range e.steps {
		if err := encoder.Encode(e.stepLine(i)); err != nil {
			return err
		}
	}
	return encoder.Encode(e.resultLine())
}

func (e *Explanation) stepLine(index int) stepLine {
	step := &e.steps[index]
	named := func(c rate.Candidate) candidate { return candidate{e.puzzle.Shape.CellName(c.Cell), c.Digit} }
	return stepLine{
		Type: "step", Step: index + 1, Technique: step.Technique.String(), Rating: step.Rating.Float(), Text: step.Sentence,
		Placements: each(step.Placements, named),
		Removals:   each(step.Removals, named),
		Cells:      e.cellNames(step.Cells),
		Houses:     each(step.Houses, sudoku.House.String),
		Candidates: each(step.Candidates, named),
		Links: each(step.Links, func(l rate.Link) link {
			return link{statement{named(l.From.Candidate), l.From.On}, statement{named(l.To.Candidate), l.To.On}, l.Branch}
		}),
		Proof: append([]string{}, step.Proof...),
		Grid:  step.Grid.String(),
	}
}

func (e *Explanation) resultLine() resultLine {
	var solutions [2]string
	copy(solutions[:], each(e.solutions, sudoku.Grid.String))
	return resultLine{
		Type: "result", Outcome: e.outcome(), Text: strings.Join(e.conclusion(), "\n"),
		Puzzle: e.puzzle.String(), Size: e.puzzle.Shape.Size(), Rules: e.puzzle.Shape.Rules(),
		Solutions: len(e.solutions), Solution: nullIfZero(solutions[0]), OtherSolution: nullIfZero(solutions[1]),
		Steps: len(e.steps), HardestStep: nullIfZero(e.hardest()),
		Technique:      nullIfZero(e.result.Technique.String()),
		Rating:         nullIfZero(e.result.Rating.Float()),
		TechniqueGrade: nullIfZero(e.grade.String()),
		Cells:          e.cellNames(e.faultyCells()),
	}
}

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func nullIfZero[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
