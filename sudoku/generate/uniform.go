package generate

import "ninefold/sudoku"

// uniformSudoku draws every grid of a shape with exactly the same chance.
//
// One trial draws the top band uniformly. For each stack it then draws which column each
// digit takes in the lower bands, from a number of ways that is always the same. That leaves
// each lower band to order its own columns. For that it draws a number below mostOrders, and
// takes the order with that number; if there are not so many, the whole trial is dropped.
// Every grid comes from exactly one outcome of these draws, and all outcomes are equally likely.
type uniformSudoku struct {
	shape                   sudoku.Shape
	height, width           int      // of a box; also the number of stacks, and of bands
	rowShifts, columnShifts []shifts // across a band, and down a stack
	mostOrders              uint64
}

// mostBandOrders is the most ways in which a band's columns can be ordered, the first
// column aside. The tests prove it by trying every band.
var mostBandOrders = [...]uint64{sudoku.Sudoku9: 288, sudoku.Sudoku6: 4, sudoku.Sudoku4: 2}

func newUniformSudoku(shape sudoku.Shape) *uniformSudoku {
	height, width := shape.Box()
	return &uniformSudoku{shape, height, width, allShifts(height, width), allShifts(width, height), mostBandOrders[shape]}
}

// shifts moves the digits of one box to the others of its band or stack. Entry [b][i] is
// the line, in box b, of the digit that is number i in the first box, counting line by line.
type shifts [3][9]uint8

// allShifts lists every way to take each digit through all of two or three lines, with
// each line of each box getting its share.
func allShifts(lines, perLine int) (all []shifts) {
	for backwards := range 1 << (lines * perLine * (lines - 2)) {
		var way shifts
		var counts [3]int
		for i := range lines * perLine {
			for box := range lines {
				way[box][i] = uint8((i/perLine + box*(1+backwards>>i&1)) % lines)
			}
			counts[way[1][i]]++
		}
		if counts[0] == perLine && counts[1] == perLine {
			all = append(all, way)
		}
	}
	return all
}

func (u *uniformSudoku) draw(random *stream) sudoku.Grid {
	grid := sudoku.Grid{Shape: u.shape}
	for !u.trial(&grid, random) {
	}
	return grid
}

func (u *uniformSudoku) trial(grid *sudoku.Grid, random *stream) bool {
	size := u.shape.Size()
	u.drawTopBand(grid, random)
	var columns [3]bandColumns
	for stack := range u.height {
		way := &u.columnShifts[random.index(len(u.columnShifts))]
		for column := range u.width {
			for row := range u.height {
				digit := grid.Cells[row*size+stack*u.width+column]
				for band := 1; band < u.width; band++ {
					columns[band][stack*u.width+int(way[band][column*u.height+row])] |= 1 << (digit - 1)
				}
			}
		}
	}
	var rows [3][3]bandRow
	for band := 1; band < u.width; band++ {
		n, found := random.below(u.mostOrders), false
		if n < u.bound(&columns[band]) {
			rows[band], found = u.nthOrder(&columns[band], n)
		}
		if !found {
			return false
		}
	}
	for band := 1; band < u.width; band++ {
		order := inOrder
		random.shuffle(order[:u.height])
		for row, source := range order[:u.height] {
			for column, digits := range columns[band][:size] {
				grid.Cells[(band*u.height+row)*size+column] = rows[band][source].digitIn(column/u.width, digits)
			}
		}
	}
	return true
}

// drawTopBand draws the first box, then the row of each digit in the others, then the order within those rows.
func (u *uniformSudoku) drawTopBand(grid *sudoku.Grid, random *stream) {
	size := u.shape.Size()
	digits := [9]uint8{1, 2, 3, 4, 5, 6, 7, 8, 9}
	random.shuffle(digits[:size])
	way := &u.rowShifts[random.index(len(u.rowShifts))]
	for box := range u.height {
		var rows [3][3]uint8
		var filled [3]int
		for i, row := range way[box][:size] {
			rows[row][filled[row]] = digits[i]
			filled[row]++
		}
		for row := range u.height {
			if box > 0 {
				random.shuffle(rows[row][:u.width])
			}
			for column, digit := range rows[row][:u.width] {
				grid.Cells[row*size+box*u.width+column] = sudoku.Digit(digit)
			}
		}
	}
}
