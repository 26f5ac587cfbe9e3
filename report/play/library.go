package play

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"ninefold/sudoku"
)

// library is the page's data, as web/js/data.js describes it.
type library struct {
	ID         string               `json:"id"` // tells pages apart in a browser's storage
	Symbols    string               `json:"symbols"`
	Kinds      []kindData           `json:"kinds"` // all of them, so that any page opens any saved game
	Stages     []libraryStage       `json:"stages"`
	Techniques map[string]technique `json:"techniques"`
}

type libraryStage struct {
	ID      string  `json:"id"`
	Name    string  `json:"name"`
	Dated   bool    `json:"dated,omitempty"`
	Puzzles []entry `json:"puzzles"`
}

type entry struct {
	Kind     int      `json:"kind"`
	Own      *ownData `json:"own,omitempty"`
	Givens   string   `json:"givens"`
	Solution string   `json:"solution,omitempty"`
	Label    string   `json:"label,omitempty"`
	Date     string   `json:"date,omitempty"`
	Steps    []step   `json:"steps,omitempty"`
}

func newEntry(puzzle solvedPuzzle) entry {
	givens := puzzle.givens()
	made := entry{
		Kind: slices.Index(sudoku.Kinds(), givens.Kind()), Own: ownPartOf(givens.Layout()), Givens: givens.String(),
		Label: puzzle.Label, Date: puzzle.Date, Steps: puzzle.steps,
	}
	if len(puzzle.solutions) == 1 {
		made.Solution = puzzle.solutions[0].String()
	}
	return made
}

func (p *Page) library() library {
	all := library{Techniques: techniques()}
	for digit := range sudoku.Digit(sudoku.MaxSize + 1) {
		all.Symbols += string(digit.Symbol())
	}
	for _, kind := range sudoku.Kinds() {
		all.Kinds = append(all.Kinds, describeKind(kind))
	}
	digest := sha256.New()
	for _, stage := range slices.SortedFunc(maps.Keys(p.entries), compareStages) {
		entries := p.entries[stage]
		for _, entry := range entries {
			// Stored games go by this id, so the same puzzles must always give the same one.
			fmt.Fprintln(digest, stage.id(), entry.Givens+entry.Date)
			if entry.Own != nil {
				fmt.Fprintln(digest, *entry.Own)
			}
		}
		all.Stages = append(all.Stages, libraryStage{stage.id(), stage.name(), stage.daily > 0, entries})
	}
	all.ID = fmt.Sprintf("%x", digest.Sum(nil)[:6])
	return all
}
