package kernel

import (
	"math/rand/v2"
	"testing"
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

func TestStepGivesTheSameBitsOnEveryKernel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, k := range Available() {
		for range 100 {
			var boards [MaxLanes]Board
			for lane := range boards {
				boards[lane] = randomBoard(random)
			}
			before := boards
			Steppers[k].Step(&boards)
			for lane, got := range boards {
				alone := [MaxLanes]Board{before[lane]}
				if lane < Steppers[k].Lanes {
					stepPortable(&alone)
				}
				if got != alone[0] {
					t.Fatalf("%s, lane %d:\nfrom %v\ngot  %v\nwant %v", k, lane, before[lane], got, alone[0])
				}
			}
		}
	}
}
