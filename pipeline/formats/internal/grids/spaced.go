package grids

import (
	"bytes"
	"errors"
	"slices"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/sudoku"
)

// spaced reports whether rows leave their blanks empty inside a frame, so that only a
// digit's place tells its cell.
func spaced(rows []Row) bool {
	full, framed := true, 0
	for i := range rows {
		row := &rows[i]
		if row.blanks > 0 || row.Kind == Pencil {
			return false
		}
		framed += min(len(row.bars), 1)
		full = full && row.Width() == rows[0].Width()
	}
	// Rows with four givens each are no 4 × 4 if the frame has three stacks.
	width := rows[0].Width()
	full = full && cells.IsSize(width) && width%max(stacks(rows), 1) == 0 && (stacks(rows) != 3 || width == 9)
	return framed*2 > len(rows) && !full
}

// closed reports whether the frame has uprights at both sides.
func closed(rows []Row) bool {
	for _, row := range rows {
		if len(row.bars) > 0 && bytes.ContainsAny(row.text[:row.bars[0]], "0123456789._") {
			return false
		}
	}
	return true
}

// stacks is the number of stretches into which uprights divide the last row.
func stacks(rows []Row) int {
	bars := len(rows[len(rows)-1].bars)
	if bars >= 2 && closed(rows) {
		return bars - 1
	}
	return bars + 1
}

func spacedSize(rows []Row) int {
	switch count := stacks(rows); {
	case cells.IsSize(count):
		return count
	case count > 2:
		return 9
	case cells.IsSize(len(rows)) && (count == 1 || len(rows) != 9):
		return len(rows)
	}
	size := 4
	for _, row := range rows {
		if highest := slices.Max(append(row.digits, 0)); highest > 6 {
			return 9
		} else if highest > 4 {
			size = 6
		}
	}
	return size
}

// placed is a digit with its row, its stack, and its distance from that stack's left upright.
type placed struct {
	row, stack, offset int
	digit              sudoku.Digit
}

func (d *Drawing) readSpaced(rows []Row) Found {
	first, size, count := rows[0].line, len(rows), stacks(rows)
	perStack := size / count
	var digits []placed
	width := 0 // of a stack, between its uprights
	for r, row := range rows {
		bars := row.bars
		if count > len(rows[size-1].bars) && len(bars) >= 2 { // imagine the sides of an open frame
			step := bars[1] - bars[0]
			bars = slices.Concat([]int{bars[0] - step}, bars, []int{bars[len(bars)-1] + step})
		}
		if len(bars) != count+1 || size%count != 0 {
			return failed(first, row.line, errors.New("has a frame unlike the other rows', so its blanks cannot be placed: write them as dots"))
		}
		inside := 0
		for stack := range count {
			left, right := bars[stack]+1, bars[stack+1]
			if width == 0 {
				width = right - left
			}
			if perStack > 1 && (right-left != width || bytes.ContainsRune(row.text[max(left, 0):min(right, len(row.text))], '\t')) {
				return failed(first, row.line, errors.New("is wider or narrower than its frame, so its blanks cannot be placed: write them as dots"))
			}
			for at := max(left, 0); at < min(right, len(row.text)); at++ {
				if char := row.text[at]; char >= '1' && char <= '9' {
					digits = append(digits, placed{r, stack, at - left, sudoku.Digit(char - '0')})
					inside++
				}
			}
		}
		if inside != row.Width() {
			return failed(first, row.line, errors.New("has a digit outside its frame"))
		}
	}
	readings := placings(digits, size, perStack, width)
	if len(readings) != 1 {
		return failed(first, first, errors.New("starts a grid whose digits do not line up in columns, so its blanks cannot be placed: write them as dots"))
	}
	return finish(d.Parser, first, readings[0])
}

// placings lists the different grids that result from spacing a stack's cells evenly
// and centring them between its uprights.
func placings(digits []placed, size, perStack, width int) (readings [][]sudoku.Digit) {
	for pitch := 1; pitch <= 6; pitch++ {
		slack := width - (perStack-1)*pitch - 1
		if perStack > 1 && (slack < 0 || slack > 2*pitch) {
			continue
		}
		for _, margin := range []int{slack / 2, (slack + 1) / 2} {
			grid, fits := make([]sudoku.Digit, size*size), true
			for _, at := range digits {
				column := 0
				if perStack > 1 {
					column = (at.offset - margin) / pitch
					fits = at.offset >= margin && (at.offset-margin)%pitch == 0 && column < perStack
				}
				cell := at.row*size + at.stack*perStack + column
				if fits = fits && grid[cell] == 0; !fits {
					break
				}
				grid[cell] = at.digit
			}
			if fits && !slices.ContainsFunc(readings, func(other []sudoku.Digit) bool { return slices.Equal(other, grid) }) {
				readings = append(readings, grid)
			}
		}
	}
	return readings
}
