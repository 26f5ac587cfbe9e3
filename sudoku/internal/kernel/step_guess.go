package kernel

import "math/bits"

const (
	// ScoreShift splits Best into a cell's score above, and below it the number of cells
	// that the survey passed after that cell. Counting them needs no vector of indexes.
	ScoreShift = 7

	// BaseScore keeps every score above 0.
	BaseScore = 3
)

// Guess is the cell with two candidates where a guess should have the most consequences,
// if any cell has two. A cell scores 1 for each open cell of its lines outside its box,
// and 2 for each open cell of its box outside its lines:
//
//	x . . | 1 1 1 | 1 1 1
//	. 2 2 |                  Its own triads do not score. A digit that leaves them
//	. 2 2 |                  has usually been confined to them already.
//	1     |
//	…
func (b *Board) Guess() (cell int, found bool) {
	return int(cellBeforeEnd[b.Best%(1<<ScoreShift)]), b.Best>>ScoreShift != 0
}

var cellBeforeEnd = func() (cells [1 << ScoreShift]uint8) {
	for i := range 81 {
		cells[80-i] = uint8(BoxCell(VisitOrder[i/9], i%9))
	}
	return cells
}()

// NarrowestCell is the guess on a board where no cell has two candidates: of the open
// cells with the fewest, the one with the best score. It has no branch to mispredict.
func NarrowestCell(cells *Cells) int {
	var rows, columns, boxes [9]int // their open cells
	var across, down [9][3]int      // the same of each line's triads
	for row := range 9 {
		for stack := range 3 {
			for column := 3 * stack; column < 3*stack+3; column++ {
				cell := int(cells[9*row+column])
				open := (cell&(cell-1) + AllDigits) >> 9
				across[row][stack] += open
				down[column][row/3] += open
			}
		}
	}
	for line := range 9 {
		for i := range 3 {
			rows[line] += across[line][i]
			columns[line] += down[line][i]
			boxes[line/3*3+i] += across[line][i]
		}
	}
	best := 0
	for row := range 9 {
		for stack := range 3 {
			rowScore := BaseScore + rows[row] + 2*boxes[row/3*3+stack] - 3*across[row][stack]
			for column := 3 * stack; column < 3*stack+3; column++ {
				cell, score := 9*row+column, rowScore+columns[column]-3*down[column][row/3]
				narrowness := int(uint8(1 - bits.OnesCount16(cells[cell]))) // 0 for a filled cell
				best = max(best, (narrowness<<8+score)<<ScoreShift|cell)
			}
		}
	}
	return best % (1 << ScoreShift)
}
