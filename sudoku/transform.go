package sudoku

// Transform rearranges a grid: it transposes, then reorders lines, then relabels.
type Transform struct {
	Transpose bool
	Rows      [9]uint8  // row i of the result is row Rows[i] of the source
	Columns   [9]uint8  // likewise
	Digits    [10]Digit // the new name of each digit; Digits[0] stays 0
}

// Identity is the transform that changes nothing.
func Identity() Transform {
	lines := [9]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8}
	return Transform{Rows: lines, Columns: lines, Digits: [10]Digit{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}}
}

// Apply returns the transformed grid.
func (t *Transform) Apply(grid Grid) Grid {
	size := grid.Shape.Size()
	rowStep, columnStep := size, 1
	if t.Transpose {
		rowStep, columnStep = 1, size
	}
	result := Grid{Shape: grid.Shape}
	for row, sourceRow := range t.Rows[:size] {
		for column, sourceColumn := range t.Columns[:size] {
			result.Cells[row*size+column] = t.Digits[grid.Cells[int(sourceRow)*rowStep+int(sourceColumn)*columnStep]]
		}
	}
	return result
}

// Chooser draws a number uniformly from 0 to n-1, as math/rand/v2's Rand does.
type Chooser interface{ IntN(n int) int }

// ShuffleLines draws the order of the bands, the stacks and the lines within each, uniformly.
func (t *Transform) ShuffleLines(shape Shape, random Chooser) {
	height, width := shape.Box()
	shuffleGroups(t.Rows[:shape.Size()], height, random)
	shuffleGroups(t.Columns[:shape.Size()], width, random)
}

// ShuffleDigits draws the digits' new names uniformly.
func (t *Transform) ShuffleDigits(shape Shape, random Chooser) {
	shuffle(t.Digits[1:shape.Size()+1], random)
}

func shuffleGroups(lines []uint8, groupSize int, random Chooser) {
	groups := [3]uint8{0, 1, 2}
	shuffle(groups[:len(lines)/groupSize], random)
	for i := range lines {
		lines[i] = groups[i/groupSize]*uint8(groupSize) + uint8(i%groupSize)
	}
	for start := 0; start < len(lines); start += groupSize {
		shuffle(lines[start:start+groupSize], random)
	}
}

func shuffle[T any](items []T, random Chooser) {
	for i := len(items) - 1; i > 0; i-- {
		j := random.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
