package kernel

import (
	"math/rand/v2"
	"testing"

	"ninefold/sudoku"
)

const solved = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"

// randomBoard keeps a solution's candidates, unless it is spoiled, and any share of the others.
func randomBoard(random *rand.Rand) (board Board) {
	givens, thinning := random.IntN(100), random.IntN(3)
	for cell := range board.Cells {
		others := uint16(AllDigits)
		for range thinning {
			others &= uint16(random.Uint32())
		}
		if random.IntN(90) < givens {
			others = 0
		}
		board.Cells[cell] = others | 1<<(solved[cell]-'1')
	}
	if random.IntN(3) == 0 {
		board.Cells[random.IntN(81)] = uint16(random.IntN(AllDigits + 1))
	}
	return board
}

// stepAlone is what the portable step makes of one board.
func stepAlone(board Board, rounds int) (_ Board, dead, filled uint32) {
	var boards Boards
	for lane := range boards {
		boards[lane] = new(board)
	}
	dead, filled = stepPortable(&boards, &boards, rounds)
	return *boards[0], dead & 1, filled & 1
}

func TestStepGivesTheSameBitsOnEveryKernel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, k := range Available() {
		for range 100 {
			var from, to Boards
			var before [MaxLanes]Board
			for lane := range from {
				before[lane] = randomBoard(random)
				from[lane] = new(before[lane])
				to[lane] = []*Board{from[lane], new(before[lane])}[random.IntN(2)]
			}
			rounds := 1 + random.IntN(4)
			dead, filled := Steppers[k].Step(&from, &to, rounds)
			for lane, got := range to {
				want, wantDead, wantFilled := before[lane], uint32(0), uint32(0)
				if lane < Steppers[k].Lanes {
					want, wantDead, wantFilled = stepAlone(want, rounds)
				}
				if *got != want || dead>>lane&1 != wantDead || filled>>lane&1 != wantFilled {
					t.Fatalf("%s, lane %d, dead %b, filled %b:\nfrom %v\ngot  %v\nwant %v", k, lane, dead, filled, before[lane], *got, want)
				}
				if got != from[lane] && *from[lane] != before[lane] {
					t.Fatalf("%s changed the board that lane %d starts from", k, lane)
				}
			}
		}
	}
}

func TestDigitsBecomeCandidatesAndBack(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, k := range Available() {
		for range 100 {
			var anyBytes, full, back Digits
			for cell := range full {
				anyBytes[cell], full[cell] = sudoku.Digit(random.IntN(256)>>random.IntN(6)), sudoku.Digit(1+random.IntN(9))
			}
			var got, want Cells
			fromDigitsPortable(&want, &anyBytes)
			if Steppers[k].FromDigits(&got, &anyBytes); got != want {
				t.Fatalf("%s: %v gives %v", k, anyBytes, got)
			}
			Steppers[k].FromDigits(&got, &full)
			if Steppers[k].ToDigits(&back, &got); back != full {
				t.Fatalf("%s: %v comes back as %v", k, full, back)
			}
		}
	}
}
