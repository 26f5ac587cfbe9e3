package kernel

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

// plainRank orders the open cells as guesses: by few candidates, and then by score.
func plainRank(cells *Cells, cell int) int {
	rank := 100 * (10 - bits.OnesCount16(cells[cell]))
	for other, candidates := range cells {
		inLine := other/9 == cell/9 || other%9 == cell%9
		inBox := other/27 == cell/27 && other%9/3 == cell%9/3
		switch open := bits.OnesCount16(candidates) > 1; {
		case open && inLine && !inBox:
			rank++
		case open && inBox && !inLine:
			rank += 2
		}
	}
	return rank
}

func TestAGuessIsAtTheBestOfTheNarrowestCells(t *testing.T) {
	random, found := rand.New(rand.NewPCG(5, 5)), map[bool]int{}
	for range 1000 {
		board, dead, filled := stepAlone(randomBoard(random), 1)
		if dead|filled != 0 {
			continue
		}
		best, hasPair := 0, false
		for cell, candidates := range board.Cells {
			if count := bits.OnesCount16(candidates); count > 1 {
				best, hasPair = max(best, plainRank(&board.Cells, cell)), hasPair || count == 2
			}
		}
		guess, pair := board.Guess()
		if found[pair]++; pair != hasPair || pair && plainRank(&board.Cells, guess) != best {
			t.Fatalf("%v: Guess gives %d, %t", board, guess, pair)
		}
		if narrowest := NarrowestCell(&board.Cells); plainRank(&board.Cells, narrowest) != best {
			t.Fatalf("%v: NarrowestCell gives %d", board, narrowest)
		}
	}
	if min(found[true], found[false]) < 10 {
		t.Errorf("the sample lacks a kind of board: %v", found)
	}
}
