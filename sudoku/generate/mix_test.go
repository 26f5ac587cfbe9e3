package generate

import (
	"testing"

	"ninefold/sudoku"
	"ninefold/sudoku/solve"
)

func TestAMixSpreadsItsSharesEvenly(t *testing.T) {
	for _, mix := range []Mix{{1, 1, 1, 1}, {0, 0, 5, 0}, {300, 0, 100, 20}, {7, 11, 0, 1}} {
		var counts Mix
		for id := range 2 * mix.Total() {
			grade := mix.gradeAt(id)
			if counts[grade-1]++; grade != mix.reduced().gradeAt(id) || grade != mix.gradeAt(id+mix.Total()*1e15) {
				t.Fatalf("%s: id %d is %s, but not in the same proportions or a later round", mix, id, grade)
			}
			for i, count := range counts {
				if due := (id + 1) * mix[i] / mix.Total(); count < due-2 || count > due+3 || id+1 == mix.Total() && count != mix[i] {
					t.Fatalf("%s: the first %d ids hold %s", mix, id+1, counts)
				}
			}
		}
	}
}

func TestARowOfAMixIsThatOfItsGrade(t *testing.T) {
	mix := Mix{2, 0, 1, 1}
	for id, puzzle := range made(t, Spec{Mix: mix}, 8) {
		spec := Spec{TechniqueGrade: mix.gradeAt(int64(id))}
		if requireOnTarget(t, spec, puzzle); puzzle.Grid != made(t, spec, id+1)[id].Grid {
			t.Errorf("row %d differs from that of a %s corpus", id, spec.TechniqueGrade)
		}
	}
}

func TestParseMix(t *testing.T) {
	for text, want := range map[string]string{
		"hard=1e3, easy = 2": "easy=2,hard=1000", "easy=0,expert=1": "expert=1",
		"": "", "easy": "", "easy=0": "", "easy=1,easy=2": "", "simple=1": "", "easy=-1": "", "easy=1e19": "",
	} {
		if got, err := parseMix(text); got.String() != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q and %v, want %q", text, got, err, want)
		}
	}
}

func TestARangeOfCluesIsCovered(t *testing.T) {
	for _, spec := range []Spec{{}, {Blanking: Random}, {Blanking: Lines, Rounds: 4, KeepAmbiguous: true}, {Kind: kindOf(9, "windoku")}} {
		spec.Clues = &Range{34, 37}
		seen := map[int]bool{}
		for _, puzzle := range made(t, spec, 60) {
			seen[puzzle.Givens().Clues()] = true
		}
		if len(seen) != 4 || !seen[34] || !seen[35] || !seen[36] || !seen[37] {
			t.Errorf("%+v gave the numbers of clues %v", spec, seen)
		}
	}
}

func TestAnOpenRangeTakesPuzzlesBeyondTheScale(t *testing.T) {
	// No technique makes progress in an empty grid.
	empty := sudoku.Grid{Shape: sudoku.Sudoku6}
	puzzle := Puzzle{Grid: empty, Solution: solve.Two(empty)[0]}
	for text, want := range map[string]bool{"9.0-": true, "9-12": true, "9-11.9": false} {
		ratings, _ := ParseRatingRange(text)
		if target := (Spec{Rating: ratings}).target(); target.meets(t.Context(), &puzzle) != want {
			t.Errorf("%s does not give %t", text, want)
		}
	}
}

func TestTypicalLoopsAsATarget(t *testing.T) {
	for _, grade := range grades {
		puzzle := made(t, Spec{TypicalLoopGrade: grade}, 1)[0]
		count, _, _ := solve.TypicalLoops(t.Context(), puzzle.Grid, defaultMaxLoops)
		if requireSound(t, puzzle); defaultTypicalLoopEdges.Grade(count.Loops) != grade || *puzzle.TypicalLoops != count {
			t.Errorf("%s came as %s with %v, but takes %v", puzzle.Grid, grade, puzzle.TypicalLoops, count)
		}
	}
}
