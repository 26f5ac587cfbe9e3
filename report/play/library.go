package play

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"ninefold/internal/wording"
	"ninefold/sudoku/rate"
)

// library is the page's data, as web/js/game/library.js reads it.
type library struct {
	ID      string         `json:"id"` // tells pages apart in a browser's storage
	Stages  []libraryStage `json:"stages"`
	Phrases []phrase       `json:"phrases"`
}

type libraryStage struct {
	ID      string  `json:"id"`
	Name    string  `json:"name"`
	Size    int     `json:"size"`
	Rules   string  `json:"rules"`
	Puzzles []entry `json:"puzzles"`
}

type entry struct {
	Givens string  `json:"givens"`
	Label  string  `json:"label,omitempty"`
	Steps  [][]any `json:"steps,omitempty"`
}

func (p *Page) library() library {
	all := library{Phrases: p.phrases.list}
	digest := sha256.New()
	for _, stage := range stages {
		entries := p.entries[stage]
		for _, entry := range entries {
			fmt.Fprintln(digest, stage.id(), entry.Givens)
		}
		if len(entries) > 0 {
			all.Stages = append(all.Stages, libraryStage{stage.id(), stage.name(), stage.shape.Size(), stage.shape.Rules(), entries})
		}
	}
	all.ID = fmt.Sprintf("%x", digest.Sum(nil)[:6])
	return all
}

// phrase is a technique's title, and a step's words with # for each numeral.
// Most steps differ only in their numerals, so a page needs few phrases.
type phrase [2]string

type phraseBook struct {
	list    []phrase
	numbers map[phrase]int
}

// longestProof leaves out the proofs that nobody would follow beside a board.
const longestProof = 800

// pack writes steps as web/js/hints/steps.js unpacks them.
func (b *phraseBook) pack(steps []rate.Step) (packed [][]any) {
	for _, step := range steps {
		words := wording.Sentence(step.Sentence)
		if proof := strings.Join(step.Proof, ""); len(proof) <= longestProof {
			for _, branch := range step.Proof {
				words += "\n" + wording.Sentence(branch)
			}
		}
		number, numerals := b.split(step.Technique.Title(), words)
		fields := []any{number, numerals, 0}
		if len(step.Placements) > 0 {
			fields[2] = packCandidates(step.Placements)[0]
		}
		if len(step.Cells) > 1 || len(step.Removals) > 0 {
			cells := make([]int, len(step.Cells))
			for i, cell := range step.Cells {
				cells[i] = int(cell)
			}
			fields = append(fields, cells, packCandidates(step.Removals))
		}
		packed = append(packed, fields)
	}
	return packed
}

func packCandidates(candidates []rate.Candidate) []int {
	codes := make([]int, len(candidates))
	for i, candidate := range candidates {
		codes[i] = int(candidate.Cell)*10 + int(candidate.Digit)
	}
	return codes
}

// split takes the numerals out of some words, and files the rest under a number.
func (b *phraseBook) split(title, words string) (number int, numerals string) {
	key := phrase{title, strings.Map(func(char rune) rune {
		if char < '0' || char > '9' {
			return char
		}
		numerals += string(char)
		return '#'
	}, words)}
	number, known := b.numbers[key]
	if !known {
		if b.numbers == nil {
			b.numbers = map[phrase]int{}
		}
		number = len(b.list)
		b.numbers[key] = number
		b.list = append(b.list, key)
	}
	return number, numerals
}
